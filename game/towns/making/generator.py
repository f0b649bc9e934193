"""Builds a town from a seed: the lie of the land, then streets, then what stands along them."""

from collections.abc import Iterator
from itertools import islice, pairwise

from game.table.errors import UserError
from game.towns.making import blueprints, landmarks
from game.towns.making.building import FACING_NORTH, FACING_SOUTH, Blueprint, build
from game.towns.making.landmarks import Yard
from game.towns.making.plan import Plan, area, oval, path
from game.towns.making.tileset import ACROSS, Cell
from game.towns.making.weather import weather

USUAL_SIZE = (36, 26)
SMALLEST, LARGEST = 20, 256

# A street and the lots on both sides of it take about this many rows.
_BLOCK = 23
_STARTS = 6
_SALOONS = (blueprints.SALOON, blueprints.DANCE_HALL, blueprints.GAMBLING_HALL)
# A street gets one of each group before it gets a second of any.
_TRADES: tuple[tuple[Blueprint | Yard, ...], ...] = (
    (blueprints.BANK, blueprints.EXPRESS_OFFICE),
    (blueprints.JAIL, blueprints.MARSHALS_OFFICE),
    (blueprints.STORE,),
    (blueprints.CHURCH, blueprints.SCHOOL),
    (blueprints.STABLE,),
    (blueprints.CANTINA, blueprints.HOTEL),
    (blueprints.SMITHY, blueprints.GUNSMITH),
    (blueprints.UNDERTAKER, blueprints.DOCTOR),
    (blueprints.ASSAY_OFFICE, blueprints.BARBER),
    (landmarks.CORRAL,),
    (landmarks.GRAVEYARD,),
)
_INFILL: tuple[Blueprint | Yard, ...] = (blueprints.HOUSE, blueprints.CABIN, landmarks.GARDEN, landmarks.CAMP)
_FIRST_NAMES = (
    "Dry Red Lost Bitter Coyote Rattler Tin Buzzard Mule Copper Cinder Lonesome Crooked Sorrow Whiskey"
)
_LAST_NAMES = "Gulch Flats Bend Wells Fork Crossing Ridge Hollow Mesa Draw Butte Pass"


def generate(seed: int, width: int = USUAL_SIZE[0], height: int = USUAL_SIZE[1]) -> Plan:
    """The same seed and size always give the same town."""
    if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
        raise UserError(
            f"A generated town is {SMALLEST} to {LARGEST} squares each way, not {width} by {height}."
        )
    plan = Plan(width, height, "", f"A frontier town grown from seed {seed}.", seed)
    rng = plan.rng
    plan.title = f"{rng.choice(_FIRST_NAMES.split())} {rng.choice(_LAST_NAMES.split())}"
    plan.ground_tint = rng.choice(("", "", "#f4e2dc", "#f0f0e4"))
    streets = _lay_out(plan)
    waiting: list[Blueprint | Yard] = []
    for street in streets:
        for facing in rng.sample((FACING_SOUTH, FACING_NORTH), 2):
            if len(waiting) < 4:
                waiting += map(rng.choice, rng.sample(_TRADES, len(_TRADES)))
                waiting.insert(rng.randint(0, 1), rng.choice(_SALOONS))
            _line_street(plan, street, facing, waiting)
    _fill_back_lots(plan)
    _dress(plan, streets)
    plan.starts += islice(_spread(plan), _STARTS)
    weather(plan)
    return plan


