"""A shootout laid out by hand: a board from rows of letters, chosen pools, and scripted dice."""

from dataclasses import replace

import pytest

from game.shootout.actions import (
    Attack,
    Defend,
    Discard,
    EndTurn,
    Manner,
    Move,
    MoveTo,
    Question,
    ThrowDynamite,
)
from game.shootout.board import NOWHERE, Board
from game.shootout.card_set import CardSet, Gunslinger
from game.shootout.cards import Colour, minus, plus
from game.shootout.contest import dice_in
from game.shootout.data_files import standard_box
from game.shootout.events import Declared
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import Options, Seat, Setup
from game.table.errors import IllegalAnswerError
from game.table.rules import Decision, Draw, Drawn, Roll, Rolled

# The values that are ours to tune are fixed here, so that tuning them breaks no test of a rule.
_FIXED = {
    "colt_peacemaker": {"dice": "1d6+2", "range": 3},
    "colt_frontier": {"dice": "1d6+1", "range": 4},
    "winchester": {"dice": "1d6+3", "range": 5},
    "sharps_carbine": {"dice": "2d6+1", "range": 6},
    "buffalo_rifle": {"dice": "2d6+2", "range": 10},
    "shotgun": {"dice": "2d6+1", "range": 2},
    "coach_gun": {"dice": "2d6+3", "range": 1},
    "pick_axe": {"dice": "2d6+4"},
    "throwing_knife": {"dice": "1d6+1", "range": 2},
    "dynamite": {"range": 3},
    "horse": {"dice": "1d6+2"},
    "grab_and_throw": {"range": 2},
}
_STANDARD = standard_box().cards
CARDS = CardSet(
    {card: replace(rule, **_FIXED.get(card, {})) for card, rule in _STANDARD.rules.items()}, _STANDARD.mystery
)
COLT = "colt_peacemaker:6"
LIFE = ("brawn", "manual_dexterity", "speed", "will_power")
BUILD = Gunslinger(
    name="Stranger",
    portrait="",
    mind="will_power",
    expertise="rifle_expertise",
    opportunity="snap_shot",
    stances=("braced_weapon", "in_cover"),
    colt="colt_peacemaker",
    upgrades=("ride_horse", "rifle_expertise", "in_cover"),
)


def cards(text):
    return tuple(sorted(text.split()))


def board_of(rows):
    """Rows are separated by spaces. A digit is a figure on open ground."""
    return Board(
        tuple("".join("." if letter.isdigit() else letter for letter in row) for row in rows.split())
    )


def opening(rows, seats=2, posses=None, card_set=CARDS, **options):
    players = tuple(
        Seat(replace(BUILD, name=f"Seat {seat}"), posse=posses[seat] if posses else 0)
        for seat in range(seats)
    )
    return new_shootout(Setup(board_of(rows), card_set, players, Options(**options)))


class Table:
    """`Table("0..1 ....", "speed", "brawn")` is seat 0's first turn, with those cards in the pools.

    A pool card replaces its like in the deck, and any other is extra. `at` stands seats on terrain.
    """

    def __init__(self, rows, *pools, at=None, **options):
        letters = "".join(rows.split())
        at = at or {}
        self.state = state = opening(rows, sum(letter.isdigit() for letter in letters) + len(at), **options)
        while not state.round:
            state.apply(state.legal_actions()[0] if isinstance(state.pending, Decision) else Drawn(0))
        self.square = state.setup.board.square
        state.tokens = ()
        for seat, character in enumerate(state.characters):
            character.square = self.square(*at[seat]) if seat in at else letters.index(str(seat))
        for seat, text in enumerate(pools):
            self._fill(state.characters[seat], cards(text))
        self.events = []
        self.begin(0)

    def _fill(self, character, pool):
        faces = self.state.setup.faces
        for card in pool:
            if like := next((held for held in character.deck if faces[held].id == faces[card].id), None):
                character.deck = minus(character.deck, like)
        character.ready = pool

    def __getitem__(self, seat):
        return self.state.characters[seat]

    def arrange(self, seat=None, **values):
        """Set fields of the state, or of one character, by hand."""
        for name, value in values.items():
            setattr(self.state if seat is None else self[seat], name, value)
        self.state.run()

    def give(self, seat, text):
        self.arrange(seat, deck=plus(self[seat].deck, *cards(text)))

    def wound(self, seat, count):
        """Start the seat short of some Life cards."""
        for card in LIFE[:count]:
            self[seat].exchange(card)
        self.arrange(seat, discard=LIFE[:count])

    def play(self, *answers):
        for answer in answers:
            self.events += self.state.apply(answer)

    def roll(self, *faces):
        self.play(Rolled(faces))

    def begin(self, seat):
        """Draw this seat's Initiative card."""
        if isinstance(self.state.pending, Draw):
            self.play(Drawn(self.state.undrawn.index(seat)))
        assert self.asked in ((seat, Question.TURN), (seat, Question.RESPAWN))

    def hand_over(self, *seats):
        """End the turn, and go through the turns of these seats, stopping in the last."""
        for seat in seats:
            self.play(EndTurn())
            self.begin(seat)

    def move(self, x, y, *faces, using=""):
        self.play(Move(cards(using)), Rolled(faces))
        if self.asked and self.asked[1] == Question.DESTINATION:
            self.play(MoveTo(self.square(x, y)))

    def shot(self, using="", target=1):
        """A shot with the deciding seat's gun, however it is loaded."""
        return Attack(target, Manner.SHOT, self.gun(self.state.pending.seat), cards(using))

    def gun(self, seat):
        return next(card for card in self[seat].pools if self.state.setup.faces[card].rule.holds)

    def throw(self, x, y, using="", lit_at=NOWHERE):
        return ThrowDynamite(self.square(x, y), "dynamite", cards(using), lit_at)

    def settle(self, *faces, weapon=None, using=""):
        """Resist, then roll the attacker's dice followed by the defender's."""
        if weapon or using or not isinstance(self.state.pending, Roll):
            self.play(Defend(weapon, cards(using)))
        self.roll(*faces)

    def pay(self):
        """Pay for a wound, if there is a choice, with whichever cards come first."""
        if discards := self.offered(Discard):
            self.play(discards[0])

    def refusal(self, action):
        before = self.state.clone()
        with pytest.raises(IllegalAnswerError) as error:
            self.state.apply(action)
        assert self.state == before
        return str(error.value)

    def allows(self, action):
        return self.state.why_not(action) is None

    def offered(self, kind):
        return [action for action in self.state.legal_actions() if isinstance(action, kind)]

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.seen(kind)[-1]

    def xy(self, square):
        return self.state.setup.board.xy(square)

    def equipment(self, seat):
        return tuple(card for card in self[seat].deck if self.state.setup.faces[card].colour is Colour.WHITE)

    @property
    def asked(self):
        pending = self.state.pending
        return (pending.seat, pending.kind) if isinstance(pending, Decision) else None

    @property
    def flow(self):
        return self.state.turn.flow

    @property
    def destinations(self):
        return {self.xy(action.square) for action in self.offered(MoveTo)}

    @property
    def situation(self):
        """The defender's situation dice in the attack just declared."""
        return {share.source: dice_in((share,)) for share in self.last(Declared).contest.situation}
