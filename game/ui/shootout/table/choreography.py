"""How each event looks and sounds."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import pi, sin
from random import Random

from pygame import Vector2

from game.ai.shootout.temperament import moment_of, table_talk
from game.shootout import events as e
from game.shootout.actions import Manner
from game.shootout.cards import Ammunition, Cards, Kind, Share
from game.shootout.contest import Contest, Score, Source
from game.shootout.procedures.dynamite import scatter_heading
from game.shootout.setup import HUMAN
from game.shootout.state import Body, Shootout
from game.ui.cards import portrait_of
from game.ui.kit.palette import BLOOD, FADED_INK, SEATS, Colour
from game.ui.shootout.narration import outcome, result_line
from game.ui.shootout.table import effects
from game.ui.shootout.table.dice_show import DiceShow, Throw
from game.ui.shootout.table.director import Beat, Director, Script
from game.ui.shootout.table.pieces import FIGURE_SQUARES, figure_art

# Re-rolls of the mystery table can run to hundreds; the log has them all.
_REROLL_SECONDS = 0.05


class Choreography:
    """The events of one answer. `brisk` is for a person's own move, which they need no time to take in."""

    def __init__(self, director: Director, after: Shootout, brisk: bool) -> None:
        self.director = director
        self.after = after.clone()
        self.setup = after.setup
        self.pause = 0 if brisk else 0.4

    def script(self, events: list[e.Event]) -> Script:
        for event in events:
            yield from self._before(event)
            self.director.note(event)
            yield from self._remark(event)
            yield from self._after(event)
        self.director.show(self.after)

    def _before(self, event: e.Event) -> Script:
        """What must be seen before the log gives the result away."""
        match event:
            case e.MoveScored(seat, score) if score.faces:
                yield from self._roll([Throw("Move", seat, score)], seat, hold=self.pause)
            case e.Drank(seat, score):
                self.director.sound("drink")
                yield from self._roll([Throw("Drink", seat, score)], seat, hold=0.6)
            case e.MysteryRolled():
                yield from self._mystery(event)
            case e.Resolved():
                yield from self._resolve(event)
            case e.Moved():
                yield from self._walk(event)
            case e.DynamiteLanded(_, origin, square):
                self.director.dice = None
                start, end = self.director.centre(origin), self.director.centre(square)
                self.director.look_at(start, end)
                yield Beat(0.6, partial(effects.toss, "tokens/dynamite.png", start, end, 1))

    def _after(self, event: e.Event) -> Script:
        director, shown, after = self.director, self.director.shown, self.after
        match event:
            case e.RoundBegan(number):
                shown.round, shown.played, shown.delayed = number, (), ()
                shown.undrawn = (*after.undrawn, *after.played)
                director.sound("card_deal")
                yield from self._banner(f"Round {number}", None, 0.9, wait=0.65)
            case e.TurnBegan(seat):
                yield from self._begin_turn(seat)
            case e.Arrived(seat, square, respawned):
                yield from self._arrive(seat, director.centre(square), respawned)
            case e.TokenPlaced(_, square):
                shown.tokens = after.tokens
                director.sound("chip")
                yield Beat(
                    0.4, partial(effects.puff, "effects/dust.png", director.centre(square), 2), wait=0.25
                )
            case e.Delayed(seat):
                yield from self._shout("Delay", seat)
            case e.DidNothing(seat):
                shown.turn = after.turn.clone()
                yield from self._shout("Do Nothing", seat)
            case e.Placed(seat) | e.Dropped(seat) | e.RotatedBack(seat) | e.Loaded(seat):
                self._update_cards(seat)
                director.sound(_CARD_SOUNDS[type(event)])
                yield Beat(self.pause + 1e-6, wait=self.pause)
            case e.Looted(seat, _, cards) | e.Recovered(seat, cards):
                shown.bodies = after.bodies
                yield from self._hold_up(seat, cards, "pickup")
            case e.PickedUp(seat, card):
                shown.lying = after.lying
                yield from self._hold_up(seat, (card,), "pickup")
            case e.Reacted(seat, card):
                director.sound("card_turn")
                yield from self._banner(f"{self.setup.faces[card].name}!", seat, 1.2, wait=0.7)
            case e.Declared(contest):
                yield from self._declare(contest)
            case e.Fumbled(seat):
                self._update_cards(seat)
                director.sound("fumble")
                yield from self._shout("Fumble!", seat, BLOOD, wait=0.7)
            case e.Wounded(seat, _, cards):
                yield from self._hold_up(seat, cards, "card_deal")
            case e.Died(seat, attacker, square):
                if attacker is not None:
                    shown.characters[attacker].score = after.characters[attacker].score
                yield from self._die(seat, square)
            case e.ScatterDrawn(card, squares):
                yield from self._scatter(card, squares)
            case e.DynamiteLanded():
                shown.lit = after.lit
                director.sound("fuse")
                yield Beat(0.4)
            case e.Exploded(_, square):
                yield from self._explode(director.centre(square))
            case e.TownClosedIn(radius):
                shown.zone = radius
                director.sound("bell")
                yield from self._banner("High noon: the town closes in", None, 1.8)
            case e.Ended(winners):
                director.sound("victory")
                yield from self._banner(result_line(self.setup, winners), next(iter(winners), None), 2.2)

    def _update_cards(self, seat: int) -> None:
        shown = self.director.shown
        shown.characters[seat] = self.after.characters[seat].clone()
        if shown.turn.seat == self.after.turn.seat:
            shown.turn.flow = self.after.turn.flow
        self.director.changed = True

    def _place_of(self, seat: int) -> Vector2:
        """Where a seat's figure is or, if it has fallen, its body."""
        if (at := self.director.figures[seat].at) is not None:
            return at
        squares = (body.square for body in self.after.bodies if body.seat == seat)
        return self.director.centre(next(squares, self.setup.ground.centre))

    def _banner(self, words: str, seat: int | None, seconds: float, wait: float | None = None) -> Script:
        self.director.dice = None  # They may lie where the banner goes.
        portrait = None if seat is None else portrait_of(self.setup.seats[seat].gunslinger)
        yield Beat(seconds, partial(effects.banner, words, seat, portrait), wait=wait, still=True)

    def _shout(
        self, words: str, seat: int, colour: Colour | None = None, wait: float | None = None
    ) -> Script:
        draw = partial(effects.shout, words, colour or SEATS[seat].colour, self._place_of(seat))
        yield Beat(1.0, draw, wait=self.pause if wait is None else wait, still=True)

    def _hold_up(self, seat: int, cards: Cards, sound: str) -> Script:
        self._update_cards(seat)
        self.director.sound(sound)
        faces = [self.setup.faces[card] for card in cards]
        yield Beat(1.1, partial(effects.cards_rising, faces, self._place_of(seat)), wait=0.8, still=True)

    def _remark(self, event: e.Event) -> Script:
        if (cue := moment_of(event)) and self.setup.seats[cue[0]].player != HUMAN:
            seat, moment = cue
            if words := table_talk(
                self.setup.seats[seat].gunslinger, moment, Random(len(self.director.lines))
            ):
                at = (
                    self.director.centre(event.square)
                    if isinstance(event, e.Arrived)
                    else self._place_of(seat)
                )
                yield Beat(2.4, partial(effects.speech, words, at), wait=0, still=True)

    def _begin_turn(self, seat: int) -> Script:
        director, after = self.director, self.after
        shown = director.shown
        shown.turn, shown.undrawn = after.turn.clone(), after.undrawn
        shown.played, shown.delayed = after.played, after.delayed
        self._update_cards(seat)
        director.dice = None
        director.look_at(self._place_of(seat))
        person = self.setup.seats[seat].player == HUMAN
        director.sound("bell" if person else "card_turn")
        yield Beat(0.35, move=partial(setattr, director, "initiative_turned"))
        if person:
            yield from self._banner(f"{self.setup.name(seat)}: your turn", seat, 1.3, wait=0)

    def _arrive(self, seat: int, at: Vector2, respawned: bool) -> Script:
        figure, board = self.director.figures[seat], self.setup.board
        self._update_cards(seat)
        figure.at = at
        figure.face(Vector2(board.width, board.height) / 2)
        self.director.look_at(at)
        self.director.sound("respawn" if respawned else "chip")
        yield Beat(0.25, move=lambda t: setattr(figure, "lift", 1.2 * (1 - t * t)))
        yield Beat(0.5, partial(effects.puff, "effects/dust.png", at, 2.6), wait=self.pause / 2)

    def _roll(self, throws: list[Throw], *subjects: int | Vector2, hold: float, verdict: str = "") -> Script:
        points = [self._place_of(subject) if isinstance(subject, int) else subject for subject in subjects]
        yield from self._tumble(DiceShow(self.setup, throws, points, verdict), 0.65)
        yield Beat(hold + 1e-6, wait=hold)

    def _tumble(self, show: DiceShow, seconds: float) -> Script:
        self.director.dice = show
        self.director.sound("dice")
        yield Beat(seconds, move=partial(setattr, show, "tumble"))

    def _mystery(self, event: e.MysteryRolled) -> Script:
        director = self.director
        director.shown.tokens = self.after.tokens
        throw = Throw("Mystery", event.seat, Score((Share(Source.MYSTERY, len(event.faces)),), event.faces))
        show = DiceShow(self.setup, [throw], [self._place_of(event.seat)], "Taken: roll again")
        if not event.cards:
            again = director.dice is not None and director.dice.verdict == show.verdict
            director.dice, show.tumble = show, 1
            yield Beat(_REROLL_SECONDS if again else 0.8)
            return
        show.prize = self.setup.faces[event.cards[0]]
        show.verdict = show.prize.name
        yield from self._tumble(show, 0.8)
        self._update_cards(event.seat)
        director.sound("pickup")
        yield Beat(1.2)

    def _walk(self, event: e.Moved) -> Script:
        director, figure = self.director, self.director.figures[event.seat]
        points = [director.centre(square) for square in event.path]
        director.dice = None
        director.look_at(*points)

        def stride(start: Vector2, end: Vector2, t: float) -> None:
            figure.at, figure.lift = start.lerp(end, t), 0.12 * sin(pi * t)

        for number, (start, end) in enumerate(pairwise(points)):
            figure.face(end)
            if number % (4 if event.mounted else 2) == 0:
                director.sound("hooves" if event.mounted else "step")
            yield Beat(0.08 if event.mounted else 0.12, move=partial(stride, start, end))
        self._update_cards(event.seat)

    def _declare(self, contest: Contest) -> Script:
        director = self.director
        origin, aim = director.centre(contest.origin), director.centre(contest.square)
        self._update_cards(contest.attacker)
        director.shown.lit, director.dice = self.after.lit, None
        director.figures[contest.attacker].face(aim)
        director.look_at(origin, aim)
        director.sound("card_place")
        colour = SEATS[contest.attacker].colour
        yield Beat(
            0.5, lambda lens, t: lens.line([origin, origin.lerp(aim, min(1, 2 * t))], colour, dashed=True)
        )

    def _resolve(self, event: e.Resolved) -> Script:
        director, contest = self.director, event.contest
        origin, aim = director.centre(contest.origin), director.centre(contest.square)
        title = {Manner.BLAST: "Blast", Manner.DYNAMITE: "Throw"}.get(contest.manner, "Attack")
        throws = [
            Throw(title, contest.attacker, event.attack),
            Throw("Resist", contest.target, event.resistance),
        ]
        yield from self._roll(throws, origin, aim, hold=0.6, verdict=outcome(event))
        if contest.target is None:
            return
        weapons = [
            self.setup.faces[s.source] for s in event.resistance.shares if s.source not in tuple(Source)
        ]
        if gun := next((face for face in weapons if face.kind is Kind.GUN), None):
            director.figures[contest.target].face(origin)
            yield from self._fire(gun.rule.ammunition, self._place_of(contest.target), origin, hit=False)
        if contest.manner is not Manner.DYNAMITE:
            yield from self._strike(contest, origin, aim, event.margin > 0)
            yield from self._impact(event, contest.target, aim)

    def _fire(self, ammunition: Ammunition | None, origin: Vector2, aim: Vector2, hit: bool) -> Script:
        self.director.sound(str(ammunition))
        end = aim if hit else aim + (aim - origin).normalize().rotate(50) * 1.1
        yield Beat(
            0.9, partial(effects.gunshot, origin, end, 3 if ammunition is Ammunition.SHOTGUN else 1), wait=0.2
        )

    def _strike(self, contest: Contest, origin: Vector2, aim: Vector2, hit: bool) -> Script:
        if contest.manner is Manner.SHOT and contest.weapon:
            yield from self._fire(self.setup.faces[contest.weapon].rule.ammunition, origin, aim, hit)
        elif contest.manner in (Manner.KNIFE, Manner.HURL):
            self.director.sound("knife")
            art = "tokens/knife.png" if contest.manner is Manner.KNIFE else "icons/bottle.png"
            yield Beat(0.4, partial(effects.toss, art, origin, aim, 0.8))
        elif contest.manner is not Manner.BLAST:
            self.director.sound("hooves" if contest.manner is Manner.TRAMPLE else "punch")
            yield Beat(0.25, move=self._jolt(contest.attacker, origin, (aim - origin) / 2))

    def _jolt(self, seat: int, at: Vector2, by: Vector2) -> Callable[[float], None]:
        figure = self.director.figures[seat]
        return lambda t: setattr(figure, "at", at + by * sin(pi * t))

    def _impact(self, event: e.Resolved, target: int, at: Vector2) -> Script:
        if event.margin <= 0:
            if event.contest.manner is Manner.SHOT:
                self.director.sound("ricochet")
            yield Beat(0.5, partial(effects.puff, "effects/dust.png", at + Vector2(0.6, 0.4), 1.6), wait=0)
            if not event.fumbled:
                yield from self._shout("Miss" if event.margin else "Tie", target, FADED_INK, wait=0.6)
            return
        self.director.sound("hit")
        away = at - self.director.centre(event.contest.origin)
        yield Beat(0.35, partial(effects.puff, "effects/spark.png", at, 2.2), wait=0)
        yield Beat(0.25, move=self._jolt(target, at, away.normalize() * 0.3 if away else away), wait=0)
        yield from self._shout(outcome(event), target, BLOOD, wait=0.9)

    def _die(self, seat: int, square: int) -> Script:
        director, shown = self.director, self.director.shown
        at, figure = director.centre(square), director.figures[seat]
        figure.at = None
        self._update_cards(seat)
        body: Body = next(body for body in self.after.bodies if body.seat == seat)
        shown.bodies = (*(other for other in shown.bodies if other.seat != seat), body)
        director.sound("death")
        landing = at - Vector2(2, 0).rotate(figure.facing + 30)
        yield Beat(
            0.7, partial(effects.toss, figure_art(shown, seat, "hat"), at, landing, FIGURE_SQUARES), wait=0
        )
        yield from self._banner(f"{self.setup.name(seat)} falls", seat, 1.5, wait=1.3)

    def _scatter(self, card: e.Scatter, squares: int) -> Script:
        throw, heading = self.director.declared, None
        if throw and card is not e.Scatter.WILD:
            heading = Vector2(scatter_heading(self.setup.ground, throw, card))
        self.director.sound("card_turn")
        yield Beat(1.3, partial(effects.scatter_card, card, squares, heading), still=True)

    def _explode(self, at: Vector2) -> Script:
        director = self.director
        director.shown.lit, director.dice = director.shown.lit[1:], None
        director.look_at(at)
        director.sound("blast")
        yield Beat(0.9, partial(effects.blast, at), wait=0.75)


_CARD_SOUNDS: dict[type, str] = {
    e.Placed: "card_place",
    e.Dropped: "card_deal",
    e.RotatedBack: "card_turn",
    e.Loaded: "reload",
}