def _lay_out(plan: Plan) -> list[int]:
    """Lays the land and the roads. Returns the middle row of each street."""
    rng, width = plan.rng, plan.width
    landmark = rng.choice(("railway", "creek", "rock", "rock", "water", "")) if width >= 30 else ""
    top, bottom = 0, plan.height
    if landmark == "railway":
        top, bottom = rng.choice(((4, bottom), (0, bottom - 4)))
        landmarks.railway(plan, 1 if top else bottom, rng.randint(1, 4))
    count = max(1, (bottom - top) // _BLOCK)
    depth = (bottom - top) // count
    streets = [top + depth * index + depth // 2 + rng.randint(-1, 1) for index in range(count)]
    if depth < _BLOCK:  # Too shallow for large buildings on both sides, so one side gets the room.
        streets = [rng.choice((top + 12, bottom - 13)) if depth > 17 else top + depth // 2]
    for y in streets:
        plan.paint("street", area(0, y - 2, width, 5))
        plan.paint("ruts", path((0, y), (width - 1, y)))

    for left in range(0, width - 25, 30):
        x = left + rng.randint(14, 20)
        ends = [streets[0], streets[-1]]
        if not top and rng.random() < 0.6:
            ends[0] = 0
        if bottom == plan.height and (ends[0] or rng.random() < 0.4):
            ends[1] = bottom - 1
        plan.paint("street", area(x - 1, ends[0], 3, ends[1] - ends[0] + 1))
        plan.paint("ruts", path((x, ends[0]), (x, ends[1])))

    if landmark == "creek":
        landmarks.creek(plan, rng.choice((2, width - 7)), streets)
        for cell in plan.layers["Water"]:
            plan.layers["Tracks"].pop(cell, None)
    elif landmark in ("rock", "water"):
        for x, y in rng.sample([(x, y) for x in (0, width) for y in (0, plan.height)], 2):
            landmarks.corner(plan, landmark, x, y)
    for _ in range(width * plan.height // 400):
        x, y = rng.randint(-5, width - 5), rng.randint(-4, plan.height - 4)
        plan.paint("grass", oval(x, y, rng.randint(7, 13), rng.randint(5, 9)))
    return streets


def _vacant(plan: Plan, x: int, y: int, size: Cell) -> bool:
    """Whether a lot is off the street, and clear of the town's edge and of everything else."""
    inland = 0 < x < plan.width - size[0] and 0 < y < plan.height - size[1]
    unused = (plan.bare(cell) and not plan.holds(cell, "Street") for cell in area(x, y, *size))
    return inland and all(unused) and plan.clear_round(x, y, size)


def _settle(plan: Plan, lot: Blueprint | Yard, x: int, y: int, facing: int) -> None:
    if isinstance(lot, Yard):
        landmarks.lay_yard(plan, lot, x, y)
    else:
        build(plan, plan.rng.choice((lot, lot.mirrored())), x, y, facing)


def _line_street(plan: Plan, street: int, facing: int, waiting: list[Blueprint | Yard]) -> None:
    """Fills one side of a street with the first waiting trades that fit, and homes where none does."""
    rng, x = plan.rng, 1
    outward = -1 if facing == FACING_SOUTH else 1
    while x < plan.width:
        for lot in (*waiting, *rng.sample(_INFILL, len(_INFILL))):
            width, height = lot.size
            front = street + outward * rng.choice((3, 3, 3, 4))
            y = min(front, front + outward * (height - 1))
            if _vacant(plan, x, y, lot.size):
                _settle(plan, lot, x, y, facing)
                if isinstance(lot, Blueprint) and lot.name:
                    _frontage(plan, x, width, front, -outward)
                if lot in waiting:
                    waiting.remove(lot)
                x += width + rng.choice((0, 0, 1))
                break
        x += 1


def _frontage(plan: Plan, x: int, width: int, front: int, toward_street: int) -> None:
    """A boardwalk, with somewhere to tie or water a horse."""
    walk = front + toward_street
    plan.paint("boardwalk", area(x, walk, width, 1), ACROSS)
    walls = plan.layers["Walls"]
    blank = [column for column in range(x, x + width) if not walls[column, front].piece.endswith("door")]
    if plan.rng.random() < 0.8:
        column = plan.rng.choice([left for left, right in pairwise(blank) if right == left + 1])
        plan.put(plan.rng.choice(("trough", "hitching-rail")), column, walk + toward_street)
    if plan.rng.random() < 0.6:
        plan.put(plan.rng.choice(("barrel", "crate", "sacks")), plan.rng.choice((x, x + width - 1)), walk)


def _fill_back_lots(plan: Plan) -> None:
    spots = plan.squares()
    for x, y in plan.rng.sample(spots, len(spots) // 6):
        lot = plan.rng.choice(_INFILL)
        if _vacant(plan, x, y, lot.size):
            _settle(plan, lot, x, y, plan.rng.choice((FACING_SOUTH, FACING_NORTH)))


def _dress(plan: Plan, streets: list[int]) -> None:
    """Cover in the street, clutter against back walls, and what grows beyond them."""
    rng, size = plan.rng, plan.width * plan.height
    for y in streets:
        for left in range(0, plan.width - 12, 18):
            spots = [spot for spot in area(left + 2, y - 1, 8, 2) if plan.clear_round(*spot, (3, 2))]
            if spots:
                plan.put(
                    rng.choice(("wagon", "wagon", "covered-wagon")), *rng.choice(spots), rng.choice((0, 2))
                )
    country, walls = plan.open_country(), plan.layers["Walls"]
    plan.scatter(["well"], size // 1500 + 1)
    plan.scatter(["water-tower", "windmill", "outhouse", "outhouse"], size // 400, country)
    plan.scatter(
        ["tree", "tree", "bush"],
        len(plan.layers["Grass"]) // 22,
        [c for c in country if plan.holds(c, "Grass")],
    )
    plan.scatter(["saguaro", "saguaro", "prickly-pear", "boulder"], size // 90, country)
    for x, y in rng.sample(country, len(country) // 7):
        near = [walls[cell].piece for cell in area(x - 1, y - 1, 3, 3) if cell in walls]
        if plan.bare((x, y)) and len(near) > 2 and all(piece.endswith("-wall") for piece in near):
            plan.put(rng.choice(("barrels", "crates", "crate", "woodpile", "hay")), x, y)


def _spread(plan: Plan) -> Iterator[Cell]:
    """Bare squares, each as far as can be from those before it."""
    gaps = {cell: LARGEST**2 for cell in area(1, 1, plan.width - 2, plan.height - 2) if plan.bare(cell)}
    x, y = plan.rng.choice(list(gaps))
    while True:
        yield x, y
        gaps = {cell: min(gap, (cell[0] - x) ** 2 + (cell[1] - y) ** 2) for cell, gap in gaps.items()}
        x, y = max(gaps, key=gaps.__getitem__)
