"""Turns the layout into tile layers."""

from studio.canvas import Point
from studio.world import layout, terrain
from studio.world.brush import noise, pick
from studio.world.catalog import BLOCKING, LAYER_OF
from studio.world.layout import SIZE
from studio.world.tileset import Tileset

CELLS = [(x, y) for y in range(SIZE) for x in range(SIZE)]
WEEDS = ("tall grass", "tall grass", "white specks", "white specks", "pink specks")


def marked(plan: str, keys: str) -> set[Point]:
    """The cells of a plan that hold any of the keys."""
    rows = plan.split()
    return {(x, y) for x, y in CELLS if rows[y][x] in keys}


def neighbors(cell: Point) -> set[Point]:
    """The four cells one step away."""
    x, y = cell
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def steps_from(start: Point, free: set[Point]) -> dict[Point, int]:
    """The steps to each cell that can be walked to over `free` ones."""
    steps, edge, count = dict[Point, int](), {start}, 0
    while edge:
        steps |= dict.fromkeys(edge, count)
        edge, count = (
            {near for cell in edge for near in neighbors(cell) if near in free and near not in steps},
            count + 1,
        )
    return steps


def corners_at(area: set[Point], x: int, y: int) -> int:
    """The corners of a cell that have the area on all four sides. The map wraps, as it is stacked."""
    return sum(
        bit
        for bit, (right, down) in terrain.CORNERS.items()
        if all(((x + right - dx) % SIZE, (y + down - dy) % SIZE) in area for dx in (0, 1) for dy in (0, 1))
    )


def furniture() -> list[tuple[str, Point]]:
    """Each piece of the town, by its bottom left tile."""
    small = [
        (name, cell) for key, name in layout.PIECES.items() for cell in sorted(marked(layout.THINGS, key))
    ]
    return small + layout.LANDMARKS


class Town:
    """The map's layers, bottom first, each from cell to tile id."""

    def __init__(self, tileset: Tileset, ground: str = layout.GROUND) -> None:
        self.tileset = tileset
        self.ground = ground
        self.spots = dict(layout.SPOTS)
        self.layers: dict[str, dict[Point, int]] = {name: {} for name in LAYER_OF.values()}
        self.blocked: set[Point] = set()
        self.lay_ground()
        self.furnish()
        self.sow_weeds()
        self.check()

    def furnish(self) -> None:
        """Puts down all that stands on the ground."""
        self.join_up(marked(layout.THINGS, "+"), marked(layout.THINGS, "="))
        for name, (x, y) in furniture():
            self.place(name, x, y)

    def put(self, name: str, cell: Point, x: int = 0, y: int = 0) -> None:
        """Puts one tile of a piece on the layer where it belongs."""
        role = self.tileset.pieces[name].role(x, y)
        self.layers[LAYER_OF[role]][cell] = self.tileset.tile(name, x, y)
        if role in BLOCKING:
            self.blocked.add(cell)

    def footprint(self, name: str, left: int, bottom: int) -> dict[Point, Point]:
        """The cells that a piece would cover, each with its position in the piece."""
        top = bottom - self.tileset.pieces[name].rows + 1
        cells = self.tileset.cells(name)
        return {(left + x, (top + y) % SIZE): (x, y) for x, y in cells if 0 <= left + x < SIZE}

    def place(self, name: str, left: int, bottom: int) -> None:
        """Puts a whole piece down by its bottom left tile, refusing to cut into another."""
        piece = self.tileset.pieces[name]
        for cell, (x, y) in self.footprint(name, left, bottom).items():
            if cell in self.layers[LAYER_OF[piece.role(x, y)]]:
                raise ValueError(f"the {name} at {left},{bottom} overlaps something at {cell}")
            self.put(name, cell, x, y)

    def paint(self, name: str, area: set[Point], only: set[Point] | None = None) -> None:
        """Covers an area with a terrain, or `only` some cells of it."""
        for cell in area if only is None else only:
            corners = corners_at(area, *cell)
            fits = [
                (x, y) for y, row in enumerate(terrain.LAYOUT) for x, key in enumerate(row) if key == corners
            ]
            if fits:
                self.put(name, cell, *fits[pick(len(fits), *cell)])

    def lay_ground(self) -> None:
        """Paints the terrains, and the jetty across the water."""
        for cell in CELLS:
            self.put("grass", cell, pick(self.tileset.pieces["grass"].columns, *cell))
        lawn = marked(self.ground, ".")
        patches = {
            (x + dx, y + dy) for x, y in CELLS if noise(x, y, 7) < 0.13 for dx in range(3) for dy in range(3)
        }
        self.paint("lush", lawn & patches)
        self.paint("road", marked(self.ground, ":+"))
        self.paint("paving", marked(self.ground, "#+"))
        self.paint("soil", marked(self.ground, "%"))
        self.paint("cliff", marked(self.ground, "^"))
        pond, deck = marked(self.ground, "~="), marked(self.ground, "=")
        self.paint("water", pond, pond - deck)
        self.paint("water under jetty", pond, deck)
        for x, y in deck:
            column = 1 if (x + 1, y) in deck else 2
            self.put("jetty", (x, y), column, 1 + ((x, y - 1) in deck) - ((x, y + 1) in deck))

    def join_up(self, fence: set[Point], hedge: set[Point]) -> None:
        """Builds the fences and hedges, whose tiles depend on their neighbours."""
        for x, y in fence:
            rails = ((x - 1, y) in fence) + 2 * ((x + 1, y) in fence) + 4 * ((x, y + 1) in fence)
            self.put("fence", (x, y), rails)
        for x, y in hedge:
            self.put("hedge", (x, y), 1 + ((x - 1, y) in hedge) - ((x + 1, y) in hedge))

    def sow_weeds(self) -> None:
        """Scatters small plants over the grass that is still bare."""
        for cell in marked(self.ground, ".") - self.blocked - self.layers["Detail"].keys():
            if noise(*cell, 3) < 0.24:
                self.put(WEEDS[pick(len(WEEDS), *cell, 4)], cell)

    def check(self) -> None:
        """Refuses a layout with a gap in its border, or a spot that is hidden or out of reach."""
        spots = {*self.spots.values(), layout.SIGN}
        reached = steps_from(layout.SPAWN, set(CELLS) - self.blocked - spots).keys()
        border = {(x, y) for x, y in CELLS if {x, y} & {0, SIZE - 1}}
        gaps = border - self.blocked - marked(self.ground, ":")
        covered = self.layers["Above"].keys()
        hidden = {(x, y) for x, y in spots if {(x, y), (x, y - 1)} & covered}
        stranded = {cell for cell in spots if cell in self.blocked or not neighbors(cell) & reached}
        if gaps or hidden or stranded:
            raise ValueError(f"bad layout: {gaps=}, {hidden=}, {stranded=}")
