"""The five built-in towns."""

from textwrap import dedent

from game.towns.making import blueprints
from game.towns.making.building import FACING_NORTH, FACING_WEST, Blueprint, build
from game.towns.making.landmarks import railway
from game.towns.making.plan import Plan, area, outline, oval, path
from game.towns.making.tileset import ACROSS
from game.towns.making.weather import weather


def main_street() -> Plan:
    plan = Plan(
        36, 26, "Main Street", "One long street, six doors to duck into and back alleys to come round by.", 3
    )
    plan.paint("street", [*area(0, 10, 27, 6), *area(17, 15, 5, 11), *area(22, 7, 4, 4)])
    plan.paint("ruts", path((0, 13), (19, 13), (19, 25)))
    plan.paint("grass", [*oval(25, -2, 13, 11), *oval(-2, 22, 14, 6), *area(33, 6, 3, 6)])
    build(plan, blueprints.SALOON, 1, 1, walls="timber")
    build(plan, blueprints.BANK, 15, 3, walls="brick")
    build(plan, blueprints.CHURCH, 26, 9, FACING_WEST, "white")
    build(plan, blueprints.JAIL, 1, 16, FACING_NORTH, "stone")
    build(plan, blueprints.STORE, 10, 16, FACING_NORTH, "green")
    build(plan, blueprints.STABLE, 22, 18, FACING_NORTH, "red")
    plan.paint("boardwalk", [*area(1, 10, 12, 1), *area(15, 10, 8, 1), *area(1, 15, 16, 1)], ACROSS)

    plan.paint("mud", area(29, 18, 6, 7))
    plan.paint("rail-fence", path((29, 18), (34, 18), (34, 24), (29, 24)))
    plan.paint("rail-gate", [(31, 18)])
    plan.put("trough", 33, 22, 1)
    plan.put("steer", 30, 20)
    plan.paint("hay", [(30, 23), (21, 23)])

    plan.paint("picket-fence", outline(26, 1, 9, 6))
    plan.paint("picket-gate", [(30, 6), (26, 4)])
    plan.paint("gravestone", [(28, 2), (32, 4)])
    plan.paint("cross", [(30, 2), (28, 4)])
    plan.paint("grave", [(28, 3), (30, 3), (28, 5), (32, 5)])
    plan.put("tree", 32, 2)
    plan.labels += [("Boot Hill", 30.5, 1.5), ("Corral", 32, 24.5)]

    plan.paint("water", [*area(2, 24, 6, 2), *area(0, 25, 10, 1)])
    plan.put("wagon", 12, 11)
    plan.put("trough", 2, 11)
    plan.put("hitching-rail", 8, 11)
    plan.put("hitching-rail", 7, 14)
    plan.put("trough", 15, 14)
    plan.put("well", 22, 13)
    plan.put("water-tower", 23, 1)
    plan.put("outhouse", 14, 0)
    plan.put("woodpile", 17, 2)
    plan.paint("barrels", [(13, 8), (17, 17)])
    plan.paint("barrel", [(1, 10), (22, 10)])
    plan.paint("crates", [(14, 4), (13, 23)])
    plan.paint("crate", [(17, 21), (10, 15)])
    plan.paint("saguaro", [(20, 1), (0, 7), (35, 16), (15, 24)])
    plan.paint("prickly-pear", [(24, 7), (29, 16)])
    plan.paint("bush", [(0, 23), (10, 24), (35, 7)])
    plan.starts += [(0, 12), (10, 5), (24, 4), (33, 17), (18, 24), (4, 18)]
    weather(plan)
    return plan


