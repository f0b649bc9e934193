"""After the roll: picking up the pieces, and each side's aftermath, in either order."""

from dataclasses import replace

from game.six_bullets.actions import PickUpPieces, TakeRevelationDie, TakeRewardDie, TakeSpareDie
from game.six_bullets.pieces import BANK, REWARD_POSSE, Conflict, Place
from game.six_bullets.rules.attributes import create, require_room
from game.six_bullets.rules.pools import her_side
from game.six_bullets.sheets import Rule, Sheets, given, require


def _decided(sheets: Sheets) -> tuple[Conflict, int]:
    sheets.require_no_claim()
    conflict = given(sheets.conflict, "There is no conflict.")
    winner = given(conflict.winner, "Roll the dice first.")
    require(not (conflict.final and sheets.blind), "Say who is left standing first.")
    return conflict, winner


def pick_up_pieces(sheets: Sheets, action: PickUpPieces) -> Rule:
    conflict, winner = _decided(sheets)
    require(not conflict.told, "The outcome has been told.")
    require(action.seat == conflict.leads[winner], "The winner tells the outcome.")
    require(action.harm or not conflict.violent, "Vengeance dice were rolled: somebody has to get hurt.")
    yield
    carry_on(sheets, replace(conflict, told=True))


def _choosing(sheets: Sheets, seat: int, to: int | None = None) -> Conflict:
    conflict, _ = _decided(sheets)
    require(conflict.aftermaths, "There is no aftermath to take.")
    side = conflict.aftermaths[0]
    require(seat == conflict.leads[side], f"{sheets.seat_name(conflict.leads[side])} chooses first.")
    require(to is None or to in sheets.seats_of(conflict.sides[side]), "An aftermath stays on its own side.")
    return conflict


def _require_reward_die(sheets: Sheets) -> None:
    require(sheets.count(REWARD_POSSE), "The reward posse is empty, so it is a revelation die.")


def take_revelation_die(sheets: Sheets, action: TakeRevelationDie) -> Rule:
    conflict = _choosing(sheets, action.seat, action.to)
    yield
    sheets.move(BANK, Place("revelation", action.seat if action.to is None else action.to), 1, "an aftermath")
    carry_on(sheets, replace(conflict, aftermaths=conflict.aftermaths[1:]))


def take_spare_die(sheets: Sheets, action: TakeSpareDie) -> Rule:
    conflict = _choosing(sheets, action.seat, action.to)
    require(sheets.setup.options.spare_aftermath, "An aftermath die has to be loaded into an attribute.")
    _require_reward_die(sheets)
    yield
    sheets.move(
        REWARD_POSSE, Place("spare", action.seat if action.to is None else action.to), 1, "an aftermath"
    )
    carry_on(sheets, replace(conflict, aftermaths=conflict.aftermaths[1:]))


def aftermath_owners(sheets: Sheets, conflict: Conflict) -> list[int | None]:
    """Who the choosing side may load a die onto: itself, the scene (None) and, if it won, the losers."""
    side = conflict.aftermaths[0]
    others = [each for at, each in enumerate(conflict.sides) if at != side and side == conflict.winner]
    cast = [character for each in (conflict.sides[side], *others) for character in each.characters]
    return [*(each for each in cast if sheets.characters[each].role != "secondary"), None]


def take_reward_die(sheets: Sheets, action: TakeRewardDie) -> Rule:
    conflict = _choosing(sheets, action.seat)
    _require_reward_die(sheets)
    attribute = None if action.attribute is None else sheets.attribute(action.attribute)
    owner = attribute.owner if attribute else action.owner
    require(owner in aftermath_owners(sheets, conflict), "It goes on your own side, the scene or a loser.")
    if attribute:
        require_room(sheets, sheets.loaded(attribute.id) + 1)
    yield
    if attribute:
        sheets.move(REWARD_POSSE, attribute.place, 1, "an aftermath")
    else:
        create(sheets, action.label, owner, REWARD_POSSE, 1, "an aftermath")
    carry_on(sheets, replace(conflict, aftermaths=conflict.aftermaths[1:]))


def carry_on(sheets: Sheets, conflict: Conflict) -> None:
    """Wait for the rest of the outcome and the aftermaths or, if that was all, close the conflict."""
    sheets.conflict = conflict
    if not conflict.told or conflict.aftermaths:
        return
    sheets.conflict, sheets.last_conflict = None, conflict
    for at, side in enumerate(conflict.sides):
        for character in side.characters:
            if sheets.characters[character].role == "secondary":
                sheets.amend(character, fought_in_scene=sheets.scene)
                sheets.present = tuple(each for each in sheets.present if each != character)
                if her_side(conflict) not in (None, at):
                    sheets.amend(character, faced_her_in=sheets.chapter)
    sheets.floor = next(lead for side, lead in enumerate(conflict.leads) if side != conflict.winner)
