"""Ground tiles. A terrain is sixteen tiles, one for each way of covering a tile's four corners."""

from collections.abc import Callable

import numpy as np

from studio.canvas import Canvas, Mask, grown, shifted, strip
from studio.palette import EARTH, PAVING, POND, SOIL, STONE, TURF
from studio.world.brush import SHADOW, TILE, draw, noise, pick, rim, shrunk

TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = 1, 2, 4, 8
FULL = 15
CORNERS = {TOP_LEFT: (0, 0), TOP_RIGHT: (1, 0), BOTTOM_LEFT: (0, 1), BOTTOM_RIGHT: (1, 1)}
LAYOUT = ((8, 12, 4, 7, 11, 9), (10, 15, 5, 13, 14, 6), (2, 3, 1, 15, 15, 15))
"""The corners that each tile of a terrain's block covers: an island, a hole, and spare fillings."""

WATER_FRAMES = 4
MARGIN = 16
"""Tiles are drawn with a margin, so that their edge effects join up with the neighbours'."""

TUFTS = ("1...1 .1.1.", "..4.. 4.1.4 1.1.1", ".4.4 .1.1 1.1.", "4.. .4.", "1.1", "4")
PEBBLES = ("44. 322", "2", "222", "44", "22.. ..22", "2.2", "4")
SETTS = """
1444331144443314
1433332143333214
1333322133333213
1222221122222212
1111111111111111
4331144433114443
3332143333214333
3322133333213333
2221122222112222
1111111111111111
3114444331144433
2143333332143333
2133333332133333
2133333322133332
1122222221122222
1111111111111111
"""


def cover(corners: int, reach: float, ragged: float) -> Mask:
    """The part of a tile and its margin that lies within `reach` of the covered corners."""
    rows, columns = np.indices((TILE + 2 * MARGIN,) * 2) - MARGIN + 0.5
    wobble = ragged * sum(
        np.sin(axis * np.pi / 8) + 0.6 * np.sin(axis * np.pi * 3 / 8 + 1) for axis in (columns, rows)
    )
    x, y = columns.clip(0, TILE), rows.clip(0, TILE)
    offsets = {bit: (abs(x - cx * TILE), abs(y - cy * TILE)) for bit, (cx, cy) in CORNERS.items()}
    covered = [offset for bit, offset in offsets.items() if corners & bit]
    if corners == FULL:
        distance = np.zeros_like(x)
    elif len(covered) == 3:
        distance = TILE - np.hypot(*offsets[FULL ^ corners])
    elif corners in (TOP_LEFT | TOP_RIGHT, BOTTOM_LEFT | BOTTOM_RIGHT):
        distance = covered[0][1]
    elif corners in (TOP_LEFT | BOTTOM_LEFT, TOP_RIGHT | BOTTOM_RIGHT):
        distance = covered[0][0]
    else:
        distance = np.min([np.hypot(*offset) for offset in covered], axis=0)
    return np.asarray(distance + wobble < reach)


def padded(tile: Canvas) -> Canvas:
    """A tile repeated into its margin."""
    return Canvas.of(np.pad(tile.pixels, ((MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)), mode="wrap"))


def sprinkled(tile: Canvas, marks: list[Canvas], seed: int) -> Canvas:
    """The tile with a mark in most of its quarters."""
    for quarter, (x, y) in enumerate(CORNERS.values()):
        if noise(seed, quarter) < 0.62:
            mark = marks[pick(len(marks), seed, quarter, 1)]
            left = x * 8 + pick(9 - mark.width, seed, quarter, 2)
            tile.paste(mark, left, y * 8 + pick(9 - mark.height, seed, quarter, 3))
    return tile


def grass(seed: int, shade: int = 3) -> Canvas:
    """A tile of tufted grass."""
    soft = (TURF[0], TURF[shade - 1] if seed % 2 else TURF[1], *TURF[2:])
    return sprinkled(Canvas(TILE, TILE, TURF[shade]), [draw(tuft, soft) for tuft in TUFTS], seed)


def lush(corners: int, seed: int) -> Canvas:
    """Darker grass, which breaks up a lawn."""
    tile = padded(grass(seed))
    area = cover(corners, 9, 1.4)
    tile.pixels[area] = padded(grass(seed + 40, 2)).pixels[area]
    return tile


def road(corners: int, seed: int) -> Canvas:
    """Trodden earth, sunk a little below the grass."""
    tile = padded(grass(1))
    area = cover(corners, 12, 0.75)
    earth = sprinkled(Canvas(TILE, TILE, EARTH[3]), [draw(pebble, EARTH) for pebble in PEBBLES], seed)
    tile.fill(grown(area), TURF[1])
    tile.fill(shifted(area, 0, -2) & ~grown(area), TURF[2])
    tile.pixels[area] = padded(earth).pixels[area]
    tile.fill(area & ~shrunk(area) | rim(area, 0, -3) | rim(area, -2, 0), EARTH[2])
    tile.fill(rim(area, 0, -1), EARTH[1])
    return tile


