"""Landmarks that are built: towers, machines and a mountain. Each is 5x5 tiles."""

from studio.canvas import Canvas
from studio.palette import (
    COPPER,
    GLASS,
    GOLD,
    INK,
    LANTERN,
    NAVY,
    ORANGE,
    PURPLE,
    RED,
    SAND,
    SLATE,
    STONE,
    TEAL,
    WATER,
    WHITE,
    WOOD,
)
from studio.world.brush import draw
from studio.world.buildings import BRICK, SANDSTONE
from studio.world.masonry import PORTHOLE, cone, door, roof
from studio.world.model import Model
from studio.world.monuments import BRIGHTS, IVORY, spoke


def flag(m: Model, x: int, y: int) -> None:
    """Draws a pennant whose pole's top is at (x, y)."""
    m.shape([(x, y), (x + 12, y + 3), (x, y + 7)], RED)
    m.rod([(x, y), (x, y + 12)], WOOD, 1)


def clock_tower() -> Canvas:
    """A brick tower with a clock."""
    m = Model().shadow(24)
    m.masonry(m.area(24, 46, 32, 32), BRICK)
    m.slab(21, 20, 38, 28, SAND)
    m.flat(m.oval(40, 35, 11, 11), IVORY, 4)
    for hour in range(12):
        m.dot(*spoke(39.5, 34.5, 8, hour / 12), STONE[1])
    m.fill(m.line([(40, 28), (40, 35), (45, 37)]), INK)
    m.paste(cone(46, 24, COPPER), 17, 0)
    m.paste(door(WOOD), 32, 58)
    return m


def mast() -> Canvas:
    """A radio mast on the air."""
    m = Model().shadow(28)
    for level in range(5):
        top, (near, far) = 22 + level * 11, (3 + level * 3, 6 + level * 3)
        for side in (-1, 1):
            m.rod([(40 + side * near, top), (40 - side * far, top + 10)], STONE, 1)
    for side in (-1, 1):
        m.rod([(40, 14), (40 + side * 19, 76)], RED)
    for radius in (11, 18, 25):
        m.flat(m.hoop(40, 14, radius, radius, 2) & (abs(m.ys - 14) < radius * 0.5), GOLD)
    m.ball(40, 13, 5, 5, RED)
    m.ball(57, 46, 8, 10, IVORY)
    m.rod([(57, 46), (67, 41)], STONE, 1)
    return m


def observatory() -> Canvas:
    """A dome whose telescope points at one star."""
    m = Model().shadow(36)
    m.masonry(m.area(9, 48, 60, 24) | m.oval(39, 71, 30, 7), SANDSTONE)
    m.ball(39, 47, 29, 28, IVORY, m.ys < 48)
    m.fill(m.oval(39, 47, 29, 28) & (abs(m.xs - 46) < 5) & (m.ys < 46), NAVY[0])
    m.rod([(45, 37), (60, 19)], GOLD, 7)
    m.ball(61, 18, 5, 5, WATER)
    m.slab(7, 46, 64, 5, NAVY)
    m.paste(door(NAVY), 31, 58)
    for x in (15, 52):
        m.paste(draw(PORTHOLE, STONE, GLASS), x, 57)
    m.shape([(72, 1), (73, 5), (77, 6), (73, 7), (72, 11), (71, 7), (67, 6), (71, 5)], GOLD, 4)
    return m


def bandstand() -> Canvas:
    """A bandstand that is entered by a ramp."""
    m = Model().plinth(72, STONE)
    for x in (11, 27, 53, 69):
        m.drum(x, 30, 2.5, 32, IVORY)
    m.paste(roof(78, 28, SLATE, STONE, 24), 1, 7)
    m.shape([(31, 62), (48, 62), (53, 78), (26, 78)], SAND)
    for top, foot in ((30, 24), (49, 55)):
        m.rod([(top, 62), (top, 55), (foot, 70), (foot, 78)], GOLD, 1)
    m.ball(40, 6, 4, 4, GOLD)
    m.slab(33, 36, 14, 14, WATER, 2)
    m.paste(draw("...**... ...**... ******** ...**... ...**... ..*..*.. ..*..*.. .**..**."), 36, 39)
    return m


def ziggurat() -> Canvas:
    """Three tiers, and a coin for the top one."""
    m = Model().shadow(39)
    for left, top in ((4, 56), (14, 40), (24, 24)):
        m.masonry(m.area(left, top + 6, 80 - 2 * left, 15), SANDSTONE)
        m.slab(left, top, 80 - 2 * left, 6, SAND, 4)
    for y in range(30, 76, 4):
        m.slab(34, y, 12, 3, ORANGE)
    m.flat(m.oval(40, 14, 12, 12), GOLD)
    m.fill(
        m.line([(44, 9), (37, 9), (36, 13), (43, 14), (43, 18), (35, 18)], 2) | m.area(39, 6, 2, 16), GOLD[1]
    )
    return m


