"""Moving: the chances before the roll, and the path after it."""

from game.shootout.actions import Action, Mosey, Move, MoveTo
from game.shootout.board import Square
from game.shootout.contest import bonus_of, dice_in
from game.shootout.odds import mean, reach_chances
from game.shootout.procedures.attack import has_cover
from game.shootout.procedures.move import MOSEY, Walk, destinations, move_dice, reach
from game.shootout.procedures.reactions import Reaction, can_snap_shoot
from game.shootout.procedures.refusals import why_not_stand
from game.table.words import counted, percent
from game.ui.commands import Command
from game.ui.kit.palette import BONE, GOLD, Colour
from game.ui.shootout.modes.fighting import TARGET, itemised
from game.ui.shootout.modes.mode import Hand, Mode, SubMode
from game.ui.shootout.modes.selection import Selection
from game.ui.shootout.table.controls import Handle, Held, Marks, Offer, Row, Sheet

SURE: Colour = (40, 215, 200, 120)
_BANDS: tuple[tuple[float, Colour, str], ...] = (
    (0.75, (130, 235, 110, 115), "75% or better"),
    (0.5, (250, 240, 110, 115), "50% or better"),
    (0.25, (255, 160, 50, 105), "25% or better"),
    (0.0, (235, 70, 50, 75), "A long shot"),
)


def mark_exposure(mode: Mode, square: Square, marks: Marks) -> None:
    """Who could see someone standing on the square, and who could shoot at once."""
    state, ground = mode.state, mode.setup.ground
    for enemy in state.enemies(mode.seat):
        theirs = state.characters[enemy].square
        if ground.line(theirs, square):
            snap = can_snap_shoot(state, enemy, square)
            marks.lines.append((theirs, square, TARGET if snap else BONE))
            cover = "cover" if has_cover(state, theirs, square) else "no cover"
            marks.caption.append(
                f"{mode.setup.name(enemy)} {'can Snap Shot' if snap else 'sees'} you: {cover}"
            )
    if not marks.lines and state.enemies(mode.seat):
        marks.caption.append("Out of everyone's sight")


