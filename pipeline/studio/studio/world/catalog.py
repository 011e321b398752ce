"""Everything that can be placed on the map, with the way each of its tiles behaves."""

from dataclasses import dataclass
from functools import partial

from studio.canvas import Canvas, strip
from studio.palette import (
    BLOSSOM,
    CLAY,
    GOLD,
    LEAF,
    OAK,
    ORANGE,
    PINK,
    POND,
    PURPLE,
    RED,
    TEAL,
    THATCH,
    WATER,
    WOOD,
)
from studio.world import (
    buildings,
    curios,
    features,
    foliage,
    monuments,
    ornaments,
    plants,
    props,
    terrain,
    works,
)
from studio.world.brush import TILE, draw, grounded, standing

SOLID, ABOVE, DETAIL, FLOOR, GROUND, DEEP = "#", "^", ",", "=", "_", "w"
LAYER_OF = {
    GROUND: "Ground",
    DEEP: "Ground",
    FLOOR: "Floor",
    DETAIL: "Detail",
    SOLID: "World",
    ABOVE: "Above",
}
BLOCKING = (SOLID, DEEP)
TERRAINS = ("lush", "road", "water", "paving", "soil", "cliff")


@dataclass(frozen=True)
class Piece:
    """A block of tiles. `plan` has a word for each row, and in it a key of `LAYER_OF` for each tile."""

    frames: list[Canvas]
    plan: str
    frame_ms: int = 200

    @property
    def columns(self) -> int:
        """The width of one frame in tiles."""
        return self.frames[0].width // TILE

    @property
    def rows(self) -> int:
        """The height in tiles."""
        return self.frames[0].height // TILE

    def prop(self, name: str, x: int) -> str | None:
        """The prop that a column is part of. Ground is none, and each tile of a fence or hedge is its own."""
        if self.role(0, 0) in (GROUND, DEEP, FLOOR):
            return None
        return f"{name} {x + 1}" if name in ("fence", "hedge") else name

    def role(self, x: int, y: int) -> str:
        """A tile's key in the plan, whose last row and column repeat as far as needed."""
        words = self.plan.split()
        word = words[min(y, len(words) - 1)]
        return word[min(x, len(word) - 1)]


def grounds() -> dict[str, Piece]:
    """Terrains and floors."""
    ripples = [terrain.block(partial(terrain.water, frame=frame)) for frame in range(terrain.WATER_FRAMES)]
    return {
        "lush": Piece([terrain.block(terrain.lush)], GROUND),
        "road": Piece([terrain.block(terrain.road)], GROUND),
        "paving": Piece([terrain.block(terrain.paving)], FLOOR),
        "soil": Piece([terrain.block(terrain.soil)], FLOOR),
        "water": Piece(ripples, DEEP, 320),
        "water under jetty": Piece(ripples[:1], GROUND),
        "jetty": Piece([props.jetty()], FLOOR),
        "grass": Piece([terrain.lawn()], GROUND),
    }


def structures() -> dict[str, Piece]:
    """Buildings and landmarks."""
    frames = range(features.FRAMES)
    return {
        "library": Piece([buildings.library()], "^ ########,"),
        "cafe": Piece([buildings.cafe()], "^ ######,"),
        "workshop": Piece([buildings.workshop()], "^ ######,"),
        "thatched cottage": Piece([buildings.cottage(THATCH, WATER)], "^ ####,"),
        "tiled cottage": Piece([buildings.cottage(CLAY, TEAL)], "^ ####,"),
        "windmill": Piece([buildings.windmill(frame) for frame in range(6)], "^ ^ ^ ^###^ ^###^ ,###,", 240),
        "tower": Piece([buildings.tower()], "^ ^ #"),
        "rampart": Piece([buildings.rampart()], SOLID),
        "fruit stall": Piece([buildings.stall(RED, (RED, GOLD, ORANGE))], "^ #"),
        "greens stall": Piece([buildings.stall(TEAL, (LEAF, PURPLE, RED))], "^ #"),
        "sweets stall": Piece([buildings.stall(ORANGE, (PINK, WATER, GOLD))], "^ #"),
        "fountain": Piece([features.fountain(frame) for frame in frames], "^ #", 140),
        "waterfall": Piece([features.waterfall(frame) for frame in frames], SOLID, 120),
        "campfire": Piece([features.campfire(frame) for frame in frames], SOLID, 140),
    }


