"""Events as lines of the log, with every die and modifier."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from game.shootout import events as e
from game.shootout.actions import Manner
from game.shootout.cards import Cards, Faces, Kind, Share
from game.shootout.contest import Contest, Score, Source
from game.shootout.procedures.scoring import RESPAWN, points_for
from game.shootout.setup import Setup
from game.table.words import counted, listed


class Tone(Enum):
    HEADING = auto()
    TURN = auto()
    PLAIN = auto()
    DETAIL = auto()
    GRAVE = auto()


@dataclass(frozen=True)
class Line:
    text: str
    tone: Tone = Tone.PLAIN
    seat: int | None = None


def source_name(setup: Setup, share: Share) -> str:
    return share.source if share.source in tuple(Source) else setup.faces[share.source].name


def card_names(setup: Setup, cards: Cards) -> str:
    return _card_names(setup.faces, cards)


@lru_cache(512)
def _card_names(all_faces: Faces, cards: Cards) -> str:
    faces = (all_faces[card] for card in cards)
    names = (f"{face.load} {face.name}" if face.kind is Kind.ROUNDS else face.name for face in faces)
    return listed(names) or "nothing"


def by_share(score: Score) -> Iterator[tuple[Share, tuple[int, ...]]]:
    at = 0
    for share in score.shares:
        yield share, score.faces[at : at + share.dice]
        at += share.dice


def sum_up(setup: Setup, score: Score) -> str:
    parts = []
    for share, faces in by_share(score):
        numbers = [f"[{face}]" for face in faces] + ([str(share.bonus)] if share.bonus else [])
        parts.append(source_name(setup, share) + "\N{NO-BREAK SPACE}" + "+".join(numbers))
    return f"{score.total}: {', '.join(parts)}"


def declaration(setup: Setup, contest: Contest) -> str:
    attacker = setup.name(contest.attacker)
    target = "" if contest.target is None else setup.name(contest.target)
    weapon = setup.faces[contest.weapon].name if contest.weapon else ""
    return {
        Manner.SHOT: f"{attacker} fires the {weapon} at {target}",
        Manner.MELEE: f"{attacker} goes for {target}" + (f" with the {weapon}" if weapon else ""),
        Manner.TRAMPLE: f"{attacker} rides {target} down",
        Manner.KNIFE: f"{attacker} throws the {weapon} at {target}",
        Manner.HURL: f"{attacker} hurls something at {target}",
        Manner.DYNAMITE: f"{attacker} throws the {weapon}",
        Manner.BLAST: f"The blast catches {target}",
    }[contest.manner]


def outcome(result: e.Resolved) -> str:
    if result.fumbled:
        return "Fumble!"
    if result.contest.manner is Manner.DYNAMITE:
        return "On target" if result.margin >= 0 else f"Off by {-result.margin}"
    if result.margin > 0:
        return f"{result.margin} damage"
    return (
        "A tie: no harm"
        if result.margin == 0
        else "Unhurt"
        if result.contest.manner is Manner.BLAST
        else "Miss"
    )


def result_line(setup: Setup, winners: tuple[int, ...]) -> str:
    if not winners:
        return "A dead heat" if setup.never_ending else "Nobody is left standing"
    return f"{listed(map(setup.name, winners))} {'wins' if len(winners) == 1 else 'win'}"


def narrate(setup: Setup, event: e.Event) -> list[Line]:
    match event:
        case e.RoundBegan(number):
            return [Line(f"Round {number}", Tone.HEADING)]
        case e.TurnBegan(seat):
            return [Line(setup.name(seat), Tone.TURN, seat)]
        case e.MoveScored(seat, score):
            return [Line(f"Move {sum_up(setup, score)}", Tone.DETAIL)] if score.faces else []
        case e.Declared(contest):
            return [Line(f"{declaration(setup, contest)}.", seat=contest.attacker)]
        case e.Resolved(contest, attack, resistance):
            blast = [Line(f"{declaration(setup, contest)}.")] if contest.manner is Manner.BLAST else []
            return [
                *blast,
                Line(f"Attack {sum_up(setup, attack)}", Tone.DETAIL),
                Line(f"Resistance {sum_up(setup, resistance)}", Tone.DETAIL),
                Line(outcome(event), Tone.GRAVE if event.margin > 0 else Tone.PLAIN),
            ]
        case e.MysteryRolled(seat, faces, cards):
            dice = f"Mystery {sum(faces)}: {'+'.join(f'[{face}]' for face in faces)}"
            if not cards:
                return [Line(f"{dice}, already found", Tone.DETAIL)]
            return [Line(dice, Tone.DETAIL), Line(f"{setup.name(seat)} finds {card_names(setup, cards)}.")]
        case e.Drank(seat, score):
            return [Line(f"{setup.name(seat)} drinks.", seat=seat), Line(sum_up(setup, score), Tone.DETAIL)]
        case e.Died(seat, attacker):
            return [Line(f"{setup.name(seat)} is dead.", Tone.GRAVE), *_scoring(setup, seat, attacker)]
        case e.Ended(winners):
            return [Line(result_line(setup, winners), Tone.HEADING)]
    text = _sentence(setup, event)
    return [Line(text, Tone.GRAVE if isinstance(event, e.Wounded) else Tone.PLAIN)] if text else []


def _scoring(setup: Setup, dead: int, attacker: int | None) -> list[Line]:
    if not setup.never_ending:
        return []
    lines = [Line(f"{setup.name(dead)} {RESPAWN:+} for the respawn", Tone.DETAIL)]
    if attacker is not None and (points := points_for(setup, dead, attacker)):
        deed = "their own blast" if attacker == dead else "the kill"
        lines.insert(0, Line(f"{setup.name(attacker)} {points:+} for {deed}", Tone.DETAIL))
    return lines


def _sentence(setup: Setup, event: e.Event) -> str:
    seat = getattr(event, "seat", None)
    name = "" if seat is None else setup.name(seat)
    card = setup.faces[event.card].name if isinstance(event, _ABOUT_A_CARD) and event.card else ""
    match event:
        case e.Arrived(respawned=respawned):
            return f"{name} {'rides back into town' if respawned else 'takes a place'}."
        case e.TokenPlaced():
            return f"{name} hides a mystery token." if name else "Resupply: a new mystery token."
        case e.Delayed():
            return f"{name} Delays."
        case e.DidNothing():
            return f"{name} Does Nothing, for an extra Flow."
        case e.Placed(card=placed):
            return (
                f"{name} mounts up." if setup.faces[placed].kind is Kind.HORSE else f"{name} places {card}."
            )
        case e.Dropped():
            return f"{name} drops {card}."
        case e.RotatedBack():
            return f"{name} rotates {card} back."
        case e.Loaded(rounds=rounds, gun=gun):
            return f"{name} loads {counted(rounds, 'round')} into the {setup.faces[gun].name}."
        case e.Looted(body=body, cards=cards):
            return f"{name} loots {setup.name(body)}: {card_names(setup, cards)}."
        case e.Moved(path=path, mounted=mounted):
            squares = counted(len(path) - 1, "square")
            return (
                f"{name} {'rides' if mounted else 'moves'} {squares}." if path[1:] else f"{name} stays put."
            )
        case e.PickedUp():
            return f"{name} picks up the {card}."
        case e.Reacted():
            return f"{name} interrupts with {card}!"
        case e.Fumbled():
            return f"{name}'s {card} goes back to the deck." if card else ""
        case e.Wounded(cards=cards, attacker=attacker):
            outside = "is caught outside, and " if attacker is None else ""
            return f"{name} {outside}loses {card_names(setup, cards)}."
        case e.Recovered(cards=cards):
            return f"{name} recovers {card_names(setup, cards)}."
        case e.ScatterDrawn(card=drawn, squares=squares):
            return f"Scatter: {drawn}, {counted(squares, 'square')}."
        case e.DynamiteLanded():
            return "The fuse burns until this turn ends."
        case e.Exploded():
            return "The dynamite goes off!"
        case e.TownClosedIn(radius):
            return f"High noon: stay within {radius} squares of the centre."
    return ""


_ABOUT_A_CARD = e.Placed | e.Dropped | e.RotatedBack | e.PickedUp | e.Reacted | e.Fumbled