class MoveMode(SubMode):
    """Before the roll. `goal` is the square that the player has in mind, if any."""

    def __init__(self, hand: Hand, parent: Mode | None, goal: Square | None = None) -> None:
        super().__init__(hand, parent)
        state, frame = self.state, self.state.stack[-1]
        self.threats = frame.threats(state) if isinstance(frame, Reaction) else ()
        moves = [action for action in state.legal_actions() if isinstance(action, Move)]
        self.selection = Selection(state, moves, lambda move: mean(move_dice(state, self.seat, move)))
        self.sure = set() if state.why_not(Mosey()) else set(destinations(state, self.seat, MOSEY))
        self.goal, self.cursor = goal, self.character.square if goal is None else goal
        self.focus = "confirm"

    def _chances(self) -> dict[Square, float]:
        return reach_chances(self.state, self.seat, self.selection.action, self.threats)

    def prompt(self) -> str:
        if self.threats:
            return f"{self.interrupting()} {self.warning()}Retreat now, out of turn, or stand your ground."
        if self.goal in self.sure:
            return "That is within a Mosey, so you need not roll."
        if self.goal is not None and self.goal not in self._chances():
            return "One move cannot reach that square. Roll or Mosey, and get as near as you can."
        return f"Roll, then choose where to stop. Or Mosey: a sure {MOSEY}, with no cards."

    def offers(self) -> list[Offer]:
        sure = self.goal in self.sure
        label = "Retreat" if self.threats else "Roll"
        roll = Offer(
            label, self._roll, "dice", None, None, Command.MOVE, not sure, "roll" if sure else "confirm"
        )
        if self.threats:
            return [roll, *self.ways_out()]
        label, key = ("Mosey there", "confirm") if sure else ("Mosey", "mosey")
        mosey = Offer(label, self._mosey, "walk", None, None, Command.MOSEY, sure, key)
        return [*((mosey, roll) if sure else (roll, mosey)), *self.ways_out()]

    def proposal(self) -> tuple[Action, ...]:
        if self.goal is not None and self.goal in self.sure:
            return Mosey(), MoveTo(self.goal)
        return (self.selection.action,)

    def _roll(self) -> None:
        self.hand.habits.goal = self.goal
        self.hand.play(self.selection.action)

    def _mosey(self) -> None:
        self.hand.habits.goal = self.goal
        self.hand.play(*(self.proposal() if self.goal in self.sure else [Mosey()]))

    def handle(self, held: Held) -> Handle:
        if held.card == self.character.horse(self.faces) and not held.rotated:
            return Handle(selected=True)  # It adds its dice without being played.
        return self.selection.handle(held)

    def choose(self, square: Square) -> None:
        if square == self.goal:
            self._mosey() if square in self.sure else self._roll()
        elif self.parent and self.state.seat_at(square) is not None:
            self.back()
            self.parent.choose(square)
        elif refusal := why_not_stand(self.state, square):
            self.hand.refuse(refusal)
        else:
            self.goal = square

    def sheet(self) -> Sheet:
        rows = itemised(self.state, "Roll", move_dice(self.state, self.seat, self.selection.action))
        rows += [None, *[Row("Sure, by Mosey", swatch=SURE)] * bool(self.sure)]
        rows += [Row(label, swatch=colour) for _, colour, label in _BANDS]
        if stance := self.character.stance(self.faces):
            rows += [None, Row(f"Moving ends {self.faces[stance].name}")]
        if self.goal is not None:
            rows += [None, Row("Roll reaches the ring", (percent(self._chances().get(self.goal, 0)),), True)]
        return Sheet("Retreat" if self.threats else "Move", rows)

    def marks(self, cursor: Square | None) -> Marks:
        marks, chances = super().marks(cursor), self._chances()
        shades = {s: next(colour for least, colour, _ in _BANDS if p >= least) for s, p in chances.items()}
        marks.shades = shades | dict.fromkeys(self.sure, SURE) | marks.shades
        marks.rings += [] if self.goal is None else [(self.goal, GOLD)]
        square = cursor if cursor in chances else self.goal
        if square is not None and square in chances:
            dice = move_dice(self.state, self.seat, self.selection.action)
            ways = reach(self.state, self.seat, 6 * dice_in(dice) + bonus_of(dice))
            marks.path = ways.path(square)
            if square == cursor:
                chance = "sure by Mosey" if square in self.sure else f"{percent(chances[square])} to reach"
                marks.caption.insert(0, f"Costs {ways.costs[square]}: {chance}")
                mark_exposure(self, square, marks)
        return marks


class DestinationMode(Mode):
    def __init__(self, hand: Hand, suggestion: Square | None) -> None:
        super().__init__(hand)
        walk = self.state.stack[-1]
        assert isinstance(walk, Walk)
        self.score = walk.score
        self.reach = reach(self.state, self.seat, walk.score)
        self.squares = [action.square for action in self.state.legal_actions() if isinstance(action, MoveTo)]
        self.goal, hand.habits.goal = hand.habits.goal if suggestion is None else suggestion, None
        self.nearest = None if self.goal is None else self._nearest(self.goal)
        self.focus = "board" if self.nearest is None else "confirm"
        self.cursor = self.character.square if self.nearest is None else self.nearest

    def _nearest(self, goal: Square) -> Square:
        ground = self.setup.ground
        # By the way round, if the goal is not so far that only its direction matters.
        walks = ground.reach(goal, 30).costs
        return min(self.squares, key=lambda s: (s != goal, walks.get(s, 99), ground.distance(s, goal)))

    def prompt(self) -> str:
        return f"You have {counted(self.score, 'movement point')}. Pick where to stop."

    def offers(self) -> list[Offer]:
        stay = self.offer("Stay put", MoveTo(self.character.square), "pin")
        if (nearest := self.nearest) is None:
            return [stay]
        label = "Go there" if nearest == self.goal else "As near as I can"
        return [Offer(label, lambda: self.choose(nearest), "boot", primary=True, key="confirm"), stay]

    def choose(self, square: Square) -> None:
        self.attempt(MoveTo(square))

    def marks(self, cursor: Square | None) -> Marks:
        marks = super().marks(cursor)
        marks.shades = dict.fromkeys(self.squares, SURE) | marks.shades
        if cursor is not None and cursor in self.squares:
            marks.path = self.reach.path(cursor)
            marks.caption.insert(0, f"Costs {self.reach.costs[cursor]} of {self.score}")
            mark_exposure(self, cursor, marks)
        elif self.nearest is not None:
            marks.path = self.reach.path(self.nearest)
        return marks
