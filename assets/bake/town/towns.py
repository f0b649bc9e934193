"""The five built-in towns."""

from game.towns.making import blueprints
from game.towns.making.building import FACING_NORTH, FACING_WEST, build
from game.towns.making.plan import Plan, area, outline, oval, path
from game.towns.making.tileset import ACROSS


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
    plan.scatter(["hoofprints"], 12, area(0, 11, 26, 4))
    plan.scatter(["tumbleweed"], 2, area(0, 11, 26, 4))
    plan.scatter(["tuft", "tuft", "tuft", "pebbles", "flowers"], 60, plan.open_country())
    plan.scatter(["skull", "wheel"], 3, plan.open_country())
    return plan


TOWNS = {"main-street": main_street}
