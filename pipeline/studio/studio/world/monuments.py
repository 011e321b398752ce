"""Landmarks that are everyday things made huge. Each is 5x5 tiles."""

import math

from studio.canvas import Canvas, Point
from studio.palette import (
    GOLD,
    INK,
    LEAF,
    NAVY,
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
    Ramp,
)
from studio.world.brush import draw
from studio.world.model import Model

IVORY = (STONE[0], STONE[2], STONE[3], STONE[4], WHITE)
BRIGHTS = (RED, GOLD, TEAL, WATER, PURPLE)


def spoke(x: float, y: float, radius: float, turn: float) -> Point:
    """The point at a fraction of a turn round a circle."""
    return round(x + radius * math.cos(turn * math.tau)), round(y + radius * math.sin(turn * math.tau))


def boot() -> Canvas:
    """A walking boot."""
    m = Model().plinth(70, STONE)
    m.flat(m.area(14, 10, 26, 48) | m.oval(48, 52, 22, 14) & (m.ys < 60), ORANGE, 2)
    m.ball(58, 54, 13, 11, WOOD, m.ys < 60)
    m.slab(12, 59, 60, 5, WOOD, 2)
    m.drum(27, 9, 15, 5, SAND)
    m.fill(m.oval(27, 9, 11, 3), WOOD[0])
    for x, y in ((32, 22), (32, 29), (34, 36), (39, 42)):
        m.rod([(x, y + 2), (x + 9, y - 1)], IVORY, 1)
    m.slab(16, 42, 10, 12, ORANGE)
    return m


def gramophone() -> Canvas:
    """A gramophone with a wide horn."""
    m = Model().shadow(28)
    m.slab(16, 58, 46, 17, WOOD, 2)
    m.slab(14, 48, 50, 12, WOOD)
    m.fill(m.oval(37, 53, 17, 4.5), INK)
    m.fill(m.oval(37, 53, 5, 1.5), RED[3])
    m.rod([(62, 66), (70, 66), (70, 71)], STONE)
    m.rod([(56, 52), (62, 42), (58, 34)], GOLD, 5)
    m.shape([(30, 4), (61, 33), (56, 39), (28, 42)], GOLD, 2)
    m.flat(m.oval(27, 23, 17, 21), GOLD)
    for step in range(10):
        m.fill(m.line([(31, 25), spoke(27, 23, 17, step / 10)]) & m.oval(27, 23, 15, 19), GOLD[2])
    m.fill(m.oval(31, 25, 7, 9), GOLD[1])
    m.fill(m.oval(32, 26, 4, 5), GOLD[0])
    return m


def lens() -> Canvas:
    """A magnifying glass, with a question mark in it."""
    m = Model().plinth(44, STONE)
    m.drum(40, 44, 4, 19, WOOD, 6)
    m.drum(40, 42, 6, 4, GOLD)
    m.ball(40, 22, 19, 19, (WATER[1], WATER[2], WATER[3], WATER[4], WHITE))
    m.flat(m.hoop(40, 22, 21, 21, 4), GOLD)
    m.rod([(34, 18), (36, 13), (43, 12), (46, 17), (40, 23), (40, 26)], RED, 3)
    m.slab(39, 30, 3, 3, RED)
    return m


def rocket() -> Canvas:
    """A patched rocket beside its scaffold."""
    m = Model().plinth(70, WOOD)
    for y in range(18, 62, 11):
        m.rod([(56, y), (69, y + 11), (56, y + 11)], WOOD, 1)
    for x in (56, 69):
        m.rod([(x, 14), (x, 64)], WOOD)
    m.rod([(42, 24), (72, 24)], WOOD, 3)
    for side in (-1, 1):
        m.shape(
            [(31 + side * 10, 42), (31 + side * 20, 54), (31 + side * 20, 65), (31 + side * 8, 57)], RED, 2
        )
    hull = m.oval(32, 38, 13, 36) & (m.ys < 60)
    m.turned(hull, SAND)
    m.turned(hull & (m.ys < 17), RED)
    m.ball(32, 28, 6, 6, WATER)
    m.slab(24, 42, 8, 7, WOOD)
    m.rod([(33, 53), (41, 47)], IVORY)
    return m


