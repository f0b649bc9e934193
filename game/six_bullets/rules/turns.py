"""Whose turn it is, and the two actions that mean something at any point: passing and cutting away."""

from dataclasses import replace

from game.six_bullets.actions import CutAway, Pass
from game.six_bullets.rules import aftermaths, chambering, chapters, revelations
from game.six_bullets.rules.pools import side_lead
from game.six_bullets.sheets import Rule, Sheets, require
from game.table.rules import Decision, Finished, Pending, Roll


def question(sheets: Sheets) -> Pending:
    """A revelation interrupts a conflict, which interrupts the cues, which interrupt free play."""
    claim, conflict = sheets.claim, sheets.conflict
    if sheets.over:
        return Finished()
    if claim:
        return Decision(claim.waiting[0], "revelation" if claim.challenger is None else "dispute")
    if conflict is None:
        return (
            Decision(sheets.cues[0].seat, sheets.cues[0].kind)
            if sheets.cues
            else Decision(sheets.floor, "play")
        )
    for at, side in enumerate(conflict.sides):
        if side.target is None:
            return Decision(side_lead(sheets, conflict, at), "target")
    if conflict.stretch:
        return Decision(conflict.stretch.seat, "stretch")
    if conflict.chambering:
        return Decision(conflict.turn, "chamber")
    if conflict.winner is None:
        return Roll(sum(chambering.dice_due(conflict).values()))
    if conflict.final and sheets.blind:
        return Decision(conflict.leads[conflict.winner], "survivor")
    if not conflict.told:
        return Decision(conflict.leads[conflict.winner], "outcome")
    return Decision(conflict.leads[conflict.aftermaths[0]], "aftermath")


def decline(sheets: Sheets, action: Pass) -> Rule:
    seat = action.seat
    if sheets.claim:
        yield from revelations.let_stand(sheets, sheets.claim, seat)
    elif sheets.conflict:
        yield from (chambering.drop_stretch if sheets.conflict.stretch else chambering.stand_pat)(
            sheets, seat
        )
    elif sheets.asking in ("break", "rematch"):
        require(any(cue.seat == seat for cue in sheets.cues), f"{sheets.seat_name(seat)} has answered.")
        yield
        if sheets.asking == "break":
            chapters.next_cue(sheets, seat)
        else:
            sheets.cues, sheets.last_conflict = (), None
    else:
        speaker = sheets.cues[0].seat if sheets.cues else sheets.floor
        require(seat == speaker, f"It is {sheets.seat_name(speaker)}'s turn to speak.")
        yield
        (chapters.next_cue if sheets.cues else chapters.pass_the_floor)(sheets)


def cut_away(sheets: Sheets, action: CutAway) -> Rule:
    """Whatever was being said goes unsaid, and dice that were chambered but not rolled go back."""
    yield
    conflict = sheets.conflict
    if sheets.claim:
        sheets.claim = None
    elif conflict and conflict.winner is None:
        chambering.unchamber(sheets, conflict)
        sheets.conflict = None
    elif conflict:
        if not (conflict.final and sheets.blind):
            aftermaths.carry_on(sheets, replace(conflict, told=True))
    elif sheets.asking in (*chapters.FRAMING, "rematch"):
        sheets.cues = ()
