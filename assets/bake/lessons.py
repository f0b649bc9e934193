"""The yard where the lessons are played. They count on its fence and its open street."""

from game.folders import MAPS
from game.towns.making import blueprints
from game.towns.making.building import build
from game.towns.making.plan import Plan, area, path
from game.towns.making.tmx import town_text
from game.towns.making.weather import weather


def bake() -> None:
    plan = Plan(22, 12, "The Yard", "Room to learn in.", 4)
    plan.paint("street", area(0, 5, 22, 3))
    plan.paint("ruts", path((0, 6), (21, 6)))
    build(plan, blueprints.CABIN, 1, 0, walls="timber")
    plan.paint("mud", area(14, 8, 6, 3))
    plan.paint("rail-fence", path((13, 7), (13, 11), (20, 11), (20, 8)))
    plan.put("steer", 17, 9)
    plan.put("wagon", 17, 2)
    plan.put("trough", 3, 9)
    plan.put("well", 10, 2)
    plan.paint("barrels", [(8, 1)])
    plan.paint("saguaro", [(1, 10), (13, 1), (8, 10)])
    weather(plan)
    folder = MAPS / "lessons"
    folder.mkdir(exist_ok=True)
    (folder / "yard.tmx").write_text(town_text(plan, folder), encoding="utf-8", newline="\n")
