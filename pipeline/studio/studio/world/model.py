"""Builds a picture out of shaded, outlined solids, each in front of those before it."""

from typing import Self

import numpy as np

from studio.canvas import Canvas, Mask, Point, grown
from studio.palette import Ramp
from studio.world.brush import SHADOW, TILE, rim
from studio.world.masonry import blocks


class Model(Canvas):
    """A canvas of whole tiles, lit from the top left."""

    def __init__(self, columns: int = 5, rows: int = 5) -> None:
        super().__init__(columns * TILE, rows * TILE)
        self.ys, self.xs = np.indices((self.height, self.width)) + 0.5

    def area(self, x: int, y: int, width: int, height: int) -> Mask:
        """The mask of a rectangle."""
        return np.asarray((self.xs > x) & (self.xs < x + width) & (self.ys > y) & (self.ys < y + height))

    def hoop(self, x: float, y: float, radius_x: float, radius_y: float, thickness: float) -> Mask:
        """The mask of an ellipse's rim."""
        return self.oval(x, y, radius_x, radius_y) & ~self.oval(
            x, y, radius_x - thickness, radius_y - thickness
        )

    def shadow(self, radius_x: float, radius_y: float = 7) -> Self:
        """Shades the ground at the bottom."""
        self.fill(self.oval(self.width / 2 + 1, self.height - radius_y, radius_x, radius_y), SHADOW)
        return self

    def flat(self, mask: Mask, ramp: Ramp, shade: int = 3) -> None:
        """A flat solid with bevelled edges."""
        self.fill(grown(mask), ramp[0])
        self.fill(mask, ramp[shade])
        self.fill(rim(mask, 2, 0) | rim(mask, 0, 2), ramp[shade - 1])
        self.fill(rim(mask, -1, 0) | rim(mask, 0, -1), ramp[min(shade + 1, len(ramp) - 1)])

    def turned(self, mask: Mask, ramp: Ramp) -> None:
        """A solid that is round about an upright axis."""
        across = (np.cumsum(mask, axis=1) - 0.5) / mask.sum(axis=1, keepdims=True).clip(1)
        self.fill(grown(mask), ramp[0])
        for start, shade in ((0, 3), (0.14, 4), (0.28, 3), (0.58, 2), (0.84, 1)):
            self.fill(mask & (across >= start), ramp[shade])

    def ball(
        self, x: float, y: float, radius_x: float, radius_y: float, ramp: Ramp, keep: Mask | None = None
    ) -> None:
        """An ellipsoid, or the part of it to `keep`."""
        mask = self.oval(x, y, radius_x, radius_y) & (True if keep is None else keep)
        self.fill(grown(mask), ramp[0])
        for shade, size, shift in ((1, 1, 0), (2, 0.94, 0.1), (3, 0.72, 0.24), (4, 0.24, 0.42)):
            lit = self.oval(x - shift * radius_x, y - shift * radius_y, size * radius_x, size * radius_y)
            self.fill(mask & lit, ramp[shade])

    def slab(self, x: int, y: int, width: int, height: int, ramp: Ramp, shade: int = 3) -> None:
        """A flat rectangle."""
        self.flat(self.area(x, y, width, height), ramp, shade)

    def shape(self, points: list[Point], ramp: Ramp, shade: int = 3) -> None:
        """A flat polygon."""
        self.flat(self.polygon(points), ramp, shade)

    def rod(self, points: list[Point], ramp: Ramp, width: int = 2) -> None:
        """A thin bar through some points."""
        mask = self.line(points, width)
        self.fill(grown(mask), ramp[0])
        self.fill(mask, ramp[3])
        if width > 1:
            self.fill(rim(mask, 1, 0), ramp[2])

    def drum(self, x: float, top: float, radius: float, height: int, ramp: Ramp, foot: float = 0) -> None:
        """A cylinder with its lid, or with the radius of its `foot` a cone's stump."""
        foot = foot or radius
        along = (self.ys - top) / height
        side = (along >= 0) & (along <= 1) & (abs(self.xs - x) < radius + (foot - radius) * along)
        lid = self.oval(x, top, radius, max(radius * 0.35, 1))
        self.turned(side | lid | self.oval(x, top + height, foot, max(foot * 0.35, 1)), ramp)
        self.fill(lid, ramp[4])
        self.fill(rim(lid, 0, 1), ramp[3])

    def masonry(self, mask: Mask, ramp: Ramp) -> None:
        """A wall of dressed blocks."""
        self.fill(grown(mask), ramp[0])
        self.pixels[mask] = blocks(self.width, self.height, ramp).pixels[mask]
        dark = rim(mask, 5, 0)
        self.pixels[dark] = blocks(self.width, self.height, (ramp[0], *ramp[:4])).pixels[dark]

    def plinth(self, width: int, ramp: Ramp) -> Self:
        """A low platform at the bottom, whose top is 12 to 22 pixels above that."""
        left = (self.width - width) // 2
        self.rect(left + 3, self.height - 18, width + 1, 18, SHADOW)
        self.masonry(self.area(left, self.height - 12, width, 9), ramp)
        self.slab(left, self.height - 22, width, 10, ramp)
        return self
