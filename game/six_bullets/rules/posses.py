"""Dice passing between posses: dealing, rewards and the table's override."""

from dataclasses import replace

from game.six_bullets.actions import Deal, MoveDie, Reward, Veto
from game.six_bullets.pieces import BANK, REWARD_POSSE, SCENE_POSSE, VENGEANCE, Place, dice_phrase
from game.six_bullets.rules.pools import is_chambered
from game.six_bullets.sheets import Rule, Sheets, pick, require


def require_dice(sheets: Sheets, place: Place, count: int) -> None:
    require(count > 0, "That takes at least one die.")
    held = sheets.count(place)
    if count > held:
        holder = sheets.seat_name(place.index) if place.kind in ("spare", "revelation") else "the table"
        require(False, f"That takes {dice_phrase(count, place.kind)}, and {holder} has {held or 'none'}.")


def require_scene_dice(sheets: Sheets, seat: int, count: int) -> None:
    require(seat != sheets.protagonist_seat, "Scene dice are for the antagonists' players.")
    require_dice(sheets, SCENE_POSSE, count)


def deal(sheets: Sheets, action: Deal) -> Rule:
    sheets.require_not_rolled()
    pick(sheets.setup.seats, action.to, "seat")
    dealer = action.seat == sheets.antagonist_seat
    require(dealer or action.to == action.seat, "Only the chapter antagonist deals scene dice to others.")
    require_scene_dice(sheets, action.to, action.count)
    yield
    sheets.move(SCENE_POSSE, Place("spare", action.to), action.count, "dealt" if dealer else "taken")
    if not dealer:
        sheets.helped_themselves += (action.seat,) * action.count


def veto(sheets: Sheets, action: Veto) -> Rule:
    sheets.require_not_rolled()
    require(action.seat == sheets.antagonist_seat, "Only the chapter antagonist can veto.")
    require(action.taker in sheets.helped_themselves, "That seat has taken no scene dice unasked.")
    require_dice(sheets, Place("spare", action.taker), 1)
    yield
    taken = list(sheets.helped_themselves)
    taken.remove(action.taker)
    sheets.helped_themselves = tuple(taken)
    sheets.move(Place("spare", action.taker), SCENE_POSSE, 1, "vetoed")


def reward(sheets: Sheets, action: Reward) -> Rule:
    pick(sheets.setup.seats, action.to, "seat")
    require(action.to != action.seat, "Somebody else has to think you earned it.")
    require(sheets.count(REWARD_POSSE), "The reward posse is empty. Rolled spare dice fill it.")
    require(sheets.conflict is None, "Rewards wait until the conflict is over.")
    duellists = sheets.setup.duellists or ()
    require(not sheets.blind or action.to in duellists, "Only the duellists hold dice in this epilogue.")
    yield
    sheets.move(REWARD_POSSE, Place("spare", action.to), 1, f"a reward from {sheets.seat_name(action.seat)}")


def move_die(sheets: Sheets, action: MoveDie) -> Rule:
    source, target = action.source, action.target
    sheets.require_no_claim()
    require(source != target, "The die is already there.")
    for place in (source, target):
        require(place.kind != "chamber", "Chambered dice stay put. Undo takes them back.")
        if place.kind == "attribute":
            sheets.attribute(place.index)
            require(not is_chambered(sheets, place.index), "Chambered dice stay put. Undo takes them back.")
        elif place.kind in ("spare", "revelation"):
            pick(sheets.setup.seats, place.index, "seat")
        else:
            require(place.index == 0, "There is no such posse.")
    ends = (source, target)
    require(VENGEANCE not in ends or BANK in ends, "Red dice go only to and from the box.")
    require(source == BANK or sheets.count(source), "There is no die there to move.")
    yield
    sheets.move(source, target, 1, f"moved by hand by {sheets.seat_name(action.seat)}")
    if source.kind == "attribute" and not sheets.count(source):
        sheets.attributes[source.index] = replace(sheets.attributes[source.index], gone=True)
