"""Spending revelation dice: revealing, stealing, and disputing either."""

from dataclasses import replace

from game.six_bullets.actions import Back, Counter, Dispute, Reveal, Steal
from game.six_bullets.events import Settled
from game.six_bullets.pieces import REWARD_POSSE, Claim, Place, dice_phrase
from game.six_bullets.rules.attributes import create, require_own
from game.six_bullets.rules.memory import write
from game.six_bullets.rules.pools import is_chambered, reopen
from game.six_bullets.rules.posses import require_dice
from game.six_bullets.sheets import Rule, Sheets, given, pick, require


def reveal(sheets: Sheets, action: Reveal) -> Rule:
    sheets.require_no_claim()
    dice = Place("revelation", action.seat)
    require_dice(sheets, dice, action.count)
    for link in action.links:
        pick(sheets.revelations, link, "revelation")
    yield
    sheets.move(dice, Place("spare", action.seat), action.count, "spent on a revelation")
    _state(sheets, Claim(action.seat, action.text, action.count, action.links))


def steal(sheets: Sheets, action: Steal) -> Rule:
    sheets.require_no_claim()
    attribute = sheets.attribute(action.attribute)
    victim = sheets.characters[given(attribute.owner, "Scene attributes are there for everybody.")]
    require(victim.seat != action.seat, "You cannot steal from your own characters.")
    require(not attribute.not_yet, f"“{attribute.name}” lies later in the story.")
    require(not is_chambered(sheets, attribute.id), "That is chambered.")
    require_own(sheets, action.seat, action.thief)
    require_dice(sheets, Place("revelation", action.seat), 1)
    require_dice(sheets, Place("spare", action.seat), sheets.loaded(attribute.id))
    yield
    sheets.move(Place("revelation", action.seat), REWARD_POSSE, 1, "the price of a theft")
    _state(sheets, Claim(action.seat, action.text, 1, steals=attribute.id, thief=action.thief))


def _state(sheets: Sheets, claim: Claim) -> None:
    others = sheets.seats_from(claim.author)[1:]
    _go_on(sheets, replace(claim, waiting=tuple(seat for seat in others if sheets.revelation_dice(seat))))


def _undisputed(sheets: Sheets) -> Claim:
    claim = given(sheets.claim, "That can only be done as a revelation is stated.")
    require(claim.challenger is None, "It is already in dispute.")
    return claim


def back(sheets: Sheets, action: Back) -> Rule:
    claim = _undisputed(sheets)
    require(claim.steals is None, "A theft cannot be backed until it is disputed.")
    require_dice(sheets, Place("revelation", action.seat), action.count)
    yield
    sheets.move(Place("revelation", action.seat), Place("spare", action.seat), action.count, "backing it")
    waiting = tuple(seat for seat in claim.waiting if seat != action.seat)
    _go_on(sheets, replace(claim, stake=claim.stake + action.count, waiting=waiting))


def dice_needed(claim: Claim) -> int:
    """What the trailing side must bid. A challenger leads by matching; the author needs one more."""
    return claim.stake - claim.against if claim.upheld else claim.against - claim.stake + 1


def trailing(claim: Claim) -> int:
    assert claim.challenger is not None
    return claim.challenger if claim.upheld else claim.author


def _leading(claim: Claim) -> int | None:
    return claim.author if claim.upheld else claim.challenger


def _bids(sheets: Sheets, claim: Claim, action: Dispute | Counter) -> dict[int, int]:
    bids = {action.seat: action.count}
    require(action.count >= 0, "That takes at least one die.")
    for helper in action.helpers:
        pick(sheets.setup.seats, helper, "seat")
        bids[helper] = bids.get(helper, 0) + 1
    require(_leading(claim) not in bids, "Nobody bids against their own version.")
    for seat, count in bids.items():
        if count:
            require_dice(sheets, Place("revelation", seat), count)
    needed = dice_needed(claim)
    require(sum(bids.values()) >= needed, f"It takes {dice_phrase(needed, 'revelation')} to overturn that.")
    return bids


def _bid(sheets: Sheets, claim: Claim, bids: dict[int, int]) -> None:
    for seat, count in bids.items():
        sheets.move(Place("revelation", seat), REWARD_POSSE, count, "spent in a dispute")
    if claim.upheld:
        claim = replace(claim, against=claim.against + sum(bids.values()))
    else:
        claim = replace(claim, stake=claim.stake + sum(bids.values()))
    within_reach = sum(sheets.revelation_dice(seat) for seat in sheets.seats if seat != _leading(claim))
    _go_on(sheets, replace(claim, waiting=(trailing(claim),) if within_reach >= dice_needed(claim) else ()))


def dispute(sheets: Sheets, action: Dispute) -> Rule:
    claim = _undisputed(sheets)
    alternative = given(action.alternative, "A dispute has to offer another version.")
    require(action.count > 0, "A dispute takes a revelation die of your own.")
    bids = _bids(sheets, claim, action)
    yield
    _bid(sheets, replace(claim, challenger=action.seat, alternative=alternative), bids)


def counter(sheets: Sheets, action: Counter) -> Rule:
    claim = given(sheets.claim, "There is no dispute.")
    require(claim.challenger is not None, "There is no dispute.")
    require(action.seat == trailing(claim), f"It is for {sheets.seat_name(trailing(claim))} to answer.")
    bids = _bids(sheets, claim, action)
    yield
    _bid(sheets, claim, bids)


def let_stand(sheets: Sheets, claim: Claim, seat: int) -> Rule:
    require(seat in claim.waiting, f"{sheets.seat_name(seat)} has no say in it now.")
    yield
    _go_on(sheets, replace(claim, waiting=tuple(each for each in claim.waiting if each != seat)))


def _go_on(sheets: Sheets, claim: Claim) -> None:
    sheets.claim = claim if claim.waiting else None
    if claim.waiting:
        return
    sheets.events.append(Settled(claim))
    if claim.challenger is not None and not claim.upheld:
        write(sheets, claim.challenger, claim.alternative, claim.links)
    elif claim.steals is None:
        write(sheets, claim.author, claim.text, claim.links)
    else:
        _take(sheets, claim, claim.steals)


def _take(sheets: Sheets, claim: Claim, stolen: int) -> None:
    attribute, count = sheets.attributes[stolen], sheets.loaded(stolen)
    assert attribute.owner is not None
    victim = sheets.characters[attribute.owner].seat
    assert victim is not None
    sheets.move(attribute.place, Place("spare", victim), count, "the attribute was stolen")
    sheets.attributes[stolen] = replace(attribute, gone=True)
    label = replace(attribute.label, words=attribute.name)
    create(sheets, label, claim.thief, Place("spare", claim.author), count, "loaded into a stolen attribute")
    reopen(sheets)
