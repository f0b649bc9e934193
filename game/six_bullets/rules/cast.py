"""Who is in the story: names, secondary characters, who plays whom, and who is removed."""

from dataclasses import replace

from game.six_bullets.actions import BringIn, Introduce, Name, NameSurvivor, Remove, Swap
from game.six_bullets.events import Added, Removed, Unmasked
from game.six_bullets.pieces import ANTAGONISTS, BANK, EPILOGUE, PROTAGONIST, SCENE_POSSE, Character
from game.six_bullets.sheets import Rule, Sheets, given, pick, require

OPENING_DICE = 6
SCENE_DICE = 7


def share_out(sheets: Sheets, protagonist: int, last_man: int) -> None:
    """Seat the protagonist, and deal the antagonists round the other seats, sixth first."""
    sheets.amend(PROTAGONIST, seat=protagonist)
    others = [seat for seat in sheets.seats_from(last_man) if seat != protagonist]
    for turn, antagonist in enumerate(ANTAGONISTS):
        sheets.amend(antagonist, seat=others[turn % len(others)])


def require_alive(sheets: Sheets, character: int) -> Character:
    found = pick(sheets.characters, character, "character")
    require(found.seat is not None, "Nobody knows yet who is who.")
    require(sheets.alive(character), f"{found.name} is already gone by this point in the story.")
    return found


def name(sheets: Sheets, action: Name) -> Rule:
    character = sheets.character(action.character)
    yield
    sheets.amend(
        character.id,
        label=action.label or character.label,
        concept=action.concept or character.concept,
        pronouns=action.pronouns or character.pronouns,
    )


def introduce(sheets: Sheets, action: Introduce) -> Rule:
    sheets.require_lull()
    require(not sheets.blind, "This epilogue belongs to the two duellists. Add colour by narrating.")
    player = action.seat if action.player is None else action.player
    pick(sheets.setup.seats, player, "seat")
    require(player != sheets.protagonist_seat, "The protagonist's player plays nobody else. Pick a player.")
    yield
    secondary = len(sheets.characters)
    sheets.characters.append(
        Character(secondary, "secondary", player, action.label, action.concept, action.pronouns)
    )
    sheets.show(secondary)
    sheets.events.append(Added("character", secondary))


def bring_in(sheets: Sheets, action: BringIn) -> Rule:
    sheets.require_lull()
    character = require_alive(sheets, action.character)
    require(character.id not in sheets.present, f"{character.name} is already in the scene.")
    require(character.fought_in_scene != sheets.scene, f"{character.name} has been dealt with in this scene.")
    yield
    sheets.amend(character.id, on_table=True)
    sheets.show(character.id)


def swap(sheets: Sheets, action: Swap) -> Rule:
    require(not sheets.blind, "The antagonists are shared out after the epilogue.")
    require(sheets.conflict is None and sheets.claim is None, "Finish what is on the table first.")
    unframed = sheets.chapter == EPILOGUE and sheets.scene == 0 and sheets.asking == "frame"
    for antagonist in (action.first, action.second):
        require(antagonist in ANTAGONISTS, "Only antagonists change players.")
        require(unframed or antagonist < (sheets.antagonist or 0), "That antagonist's chapter has opened.")
    first, second = sheets.characters[action.first], sheets.characters[action.second]
    require(first.seat != second.seat, "The same player has them both.")
    yield
    sheets.amend(first.id, seat=second.seat)
    sheets.amend(second.id, seat=first.seat)


def remove(sheets: Sheets, action: Remove) -> Rule:
    sheets.require_lull()
    character = require_alive(sheets, action.character)
    require(character.role in ("protagonist", "antagonist"), "A conflict deals with that character.")
    if character.id == PROTAGONIST:
        require(sheets.chapter >= EPILOGUE, f"{character.name} lives to see the epilogue.")
    else:
        require(character.id == sheets.antagonist, f"{character.name} is alive later in the story.")
    require(character.removed_in is None, f"{character.name} falls in the epilogue.")
    yield
    strike_off(sheets, character.id)


def strike_off(sheets: Sheets, character: int, off_screen: bool = False) -> None:
    sheets.amend(character, removed_in=sheets.chapter)
    sheets.events.append(Removed(character, off_screen))


def name_survivor(sheets: Sheets, action: NameSurvivor) -> Rule:
    sheets.require_no_claim()
    conflict = given(sheets.conflict, "There is no duel to survive.")
    require(sheets.blind and conflict.final, "There is no duel to survive.")
    winner = given(conflict.winner, "Roll the dice first.")
    require(action.seat == conflict.leads[winner], "The winner says who is left standing.")
    require(action.survivor in conflict.leads, "The survivor is one of the two duellists.")
    yield
    (fallen,) = (seat for seat in conflict.leads if seat != action.survivor)
    last_man = ANTAGONISTS[0]
    share_out(sheets, action.survivor, fallen)
    became: dict[int | None, int] = {}
    for duellist in [each for each in sheets.characters if each.role == "duellist"]:
        became[duellist.id] = role = PROTAGONIST if duellist.seat == action.survivor else last_man
        sheets.amend(duellist.id, became=role)
        if duellist.label.words or duellist.concept.words or duellist.pronouns != "they":
            sheets.amend(role, label=duellist.label, concept=duellist.concept, pronouns=duellist.pronouns)
    sheets.attributes = [replace(each, owner=became.get(each.owner)) for each in sheets.attributes]
    sides = [replace(side, characters=(became[side.characters[0]],)) for side in conflict.sides]
    sheets.conflict = replace(conflict, sides=tuple(sides))
    sheets.present = (PROTAGONIST, last_man)
    sheets.events.append(Unmasked(action.survivor))
    # The fallen duellist's six dice were an advance on the scene posse.
    sheets.move(BANK, SCENE_POSSE, SCENE_DICE - OPENING_DICE, "the rest of the scene posse")
    if not sheets.setup.options.cliffhanger:
        strike_off(sheets, last_man)
