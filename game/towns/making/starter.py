"""The small town that `shootouts map new` starts from: one of everything, and room to build."""

from game.towns.making import blueprints, landmarks
from game.towns.making.building import FACING_NORTH, build
from game.towns.making.plan import Plan, area, path
from game.towns.making.tileset import ACROSS
from game.towns.making.weather import weather


def starter_town() -> Plan:
    plan = Plan(28, 20, "New Town", "A street, a cantina and plenty of room to build.", 1)
    plan.paint("street", area(0, 8, 28, 5))
    plan.paint("ruts", path((0, 10), (27, 10)))
    build(plan, blueprints.CANTINA, 2, 1)
    plan.paint("boardwalk", area(2, 8, 9, 1), ACROSS)
    plan.put("trough", 8, 9)
    build(plan, blueprints.CABIN, 3, 13, FACING_NORTH, "timber")
    landmarks.lay_yard(plan, landmarks.CORRAL, 10, 13)
    landmarks.corner(plan, "water", 28, 20)
    plan.put("wagon", 17, 9)
    plan.paint("saguaro", [(25, 2), (20, 14)])
    plan.put("barrels", 11, 2)
    plan.starts += [(1, 2), (16, 2), (26, 5), (26, 13), (19, 18), (1, 17)]
    weather(plan)
    # Pebbles and tufts would show through the floor of the first building.
    for cell in area(12, 0, 13, 8):
        plan.layers["Decoration"].pop(cell, None)
    return plan
