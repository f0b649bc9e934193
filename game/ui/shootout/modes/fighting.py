"""Attacking and defending, with the exact odds beside them."""

from collections.abc import Sequence
from functools import partial

from game.shootout.actions import Action, Attack, Defend, Manner
from game.shootout.board import Square
from game.shootout.cards import OPPORTUNITIES, Card, Cards, Shares
from game.shootout.contest import Contest, bonus_of, dice_in, range_dice
from game.shootout.odds import Odds, attack_odds, best_defence, landing_chances, mean
from game.shootout.procedures.attack import size_up
from game.shootout.procedures.clash import UNDEFENDED, Clash, resistance
from game.shootout.state import Shootout
from game.table.words import counted, percent
from game.ui.kit.palette import GOLD, SEATS, Colour
from game.ui.shootout.modes.mode import Hand, Mode, SubMode
from game.ui.shootout.modes.selection import Selection
from game.ui.shootout.narration import declaration, source_name
from game.ui.shootout.table.controls import Handle, Held, Marks, Offer, Row, Sheet

TARGET: Colour = (255, 84, 60)
RANGE_BANDS: tuple[Colour, ...] = ((90, 205, 110, 52), (255, 226, 90, 56), (255, 120, 50, 52))
RANGE_KEY = tuple(zip(RANGE_BANDS, ("No range dice", "+1d6", "+2d6"), strict=True))
_FARTHEST_BAND = 30
_VERBS = {
    Manner.SHOT: "Shoot",
    Manner.MELEE: "Strike",
    Manner.TRAMPLE: "Trample",
    Manner.KNIFE: "Throw at",
    Manner.HURL: "Hurl at",
}


def dice_text(shares: Shares) -> str:
    dice, bonus = dice_in(shares), bonus_of(shares)
    return "+".join([f"{dice}d6"] * bool(dice) + [str(bonus)] * bool(bonus))


def itemised(state: Shootout, title: str, shares: Shares) -> list[Row | None]:
    items = [Row(f"  {source_name(state.setup, share)}", (str(share),)) for share in shares]
    return [Row(title, (dice_text(shares),), strong=True), *items]


def odds_rows(
    headings: tuple[str, ...], odds: Sequence[Odds], labels: tuple[str, str, str]
) -> list[Row | None]:
    hit, kill, fumble = labels
    return [
        *[Row("", headings)] * (len(odds) > 1),
        Row(hit, tuple(percent(one.hit) for one in odds), strong=True),
        Row(kill, tuple(percent(one.kill) for one in odds), strong=True),
        *([Row(fumble, tuple(percent(one.fumble) for one in odds))] if fumble else []),
    ]


def range_bands(state: Shootout, origin: Square, card: Card | None) -> dict[Square, Colour]:
    """The squares in sight, by the dice that range would give a defender there."""
    ground, reach = state.setup.ground, state.setup.faces[card].rule.range if card else 0
    if not reach:
        return {}
    near = ground.around(origin, min(_FARTHEST_BAND, len(RANGE_BANDS) * reach + 1))
    seen = (square for square in near if ground.line(origin, square))
    return {square: RANGE_BANDS[range_dice(reach, ground.distance(origin, square))] for square in seen}


def attacks_at(state: Shootout, target: int) -> list[Attack]:
    return [
        action for action in state.legal_actions() if isinstance(action, Attack) and action.target == target
    ]


def attack_selection(state: Shootout, seat: int, attacks: list[Attack]) -> Selection[Attack]:
    def edge(attack: Attack) -> float:
        contest = size_up(state, seat, attack)
        return mean(contest.attack) - mean(contest.situation)

    return Selection(state, attacks, edge)


