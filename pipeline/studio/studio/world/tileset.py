"""Packs the catalogue into one sheet, keeping each piece and its frames together."""

from collections.abc import Iterator

import numpy as np

from studio.canvas import Canvas, Point, strip
from studio.world.brush import TILE
from studio.world.catalog import Piece

COLUMNS = 32
MAX_ROWS = 80


class Tileset:
    """The sheet, and where each piece lies on it."""

    def __init__(self, pieces: dict[str, Piece]) -> None:
        self.pieces = pieces
        self.origins: dict[str, Point] = {}
        taken = np.zeros((MAX_ROWS, COLUMNS), dtype=np.bool_)
        sheet = Canvas(COLUMNS * TILE, MAX_ROWS * TILE)
        for name, piece in pieces.items():
            width = piece.columns * len(piece.frames)
            x, y = next(
                (x, y)
                for y in range(MAX_ROWS - piece.rows + 1)
                for x in range(COLUMNS - width + 1)
                if not taken[y : y + piece.rows, x : x + width].any()
            )
            taken[y : y + piece.rows, x : x + width] = True
            self.origins[name] = (x, y)
            sheet.paste(strip(piece.frames), x * TILE, y * TILE)
        self.rows = int(taken.any(axis=1).sum())
        self.sheet = sheet.crop(0, 0, sheet.width, self.rows * TILE)
        self.known = {name: list(self.drawn(name)) for name in pieces}

    def cells(self, name: str) -> list[Point]:
        """The same as `drawn`, worked out once."""
        return self.known[name]

    def tile(self, name: str, x: int = 0, y: int = 0) -> int:
        """The id of a tile of a piece's first frame."""
        left, top = self.origins[name]
        return (top + y) * COLUMNS + left + x

    def picture(self, tile: int) -> Canvas:
        """A tile's pixels."""
        return self.sheet.crop(tile % COLUMNS * TILE, tile // COLUMNS * TILE, TILE, TILE)

    def drawn(self, name: str) -> Iterator[Point]:
        """The positions in a piece that any of its frames draws on."""
        piece = self.pieces[name]
        for y in range(piece.rows):
            for x in range(piece.columns):
                if any(self.picture(tile).opaque.any() for tile in self.frames(name, x, y)):
                    yield x, y

    def frames(self, name: str, x: int, y: int) -> list[int]:
        """The ids that a tile runs through: just its own if it never changes."""
        piece = self.pieces[name]
        tiles = [self.tile(name, x + frame * piece.columns, y) for frame in range(len(piece.frames))]
        looks = {self.picture(tile).pixels.tobytes() for tile in tiles}
        return tiles if len(looks) > 1 else tiles[:1]
