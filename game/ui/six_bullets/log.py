"""What happened, in words: the story's own passages, and a line for every movement of dice."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.six_bullets import actions as act
from game.six_bullets.events import Added, Beat, DiceMoved, Fired, Settled
from game.six_bullets.export import tale
from game.six_bullets.pieces import ANTAGONISTS, Place, dice_phrase
from game.six_bullets.sheets import Sheets

_POSSES = {
    "bank": "the box",
    "vengeance": "the vengeance posse",
    "scene": "the scene posse",
    "reward": "the reward posse",
    "chamber": "the conflict",
}
_REFUNDED = ("spent on a revelation", "backing it")


@dataclass(frozen=True, slots=True)
class Line:
    kind: tale.Kind | Literal["table"]
    words: str
    seat: int | None = None


def place_name(sheets: Sheets, place: Place) -> str:
    if place.kind == "attribute":
        return f"“{sheets.attributes[place.index].name}”"
    if place.kind in ("spare", "revelation"):
        return f"{sheets.seat_name(place.index)}’s {'spares' if place.kind == 'spare' else 'revelation dice'}"
    return _POSSES[place.kind]


def lines(sheets: Sheets, beat: Beat) -> list[Line]:
    seat = getattr(beat.answer, "seat", None)
    # A claim is told by whoever made it, and not by the last to let it stand.
    teller = next((each.claim.author for each in beat.events if isinstance(each, Settled)), seat)
    told = [Line(each.kind, each.words, teller) for each in tale.passages(sheets, beat)]
    did = deed(sheets, beat)
    handled = [f"{sheets.seat_name(seat)} {did}"] if did and seat is not None else []
    return told + [Line("table", words, seat) for words in (*handled, *_followed(sheets, beat))]


def deed(sheets: Sheets, beat: Beat) -> str:
    match beat.answer:
        case act.Frame(text=text) if not text.words:
            return "sets the scene aloud."
        case act.Narrate(text=text) | act.PickUpPieces(text=text) | act.Revisit(text=text) if not text.words:
            return "tells it aloud."
        case act.NewScene(pitch=pitch):
            return f"proposes a new scene. {pitch.words}".strip()
        case act.EndChapter():
            return "draws the curtain."
        case act.Name(character=character):
            named = sheets.character(character)
            gone = character in ANTAGONISTS and character < min(beat.chapter, ANTAGONISTS[0])
            who = named.name + ", who is already gone" * gone
            return f"introduces {': '.join(filter(None, (who, named.concept.words.rstrip('.'))))}."
        case act.BringIn(character=character):
            return f"brings {sheets.character(character).name} into the scene."
        case act.Swap(first=first, second=second):
            return f"has {sheets.character(first).name} and {sheets.character(second).name} change players."
        case act.CallConflict(sides=sides, stakes=stakes):
            who = " against ".join(tale.side_name(sheets, side) for side in sides)
            return f"calls a conflict: {who}. {stakes.words}".strip()
        case act.PickTarget(text=text):
            return f"picks a target. {text.words}".strip()
        case act.CallOff():
            return "calls the conflict off."
        case act.ChamberAttribute(attribute=attribute, why=why):
            return f"chambers “{sheets.attributes[attribute].name}”. {why.words}".strip()
        case act.CallStretch(attribute=attribute):
            return f"calls “{sheets.attributes[attribute].name}” a stretch."
        case act.Justify(text=text):
            return f"gives a better reason. {text.words}".strip()
        case act.Pass() if beat.asked in ("stretch", "rematch", "dispute"):
            return "says it is settled." if beat.asked == "rematch" else "gives way."
        case act.Pass() if beat.asked == "revelation":
            return "lets it stand."
        case act.Reward(to=to):
            return f"rewards {sheets.seat_name(to)} with a die."
        case act.Rematch():
            return "wants to roll for it again."
        case act.Reveal(text=text) if not any(isinstance(event, Settled) for event in beat.events):
            return f"states a revelation. {text.words}".strip()
        case act.Steal(attribute=attribute):
            return f"lays claim to “{sheets.attributes[attribute].name}”."
        case act.Dispute(alternative=alternative) if alternative:
            return f"disputes it. {alternative.words}".strip()
        case act.KeepAttribute(attribute=attribute, keep=keep):
            return f"{'keeps' if keep else 'sets aside'} “{sheets.attributes[attribute].name}”."
    return ""


def _followed(sheets: Sheets, beat: Beat) -> Iterator[str]:
    for event in beat.events:
        match event:
            case DiceMoved() if isinstance(beat.answer, act.Reward):
                pass
            case DiceMoved(source, target, count, "loaded"):
                dice = f"{dice_phrase(count)} from {place_name(sheets, source)}"
                yield f"{place_name(sheets, target)} is loaded with {dice}."
            case DiceMoved(Place("bank"), Place("revelation", seat), 1, "an aftermath"):
                yield f"{sheets.seat_name(seat)} takes a revelation die as an aftermath."
            case DiceMoved(Place("reward"), Place("attribute") as target, 1, "an aftermath"):
                yield f"{place_name(sheets, target)} gets a die from the reward posse, as an aftermath."
            case DiceMoved(Place("revelation", seat), Place("spare"), count, reason) if reason in _REFUNDED:
                back = "It comes back as a spare" if count == 1 else "They come back as spares"
                yield f"{sheets.seat_name(seat)} spends {dice_phrase(count, 'revelation')}. {back}."
            case DiceMoved(Place("scene"), Place("spare", seat), count, "dealt" | "taken"):
                yield f"{sheets.seat_name(seat)} gets {dice_phrase(count)} from the scene posse."
            case DiceMoved(Place(kind), Place("chamber"), count):
                yield f"{dice_phrase(count, kind)} chambered."
            case DiceMoved(source, target, count, reason):
                ends = f"from {place_name(sheets, source)} to {place_name(sheets, target)}"
                yield f"{dice_phrase(count)} {ends}: {reason}."
            case Fired(conflict) if any(conflict.faces):
                sides = zip(conflict.sides, conflict.hits, conflict.faces, strict=True)
                rolls = (
                    f"{tale.side_name(sheets, side)} hits with {hits} of {len(faces)}"
                    for side, hits, faces in sides
                )
                yield f"Rolled: {'; '.join(rolls)}.{' A tie.' if conflict.winner is None else ''}"
            case Added("character", character) if not sheets.characters[character].label.words:
                yield f"Enter {sheets.characters[character].name}."
            case Added("thread", thread) if not sheets.threads[thread].label.words:
                yield f"{sheets.threads[thread].name} is pinned."