def saloon_brawl() -> Plan:
    plan = Plan(
        20,
        15,
        "Saloon Brawl",
        "Two or three at arm's length, with tables to dive behind and nowhere to run.",
        8,
    )
    plan.ground_tint = "#c9aca0"
    plan.paint("street", area(0, 12, 20, 3))
    plan.paint("ruts", path((0, 14), (19, 14)))
    saloon = Blueprint(
        "The Last Chance",
        "timber",
        "oak",
        """
        ###D#######W###W##
        #kx.#kBBBB.#.dd.S#
        #s..D......D.....#
        #k..#=====.#qq.t.W
        ###D#......#qq...#
        #P...,..t..###D###
        #P.t.rrr.....,..o#
        W....rrr..RR.....D
        D..T.,.......t...#
        #k....t....T....k#
        ###W##W#DD#W##W###
        """,
    )
    build(plan, saloon, 1, 1)
    plan.paint("boardwalk", area(1, 12, 18, 1), ACROSS)
    plan.put("hitching-rail", 5, 13)
    plan.put("trough", 13, 13)
    plan.put("bench", 15, 12)
    plan.paint("barrels", [(2, 12), (6, 0)])
    plan.paint("crate", [(19, 6)])
    plan.paint("saguaro", [(0, 4), (19, 1)])
    plan.starts += [(3, 3), (15, 4), (10, 12)]
    weather(plan)
    return plan


def ranch() -> Plan:
    plan = Plan(
        42,
        28,
        "Broken Spur Ranch",
        "Open range, long sight lines and room to ride. Find a rifle or a horse.",
        5,
    )
    plan.paint("grass", [*oval(25, -5, 22, 40), *oval(-4, 15, 17, 16), *oval(-3, -3, 12, 7)])
    plan.paint("street", [*area(0, 11, 42, 3), *oval(5, 8, 21, 8), *area(12, 13, 3, 15)])
    plan.paint("ruts", [*path((0, 12), (32, 12)), *path((36, 12), (41, 12)), *path((13, 12), (13, 27))])
    creek = [
        (35, 0, 2, 4),
        (34, 3, 3, 3),
        (33, 5, 3, 11),
        (34, 15, 3, 3),
        (35, 17, 3, 5),
        (34, 21, 3, 3),
        (33, 23, 3, 3),
        (32, 25, 3, 3),
    ]
    plan.paint("water", [cell for reach in creek for cell in area(*reach)])
    plan.put("bridge", 33, 12)
    plan.put("bridge", 35, 19)
    house = Blueprint(
        "Ranch House",
        "adobe",
        "tile",
        """
        ##W##D##W##
        #bu#...ow.#
        #b.D.rrr..W
        W..#.rrr.T#
        ####g.....D
           #W#D#W##
        """,
    )
    barn = Blueprint(
        "Barn",
        "red",
        "straw",
        """
        ####D####
        #hh...;s#
        #FF;..FF#
        WYY...;.W
        #FF...FF#
        D;....vv#
        ###DD#W##
        """,
    )
    build(plan, house, 3, 2)
    build(plan, barn, 18, 1)
    build(plan, blueprints.CABIN, 3, 16, FACING_NORTH, "timber")
    plan.paint("boardwalk", area(6, 8, 8, 1), ACROSS)
    plan.put("bench", 11, 8)
    plan.put("hitching-rail", 6, 9)
    plan.put("well", 15, 9)
    plan.put("windmill", 28, 7)
    plan.put("trough", 28, 9)
    plan.put("wagon", 28, 2, 1)
    plan.put("covered-wagon", 38, 7, 1)
    plan.put("campfire", 40, 9)
    plan.put("woodpile", 14, 3)
    plan.put("outhouse", 1, 1)

    plan.paint("mud", area(17, 16, 13, 9))
    plan.paint("rail-fence", outline(17, 16, 13, 9))
    plan.paint("rail-gate", [(22, 16), (17, 20), (29, 19), (25, 24)])
    for x, y, turn in ((19, 18, 0), (25, 18, 2), (23, 21, 1), (26, 22, 0), (31, 21, 3), (39, 23, 2)):
        plan.put("steer", x, y, turn)
    plan.put("trough", 18, 23)
    plan.paint("hay", [(28, 17), (17, 6), (27, 5), (24, 9)])
    plan.paint("straw", [(27, 17), (22, 8), (21, 20)])

    plan.paint("crops", area(4, 23, 5, 3))
    plan.paint("picket-fence", outline(3, 22, 7, 5))
    plan.paint("picket-gate", [(8, 22)])
    for x, y in ((0, 6), (9, 17), (31, 1), (38, 1), (31, 15), (40, 20)):
        plan.put("tree", x, y)
    plan.paint("bush", [(32, 6), (37, 5), (30, 26), (1, 24), (37, 26)])
    plan.paint("boulder", [(31, 10), (37, 11), (15, 22), (10, 14)])
    plan.paint("saguaro", [(16, 1), (20, 26), (15, 16)])
    plan.labels += [("Corral", 23.5, 24.5)]
    plan.starts += [(1, 10), (16, 3), (40, 4), (40, 17), (27, 26), (1, 21)]
    weather(plan)
    return plan


