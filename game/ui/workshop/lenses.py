"""The ways of looking at a town. Every answer comes from the engine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum

from game.ai.shootout.arena import wilson
from game.shootout.board import Board, Square, Terrain
from game.shootout.ground import ground_of
from game.shootout.sight import Line, trace
from game.towns.overlay import TERRAIN_COLOURS, terrain_alpha
from game.ui.kit.palette import Colour, faded, mix
from game.ui.workshop.trials import Tally
from game.ui.workshop.wash import Wash

FARTHEST_WALK = 24
_NEAR, _MIDDLING, _FAR = (40, 190, 170), (240, 206, 70), (206, 62, 40)
_IN_THE_OPEN, _IN_COVER, _UNSEEN = (255, 250, 220), (40, 130, 230), (18, 10, 8)
_FEW, _SOME, _MANY = (40, 16, 64), (214, 40, 36), (255, 240, 130)
_WINNING, _LOSING, _EVEN = (24, 138, 130), (176, 52, 34), (120, 98, 74)


class Lens(Enum):
    """Each value is the name on its tab, its icon and what it shows."""

    PICTURE = ("Picture", "map", "The town as players see it.")
    TERRAIN = ("Terrain", "cactus", "What the rules make of each square.")
    COST = ("Cost", "boot", "What it costs to get to each square from the pin.")
    SIGHT = ("Sight", "eye", "Who can be shot from the pin, and who has cover.")
    DEATHS = ("Deaths", "skull", "Where bots die.")
    STARTS = ("Starts", "flag", "How often a bot wins from each start.")

    @property
    def pinned(self) -> bool:
        return self in (Lens.COST, Lens.SIGHT)

    @property
    def needs_trials(self) -> bool:
        return self in (Lens.DEATHS, Lens.STARTS)


def legend(lens: Lens, board: Board) -> Sequence[tuple[Colour, str]]:
    if lens is Lens.TERRAIN:
        used = set().union(*board.rows)
        names: dict[Colour, str] = {
            colour: kind.word.split("-")[0] for kind, colour in TERRAIN_COLOURS.items() if kind in used
        }
        return list(names.items())
    return {
        Lens.COST: [(_NEAR, "near"), (_FAR, f"up to {FARTHEST_WALK}"), (_UNSEEN, "out of reach")],
        Lens.SIGHT: [(_IN_THE_OPEN, "in the open"), (_IN_COVER, "in cover"), (_UNSEEN, "out of sight")],
        Lens.DEATHS: [(_FEW, "few deaths"), (_SOME, "some"), (_MANY, "many")],
        Lens.STARTS: [
            (_WINNING, "wins more than its share"),
            (_EVEN, "too close to call"),
            (_LOSING, "wins less"),
        ],
    }.get(lens, [])


def terrain_wash(board: Board) -> Wash:
    wash = Wash(board)
    colours = {str(kind): faded(colour, terrain_alpha(kind)) for kind, colour in TERRAIN_COLOURS.items()}
    for square, letter in enumerate(board.letters):
        if letter in colours:
            wash.mark(square, colours[letter], "" if letter == Terrain.FLOOR else letter)
    return wash


def _ramp(low: Colour, middle: Colour, high: Colour, share: float) -> Colour:
    return mix(low, middle, 2 * share) if share < 0.5 else mix(middle, high, 2 * share - 1)


def cost_wash(board: Board, pin: Square, mounted: bool) -> Wash:
    wash = Wash(board, faded(_UNSEEN, 140))
    for square, cost in ground_of(board).reach(pin, FARTHEST_WALK, mounted).costs.items():
        colour = _ramp(_NEAR, _MIDDLING, _FAR, cost / FARTHEST_WALK)
        wash.mark(square, faded(colour, 120), str(cost) if cost else "")
    return wash


def sight_wash(board: Board, pin: Square) -> tuple[Wash, Iterator[None]]:
    """The wash fills in, nearest squares first, as the iterator is run: a large town takes seconds."""
    wash = Wash(board, faded(_UNSEEN, 165))

    def look() -> Iterator[None]:
        left, top = board.xy(pin)
        for ring in range(max(board.width, board.height)):
            for dy in range(-ring, ring + 1):
                for dx in range(-ring, ring + 1) if abs(dy) == ring else (-ring, ring):
                    if board.contains(left + dx, top + dy):
                        square = board.square(left + dx, top + dy)
                        if line := trace(board, pin, square):
                            covered = line.tall_cover or line.low_cover
                            wash.mark(square, faded(_IN_COVER, 120) if covered else faded(_IN_THE_OPEN, 60))
                        yield

    return wash, look()


def deaths_wash(board: Board, tally: Tally) -> Wash:
    """Each death warms the squares around it too, so that a pattern shows after few games."""
    wash, ground = Wash(board, faded(_FEW, 140)), ground_of(board)
    heat: Counter[Square] = Counter()
    for square, deaths in tally.deaths.items():
        heat[square] += 3 * deaths
        for neighbour, _ in ground.steps(square):
            heat[neighbour] += deaths
    hottest = max(heat.values(), default=1)
    for square, warmth in heat.items():
        share = warmth / hottest
        wash.mark(square, faded(_ramp(_FEW, _SOME, _MANY, share), round(140 + 90 * share)))
    return wash


def verdict_on_start(tally: Tally, square: Square) -> Colour:
    """A start is only called good or bad once chance cannot explain its wins."""
    low, high = wilson(tally.wins[square], tally.starts[square])
    if low > tally.fair_share:
        return _WINNING
    return _LOSING if high < tally.fair_share else _EVEN


def reading(lens: Lens, board: Board, square: Square, pin: Square, mounted: bool, tally: Tally) -> str:
    """What the lens says of one square."""
    ground, terrain = ground_of(board), board.terrain(square)
    words = terrain.word + (", indoors" if board.indoors(square) else "")
    if lens is Lens.COST:
        cost = ground.reach(pin, FARTHEST_WALK, mounted).costs.get(square)
        return f"{words}: " + (f"not within {FARTHEST_WALK}" if cost is None else f"costs {cost}")
    if lens is Lens.SIGHT:
        return f"{words}: {ground.distance(pin, square)} away, {_exposure(ground.line(pin, square))}"
    if lens is Lens.DEATHS:
        return f"{words}: {tally.deaths[square]} died here"
    if lens is Lens.STARTS and tally.starts[square]:
        return f"{words}: won {tally.wins[square]} of {tally.starts[square]}"
    return words


def _exposure(line: Line | None) -> str:
    if line is None:
        return "out of sight"
    return "in cover" if line.tall_cover else "in cover unless mounted" if line.low_cover else "in the open"
