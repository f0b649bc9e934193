"""What a town has besides buildings: yards that fill a lot, and a railway, creek or bluff."""

from collections.abc import Callable
from dataclasses import dataclass

from game.towns.making import blueprints
from game.towns.making.building import build
from game.towns.making.plan import Plan, area, outline, oval, path
from game.towns.making.tileset import Cell


@dataclass(frozen=True)
class Yard:
    """`fill` furnishes the inside, given its top left square."""

    name: str
    size: Cell
    ground: str
    fence: str
    fill: Callable[[Plan, int, int], None]


def _stock(plan: Plan, x: int, y: int) -> None:
    plan.put("trough", x + plan.rng.choice((0, 5)), y + 1, 1)
    plan.put("steer", x + 1, y + plan.rng.randint(0, 1), plan.rng.choice((0, 2)))
    plan.put("steer", x + 3, y + plan.rng.randint(2, 3), plan.rng.choice((0, 2)))
    plan.scatter(["straw"], 3, area(x, y, 6, 4))


def _graves(plan: Plan, x: int, y: int) -> None:
    for column, row in plan.rng.sample([(x + dx, y + dy) for dx in (0, 2, 4) for dy in (0, 2)], 5):
        plan.put(plan.rng.choice(("gravestone", "cross")), column, row)
        plan.put("grave", column, row + 1)


def _crops(plan: Plan, x: int, y: int) -> None:
    plan.paint("crops", area(x, y, 3, 3))


def _camp(plan: Plan, x: int, y: int) -> None:
    plan.put("tent", x - 1, y - 1, plan.rng.randint(0, 1))
    plan.put("covered-wagon", x + 2, y - 1, plan.rng.choice((0, 2)))
    plan.put("campfire", x + 1, y + 2)
    plan.put("woodpile", x + plan.rng.choice((-1, 3)), y + 3)


CORRAL = Yard("Corral", (8, 6), "mud", "rail", _stock)
GRAVEYARD = Yard("Boot Hill", (7, 6), "grass", "picket", _graves)
GARDEN = Yard("", (5, 5), "grass", "picket", _crops)
CAMP = Yard("", (6, 5), "", "", _camp)


def lay_yard(plan: Plan, yard: Yard, x: int, y: int) -> None:
    width, height = yard.size
    if yard.ground:
        plan.paint(yard.ground, area(x, y, width, height))
    if yard.fence:
        plan.paint(f"{yard.fence}-fence", outline(x, y, width, height))
        plan.paint(f"{yard.fence}-gate", [(x + 2, y), (x + width - 3, y + height - 1)])
    if yard.name:
        plan.labels.append((yard.name, x + width / 2, y + height / 2))
    yard.fill(plan, x + 1, y + 1)


def railway(plan: Plan, y: int, x: int) -> None:
    """A line across the town, three squares deep from row `y`, with as much of a train as fits from `x`."""
    plan.paint("mud", area(0, y, plan.width, 3))
    plan.paint("railway", path((0, y + 1), (plan.width - 1, y + 1)))
    engine = 10
    for car in (None, blueprints.BOXCAR, blueprints.COACH):
        length = car.size[0] if car else 5
        if x + length + 1 + engine >= plan.width:
            continue
        if car:
            build(plan, car, x, y)
            plan.put("truck", x, y)
            plan.put("truck", x + length - 2, y)
        else:
            plan.put("log-car", x, y)
        plan.put("coupling", x + length, y + 1)
        x += length + 1
    plan.put("tender", x, y)
    plan.put("locomotive", x + 3, y)


def creek(plan: Plan, x: int, crossings: list[int]) -> None:
    """Water three squares wide that wanders south within five columns from `x`, bridged on these rows."""
    drift = 1
    for y in range(plan.height):
        if y % 3 == 1 and all(abs(y - row) > 1 for row in crossings):
            drift = plan.rng.choice((0, 2) if drift == 1 else (drift, 1))
        plan.paint("grass", area(x + drift - 2, y, 7, 1))
        plan.paint("water", area(x + drift, y, 3, 1))
        if y in crossings:
            plan.put("bridge", x + drift, y)


def corner(plan: Plan, piece: str, x: int, y: int) -> None:
    """A bluff or a pond round the corner of the town at `x`, `y`, if there is room for one."""
    across, down = plan.rng.randint(4, 7), plan.rng.randint(3, 4)
    surroundings = oval(x - across - 2, y - down - 2, across * 2 + 4, down * 2 + 4)
    if all(
        plan.bare(cell) and not plan.holds(cell, "Street") for cell in filter(plan.contains, surroundings)
    ):
        plan.paint(piece, oval(x - across, y - down, across * 2, down * 2))
        if piece == "water":
            plan.paint("grass", surroundings)