def big_wheel() -> Canvas:
    """A fairground wheel."""
    m = Model().plinth(60, WOOD)
    for step in range(8):
        m.rod([(40, 32), spoke(40, 32, 27, step / 8)], IVORY, 1)
    m.flat(m.hoop(40, 32, 29, 29, 2), IVORY)
    m.rod([(25, 65), (40, 32), (55, 65)], PURPLE, 3)
    m.ball(40, 32, 5, 5, GOLD)
    for step in range(8):
        x, y = spoke(40, 32, 28, (step + 0.5) / 8)
        m.slab(x - 4, y - 1, 8, 4, NAVY, 1)
        m.ball(x, y + 3, 6, 6, BRIGHTS[step % 4], m.ys > y + 3)
    return m


def crane() -> Canvas:
    """A crane that sets one small block on the others."""
    m = Model().shadow(36)
    m.rod([(4, 14), (21, 2), (72, 14)], STONE, 1)
    m.rod([(16 + 10 * (step % 2), 18 + 7 * step) for step in range(8)], GOLD, 1)
    for x in (16, 26):
        m.rod([(x, 16), (x, 70)], GOLD)
    m.rod([(21, 2), (21, 14)], GOLD)
    m.slab(3, 13, 73, 4, GOLD)
    m.slab(3, 17, 9, 8, STONE, 2)
    m.slab(19, 18, 13, 10, GOLD, 2)
    m.rect(24, 20, 6, 5, GLASS[2])
    m.slab(9, 68, 25, 8, STONE, 2)
    m.rod([(58, 18), (58, 32)], STONE, 1)
    for x, y, ramp in ((52, 32, RED), (44, 65, TEAL), (58, 65, WATER), (51, 54, PURPLE)):
        m.slab(x, y, 13, 11, ramp, 2)
    return m


def lighthouse() -> Canvas:
    """A striped lighthouse on its rocks."""
    m = Model().shadow(32)
    for side in (-1, 1):
        m.fill(
            m.polygon([(40, 17), (40 + side * 38, 9), (40 + side * 38, 23)]) & ((m.xs + m.ys) % 2 < 1),
            LANTERN[1],
        )
    tower = m.polygon([(32, 26), (47, 26), (53, 72), (26, 72)])
    m.turned(tower, IVORY)
    m.turned(tower & ((m.ys + 4) // 10 % 2 == 0), RED)
    m.drum(40, 23, 12, 2, NAVY)
    m.slab(34, 12, 12, 11, (NAVY[0], *LANTERN, WHITE), 2)
    m.ball(40, 12, 9, 9, RED, m.ys < 12)
    for x, y, radius in ((20, 71, 9), (60, 70, 10), (30, 74, 6), (51, 75, 5)):
        m.ball(x, y, radius, radius * 0.7, STONE)
    m.slab(37, 62, 7, 12, WOOD, 2)
    return m


def big_top() -> Canvas:
    """A tent with room for the whole troupe."""
    m = Model().shadow(39)
    wall = m.area(7, 46, 66, 24) | m.oval(40, 70, 33, 7)
    m.turned(wall, IVORY)
    m.fill(wall & (m.xs // 6 % 2 == 0), RED[2])
    m.fill(m.polygon([(39, 52), (40, 52), (49, 76), (30, 76)]), NAVY[0])
    top = m.polygon([(39, 12), (40, 12), (54, 31), (76, 44), (3, 44), (25, 31)]) | m.oval(40, 44, 37, 7)
    m.turned(top, IVORY)
    m.fill(top & ((m.xs - 40) / (m.ys - 6).clip(1) * 4 // 1 % 2 == 0), RED[3])
    m.flat(m.oval(40, 47, 37, 7) & ~m.oval(40, 44, 38, 7), GOLD)
    flag(m, 40, 1)
    return m


def trader() -> Canvas:
    """A trading ship, laid up on its slip."""
    m = Model().shadow(36)
    for x in (20, 56):
        m.slab(x, 68, 6, 8, WOOD, 2)
    for x, top, half in ((27, 10, 11), (52, 2, 13)):
        m.rod([(x, top), (x, 56)], WOOD)
        for y in (top + 10, top + 26):
            m.flat(m.area(x - half, y, 2 * half, 14) & ~m.oval(x, y + 17, half, 6), IVORY, 4)
        flag(m, x, top - 1)
    hull = m.polygon([(2, 50), (18, 56), (58, 56), (60, 49), (77, 49), (70, 70), (14, 70)])
    m.flat(hull, WOOD, 2)
    m.fill(hull & (abs(m.ys - 60) < 1), GOLD[3])
    for x in range(22, 66, 10):
        m.rect(x, 63, 3, 3, WOOD[0])
    return m


def peak() -> Canvas:
    """The summit, with a flag on it."""
    m = Model().shadow(39)
    for x, top, half in ((18, 36, 16), (62, 30, 16), (39, 12, 27)):
        rock = m.polygon(
            [(x, top), (x + half // 2, top + 20), (x + half, 75), (x - half, 75), (x - half // 2, top + 24)]
        )
        m.flat(rock, STONE, 2)
        m.fill(rock & (m.xs > x + abs(m.ys % 16 - 8) / 2), STONE[1])
        m.flat(rock & (m.ys < top + 15 + abs(m.xs % 8 - 4)), IVORY, 4)
    m.fill(m.line([(34, 75), (46, 64), (29, 55), (44, 45), (36, 36)], 2), SAND[3])
    flag(m, 39, 1)
    return m