def greenery() -> dict[str, Piece]:
    """Trees and plants."""
    tall = {
        "oak": foliage.tree(),
        "pine": foliage.pine(),
        "cherry": foliage.tree(BLOSSOM, 1),
        "apple": foliage.apple_tree(),
        "cypress": foliage.cypress(),
    }
    low = {
        "bush": foliage.bush(),
        "rose bush": foliage.bush(PINK),
        "gorse": foliage.bush(GOLD),
        "hedge": foliage.hedge(),
        "rock": grounded(standing(foliage.boulder(15, 12), lift=1), 7),
        "red tulips": plants.tulips(RED),
        "gold tulips": plants.tulips(GOLD),
        "purple tulips": plants.tulips(PURPLE),
    }
    wild = {"poppies": RED, "daisies": plants.DAISY, "cornflowers": WATER}
    return {
        "great oak": Piece([foliage.great_tree(OAK)], "^ ^ #"),
        "great cherry": Piece([foliage.great_tree(BLOSSOM)], "^ ^ #"),
        **{name: Piece([picture], "^ #") for name, picture in tall.items()},
        **{name: Piece([picture], SOLID) for name, picture in (low | plants.crops()).items()},
        **{name: Piece([picture], DETAIL) for name, picture in plants.undergrowth().items()},
        **{
            name: Piece([plants.flowers(ramp, 0), plants.flowers(ramp, 1)], DETAIL, 600)
            for name, ramp in wild.items()
        },
    }


def furniture() -> dict[str, Piece]:
    """Props. A fence tile's column adds 1 for a rail to the west, 2 to the east and 4 to the south."""
    tall = {
        "lamp": props.lamp(),
        "statue": props.statue(),
        "scarecrow": props.scarecrow(),
        "red parasol": props.parasol(RED),
        "teal parasol": props.parasol(TEAL),
    }
    low = props.oddments() | {
        "bench": props.bench(),
        "logs": props.logs(),
        "tent": props.tent(),
        "boat": standing(draw(props.BOAT, WOOD, RED, POND), 2, 1, 2),
        "fence": strip(props.fence(bool(rails & 1), bool(rails & 2), bool(rails & 4)) for rails in range(8)),
    }
    return {
        **{name: Piece([picture], "^ #") for name, picture in tall.items()},
        **{name: Piece([picture], SOLID) for name, picture in low.items()},
    }


def trimmings() -> dict[str, Piece]:
    """Ornaments and animals."""
    return {
        "mosaic": Piece([ornaments.mosaic()], DETAIL),
        "bunting": Piece([ornaments.bunting(0), ornaments.bunting(1)], "^ #,,,,#", 450),
        "notice board": Piece([ornaments.notice_board()], "^ #"),
        "well": Piece([ornaments.well()], "^ #"),
        "pink planter": Piece([ornaments.planter(PINK)], SOLID),
        "blue planter": Piece([ornaments.planter(WATER)], SOLID),
        "cat": Piece([ornaments.cat(0), ornaments.cat(1)], SOLID, 700),
        "duck": Piece([ornaments.duck(0), ornaments.duck(1)], SOLID, 640),
        "butterfly": Piece([ornaments.butterfly(frame) for frame in range(4)], ABOVE, 220),
    }


def sights() -> dict[str, Piece]:
    """What the shipped game's maps add to the town. A landmark stands on its two lowest rows."""
    landmarks = (
        *(
            monuments.boot,
            monuments.gramophone,
            monuments.lens,
            monuments.rocket,
            monuments.easel,
            monuments.scales,
        ),
        *(
            monuments.funnel,
            monuments.bucket,
            monuments.globe,
            monuments.abacus,
            monuments.bell,
            monuments.padlock,
        ),
        *(
            monuments.histogram,
            monuments.flasks,
            monuments.robot,
            monuments.piggy_bank,
            monuments.dice,
            monuments.rook,
        ),
        *(works.clock_tower, works.mast, works.observatory, works.bandstand, works.ziggurat, works.big_wheel),
        *(works.crane, works.lighthouse, works.big_top, works.trader, works.peak),
    )
    return {
        "cliff": Piece([terrain.block(terrain.cliff)], DEEP),
        **{make.__name__.replace("_", " "): Piece([make()], "^ ^ ^ #") for make in landmarks},
        "small fountain": Piece(
            [curios.small_fountain(frame) for frame in range(features.FRAMES)], SOLID, 140
        ),
        **{name: Piece([picture], "^ #") for name, picture in (curios.trees() | curios.posts()).items()},
        **{name: Piece([picture], SOLID) for name, picture in curios.trinkets().items()},
    }


def catalog() -> dict[str, Piece]:
    """Every piece by name, in the tileset's order."""
    return grounds() | structures() | greenery() | furniture() | trimmings() | sights()
