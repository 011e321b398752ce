"""What each map of the shipped game paints over the middle of the town."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    """`ground` has 5 rows of 16 squares of 2x2 tiles, with the keys of the town's own and `^` for a cliff.

    The main street meets the eighth and ninth. `site` is the landmark's bottom left tile.
    """

    id: str
    landmark: str
    site: tuple[int, int]
    ground: str
    tree: str
    post: str
    trinket: str
    crop: str


def plan(names: str, site: tuple[int, int], ground: str) -> Plan:
    """A plan from its id, landmark, tree, post, trinket and crop, with commas between them."""
    name, landmark, *props = names.split(", ")
    return Plan(name, landmark, site, ground, *props)


PLANS = (
    plan(
        "first-steps, boot, oak, balloon, pink planter, red tulips",
        (17, 15),
        ".....######..... .::.########.%%. .::::######::::: .::...####...%%. .......::.......",
    ),
    plan(
        "talking-to-users, gramophone, cherry, birdhouse, books, purple tulips",
        (17, 15),
        "...####::####... ...####..####... ...###....###.%% ...####::####.%% .......::.......",
    ),
    plan(
        "finding-the-problem, lens, willow, lamp, pail, carrots",
        (20, 15),
        "....::::::::.... .%%.::.....:.~~. .%%.::.....:.~~. ..::::::::::.... ..::...::.......",
    ),
    plan(
        "prototypes, rocket, birch, banner, crate, pumpkin",
        (15, 15),
        ".....:::::...... .....:::::::%%%. ..:::::::::.%%%. ..:::..::....... .......::.......",
    ),
    plan(
        "design, easel, palm, cactus, blue planter, gold tulips",
        (17, 15),
        "...##########... ...#~~####~~#... ...##########... ...#%%####%%#... ...##########...",
    ),
    plan(
        "prioritising, scales, snag, torch, hay, cabbage",
        (17, 15),
        "~~~...::::...~~~ ~~~.::::::::.~~~ ~~..::....::..~~ .%%.::::::::.... .%%....::.......",
    ),
    plan(
        "planning, clock tower, topiary, lamp, cone, red tulips",
        (21, 14),
        ".......##....... ..######........ ..#....#######.. ..######.%%%.#.. .......#######..",
    ),
    plan(
        "communication, mast, pine, snowman, postbox, cabbage",
        (14, 15),
        "...:...::...:... ...::::::::::... .::::::::::::::. ...:...::...:.%% ...:...::...:.%%",
    ),
    plan(
        "metrics, observatory, pine, telescope, books, purple tulips",
        (17, 15),
        "^^^...####...^^^ ^^..########..^^ ..############.. .%%..######..... .%%....##.......",
    ),
    plan(
        "funnels, funnel, apple, sunflower, barrel, wheat",
        (17, 15),
        ".##############. ...##########... %%..########..%% %%%...####...%%% %%%%...##...%%%%",
    ),
    plan(
        "retention, bucket, willow, birdhouse, pail, gold tulips",
        (15, 15),
        ".....:::::.~~~.. .%%..:::::.~~~~. .%%..:::::=====. ...:::::::.~~~~. .......::.......",
    ),
    plan(
        "accessibility, bandstand, birch, column, blue planter, red tulips",
        (17, 14),
        "..############.. ..############.. ..##.%%##%%.##.. ..############.. ......####......",
    ),
    plan(
        "positioning, globe, topiary, banner, pumpkin, wheat",
        (17, 15),
        "......####...... .%%...####...~~. .##############. ......####...... ..::::.##.::::..",
    ),
    plan(
        "pricing, ziggurat, palm, torch, coins, carrots",
        (17, 15),
        ".^^...::::...^^. .^..::::::::..^. ..::::::::::::.. .::::::::::::%%. .......::....%%.",
    ),
    plan(
        "unit-economics, abacus, great cap, crystal, coins, cabbage",
        (20, 14),
        ".%%.%%.######... .......######~~~ .%%.%%.##....~~~ ...::::##::::... .......##.......",
    ),
    plan(
        "growth-loops, big wheel, birch, balloon, hay, gold tulips",
        (17, 15),
        ".::::..::..::::. .:%%::::::::~~:. .:%%::....::~~:. .::::::::::::::. .......::.......",
    ),
    plan(
        "sales, bell, snag, banner, chest, carrots",
        (21, 15),
        "..###########... ..#......####... ..###########... ~~~....##..%%%.. ~~~....##..%%%..",
    ),
    plan(
        "engineering-practice, crane, snag, aerial, cog, pumpkin",
        (14, 15),
        ".....::::....... .....:::::::::.. ..::::::::.%%:.. ..:....::..%%:.. ..::::::::::::..",
    ),
    plan(
        "reliability, lighthouse, palm, lamp, barrel, red tulips",
        (22, 15),
        "~~~~...::.:::~~~ ~~~~~..::::::~~~ .======::::::=== ~~~~~..::....~~~ ~~..%%.::.%%....",
    ),
    plan(
        "privacy-and-security, padlock, topiary, torch, chest, purple tulips",
        (17, 15),
        "..^^^.####.^^^.. ..^..######..^.. .....######..... ..^^^.####.%%%.. .......##..%%%..",
    ),
    plan(
        "teams, big top, oak, balloon, crate, cabbage",
        (17, 15),
        ".....::::::..... .##..::::::..##. .##::::::::::##. ....::.::.::.... .%%###.::.###...",
    ),
    plan(
        "statistics, histogram, apple, column, die, wheat",
        (17, 14),
        "......####...... .....######..... ....########..%% ..############%% ################",
    ),
    plan(
        "experiments, flasks, great cap, cactus, flask, carrots",
        (17, 14),
        ".%%%..::::..%%%. .%%%.::::::.%%%. .###::....::###. .###::::::::###. .......::.......",
    ),
    plan(
        "marketplaces, trader, willow, banner, barrel, pumpkin",
        (15, 15),
        "...#######.~~~~~ ...#######====~~ ...######~~~~~~~ ...#######..~~~~ .%%%...##.......",
    ),
    plan(
        "machine-learning, robot, great cap, aerial, cog, gold tulips",
        (17, 15),
        ".##.##.##.##.##. ..#..######..#.. ..############.. ..#..#.##.#..#%% .##.##.##.##.#%%",
    ),
    plan(
        "finance, piggy bank, pine, column, coins, cabbage",
        (13, 15),
        "....#####....~~~ ....#######..~~~ ....#########... .%%....########. .%%....##.......",
    ),
    plan(
        "decisions, dice, birch, crystal, die, purple tulips",
        (17, 16),
        "......::::...... ....:::..:::.... ..:::......:::.. ..:.%%.::.~~.:.. ..::::::::::::..",
    ),
    plan(
        "strategy, rook, topiary, pawn, rock, red tulips",
        (17, 16),
        "..~~~~~==~~~~~.. ..~~.######.~~.. ..==########==.. ..~~.######.~~%% ..~~~~~==~~~~~%%",
    ),
    plan(
        "the-summit, peak, pine, crystal, chest, gold tulips",
        (17, 15),
        "^^^^^.####.^^^^^ ^^^^.######.^^^^ ^^..########..^^ ^^^%%.####...^^^ ^^^^^..##..^^^^^",
    ),
)
"""In the order of the maps in `assets/project.json`."""
