"""The computer's seats. They answer with the same actions as people, and cannot see a roll coming."""

from typing import Literal

from game.ai.six_bullets import director, tactics
from game.ai.six_bullets.memory import named
from game.ai.six_bullets.moves import Move, Moves, Player
from game.ai.six_bullets.piles import PILES, Ask
from game.ai.six_bullets.reading import Reading
from game.ai.six_bullets.stages import confrontations, stage
from game.ai.six_bullets.temperaments import STYLES
from game.six_bullets import actions as act
from game.six_bullets.pieces import ALOUD, Claim, Conflict
from game.six_bullets.rules.revelations import dice_needed
from game.six_bullets.story import Story
from game.table.rules import Decision

__all__ = ["STYLES", "Move", "computer_move", "due", "interjection"]


def computer_move(story: Story, seed: int) -> Move:
    """The answer of the seat that the table is waiting for."""
    pending = story.pending
    assert isinstance(pending, Decision)
    wishes = _answers(Player(Reading(story, seed), pending.seat), pending.kind)
    return _first_legal(story, wishes) or Move(act.Pass(pending.seat))


def interjection(story: Story, seed: int) -> Move | None:
    """What a computer seat does out of turn, before a person is asked something."""
    pending, reading = story.pending, Reading(story, seed)
    if not isinstance(pending, Decision):
        return None
    for player in (Player(reading, seat) for seat in story.priority() if story.setup.seats[seat].computer):
        if move := _first_legal(story, _asides(player, pending.kind)):
            return move
    return None


def due(story: Story, seat: int, seed: int) -> Literal["revelation", "removal", "closing"] | None:
    """What the computer seats are waiting for a person with the floor to do, beyond talking."""
    reading = Reading(story, seed)
    if story.blind or not any(each.computer for each in story.setup.seats):
        return None
    at = stage(reading)
    if story.revelation_dice(seat) and confrontations(reading) and not reading.now.done[act.Reveal, seat]:
        return "revelation"
    if at == "cornered" and seat == story.protagonist_seat:
        return "removal"
    return "closing" if at == "over" and seat == story.lead else None


def _first_legal(story: Story, wishes: Moves) -> Move | None:
    return next((move for move in wishes if story.why_not(move.action) is None), None)


def _asides(player: Player, asked: str) -> Moves:
    yield from director.christen(player)
    if asked == "play":
        yield from director.reward(player)
        if player.is_person(player.story.lead):
            yield from director.plant(player)


def _answers(player: Player, asked: str) -> Moves:
    story, seat = player.story, player.seat
    yield from director.christen(player)
    if story.claim:
        yield from _weigh(player, story.claim)
    elif story.conflict:
        yield from _in_conflict(player, story.conflict, asked)
    elif asked == "rematch":
        if player.temperament.stubborn and player.now.done[act.Rematch, seat] < 2:
            yield Move(act.Rematch(seat), "I am not done either.")
    elif asked == "verdict":
        yield from director.speak(player, "verdict")
    else:
        yield from {
            "frame": director.frame,
            "detail": director.detail,
            "entrance": director.entrance,
            "play": director.play,
            "break": director.between_chapters,
        }[asked](player)


def _in_conflict(player: Player, conflict: Conflict, asked: str) -> Moves:
    seat = player.seat
    match asked:
        case "target":
            yield _target(player)
        case "chamber":
            yield from tactics.chamber(player, conflict)
        case "stretch":
            yield from tactics.answer_stretch(player, conflict)
        case "survivor":
            yield Move(act.NameSurvivor(seat, seat), "The winner is the one left standing.")
        case "outcome":
            harm = player.words("harm") if conflict.violent else None
            yield Move(act.PickUpPieces(seat, player.words("outcome"), harm), "Here is how it goes.")
        case "aftermath":
            yield from tactics.aftermath(player, conflict)


def _target(player: Player) -> Move:
    own, *rest = PILES["target"](player.reading, Ask("target", player.seat))
    ruthless = player.reading.luck("target", len(player.now.calls)).random() < player.temperament.ruthless
    leaning = [draw for draw in own if (draw.card.kind == "ruthless") == ruthless]
    offer = player.draw("target", piles=[leaning, own, *rest])
    reason = "" if len(own) < 2 else "Whatever it costs." if ruthless else "Not at that price."
    return Move(act.PickTarget(player.seat, offer.text if offer else ALOUD), reason)


def _weigh(player: Player, claim: Claim) -> Moves:
    """It disputes only a charge that its own man could not bear, and never a person's own words."""
    story, seat = player.story, player.seat
    if claim.challenger is not None:
        if player.temperament.stubborn and not player.is_person(claim.challenger):
            yield Move(act.Counter(seat, dice_needed(claim)), "I will not have it told that way.")
        return
    card, man = player.reading.box.card(claim.text), named(claim.text, "man")
    if card is None or card.kind != "charge" or man is None or story.character(man).seat != seat:
        return
    if card.entry.about.charge in player.temperament.resents and (offer := player.draw("alternative")):
        reason = f"Nobody accuses {story.character(man).name} of {card.entry.about.charge}."
        yield Move(act.Dispute(seat, offer.text, dice_needed(claim)), reason)
