"""The town as one map of the shipped game has it: another middle, and other trees and props."""

from studio.canvas import Point
from studio.world import layout
from studio.world.brush import noise, pick
from studio.world.catalog import BLOCKING, LAYER_OF
from studio.world.plans import Plan
from studio.world.tileset import Tileset
from studio.world.town import CELLS, Town, furniture, marked, neighbors, steps_from

LEFT, TOP = 4, 11
MIDDLE = {(x, y) for x in range(LEFT, LEFT + 32) for y in range(TOP, TOP + 10)}
CENTRE = (19, 15)
WAYS = ":#+="
STALLS = ("fruit stall", "greens stall", "sweets stall")
AVENUE = [(x, y) for y in (3, 23, 29, 35) for x in (17, 22, 23)]
"""Where posts stand along the main street, if there is room."""


def relaid(plan: Plan) -> str:
    """The town's ground with the plan's in its middle. Paving that meets a road lies over it."""
    rows, squares = [list(row) for row in layout.GROUND.split()], plan.ground.split()
    for x, y in MIDDLE:
        rows[y][x] = squares[(y - TOP) // 2][(x - LEFT) // 2]
    roads = {(x, y) for x, y in CELLS if rows[y][x] == ":"}
    for x, y in CELLS:
        if rows[y][x] == "#" and neighbors((x, y)) & roads:
            rows[y][x] = "+"
    return "\n".join(map("".join, rows))


def distance(first: Point, second: Point) -> int:
    """The steps between two cells on open ground."""
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


class Quarter(Town):
    """It keeps every place of the town, since the opponents speak of them."""

    def __init__(self, tileset: Tileset, plan: Plan) -> None:
        self.plan = plan
        self.kept_clear = {layout.SPAWN, layout.SIGN}
        super().__init__(tileset, relaid(plan))

    def furnish(self) -> None:
        """Puts down the town's outskirts, and then the middle from its largest piece to its smallest."""
        plan = self.plan
        for name in ("square", "garden", "market"):
            del self.spots[name]
        self.kept_clear |= set(self.spots.values())
        self.join_up(marked(layout.THINGS, "+") - MIDDLE, set())
        swaps = {
            "oak": plan.tree,
            "cypress": plan.post,
            "lamp": plan.post,
            "sign": plan.trinket,
            "wheat": plan.crop,
        }
        for name, (x, y) in furniture():
            if (x, y) not in MIDDLE:
                is_wood = name == "pine" and plan.tree != "oak" and noise(x, y) < 0.6
                self.place(plan.tree if is_wood else swaps.get(name, name), x, y)
        self.place(plan.landmark, *plan.site)
        beds = marked(self.ground, "%") & MIDDLE
        for cell in sorted(beds - self.blocked):
            self.place(plan.crop, *cell)
        self.add_spot("garden", beds)
        fountain = self.put_near("small fountain", (plan.site[0] + (6 if plan.site[0] < 19 else -3), 14))
        self.add_spot("square", fountain)
        side = 12 if self.spots["garden"][0] > 19 else 25
        first = pick(len(STALLS), *plan.id.encode())
        self.add_spot("market", self.put_near(STALLS[first], (side, 15)))
        self.put_near(STALLS[first - 1], (side + (-4 if side < 19 else 4), 15))
        self.line_the_ways()

    def fits(self, name: str, left: int, bottom: int, ground: str) -> bool:
        """Whether a piece can stand there, on some kinds of ground, hiding nobody and cutting nothing off."""
        piece, rows = self.tileset.pieces[name], self.ground.split()
        cells = {cell: piece.role(*at) for cell, at in self.footprint(name, left, bottom).items()}
        heads = self.kept_clear | {(x, y - 1) for x, y in self.kept_clear}
        if any(
            cell in self.layers[LAYER_OF[role]] or cell in heads or cell in self.blocked
            for cell, role in cells.items()
        ):
            return False
        solid = {cell for cell, role in cells.items() if role in BLOCKING}
        if any(rows[y][x] not in ground or (x, y) in self.layers["Above"] for x, y in solid):
            return False
        # Whoever walks up to it can go round it by a short way, and those beside it can still be met.
        taken = self.blocked | solid | self.kept_clear - {layout.SPAWN}
        close = {(x + dx, y + dy) for x, y in solid for dx in range(-2, 3) for dy in range(-2, 3)}
        beside = {near for cell in solid for near in neighbors(cell)}
        round_it = steps_from(min(beside - taken), close - taken) if beside - taken else {}
        return beside - taken <= round_it.keys() and not beside & self.kept_clear

    def put_near(self, name: str, wish: Point) -> set[Point]:
        """Puts a piece down near a cell, facing a way if it can, and gives the cells of its lowest row."""
        ways = marked(self.ground, WAYS)
        nearest = sorted(
            MIDDLE,
            key=lambda cell: (distance(cell, wish) + 3 * ((cell[0] + 1, cell[1] + 1) not in ways), cell),
        )
        left, bottom = next(cell for cell in nearest if self.fits(name, *cell, ".:#+"))
        self.place(name, left, bottom)
        return {(left + x, bottom) for x in range(self.tileset.pieces[name].columns)}

    def add_spot(self, name: str, place: set[Point]) -> None:
        """Finds the cell beside a place, in view and in nobody's way, that is nearest to the centre."""
        near = {far for cell in place for beside in neighbors(cell) for far in (beside, *neighbors(beside))}
        free = (cell for cell in near if all(distance(cell, other) > 2 for other in self.kept_clear))
        shown = (cell for cell in free if (cell[0], cell[1] - 1) not in self.layers["Above"])
        ranked = sorted(shown, key=lambda cell: (distance(cell, CENTRE), cell))
        reached = steps_from(layout.SPAWN, set(CELLS) - self.blocked)
        self.spots[name] = next(
            cell for cell in ranked if cell in reached and self.fits("rock", *cell, "." + WAYS)
        )
        self.kept_clear.add(self.spots[name])

    def line_the_ways(self) -> None:
        """Sets posts and trinkets along the verges, and trees and flowers on the grass behind them."""
        plan, ways = self.plan, marked(self.ground, WAYS)
        lawn = sorted(marked(self.ground, ".") & MIDDLE, key=lambda cell: noise(*cell, *plan.id.encode()))
        verge = [cell for cell in lawn if neighbors(cell) & ways]
        self.scatter(plan.post, AVENUE, 3, ".")
        self.scatter(plan.tree, [(x, y) for x, y in lawn if not {(x, y), (x + 1, y)} & set(verge)], 4, ".")
        self.scatter(plan.post, verge, 6, ".")
        self.scatter(plan.trinket, verge, 5, ".")
        edge = [cell for cell in sorted(ways & MIDDLE) if len(neighbors(cell) & ways) == 2]
        self.scatter(plan.trinket, edge, 7, WAYS)
        for index, cell in enumerate(lawn[::7]):
            if cell not in self.blocked and cell not in self.layers["Detail"]:
                self.place(("poppies", "daisies", "cornflowers")[index % 3], *cell)

    def scatter(self, name: str, cells: list[Point], spacing: int, ground: str) -> None:
        """Puts a piece on each cell where it fits, and is not too near the last ones."""
        placed: list[Point] = []
        for cell in cells:
            if all(distance(cell, other) >= spacing for other in placed) and self.fits(name, *cell, ground):
                self.place(name, *cell)
                placed.append(cell)
