"""Aiming dynamite, with its blast and where a miss could land."""

from dataclasses import replace

from game.shootout.actions import ThrowDynamite
from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Card, Kind
from game.shootout.odds import attack_odds, landing_chances, mean
from game.shootout.procedures.clash import resistance
from game.shootout.procedures.dynamite import blast_area, size_up_blast, size_up_throw, throw_selections
from game.shootout.state import Lit
from game.table.words import percent
from game.ui.shootout.modes.fighting import TARGET, itemised, range_bands
from game.ui.shootout.modes.mode import Hand, Mode, SubMode, blast_colour
from game.ui.shootout.modes.selection import Selection
from game.ui.shootout.table.controls import Handle, Held, Marks, Offer, Row, Sheet

SCATTER = (60, 150, 255, 150)
_WORTH_SHOWING = 0.005


class ThrowMode(SubMode):
    def __init__(
        self,
        hand: Hand,
        parent: Mode | None,
        stick: Card,
        lit_at: Square = NOWHERE,
        aim: Square | None = None,
    ) -> None:
        super().__init__(hand, parent)
        grab = None if lit_at == NOWHERE else self.faces.first(self.character.ready, Kind.GRAB_AND_THROW)
        self.cursor = here = self.character.square
        options = [
            ThrowDynamite(here, stick, cards, lit_at)
            for cards in throw_selections(self.state, self.seat, grab)
        ]
        self.selection = Selection(self.state, options, lambda throw: mean(self.faces.shares(throw.cards)))
        self.aim = aim
        if aim is not None:
            self.cursor, self.focus = aim, "confirm"

    def _at(self, square: Square) -> ThrowDynamite:
        return replace(self.selection.action, square=square)

    def prompt(self) -> str:
        if self.aim is not None:
            return "Throw it there? It goes off when this turn ends."
        opening = "" if self.parent else f"{self.interrupting()} Throw the dynamite away, or Pass. "
        return f"{opening}Pick a square that you can see."

    def offers(self) -> list[Offer]:
        unaimed = "Pick a square first." if self.aim is None else None
        return [
            Offer("Throw!", self._confirm, "dynamite", unaimed, primary=True, key="confirm"),
            *self.ways_out(),
        ]

    def _confirm(self) -> None:
        if self.aim is not None:
            self.hand.play(self._at(self.aim))

    def handle(self, held: Held) -> Handle:
        return self.selection.handle(held)

    def choose(self, square: Square) -> None:
        if square == self.aim:
            self._confirm()
        elif refusal := self.state.why_not(self._at(square)):
            self.hand.refuse(refusal)
        else:
            self.aim = square

    def _victims(self, square: Square) -> list[tuple[str, str, str]]:
        """Each figure in the blast, with its chances of being hit and killed if it plays no cards."""
        state, lit = self.state, Lit(square, self.selection.action.stick, self.seat)
        contests = {seat: size_up_blast(state, lit, seat) for seat in range(len(state.characters))}
        odds = {seat: attack_odds(state, contest) for seat, contest in contests.items() if contest}
        return [(self.setup.name(seat), percent(one.hit), percent(one.kill)) for seat, one in odds.items()]

    def sheet(self) -> Sheet:
        rows: list[Row | None] = [Row("Dice of the blast", swatch=blast_colour(4))]
        rows.append(Row("Where a miss may land", swatch=SCATTER))
        if self.aim is not None:
            contest = size_up_throw(self.state, self.seat, self._at(self.aim))
            rows += [None, *itemised(self.state, "Throw", contest.attack)]
            rows += itemised(self.state, "Resistance", resistance(self.state, contest))
            on_target = landing_chances(self.state, contest).get(self.aim, 0)
            rows.append(Row("Lands on target", (percent(on_target),), strong=True))
            if victims := self._victims(self.aim):
                rows += [None, Row("If it does", ("Hit", "Kill"), strong=True)]
                rows += [Row(name, tuple(odds)) for name, *odds in victims]
        return Sheet("Dynamite", rows)

    def marks(self, cursor: Square | None) -> Marks:
        state, here, stick = self.state, self.character.square, self.selection.action.stick
        marks = super().marks(cursor)
        aim = cursor if self.aim is None else self.aim
        if aim is None or state.why_not(self._at(aim)):
            marks.shades |= range_bands(state, here, stick)
            return marks
        chances = landing_chances(state, size_up_throw(state, self.seat, self._at(aim)))
        area = blast_area(state, stick, aim)
        marks.shades |= {square: blast_colour(dice) for square, dice in area.items()}
        marks.shades |= {s: SCATTER for s, chance in chances.items() if s != aim and chance >= _WORTH_SHOWING}
        marks.numbers = {square: str(dice) for square, dice in area.items()}
        marks.lines.append((here, aim, TARGET))
        marks.rings.append((aim, TARGET))
        marks.caption = [f"{percent(chances.get(aim, 0))} to land here"] if self.aim is None else []
        return marks
