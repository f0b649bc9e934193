"""Starting a conflict, and starting it again: sides, targets and rematches."""

from dataclasses import replace

from game.six_bullets.actions import CallConflict, CallOff, PickTarget, Rematch
from game.six_bullets.pieces import Conflict, Cue, Side
from game.six_bullets.rules.cast import require_alive
from game.six_bullets.rules.pools import entrants, her_side, side_of
from game.six_bullets.sheets import Rule, Sheets, given, pick, require


def call_conflict(sheets: Sheets, action: CallConflict) -> Rule:
    sheets.require_lull()
    conflict = Conflict(action.sides, action.stakes, action.final)
    _require_sides(sheets, action.sides)
    if sheets.blind:
        duel = all(len(side.characters) == 1 and not side.voices for side in action.sides)
        require(duel, "This epilogue's conflicts are between the two duellists.")
    require(sheets.blind or not action.final, "Only a quick-draw epilogue has a final duel.")
    joining: tuple[int, ...] = ()
    if action.linked:
        last = given(sheets.last_conflict, "There is no earlier part of this conflict.")
        joining = last.sides[last.winner or 0].characters
    _require_fresh_secondaries(sheets, conflict, joining)
    yield
    _begin(sheets, conflict)


def _require_sides(sheets: Sheets, sides: tuple[Side, ...]) -> None:
    require(len(sides) >= 2, "A conflict needs two sides.")
    characters = [character for side in sides for character in side.characters]
    for character in characters:
        require_alive(sheets, character)
    require(len(set(characters)) == len(characters), "Nobody can be in a conflict twice.")
    for side in sides:
        require(side.characters or side.voices, "Each side needs somebody on it.")
        for seat in side.voices:
            pick(sheets.setup.seats, seat, "seat")
    seats = [seat for side in sides for seat in sheets.seats_of(side)]
    require(len(set(seats)) == len(seats), "A player cannot be on two sides.")


def _require_fresh_secondaries(sheets: Sheets, conflict: Conflict, joining: tuple[int, ...]) -> None:
    for at, side in enumerate(conflict.sides):
        for character in (sheets.characters[each] for each in side.characters if each not in joining):
            require(character.fought_in_scene != sheets.scene, f"{character.name} has had one conflict here.")
            again = her_side(conflict) not in (None, at) and character.faced_her_in == sheets.chapter
            require(not again, f"The protagonist has already dealt with {character.name} in this chapter.")


def _begin(sheets: Sheets, conflict: Conflict) -> None:
    sheets.cues = ()
    sheets.conflict = replace(conflict, turn=entrants(sheets, conflict)[0])
    for side in conflict.sides:
        sheets.show(*side.characters)
        for character in side.characters:
            sheets.amend(character, on_table=True)


def pick_target(sheets: Sheets, action: PickTarget) -> Rule:
    sheets.require_not_rolled()
    conflict = given(sheets.conflict, "There is no conflict.")
    at = given(side_of(sheets, conflict, action.seat), "That seat is not in the conflict.")
    yield
    sides = list(conflict.sides)
    sides[at] = replace(sides[at], target=action.text)
    sheets.conflict = replace(conflict, sides=tuple(sides))


def call_off(sheets: Sheets, action: CallOff) -> Rule:
    sheets.require_not_rolled()
    conflict = given(sheets.conflict, "There is no conflict.")
    require(action.seat in entrants(sheets, conflict), "That seat is not in the conflict.")
    require(not conflict.uses and not conflict.loose, "Dice are chambered, so it goes to the roll.")
    yield
    sheets.conflict = None


def rematch(sheets: Sheets, action: Rematch) -> Rule:
    voting = sheets.asking == "rematch"
    if voting:
        sheets.require_no_claim()
        require(Cue(action.seat, "rematch") in sheets.cues, "That seat has already agreed.")
    else:
        sheets.require_lull()
    last = given(sheets.last_conflict, "There is no open conflict to continue.")
    _require_sides(sheets, last.sides)
    cast = [sheets.characters[each] for side in last.sides for each in side.characters]
    require(all(each.role != "secondary" for each in cast), "One conflict settles a secondary character.")
    yield
    waiting = [cue.seat for cue in sheets.cues] if voting else sheets.priority()
    sheets.cues = tuple(Cue(seat, "rematch") for seat in waiting if seat != action.seat)
    if not sheets.cues:
        _begin(sheets, Conflict(last.sides, last.stakes))
