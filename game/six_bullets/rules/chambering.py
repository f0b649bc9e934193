"""Chambering the dice, and rolling them.

Seats take turns in priority order and may answer one another until all have passed. A seat's attributes
cannot be borrowed before it has had a go, which is what the book's four steps come to when all is open.
"""

from dataclasses import replace

from game.six_bullets.actions import CallStretch, ChamberAttribute, ChamberDice, Justify
from game.six_bullets.events import Fired
from game.six_bullets.pieces import BANK, REWARD_POSSE, VENGEANCE, Conflict, Loose, LooseKind, Place, Use
from game.six_bullets.rules.pools import (
    entrants,
    her_side,
    is_chambered,
    pools,
    side_lead,
    side_of,
    sides_by_priority,
    tie_winners,
)
from game.six_bullets.rules.posses import require_dice
from game.six_bullets.sheets import Rule, Sheets, given, require

TIGHT_ATTRIBUTES = 2


def _chambering(sheets: Sheets) -> Conflict:
    sheets.require_not_rolled()
    conflict = given(sheets.conflict, "Dice are only chambered in a conflict.")
    require(conflict.chambering, "Pick the targets first.")
    require(conflict.stretch is None, "Settle the stretch first.")
    return conflict


def _side(sheets: Sheets, conflict: Conflict, seat: int) -> int:
    return given(side_of(sheets, conflict, seat), f"{sheets.seat_name(seat)} is not in this conflict.")


def chamber_attribute(sheets: Sheets, action: ChamberAttribute) -> Rule:
    conflict = _chambering(sheets)
    side = _side(sheets, conflict, action.seat)
    attribute = sheets.attribute(action.attribute)
    require(not attribute.not_yet, f"“{attribute.name}” lies later in the story.")
    for earlier, refusal in (
        (conflict.uses, "That is chambered."),
        (conflict.dropped, "That was a stretch."),
    ):
        require(not any(use.side == side and use.attribute == attribute.id for use in earlier), refusal)
    lender = None
    if attribute.owner is not None:
        owner = sheets.characters[attribute.owner]
        require(any(owner.id in each.characters for each in conflict.sides), f"{owner.name} is not in this.")
        require(not is_chambered(sheets, attribute.id), "Somebody has already chambered that.")
        held = sum(
            use.side == side and sheets.attributes[use.attribute].owner is not None for use in conflict.uses
        )
        room = not sheets.setup.options.tight_chambers or held < TIGHT_ATTRIBUTES
        require(room, f"With tight chambers a side uses {TIGHT_ATTRIBUTES} character attributes.")
        if owner.id in conflict.sides[side].characters:
            require(owner.seat == action.seat, f"{owner.name}'s own player chambers that.")
        else:
            lender = owner.seat
            require_dice(sheets, Place("spare", action.seat), 1)
            require(lender in conflict.had_a_go, f"{owner.name} has first call on that.")
    yield
    if lender is not None:
        sheets.move(Place("spare", action.seat), Place("spare", lender), 1, "the fee for borrowing")
    use = Use(side, action.seat, attribute.id, borrowed=lender is not None)
    sheets.conflict = replace(conflict, uses=(*conflict.uses, use), ready=())


def posse(seat: int, kind: LooseKind) -> Place:
    """Where a seat's one-use dice of a kind lie."""
    return VENGEANCE if kind == "vengeance" else Place(kind, seat)


def chamber_dice(sheets: Sheets, action: ChamberDice) -> Rule:
    conflict = _chambering(sheets)
    side = _side(sheets, conflict, action.seat)
    source = posse(action.seat, action.kind)
    if action.kind == "vengeance" and sheets.blind:
        # Taking turns at the shared red dice gives each half, and the first duellist the odd one.
        red = [dice for dice in conflict.loose if dice.kind == "vengeance"]
        half = (sheets.count(VENGEANCE) + sum(dice.count for dice in red) + (action.seat == sheets.lead)) // 2
        taken = sum(dice.count for dice in red if dice.seat == action.seat)
        require(taken + action.count <= half, "The duellists share the red dice evenly.")
    elif action.kind == "vengeance":
        hers = action.seat == sheets.protagonist_seat and side == her_side(conflict)
        require(hers, "Only the protagonist, in person, rolls vengeance dice.")
    require_dice(sheets, source, action.count)
    yield
    sheets.move(source, Place("chamber", side), action.count, "chambered")
    loose = Loose(side, action.seat, action.kind, action.count)
    sheets.conflict = replace(conflict, loose=(*conflict.loose, loose), ready=())


