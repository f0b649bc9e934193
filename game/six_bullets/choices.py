"""A finite sample of what a seat might do. Words are unlimited, so everything here is said aloud."""

from collections.abc import Iterator

from game.six_bullets import actions as act
from game.six_bullets.pieces import ALOUD, PROTAGONIST, SCENE_POSSE, Claim, Conflict, Side
from game.six_bullets.rules.aftermaths import aftermath_owners
from game.six_bullets.rules.chapters import secondaries
from game.six_bullets.rules.revelations import dice_needed
from game.six_bullets.sheets import Sheets


def candidates(sheets: Sheets, seat: int) -> Iterator[act.Action]:
    """Not all of these are legal: the caller asks the rules."""
    yield act.Pass(seat)
    if sheets.claim:
        yield from _about_claim(sheets, sheets.claim, seat)
        return
    if sheets.conflict:
        yield from _in_conflict(sheets, sheets.conflict, seat)
    elif sheets.asking == "break":
        yield from _between_chapters(sheets, seat)
    else:
        yield from _in_scene(sheets, seat)
    yield from _with_dice(sheets, seat)


def _about_claim(sheets: Sheets, claim: Claim, seat: int) -> Iterator[act.Action]:
    yield act.Back(seat)
    yield act.Dispute(seat, ALOUD, dice_needed(claim))
    yield act.Counter(seat, dice_needed(claim))


def _in_conflict(sheets: Sheets, conflict: Conflict, seat: int) -> Iterator[act.Action]:
    if conflict.winner is not None:
        yield from (act.NameSurvivor(seat, survivor) for survivor in conflict.leads)
        yield act.PickUpPieces(seat, harm=ALOUD if conflict.violent else None)
        if conflict.aftermaths:
            yield from (act.TakeRevelationDie(seat), act.TakeSpareDie(seat))
            for owner in aftermath_owners(sheets, conflict):
                yield act.TakeRewardDie(seat, owner)
                yield from (
                    act.TakeRewardDie(seat, attribute=each.id) for each in sheets.attributes_of(owner)
                )
    elif not conflict.chambering:
        yield from (act.PickTarget(seat), act.CallOff(seat))
    else:
        yield act.Justify(seat)
        yield from (act.ChamberAttribute(seat, each.id) for each in sheets.attributes if not each.gone)
        yield from (act.ChamberDice(seat, kind) for kind in ("spare", "revelation", "vengeance"))
        yield from (act.CallStretch(seat, use.side, use.attribute) for use in conflict.uses)


def _between_chapters(sheets: Sheets, seat: int) -> Iterator[act.Action]:
    for each in sheets.attributes_of(None):
        yield act.KeepAttribute(seat, each.id, each.id not in sheets.kept_attributes)
    for character in sheets.cast_of(seat):
        yield from (
            act.KeepAttribute(seat, each.id, each.not_yet) for each in sheets.attributes_of(character.id)
        )
    for character in secondaries(sheets):
        yield act.KeepSecondary(seat, character.id, character.id not in sheets.kept_secondaries)


def _in_scene(sheets: Sheets, seat: int) -> Iterator[act.Action]:
    yield from (act.Frame(seat), act.Narrate(seat), act.Rematch(seat))
    if sheets.cues:
        return
    yield from (act.EndChapter(seat), act.NewScene(seat), act.Introduce(seat), act.Revisit(seat))
    yield act.Remove(seat, sheets.antagonist or PROTAGONIST)
    living = [each for each in sheets.characters if sheets.alive(each.id) and each.on_table]
    for mine in (each for each in living if each.seat == seat):
        yield act.BringIn(seat, mine.id)
        for other in (each for each in living if each.seat != seat and each.id in sheets.present):
            yield act.CallConflict(seat, (Side((mine.id,)), Side((other.id,))), final=sheets.blind)
    yield act.Pin(seat)
    yield from (act.Explain(seat, thread.id) for thread in sheets.owed())


def _with_dice(sheets: Sheets, seat: int) -> Iterator[act.Action]:
    cast = [each.id for each in sheets.cast_of(seat)]
    for from_scene, held in ((False, sheets.spares(seat)), (True, sheets.count(SCENE_POSSE))):
        for owner in (*cast, None) if held else ():
            yield from (
                act.Load(seat, owner, count, from_scene=from_scene) for count in range(1, min(held, 3) + 1)
            )
            yield from (
                act.TopUp(seat, each.id, from_scene=from_scene) for each in sheets.attributes_of(owner)
            )
    for other in sheets.seats:
        yield from (act.Deal(seat, other), act.Reward(seat, other), act.Veto(seat, other))
    if sheets.revelation_dice(seat):
        yield act.Reveal(seat)
        for thief in cast[:1]:
            yield from (act.Steal(seat, each.id, thief) for each in sheets.attributes if not each.gone)
