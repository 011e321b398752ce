"""The trees and small props that give each map of the shipped game its own streets."""

from studio.canvas import Canvas
from studio.palette import (
    BLOSSOM,
    GOLD,
    INK,
    LEAF,
    NAVY,
    OAK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SAND,
    STONE,
    TEAL,
    WATER,
    WHITE,
    WOOD,
)
from studio.world.brush import FLAME, SHADOW, draw
from studio.world.features import FLAMES, basin
from studio.world.foliage import crown
from studio.world.model import Model
from studio.world.monuments import IVORY, die, spoke


def trees() -> dict[str, Canvas]:
    """Trees of 2x3 tiles, each with an outline of its own."""
    palm, snag, cap, birch, willow, topiary = (Model(2, 3).shadow(12, 5) for _ in range(6))
    palm.rod([(14, 43), (17, 30), (16, 16)], WOOD, 4)
    for x, y in ((2, 22), (30, 22), (3, 10), (29, 10), (10, 4), (22, 4)):
        palm.shape(
            [(16, 16), ((16 + x) // 2, (16 + y) // 2 - 5), (x, y), ((16 + x) // 2, (16 + y) // 2 + 1)], LEAF
        )
    palm.ball(16, 17, 3, 3, WOOD)
    for bough in (
        [(16, 30), (7, 22), (5, 12)],
        [(16, 25), (25, 18), (27, 8)],
        [(16, 18), (11, 8)],
        [(7, 22), (2, 23)],
    ):
        snag.rod(bough, WOOD)
    snag.turned(snag.polygon([(16, 6), (18, 6), (19, 38), (22, 44), (10, 44), (13, 38)]), WOOD)
    cap.drum(16, 24, 4, 18, SAND, 6)
    cap.ball(16, 23, 15, 15, PURPLE, cap.ys < 26)
    for x, y in ((9, 17), (18, 13), (22, 21), (13, 23)):
        cap.fill(cap.oval(x, y, 2.4, 1.8), WHITE)
    birch.turned(birch.area(14, 26, 5, 18), IVORY)
    for y in (34, 38, 41):
        birch.rect(14 + y % 3, y, 2, 1, INK)
    birch.paste(crown(22, 32, OAK, 7, 3.6), 5, 1)
    willow.drum(16, 26, 3, 17, WOOD, 4)
    fronds = willow.oval(16, 20, 15, 14) | willow.area(1, 20, 30, 20) & (willow.ys < 30 + willow.xs * 7 % 9)
    willow.turned(fronds, OAK)
    willow.fill(fronds & (willow.xs // 1 % 4 == 0) & ((willow.ys + willow.xs * 3) % 11 > 3), OAK[1])
    topiary.rod([(16, 20), (16, 43)], WOOD, 3)
    for y, radius in ((31, 12), (18, 9), (8, 6)):
        topiary.ball(16, y, radius, radius * 0.62, OAK)
    return {
        "palm": palm,
        "snag": snag,
        "great cap": cap,
        "birch": birch,
        "willow": willow,
        "topiary": topiary,
    }


def posts() -> dict[str, Canvas]:
    """Props of 1x2 tiles that line a street."""
    names = (
        "cactus",
        "snowman",
        "banner",
        "column",
        "crystal",
        "telescope",
        "birdhouse",
        "balloon",
        "torch",
        "aerial",
    )
    made = {name: Model(1, 2).shadow(6, 2.5) for name in (*names, "sunflower", "pawn")}
    m = made["cactus"]
    for arm in ([(8, 21), (3, 20), (3, 13)], [(8, 17), (13, 16), (13, 10)]):
        m.rod(arm, LEAF)
    m.turned(m.area(6, 8, 5, 21) | m.oval(8.5, 8, 2.5, 3), LEAF)
    m = made["snowman"]
    m.ball(8, 23, 7, 7, IVORY)
    m.ball(8, 13, 5, 5, IVORY)
    m.paste(
        draw(
            "..#####.. ..#####.. ######### ......... ...#.#... ....233.. ......... .bbbbbbb. .....bb..",
            ORANGE,
            RED[1:],
        ),
        4,
        6,
    )
    m = made["banner"]
    m.rod([(3, 2), (3, 29)], WOOD)
    m.shape([(5, 3), (13, 3), (13, 19), (9, 15), (5, 19)], WATER, 2)
    m.fill(m.oval(9, 9, 2, 2), GOLD[4])
    m = made["column"]
    m.slab(2, 26, 12, 4, IVORY)
    m.turned(m.area(4, 7, 8, 19), IVORY)
    m.slab(2, 4, 12, 3, IVORY)
    m = made["crystal"]
    for x, top in ((4, 18), (12, 15), (8, 5)):
        m.turned(m.polygon([(x, top), (x + 2, top + 5), (x + 2, 29), (x - 3, 29), (x - 3, top + 5)]), TEAL)
    m = made["telescope"]
    m.rod([(3, 29), (8, 17), (13, 29)], WOOD, 1)
    m.rod([(3, 18), (12, 9)], GOLD, 4)
    m = made["birdhouse"]
    m.rod([(8, 16), (8, 29)], WOOD)
    m.slab(4, 9, 9, 9, SAND)
    m.shape([(8, 3), (14, 9), (2, 9)], RED, 2)
    m.fill(m.oval(8.5, 13.5, 2, 2), INK)
    m = made["balloon"]
    m.fill(m.line([(8, 14), (7, 21), (8, 28)]), WHITE)
    m.slab(6, 27, 5, 3, STONE)
    m.ball(8, 8, 6, 7, PINK)
    m = made["torch"]
    m.drum(8, 16, 1.5, 12, STONE, 3)
    m.ball(8, 13, 6, 5, STONE, m.ys > 13)
    m.paste(draw(FLAMES[0], FLAME), 4, 5)
    m = made["aerial"]
    m.rod([(8, 4), (8, 29)], STONE)
    for y, half in ((7, 3), (12, 5), (17, 6)):
        m.rod([(8 - half, y), (8 + half, y)], STONE, 1)
    m.ball(8, 3, 2, 2, RED)
    m = made["sunflower"]
    m.rod([(8, 12), (8, 29)], LEAF, 1)
    m.rod([(3, 20), (8, 24), (13, 19)], LEAF)
    m.flat(m.oval(8, 9, 6.5, 6.5), GOLD)
    m.fill(m.oval(8, 9, 3, 3), WOOD[1])
    m = made["pawn"]
    m.drum(8, 15, 2, 13, IVORY, 6)
    m.ball(8, 12, 4.5, 4.5, IVORY)
    return dict(made)


def trinkets() -> dict[str, Canvas]:
    """Props of one tile."""
    made = {
        name: Model(1, 1).shadow(7, 2.5)
        for name in ("cone", "books", "cog", "coins", "flask", "die", "pail", "chest")
    }
    m = made["cone"]
    m.slab(2, 12, 12, 2, ORANGE, 2)
    m.turned(m.polygon([(7, 1), (8, 1), (11, 12), (4, 12)]), ORANGE)
    m.rect(6, 6, 4, 2, WHITE)
    for x, y, ramp in ((2, 11, RED), (4, 7, NAVY), (3, 3, TEAL)):
        made["books"].slab(x, y, 10, 3, ramp)
        made["books"].rect(x + 2, y + 1, 8, 1, WHITE)
    m = made["cog"]
    teeth = [m.oval(*spoke(8, 8, 5, step / 6), 1.9, 1.9) for step in range(6)]
    m.flat(m.oval(8, 8, 4.5, 4.5) | (sum(teeth, start=m.area(0, 0, 0, 0)) > 0), STONE)
    m.fill(m.oval(8, 8, 2, 2), STONE[0])
    for x, top, height in ((6, 3, 8), (10, 9, 3)):
        made["coins"].drum(x, top, 4, height, GOLD)
    m = made["flask"]
    m.turned(m.area(6, 1, 4, 6), IVORY)
    m.ball(8, 10, 5, 4.5, BLOSSOM)
    die(made["die"], 2, 4, 9, "08", IVORY)
    made["pail"].drum(8, 5, 6, 7, STONE, 4)
    made["pail"].fill(made["pail"].oval(8, 5, 4.5, 1.3), WATER[2])
    for y, height in ((8, 6), (3, 4)):
        made["chest"].slab(2, y, 12, height, WOOD)
    made["chest"].slab(7, 7, 2, 3, GOLD)
    return dict(made)


def small_fountain(frame: int) -> Canvas:
    """A fountain of 2x2 tiles, for a square that has something else in its middle."""
    canvas = Canvas(32, 32)
    canvas.fill(canvas.oval(17, 25, 15, 7), SHADOW)
    basin(canvas, 18, 15, 8, 4, frame)
    for step in range(12):
        shade = WATER[4 if (step - frame) % 4 < 2 else 3]
        canvas.rect(15, 18 - step, 2, 1, shade)
        for side in (-1, 1):
            canvas.dot(round(15.5 + side * step * 0.6), round(6 + (step - 3) ** 2 / 6), shade)
    return canvas