def paving(corners: int, seed: int) -> Canvas:
    """Setts inside a kerb, clear outside it so that it can lie on grass or road."""
    stones = draw(SETTS, PAVING).recolored({PAVING[2]: PAVING[3], PAVING[1]: PAVING[2]})
    if seed % 3 == 1:
        stones.rect(5 + seed % 2, 6, 4, 3, PAVING[4])
    tile = padded(stones)
    area = cover(corners, 14, 0)
    inner = shrunk(shrunk(shrunk(shrunk(area))))
    rows, columns = np.indices(area.shape)
    tile.fill(~inner, PAVING[1])
    kerb = shrunk(area) & ~grown(inner)
    tile.fill(kerb, PAVING[4])
    tile.fill(kerb & ((rows % 8 == 7) | (columns % 8 == 7)), PAVING[2])
    tile.fill(area & ~shrunk(area), PAVING[1])
    tile.fill(rim(area, 0, 1) | rim(area, 1, 0), PAVING[0])
    tile.pixels[~area] = 0
    tile.fill(shifted(area, 0, 1) & ~area, SHADOW)
    return tile


def soil(corners: int, seed: int) -> Canvas:
    """A ploughed bed."""
    furrows = Canvas(TILE, TILE, SOIL[2])
    for y in (2, 10):
        furrows.rect(0, y, TILE, 2, SOIL[3])
        furrows.rect(0, y + 5, TILE, 1, SOIL[1])
    tile = padded(sprinkled(furrows, [draw(clod, SOIL) for clod in ("4 1", "33 11", "1")], seed))
    area = cover(corners, 14.5, 0.5)
    tile.fill(~shrunk(area), SOIL[1])
    tile.fill(rim(area, 0, -1), SOIL[3])
    tile.pixels[~area] = 0
    return tile


def water(corners: int, seed: int, frame: int) -> Canvas:
    """Rippling water under an earth bank, with foam that laps at it."""
    surface = Canvas(TILE, TILE, POND[2])
    ripples = (".33.", "3..3 .33.", "3.44.3 .3333.", "3....3 ..33..")
    for index in range(2):
        ripple = draw(ripples[(frame + seed + 2 * index) % WATER_FRAMES], POND)
        x, y = 3 + pick(10, seed, index), 8 * index + pick(6, seed, index, 1)
        surface.paste(ripple, x - ripple.width // 2, y)
    tile = padded(grass(1))
    hollow = cover(corners, 12, 0.45)
    area = shrunk(hollow) & shifted(hollow, 0, 5)
    tile.fill(grown(hollow), TURF[4])
    tile.fill(hollow, SOIL[3])
    tile.fill(hollow & shifted(area, 0, -2), SOIL[2])
    tile.fill(hollow & grown(area), SOIL[1])
    tile.fill(hollow & ~shrunk(hollow), TURF[0])
    tile.pixels[area] = padded(surface).pixels[area]
    tile.fill(rim(area, 0, -4) | rim(area, -3, 0), POND[1])
    calm = shrunk(area)
    tile.fill(area & ~calm, POND[4 if frame < 2 else 3])
    if frame in (1, 2):
        tile.fill(calm & ~shrunk(calm), POND[3])
    return tile


def cliff(corners: int, seed: int) -> Canvas:
    """A rise of bare rock, with its face to the south."""
    tile = padded(grass(1))
    rock = cover(corners, 14, 0.6)
    top = rock & shifted(rock, 0, -10)
    rows, columns = np.indices(rock.shape)
    tile.fill(shifted(rock, 1, 2), TURF[1])
    tile.fill(rock, STONE[1])
    tile.fill(rock & ((columns + rows // 4) % 8 < 4), STONE[2])
    tile.fill(rock & ((columns + rows // 4) % 8 == 7), STONE[0])
    stone = sprinkled(Canvas(TILE, TILE, STONE[3]), [draw(pebble, STONE) for pebble in PEBBLES], seed)
    tile.pixels[top] = padded(stone).pixels[top]
    tile.fill(shrunk(top) & ~shrunk(shrunk(top)) | rim(top, 0, 1), STONE[4])
    tile.fill(rock & ~shrunk(rock), STONE[0])
    return tile


def block(paint: Callable[[int, int], Canvas]) -> Canvas:
    """A terrain's tiles, arranged as in `LAYOUT`."""
    canvas = Canvas(len(LAYOUT[0]) * TILE, len(LAYOUT) * TILE)
    for y, row in enumerate(LAYOUT):
        for x, corners in enumerate(row):
            tile = paint(corners, y * len(row) + x).crop(MARGIN, MARGIN, TILE, TILE)
            canvas.paste(tile, x * TILE, y * TILE)
    return canvas


def lawn() -> Canvas:
    """A row of plain grass tiles."""
    return strip(grass(seed) for seed in range(8))