def easel() -> Canvas:
    """An easel with a layout on it, and a pencil."""
    m = Model().shadow(32)
    for foot in (14, 35, 56):
        m.rod([(35, 3), (foot, 70 if foot == 35 else 76)], WOOD, 3)
    m.slab(9, 12, 52, 40, IVORY, 4)
    m.rect(13, 16, 44, 5, NAVY[3])
    m.fill(m.oval(23, 32, 8, 8), RED[2])
    m.fill(m.polygon([(34, 39), (44, 24), (54, 39)]), TEAL[2])
    m.rect(13, 43, 28, 2, STONE[3])
    m.rect(45, 43, 12, 5, GOLD[3])
    m.slab(6, 52, 58, 4, WOOD)
    m.turned(m.polygon([(70, 22), (66, 34), (74, 34)]), SAND)
    m.turned(m.area(66, 34, 9, 34), GOLD)
    m.turned(m.area(66, 68, 9, 8), PINK)
    m.rect(70, 22, 1, 4, INK)
    return m


def scales() -> Canvas:
    """Scales that have made up their mind."""
    m = Model().plinth(36, STONE)
    m.drum(40, 14, 3, 49, GOLD, 6)
    for x, y in ((15, 22), (65, 8)):
        m.rod([(x - 10, y + 24), (x, y), (x + 10, y + 24)], STONE, 1)
        m.ball(x, y + (19 if x < 40 else 21), *((7, 7) if x < 40 else (3, 3)), RED if x < 40 else TEAL)
        m.ball(x, y + 24, 13, 8, GOLD, m.ys > y + 24)
    m.rod([(13, 22), (67, 8)], GOLD, 3)
    m.ball(40, 14, 5, 5, GOLD)
    return m


def funnel() -> Canvas:
    """A funnel that is given much and lets little through."""
    m = Model().shadow(30)
    for top, foot in ((20, 12), (60, 68)):
        m.rod([(top, 24), (foot, 75)], WOOD, 3)
    m.drum(40, 68, 8, 6, WOOD, 7)
    m.drum(40, 42, 4, 12, STONE)
    for top, radius, ramp in ((33, 14, TEAL), (23, 23, GOLD), (13, 32, RED)):
        m.drum(40, top, radius, 10, ramp, radius - 9)
    m.fill(m.oval(40, 13, 29, 8), RED[0])
    for index, (x, y) in enumerate(((22, 12), (32, 8), (44, 8), (56, 12), (28, 15), (39, 14), (50, 16))):
        m.ball(x, y, 4.5, 4.5, BRIGHTS[index % 5])
    m.ball(40, 62, 3, 3, GOLD)
    return m