def call_stretch(sheets: Sheets, action: CallStretch) -> Rule:
    conflict = _chambering(sheets)
    uses = (use for use in conflict.uses if (use.side, use.attribute) == (action.side, action.attribute))
    use = given(next(uses, None), "That attribute is not chambered.")
    require(use.seat != action.seat, "Somebody else has to call it a stretch.")
    require(not use.justified, "That has been argued already.")
    yield
    sheets.conflict = replace(conflict, stretch=use)


def _stretch(sheets: Sheets, seat: int) -> tuple[Conflict, Use]:
    sheets.require_no_claim()
    conflict = given(sheets.conflict, "Nobody has called a stretch.")
    use = given(conflict.stretch, "Nobody has called a stretch.")
    require(seat == use.seat, f"{sheets.seat_name(use.seat)} has to answer that.")
    return conflict, use


def justify(sheets: Sheets, action: Justify) -> Rule:
    conflict, stretch = _stretch(sheets, action.seat)
    yield
    uses = tuple(replace(use, justified=True) if use == stretch else use for use in conflict.uses)
    sheets.conflict = replace(conflict, uses=uses, stretch=None)


def drop_stretch(sheets: Sheets, seat: int) -> Rule:
    conflict, stretch = _stretch(sheets, seat)
    yield
    _refund_fee(sheets, stretch)
    uses = tuple(use for use in conflict.uses if use != stretch)
    sheets.conflict = replace(
        conflict, uses=uses, dropped=(*conflict.dropped, stretch), stretch=None, ready=()
    )


def _refund_fee(sheets: Sheets, use: Use) -> None:
    owner = sheets.attributes[use.attribute].owner
    lender = sheets.characters[owner].seat if use.borrowed and owner is not None else None
    if lender is not None and sheets.spares(lender):
        sheets.move(Place("spare", lender), Place("spare", use.seat), 1, "the fee, returned")


def unchamber(sheets: Sheets, conflict: Conflict) -> None:
    """Give everything back, for a conflict that will never be rolled."""
    for dice in conflict.loose:
        sheets.move(Place("chamber", dice.side), posse(dice.seat, dice.kind), dice.count, "never rolled")
    for use in conflict.uses:
        _refund_fee(sheets, use)


def stand_pat(sheets: Sheets, seat: int) -> Rule:
    conflict = _chambering(sheets)
    _side(sheets, conflict, seat)
    require(seat not in conflict.ready, f"{sheets.seat_name(seat)} is ready.")
    yield
    order = entrants(sheets, conflict)
    conflict = replace(
        conflict, ready=(*conflict.ready, seat), had_a_go=tuple(dict.fromkeys((*conflict.had_a_go, seat)))
    )
    at = order.index(conflict.turn)
    waiting = [each for each in order[at:] + order[:at] if each not in conflict.ready]
    if waiting:
        sheets.conflict = replace(conflict, turn=waiting[0])
        return
    sides = tuple(range(len(conflict.sides)))
    sheets.conflict = conflict = replace(
        conflict,
        pools=pools(sheets, conflict),
        leads=tuple(side_lead(sheets, conflict, side) for side in sides),
        rolling=sides,
        faces=((),) * len(sides),
    )
    if not any(conflict.pools) and tie_winners(sheets, conflict):
        fire(sheets, ())


def dice_due(conflict: Conflict) -> dict[int, int]:
    """How many dice each side rolls now. Sides that tie with none at all get a free die each."""
    free = not any(conflict.pools[side] for side in conflict.rolling)
    return {side: 1 if free else conflict.pools[side] for side in conflict.rolling}


def fire(sheets: Sheets, rolled: tuple[int, ...]) -> None:
    conflict = sheets.conflict
    assert conflict
    faces, at = list(conflict.faces), 0
    for side, count in dice_due(conflict).items():
        faces[side], at = rolled[at : at + count], at + count
    conflict = replace(conflict, faces=tuple(faces))
    hits = conflict.hits
    most = max(hits[side] for side in conflict.rolling)
    leaders = tuple(side for side in conflict.rolling if hits[side] == most)
    favoured = leaders if len(leaders) == 1 else tie_winners(sheets, conflict)
    winner = next((side for side in favoured if side in leaders), None)
    if winner is None:
        sheets.conflict = replace(conflict, rolling=leaders)
        sheets.events.append(Fired(sheets.conflict))
        return
    order = sorted(
        sides_by_priority(sheets, conflict), key=lambda s: (s != winner, s not in leaders, -hits[s])
    )
    aftermaths = tuple(order) if any(conflict.pools) else ()
    sheets.conflict = replace(conflict, rolling=(), winner=winner, aftermaths=aftermaths)
    sheets.events.append(Fired(sheets.conflict))
    for dice in conflict.loose:
        target = BANK if dice.kind == "vengeance" else REWARD_POSSE
        sheets.move(Place("chamber", dice.side), target, dice.count, "rolled")
