"""Dynamite: the throw, the scatter cards and the blast."""

from dataclasses import dataclass

from game.shootout.actions import Manner, ThrowDynamite
from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Card, Cards, Kind, Occasion, Share, Use, minus, selections
from game.shootout.contest import Contest, Source
from game.shootout.events import Declared, DynamiteLanded, Exploded, Resolved, Scatter, ScatterDrawn
from game.shootout.ground import Ground
from game.shootout.options import Throws
from game.shootout.procedures.attack import acting_occasion, situation
from game.shootout.procedures.clash import Clash
from game.shootout.procedures.refusals import why_no_help, why_not_ready
from game.shootout.state import Frame, Lit, Shootout
from game.table.rules import Draw, Drawn

SCATTER_CARDS = tuple(Scatter)
WILD_FACTOR = 2


def blast_dice(state: Shootout, stick: Card, centre: Square, square: Square) -> int:
    """A die fewer for each square of distance, and none behind a wall."""
    ground = state.setup.ground
    dice = state.setup.faces[stick].rule.blast - ground.distance(centre, square)
    return dice if dice > 0 and square != NOWHERE and ground.line(centre, square) else 0


def blast_area(state: Shootout, stick: Card, centre: Square) -> dict[Square, int]:
    squares = state.setup.ground.around(centre, state.setup.faces[stick].rule.blast)
    return {square: dice for square in squares if (dice := blast_dice(state, stick, centre, square))}


def size_up_blast(state: Shootout, lit: Lit, seat: int) -> Contest | None:
    square = state.characters[seat].square
    if not (dice := blast_dice(state, lit.card, lit.square, square)):
        return None
    cover = situation(state, lit.square, square, None)
    return Contest(
        lit.thrower, seat, Manner.BLAST, None, lit.square, square, (Share(Source.BLAST, dice),), cover
    )


def _occasion(state: Shootout, seat: int) -> Occasion:
    return (Use.DYNAMITE, *acting_occasion(state, seat))


def throw_selections(state: Shootout, seat: int, opportunity: Card | None = None) -> tuple[Cards, ...]:
    helpers = state.setup.faces.helpers(state.characters[seat].ready, _occasion(state, seat))
    return selections(helpers, opportunity)


def throws(
    state: Shootout, seat: int, stick: Card, opportunity: Card | None = None, lit_at: Square = NOWHERE
) -> Throws:
    picks = throw_selections(state, seat, opportunity)
    return Throws(state.setup.ground, state.characters[seat].square, stick, picks, lit_at)


def within_grasp(state: Shootout, seat: int) -> list[tuple[Square, Card]]:
    """The burning sticks that Grab & Throw can reach, and where each lies."""
    ground, here = state.setup.ground, state.characters[seat].square
    sticks = dict.fromkeys((lit.square, lit.card) for lit in state.lit)
    return [(at, stick) for at, stick in sticks if ground.distance(here, at) <= 1 and ground.line(here, at)]


def why_not_throw(state: Shootout, seat: int, throw: ThrowDynamite) -> str:
    """Why a throw is not on offer."""
    faces, opportunity = state.setup.faces, None
    if reason := why_not_ready(state, seat, throw.cards):
        return reason
    if seat != state.turn.seat:
        if not (opportunity := faces.first(throw.cards, Kind.GRAB_AND_THROW)):
            return "Out of turn, a throw needs Grab & Throw."
        if (throw.lit_at, throw.stick) not in within_grasp(state, seat):
            return "Grab & Throw takes a stick that is burning on or next to your square."
    elif throw.lit_at != NOWHERE:
        return "Burning dynamite can only be picked up out of turn, with Grab & Throw."
    elif reason := why_not_ready(state, seat, (throw.stick,)):
        return reason
    elif faces[throw.stick].kind is not Kind.DYNAMITE:
        return f"Your {faces[throw.stick].name} is not dynamite."
    reason = why_no_help(faces, throw.cards, _occasion(state, seat), opportunity, "with this throw")
    return reason or "Throw at a square that you can see."