def bucket() -> Canvas:
    """A full bucket that leaks."""
    m = Model().shadow(26)
    m.ball(66, 73, 11, 4, WATER)
    m.flat(m.hoop(36, 28, 27, 26, 2) & (m.ys < 28), STONE)
    m.drum(36, 28, 26, 40, WOOD, 19)
    for x in range(-18, 19, 9):
        m.fill(m.line([(36 + x, 38), (36 + x * 3 // 4, 72)]), WOOD[1])
    for y, radius in ((36, 25), (59, 21)):
        m.turned(m.oval(36, y + 4, radius, 8) & ~m.oval(36, y, radius + 1, 8), STONE)
    m.ball(36, 28, 22, 6.5, WATER)
    m.rod([(55, 52), (62, 53), (67, 60), (68, 71)], WATER)
    m.slab(22, 51, 9, 8, IVORY)
    return m


def globe() -> Canvas:
    """A globe with a pin in it."""
    m = Model().plinth(40, STONE)
    m.drum(40, 56, 3, 7, WOOD, 11)
    m.flat(m.hoop(40, 33, 27, 26, 3) & (m.xs - m.ys < 12), GOLD)
    m.ball(41, 32, 21, 21, WATER)
    lands = m.oval(30, 25, 8, 6) | m.oval(35, 39, 5, 9) | m.oval(53, 29, 9, 7) | m.oval(51, 41, 4, 6)
    m.ball(41, 32, 21, 21, LEAF, lands)
    m.flat(m.oval(54, 10, 8, 8) | m.polygon([(47, 13), (60, 13), (53, 27)]), RED, 2)
    m.fill(m.oval(54, 10, 3, 3), WHITE)
    return m


def abacus() -> Canvas:
    """An abacus in the middle of a sum."""
    m = Model().shadow(36)
    for row, (ramp, counted) in enumerate(zip(BRIGHTS, (2, 4, 1, 3, 5), strict=True)):
        y = 20 + row * 10
        m.rod([(8, y), (72, y)], STONE, 1)
        for bead in range(6):
            m.ball(15 + bead * 7 + 15 * (bead >= counted), y, 3.5, 4, ramp)
    for x in (4, 70):
        m.slab(x, 10, 6, 66, WOOD)
    for y in (8, 67):
        m.slab(2, y, 76, 5, WOOD)
    return m


def bell() -> Canvas:
    """The bell that is rung for a deal."""
    m = Model().plinth(68, STONE)
    for x in (10, 64):
        m.slab(x, 12, 6, 53, RED, 2)
    m.ball(40, 56, 4, 4, STONE)
    m.turned(m.oval(40, 34, 13, 17) | m.polygon([(27, 34), (52, 34), (58, 52), (21, 52)]), GOLD)
    m.turned(m.area(20, 50, 40, 4), GOLD)
    m.slab(8, 15, 64, 4, RED, 2)
    m.shape([(2, 4), (14, 6), (65, 6), (77, 4), (73, 11), (6, 11)], NAVY)
    return m


def padlock() -> Canvas:
    """A padlock."""
    m = Model().plinth(64, STONE)
    m.flat(m.hoop(40, 22, 18, 20, 7) & (m.ys < 22) | m.area(22, 22, 7, 10) | m.area(51, 22, 7, 10), STONE)
    m.slab(16, 30, 48, 35, GOLD, 2)
    m.slab(20, 34, 40, 27, GOLD)
    m.fill(m.oval(40, 44, 5, 5) | m.polygon([(39, 44), (40, 44), (43, 56), (36, 56)]), INK)
    for x, y in ((23, 37), (55, 37), (23, 56), (55, 56)):
        m.rect(x, y, 2, 2, GOLD[1])
    return m


def histogram() -> Canvas:
    """Columns that rise and fall under a bell curve."""
    m = Model().plinth(76, STONE)
    height = [round(4 + 50 * math.exp(-(((x - 40) / 18) ** 2))) for x in range(80)]
    for x in range(10, 71, 10):
        m.drum(x, 64 - height[x], 4.5, height[x], TEAL if x == 40 else IVORY)
    m.rod([(x, 56 - height[x]) for x in range(4, 77, 2)], RED)
    return m


def flasks() -> Canvas:
    """Two flasks that differ in one thing."""
    m = Model().plinth(76, WOOD)
    letters = (".**. *..* **** *..* *..*", "***. *..* ***. *..* ***.")
    for x, ramp, level, letter in zip((22, 58), (TEAL, PINK), (48, 38), letters, strict=True):
        glass = m.oval(x, 49, 16, 16) | m.area(x - 5, 18, 10, 20)
        m.turned(glass, IVORY)
        m.ball(x, 49, 14, 14, ramp, m.ys > level)
        m.drum(x, 17, 6.5, 2, IVORY)
        m.paste(draw(letter), x - 2, 52)
    for x, y, radius in ((56, 10, 3), (63, 5, 2), (22, 10, 2)):
        m.ball(x, y, radius, radius, PINK if x > 40 else TEAL)
    return m


def robot() -> Canvas:
    """A robot that waves."""
    m = Model().shadow(26)
    for x in (26, 43):
        m.slab(x + 2, 58, 7, 12, STONE, 2)
        m.slab(x - 1, 69, 13, 7, NAVY)
    for arm in ([(24, 37), (13, 44), (13, 54)], [(56, 37), (68, 32), (69, 20)]):
        m.rod(arm, STONE, 4)
        m.ball(*arm[2], 5, 5, RED)
    m.slab(22, 32, 36, 28, STONE)
    m.slab(29, 38, 22, 14, NAVY, 1)
    m.fill(m.line([(31, 49), (36, 44), (41, 47), (48, 40)]), TEAL[3])
    m.rod([(40, 4), (40, 12)], STONE, 1)
    m.ball(40, 4, 3, 3, RED)
    m.slab(26, 11, 28, 19, STONE)
    for x in (34, 46):
        m.ball(x, 19, 3.5, 3.5, TEAL)
    m.rect(35, 25, 10, 2, STONE[0])
    return m


def piggy_bank() -> Canvas:
    """A piggy bank, about to be fed."""
    m = Model().plinth(68, STONE)
    m.flat(m.hoop(71, 36, 5, 5, 2), PINK)
    for x in (27, 54):
        m.drum(x, 54, 5, 9, PINK)
    m.ball(41, 41, 27, 19, PINK)
    m.shape([(20, 18), (31, 24), (22, 31)], PINK, 2)
    m.ball(12, 43, 6, 7, PINK)
    for x, y, size in ((9, 41, 1), (12, 41, 1), (23, 35, 3)):
        m.rect(x, y, size, 3, INK)
    m.rect(36, 26, 16, 2, PINK[0])
    m.flat(m.oval(44, 12, 9, 9), GOLD)
    m.fill(m.hoop(44, 12, 5, 5, 1), GOLD[1])
    return m


def die(m: Model, x: int, y: int, side: int, pips: str, ramp: Ramp) -> None:
    """Draws a die whose front has a pip for each digit, counting its nine places in rows."""
    deep = side // 4
    m.shape([(x, y), (x + deep, y - deep), (x + side + deep, y - deep), (x + side, y)], ramp, 4)
    m.shape(
        [
            (x + side, y),
            (x + side + deep, y - deep),
            (x + side + deep, y + side - deep),
            (x + side, y + side),
        ],
        ramp,
        2,
    )
    m.slab(x, y + 1, side, side, ramp)
    for row, column in (divmod(int(pip), 3) for pip in pips):
        pip = m.oval(x + side * (column + 1) / 4, y + 1 + side * (row + 1) / 4, side / 11, side / 11)
        m.fill(pip, INK if ramp == IVORY else WHITE)


def dice() -> Canvas:
    """Three dice in a heap."""
    m = Model().shadow(38)
    die(m, 4, 44, 30, "02468", IVORY)
    die(m, 43, 49, 26, "048", NAVY)
    die(m, 19, 13, 28, "023568", RED)
    return m


def rook() -> Canvas:
    """A rook and two pawns on a corner of the board."""
    m = Model().plinth(76, STONE)
    m.fill(m.area(3, 59, 74, 8) & ((m.xs // 8 + (m.ys - 59) // 4) % 2 == 0), STONE[1])
    m.drum(40, 56, 16, 5, IVORY)
    m.drum(40, 22, 9, 33, IVORY, 13)
    crown = m.area(25, 4, 30, 18) | m.oval(40, 22, 15, 4)
    m.turned(crown & ~m.area(32, 0, 4, 11) & ~m.area(44, 0, 4, 11), IVORY)
    for x in (12, 68):
        m.drum(x, 46, 2.5, 16, NAVY, 7)
        m.ball(x, 43, 5.5, 5.5, NAVY)
    return m