class AttackMode(SubMode):
    focus = "confirm"

    def __init__(self, hand: Hand, parent: Mode | None, attacks: list[Attack]) -> None:
        super().__init__(hand, parent)
        self.selection = attack_selection(self.state, self.seat, attacks)
        self.target = attacks[0].target
        self.cursor = self.state.characters[self.target].square

    @property
    def contest(self) -> Contest:
        return size_up(self.state, self.seat, self.selection.action)

    def _title(self) -> str:
        return f"{_VERBS[self.selection.action.manner]} {self.setup.name(self.target)}"

    def prompt(self) -> str:
        if self.parent is None:
            faces = (self.faces[card] for card in self.selection.action.cards)
            opportunity = next(face.name for face in faces if face.kind in OPPORTUNITIES)
            return f"{self.interrupting()} Use your {opportunity} now, out of turn, or let it pass."
        choice = " The best cards are picked. Press a card to keep it back."
        return f"{self._title()}?{choice if self.selection.action.cards else ''}"

    def offers(self) -> list[Offer]:
        action = self.selection.action
        label = {Manner.SHOT: "Fire!", Manner.MELEE: "Strike!", Manner.TRAMPLE: "Trample!"}.get(action.manner)
        icon = "crosshair" if action.manner is Manner.SHOT else "fist"
        offers = [Offer(label or "Throw!", self._confirm, icon, primary=True, key="confirm")]
        if len(self._means()) > 1:
            offers.append(Offer("Another way", self._next_means, tip="Attack with something else"))
        return offers + self.ways_out()

    def proposal(self) -> tuple[Action, ...]:
        return (self.selection.action,)

    def _confirm(self) -> None:
        self.hand.play(self.selection.action)

    def _means(self) -> list[tuple[Manner, Card | None]]:
        return list(dict.fromkeys((attack.manner, attack.weapon) for attack in self.selection.options))

    def _next_means(self) -> None:
        selection, means = self.selection, self._means()
        wanted = means[(means.index((selection.action.manner, selection.action.weapon)) + 1) % len(means)]
        selection.action = selection.best([a for a in selection.options if (a.manner, a.weapon) == wanted])

    def handle(self, held: Held) -> Handle:
        return self.selection.handle(held)

    def choose(self, square: Square) -> None:
        seat = self.state.seat_at(square)
        if seat == self.target:
            self._confirm()
        elif self.parent and self.back() and seat is not None:
            self.parent.choose(square)

    def sheet(self) -> Sheet:
        state, contest = self.state, self.contest
        defence = best_defence(state, contest)
        defences = [UNDEFENDED] if defence == UNDEFENDED else [UNDEFENDED, defence]
        headings = ("No cards", "Their best")
        distance = counted(self.setup.ground.distance(contest.origin, contest.square), "square")
        rows = [*itemised(state, f"Attack at {distance}", contest.attack), None]
        rows += itemised(state, "Their best resistance", resistance(state, contest, defence))
        odds = [attack_odds(state, contest, one) for one in defences]
        return Sheet(self._title(), [*rows, None, *odds_rows(headings, odds, ("Hit", "Kill", "Fumble"))])

    def marks(self, cursor: Square | None) -> Marks:
        marks, contest = super().marks(None), self.contest
        if contest.manner in (Manner.SHOT, Manner.KNIFE):
            bands = range_bands(self.state, contest.origin, contest.weapon)
            marks.shades = bands | marks.shades
            marks.key = RANGE_KEY if bands else ()
            if cursor in bands and cursor != contest.square:
                dice = RANGE_BANDS.index(bands[cursor])
                marks.caption = [
                    f"Range adds {dice}d6 to a resistance here" if dice else "No range dice here"
                ]
        marks.lines.append((contest.origin, contest.square, TARGET))
        marks.rings.append((contest.square, TARGET))
        return marks


class DefenceMode(Mode):
    focus = "confirm"

    def __init__(self, hand: Hand, suggestion: Defend | None) -> None:
        super().__init__(hand)
        clash = self.state.stack[-1]
        assert isinstance(clash, Clash)
        self.contest = contest = clash.contest
        options = [action for action in self.state.legal_actions() if isinstance(action, Defend)]
        self.selection = Selection(
            self.state, options, lambda one: mean(resistance(self.state, contest, one))
        )
        self.strongest = self.selection.action
        self.selection.action = suggestion or self.strongest
        self.cursor = self.character.square

    def in_view(self) -> list[Square]:
        return [self.contest.origin, self.contest.square]

    def prompt(self) -> str:
        picked = self.selection.action
        kept = [card for card in self._played(self.strongest) if card not in self._played(picked)]
        if picked == UNDEFENDED:
            advice = "Take it, or press cards to resist with"
        elif kept:
            advice = f"The picked cards keep your {self.faces[kept[0]].name} for later"
        else:
            advice = "Resist with the picked cards, or change them"
        return f"{declaration(self.setup, self.contest)}. {advice}."

    def offers(self) -> list[Offer]:
        action = self.selection.action
        shooting = action.weapon and self.faces[action.weapon].rule.holds
        label = "Take it" if action == UNDEFENDED else "Shoot back" if shooting else "Resist"
        offers = [Offer(label, lambda: self.hand.play(action), "shield", primary=True, key="confirm")]
        if action != self.strongest:
            pick = partial(setattr, self.selection, "action", self.strongest)
            offers.append(Offer("Pick my best", pick, "cards", tip="The safest resistance that you hold"))
        if action != UNDEFENDED:
            offers.append(
                self.offer("Use no cards", UNDEFENDED, "close", "Keep your cards, and resist with 1")
            )
        return offers

    @staticmethod
    def _played(defence: Defend) -> Cards:
        return (defence.weapon, *defence.cards) if defence.weapon else defence.cards

    def handle(self, held: Held) -> Handle:
        return self.selection.handle(held)

    def sheet(self) -> Sheet:
        state, contest, picked = self.state, self.contest, self.selection.action
        headings, defences = (
            (("No cards", "Picked"), (UNDEFENDED, picked))
            if picked == self.strongest
            else (("Picked", "Best"), (picked, self.strongest))
        )
        rows = [*itemised(state, "Their attack", contest.attack), None]
        rows += [*itemised(state, "Your resistance", resistance(state, contest, picked)), None]
        if contest.manner is Manner.DYNAMITE:
            landings = (landing_chances(state, contest, one).get(contest.square, 0) for one in defences)
            rows += [Row("", headings), Row("On target", tuple(map(percent, landings)), strong=True)]
        else:
            rows += odds_rows(
                headings, [attack_odds(state, contest, one) for one in defences], ("Hit", "Killed", "")
            )
        return Sheet("Defend yourself", rows)

    def marks(self, cursor: Square | None) -> Marks:
        marks, contest = super().marks(cursor), self.contest
        marks.lines.append((contest.origin, contest.square, SEATS[contest.attacker].colour))
        marks.rings += [(contest.square, TARGET), (contest.origin, GOLD)]
        return marks
