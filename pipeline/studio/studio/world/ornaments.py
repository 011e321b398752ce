"""What makes the town look lived in: bunting, a mosaic, planters, a well and a few animals."""

import numpy as np

from studio.canvas import Canvas
from studio.palette import (
    CLAY,
    GOLD,
    LEAF,
    NAVY,
    OAK,
    ORANGE,
    PAVING,
    PINK,
    POND,
    RED,
    SAND,
    STONE,
    TEAL,
    WATER,
    WHITE,
    WOOD,
    Ramp,
)
from studio.world.brush import SHADOW, TILE, box, draw, grounded, standing
from studio.world.foliage import crown
from studio.world.masonry import blocks, roof
from studio.world.props import lamp

CAT = """
.0...0....
030.030...
0333320...
3#33#320..
33*1*320..
.0***2200.
.03*33210.
.03*32220.
.03332110.
.0*20*220.
..000000..
"""
TAILS = (".00. 0*30 .030 .020 0220 000.", ".... .... ..00 00*0 2230 000.")

DUCK = """
..0000......
.0***40.....
.0#**40.....
dd***40...0.
.c0*4000000*
.0****4***40
.0***3443440
A.04**33440A
.AA000000AA.
...AAAAAA...
"""


def bunting(frame: int) -> Canvas:
    """Pennants strung between two lamps, 6x2 tiles."""
    canvas = Canvas(6 * TILE, 2 * TILE)
    sag = {x: 9 - round(7 * ((x - 47.5) / 38) ** 2) for x in range(9, 87)}
    for index, x in enumerate(range(14, 80, 9)):
        cloth = (RED, GOLD, WATER, PINK, TEAL)[index % 5]
        tip = ".132. ..1.." if (index + frame) % 2 else "..132 ...1."
        canvas.paste(draw(f"33332 33322 13321 {tip}", cloth), x, sag[x + 2] + 1)
        canvas.paste(draw("~~~~~ .~~~."), x + 2, sag[x + 2] + 20)
    for x, y in sag.items():
        canvas.dot(x, y, WOOD[1])
    for x in (0, 5 * TILE):
        canvas.paste(lamp(), x, 0)
    return canvas


def mosaic() -> Canvas:
    """Rings of coloured setts, 6x5 tiles, to lie round the fountain."""
    canvas = Canvas(6 * TILE, 5 * TILE)
    rows, columns = np.indices((canvas.height, canvas.width)) + 0.5
    turn = np.arctan2((rows - 41) * 1.35, columns - 48) / (2 * np.pi) % 1
    rings = (
        (47, 36, 32, PAVING[4], PAVING[4]),
        (43, 32, 40, CLAY[4], SAND[3]),
        (38, 27, 28, PAVING[4], PAVING[3]),
    )
    for radius_x, radius_y, count, even, odd in rings:
        canvas.fill(canvas.oval(48, 41, radius_x, radius_y), PAVING[1])
        ring = canvas.oval(48, 41, radius_x - 1, radius_y - 1)
        canvas.fill(ring, even)
        canvas.fill(ring & (turn * count % 2 >= 1), odd)
        canvas.fill(ring & (turn * count % 1 < 0.14), PAVING[2])
    return canvas


def planter(petals: Ramp) -> Canvas:
    """A wooden tub of flowers."""
    canvas = Canvas(TILE, TILE)
    box(canvas, 2, 8, 12, 7, WOOD)
    canvas.paste(crown(14, 12, OAK, 1, 3), 1, 0)
    for x, y in ((2, 3), (6, 0), (10, 3), (6, 5)):
        canvas.paste(draw(".43. 4d33 3332 .22.", petals, GOLD), x, y)
    return grounded(canvas, 7)


def notice_board() -> Canvas:
    """A board with three notices, 2x2 tiles."""
    canvas = Canvas(32, 32)
    for x in (4, 24):
        box(canvas, x, 20, 4, 10, WOOD)
    box(canvas, 2, 9, 28, 16, WOOD)
    canvas.rect(4, 12, 24, 11, WOOD[2])
    for x, y, paper in ((5, 13, WHITE), (13, 14, GOLD[4]), (21, 13, PINK[4])):
        canvas.paste(draw("00c000 000000 0CCCC0 000000 0CCC00 000000 0CC000", (paper,), RED, STONE), x, y)
    box(canvas, 0, 7, 32, 5, CLAY)
    return grounded(canvas, 14)


def lesson_sign() -> Canvas:
    """A post with a written sheet, brighter than the town's signposts because it can be read."""
    canvas = Canvas(TILE, TILE)
    box(canvas, 6, 9, 4, 6, WOOD)
    box(canvas, 0, 0, 16, 12, WOOD)
    canvas.rect(2, 2, 12, 8, WHITE)
    canvas.paste(draw("22.bbbbbbb 22........ ...bbbbbb. .......... bbbbbbbb..", RED, NAVY[2:]), 3, 3)
    return grounded(canvas, 5, 1.5)


def well() -> Canvas:
    """A roofed well of 2x2 tiles."""
    canvas = Canvas(32, 32)
    canvas.paste(blocks(22, 8, STONE, 6, 3), 5, 22)
    canvas.fill(canvas.oval(16, 21, 11, 4.5), STONE[4])
    canvas.fill(canvas.oval(16, 21, 8, 2.5), NAVY[1])
    canvas = canvas.outlined(STONE[0])
    for x in (4, 24):
        box(canvas, x, 12, 4, 10, WOOD)
    canvas.paste(draw("..4.. ..4.. 13321 13221 .111.", WOOD), 14, 15)
    canvas.paste(roof(32, 15, CLAY, WOOD, 5))
    return grounded(canvas, 14, 3.5)


def cat(frame: int) -> Canvas:
    """A ginger cat that flicks its tail."""
    canvas = Canvas(TILE, TILE)
    canvas.paste(draw(TAILS[frame], ORANGE), 11, 8)
    canvas.paste(draw(CAT, ORANGE), 2, 3)
    canvas.rect(1, 6, 1, 2, ORANGE[0])
    return grounded(canvas, 6)


def duck(frame: int) -> Canvas:
    """A white duck that bobs."""
    return standing(draw(DUCK, STONE[1:2] + STONE[1:], ORANGE, POND[3:]), lift=3 + frame)


def butterfly(frame: int) -> Canvas:
    """A butterfly at one of four points on its round."""
    canvas = Canvas(TILE, TILE)
    x, y = ((3, 5), (6, 2), (9, 4), (6, 6))[frame]
    wings = ".4.4. .3a3. ..a.." if frame % 2 else "44.44 43a34 .3a3. 32.23"
    canvas.paste(draw(wings, GOLD, LEAF), x, y)
    canvas.rect(x + 1, 14, 3, 1, SHADOW)
    return canvas