def size_up_throw(state: Shootout, seat: int, throw: ThrowDynamite) -> Contest:
    """The enemy nearest the square, if the blast would reach them, may shoot back."""
    origin, distance = state.characters[seat].square, state.setup.ground.distance
    squares = {enemy: state.characters[enemy].square for enemy in state.enemies(seat)}
    reached = [enemy for enemy, at in squares.items() if blast_dice(state, throw.stick, throw.square, at)]
    target = min(reached, key=lambda enemy: distance(throw.square, squares[enemy]), default=None)
    dice = state.setup.faces.shares((throw.stick, *throw.cards))
    against = situation(state, origin, throw.square, throw.stick)
    return Contest(seat, target, Manner.DYNAMITE, throw.stick, origin, throw.square, dice, against)


def declare_throw(state: Shootout, seat: int, throw: ThrowDynamite) -> None:
    character = state.characters[seat]
    contest = size_up_throw(state, seat, throw)
    if throw.lit_at == NOWHERE:
        character.ready = minus(character.ready, throw.stick)
    else:
        at = [(lit.square, lit.card) for lit in state.lit].index((throw.lit_at, throw.stick))
        state.lit = state.lit[:at] + state.lit[at + 1 :]
    for card in throw.cards:
        character.play(card, state.setup.faces)
    state.events.append(Declared(contest))
    state.stack.append(Throw(contest))


def scatter_heading(ground: Ground, contest: Contest, card: Scatter) -> tuple[int, int]:
    """The way on the board that a card points: Left and Right are the thrower's."""
    board = ground.board
    (from_x, from_y), (to_x, to_y) = board.xy(contest.origin), board.xy(contest.square)
    # A stick dropped at the thrower's feet has no heading, so it takes north.
    dx, dy = (to_x - from_x, to_y - from_y) if contest.origin != contest.square else (0, -1)
    return {
        Scatter.LONG: (dx, dy),
        Scatter.SHORT: (-dx, -dy),
        Scatter.LEFT: (dy, -dx),
        Scatter.RIGHT: (-dy, dx),
    }[card]


def scatter(ground: Ground, contest: Contest, card: Scatter, squares: int, fumbled: bool) -> Square:
    """Where a miss lands. It stops at a wall or the board's edge."""
    board = ground.board
    dx, dy = scatter_heading(ground, contest, card)
    length = max(abs(dx), abs(dy))
    landing = contest.origin if fumbled else contest.square
    x, y = board.xy(landing)
    for step in range(1, squares + 1):
        point = x + round(dx * step / length), y + round(dy * step / length)
        if not board.contains(*point) or not ground.line(landing, board.square(*point)):
            break
        landing = board.square(*point)
    return landing


def _land(state: Shootout, contest: Contest, square: Square) -> None:
    assert contest.weapon
    state.lit += (Lit(square, contest.weapon, contest.attacker),)
    state.events.append(DynamiteLanded(contest.attacker, contest.origin, square))


@dataclass(frozen=True, slots=True)
class Throw(Clash):
    def conclude(self, state: Shootout, result: Resolved) -> None:
        if result.margin >= 0:
            _land(state, self.contest, self.contest.square)
        else:
            state.stack.append(ScatterDraw(self.contest, -result.margin, result.fumbled, False))


@dataclass(frozen=True, slots=True)
class ScatterDraw(Frame):
    contest: Contest
    squares: int
    fumbled: bool
    wild_drawn: bool

    def ask(self, state: Shootout) -> Draw:
        return Draw(len(SCATTER_CARDS) - self.wild_drawn)

    def answer(self, state: Shootout, answer: Drawn) -> None:
        card = SCATTER_CARDS[answer.index]
        squares = self.squares * WILD_FACTOR if card is Scatter.WILD else self.squares
        state.events.append(ScatterDrawn(card, squares))
        if card is Scatter.WILD:
            state.stack.append(ScatterDraw(self.contest, squares, self.fumbled, True))
        else:
            _land(state, self.contest, scatter(state.setup.ground, self.contest, card, squares, self.fumbled))


@dataclass(frozen=True, slots=True)
class Fuses(Frame):
    """The end of a turn: each burning stick goes off, in the order they landed."""

    def ask(self, state: Shootout) -> None:
        if state.lit:
            lit, state.lit = state.lit[0], state.lit[1:]
            state.events.append(Exploded(lit.thrower, lit.square))
            contests = [size_up_blast(state, lit, seat) for seat in range(len(state.characters))]
            state.stack += [self, *(Clash(contest) for contest in reversed(contests) if contest)]