def mining_camp() -> Plan:
    plan = Plan(34, 24, "Mining Camp", "Blind tunnels above, tents and a creek below. Dynamite country.", 2)
    plan.ground_tint = "#f4e2dc"
    hill = """
        ##################################
        ###########.....##################
        ####....###.....#######......#####
        ###......................##...####
        ###......####..######....##...####
        ####..#######..#######........####
        ####..#######..#########..########
        ###...######....########..########
        ##......###......#####.....###..##
        #.................###............#
        #.................................
    """
    rows = dedent(hill).split()
    plan.paint("mud", area(0, 0, 34, 9))
    plan.paint("rock", [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"])
    plan.paint("rock", [*area(0, 20, 3, 4), *area(3, 22, 2, 2), *area(32, 14, 2, 3)])
    plan.paint("street", [*area(2, 11, 32, 3), *oval(9, 9, 14, 9)])
    plan.paint("mine-track", [*path((5, 3), (22, 3)), *path((14, 3), (14, 11), (22, 11))])
    plan.put("shaft", 11, 1)
    plan.paint("ore-cart", [(8, 3), (20, 11)])
    plan.put("ore-cart", 14, 6, 1)
    plan.paint("ore", [(4, 2), (28, 2), (23, 10), (23, 11), (29, 5)])
    plan.paint("powder", [(15, 1), (3, 4), (11, 9)])
    plan.paint("pit-prop", [(12, 7), (15, 7), (3, 7), (26, 8), (23, 4)])
    plan.paint("tools", [(6, 4), (24, 2), (28, 4), (16, 9), (13, 19)])
    for x, y in ((4, 2), (12, 1), (22, 2), (27, 3), (13, 5)):
        plan.put("lamplight", x, y)

    build(plan, blueprints.ASSAY_OFFICE, 2, 14, FACING_NORTH, "timber")
    build(plan, blueprints.SMITHY, 25, 14, FACING_NORTH, "stone")
    for x, y, turn in ((11, 14, 0), (15, 16, 1), (20, 14, 0), (7, 9, 0), (29, 10, 1)):
        plan.put("tent", x, y, turn)
    plan.put("campfire", 16, 14)
    plan.paint("woodpile", [(18, 16)])
    plan.paint("barrels", [(9, 15), (31, 9)])
    plan.paint("crates", [(23, 16), (2, 10)])
    plan.paint("sacks", [(13, 16)])
    plan.put("wagon", 24, 11, 2)
    plan.put("trough", 5, 12)

    plan.paint("grass", [*oval(5, 18, 20, 8), *oval(20, 19, 17, 8)])
    plan.paint(
        "water",
        [
            *area(7, 22, 5, 2),
            *area(10, 21, 4, 2),
            *area(12, 20, 10, 2),
            *area(16, 22, 5, 1),
            *area(20, 21, 14, 2),
        ],
    )
    plan.put("bridge", 17, 20, 1)
    plan.put("sluice", 9, 19)
    plan.put("sluice", 22, 20)
    plan.paint("boulder", [(6, 20), (20, 18), (31, 19), (26, 23)])
    plan.paint("bush", [(14, 23), (33, 20)])
    plan.paint("saguaro", [(0, 12), (33, 11)])
    plan.labels += [("Lucky Strike Mine", 19, 1.2), ("Diggings", 28, 22)]
    plan.starts += [(6, 2), (26, 2), (1, 13), (32, 12), (14, 18), (24, 18)]
    weather(plan)
    return plan


def depot() -> Plan:
    plan = Plan(
        40,
        24,
        "Railway Depot",
        "A standing train cuts the town in two. Go round it, between the cars or through.",
        4,
    )
    plan.paint("street", [*area(0, 1, 7, 4), *area(3, 0, 4, 9), *oval(23, 1, 12, 8), *area(11, 15, 6, 9)])
    plan.paint("mud", area(27, 17, 10, 6))
    plan.paint("grass", [*oval(33, -3, 10, 9), *oval(-3, 18, 8, 9)])
    plan.paint("ruts", path((0, 2), (5, 2), (5, 0)))
    plan.paint("ruts", path((14, 16), (14, 23)))
    station = Blueprint(
        "Station",
        "brick",
        "tile",
        """
        ##WD######D##W##
        #S...#.nn....uu#
        #d...+..rrr....D
        Wd...+..rrr...o#
        #$...........nn#
        ##W###W#DD#W#W##
        """,
    )
    shed = Blueprint(
        "Freight Shed",
        "timber",
        "pine",
        """
        ##W#DD###
        #xx....k#
        #x..ss..D
        D.......#
        #kk..Xxx#
        ####W####
        """,
    )
    build(plan, station, 8, 1)
    plan.paint("boardwalk", area(6, 7, 22, 3), ACROSS)
    plan.paint("boardwalk", area(2, 15, 9, 1), ACROSS)
    railway(plan, 10, 1)
    build(plan, shed, 2, 16)
    build(plan, blueprints.CABIN, 19, 17, FACING_NORTH, "white")
    plan.put("bench", 11, 7)
    plan.put("bench", 20, 7)
    plan.paint("trunk", [(14, 8), (24, 7), (25, 8)])
    plan.put("bell", 7, 7)
    plan.paint("sacks", [(12, 16), (26, 7)])
    plan.put("water-tower", 31, 7)
    plan.paint("woodpile", [(34, 8), (35, 8), (24, 19)])
    plan.put("covered-wagon", 27, 2)
    plan.put("wagon", 15, 18, 1)
    plan.put("hitching-rail", 2, 5)
    plan.put("tree", 36, 1)
    plan.put("trough", 27, 5)
    plan.put("outhouse", 25, 1)

    plan.paint("rail-fence", outline(27, 17, 10, 6))
    plan.paint("rail-gate", [(31, 17), (27, 20)])
    plan.put("steer", 29, 19)
    plan.put("steer", 33, 20, 2)
    plan.put("trough", 34, 18)
    plan.paint("hay", [(28, 21), (26, 16)])
    plan.paint("crates", [(12, 15), (22, 14), (9, 15)])
    plan.paint("barrels", [(23, 14), (33, 15), (3, 15)])
    plan.paint("saguaro", [(0, 7), (38, 15), (25, 22)])
    plan.paint("prickly-pear", [(33, 4), (38, 21)])
    plan.paint("boulder", [(38, 6)])
    plan.labels += [("Stock Pen", 32, 22.5)]
    plan.starts += [(1, 3), (18, 2), (35, 5), (38, 18), (18, 22), (0, 17)]
    weather(plan)
    return plan


TOWNS = {
    "main-street": main_street,
    "saloon-brawl": saloon_brawl,
    "ranch": ranch,
    "mining-camp": mining_camp,
    "depot": depot,
}
