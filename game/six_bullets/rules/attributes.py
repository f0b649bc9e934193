"""Loading dice into attributes."""

from game.six_bullets.actions import Load, TopUp
from game.six_bullets.events import Added
from game.six_bullets.pieces import SCENE_POSSE, Attribute, Place, Text
from game.six_bullets.rules.pools import is_chambered, reopen
from game.six_bullets.rules.posses import require_dice, require_scene_dice
from game.six_bullets.sheets import Rule, Sheets, pick, require

TIGHT_DICE = 3


def require_room(sheets: Sheets, dice: int) -> None:
    tight = sheets.setup.options.tight_chambers
    require(not tight or dice <= TIGHT_DICE, f"With tight chambers an attribute holds {TIGHT_DICE} dice.")


def require_own(sheets: Sheets, seat: int, owner: int) -> None:
    character = pick(sheets.characters, owner, "character")
    require(character.role != "secondary", "Secondary characters have no attributes, but can be one.")
    require(character.seat == seat, f"{sheets.seat_name(seat)} does not play {character.name}.")
    require(sheets.in_chapter(owner), f"{character.name} is already gone by this chapter.")


def create(sheets: Sheets, label: Text, owner: int | None, source: Place, count: int, reason: str) -> None:
    attribute = Attribute(len(sheets.attributes), label, owner, sheets.chapter)
    sheets.attributes.append(attribute)
    sheets.events.append(Added("attribute", attribute.id))
    sheets.move(source, attribute.place, count, reason)


def load(sheets: Sheets, action: Load) -> Rule:
    source = _source(sheets, action, action.owner)
    require_room(sheets, action.count)
    yield
    create(sheets, action.label, action.owner, source, action.count, "loaded")


def top_up(sheets: Sheets, action: TopUp) -> Rule:
    attribute = sheets.attribute(action.attribute)
    source = _source(sheets, action, attribute.owner)
    require_room(sheets, sheets.loaded(attribute.id) + action.count)
    yield
    sheets.move(source, attribute.place, action.count, "loaded")
    if is_chambered(sheets, attribute.id):
        reopen(sheets)


def _source(sheets: Sheets, action: Load | TopUp, owner: int | None) -> Place:
    sheets.require_not_rolled()
    if owner is not None:
        require_own(sheets, action.seat, owner)
    if action.from_scene:
        require_scene_dice(sheets, action.seat, action.count)
        return SCENE_POSSE
    spares = Place("spare", action.seat)
    require_dice(sheets, spares, action.count)
    return spares
