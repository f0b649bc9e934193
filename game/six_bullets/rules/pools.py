"""What each side of a conflict will roll and who wins a tie. The roll, odds and screen all ask here."""

from dataclasses import dataclass, replace

from game.six_bullets.pieces import PROTAGONIST, Conflict, LooseKind
from game.six_bullets.sheets import Sheets


@dataclass(frozen=True, slots=True)
class Share:
    """Some of a side's dice: an attribute's, or one-use dice of a `kind`."""

    seat: int
    count: int
    attribute: int | None = None
    kind: LooseKind | None = None


def side_of(sheets: Sheets, conflict: Conflict, seat: int | None) -> int | None:
    return next((at for at, side in enumerate(conflict.sides) if seat in sheets.seats_of(side)), None)


def entrants(sheets: Sheets, conflict: Conflict) -> list[int]:
    """The seats in a conflict, in the order that they chamber."""
    seats = {seat for side in conflict.sides for seat in sheets.seats_of(side)}
    return [seat for seat in sheets.priority() if seat in seats]


def sides_by_priority(sheets: Sheets, conflict: Conflict) -> list[int]:
    sides = (side_of(sheets, conflict, seat) for seat in sheets.priority())
    return [side for side in dict.fromkeys(sides) if side is not None]


def tie_winners(sheets: Sheets, conflict: Conflict) -> tuple[int, ...]:
    """The sides that win a tie, best claim first: the protagonist's, then the chapter antagonist's."""
    sides = (side_of(sheets, conflict, seat) for seat in (sheets.protagonist_seat, sheets.antagonist_seat))
    return tuple(side for side in dict.fromkeys(sides) if side is not None)


def her_side(conflict: Conflict) -> int | None:
    return next((at for at, side in enumerate(conflict.sides) if PROTAGONIST in side.characters), None)


def is_chambered(sheets: Sheets, attribute: int) -> bool:
    conflict = sheets.conflict
    if conflict is None or conflict.winner is not None:
        return False
    return any(use.attribute == attribute for use in conflict.uses)


def shares(sheets: Sheets, conflict: Conflict, side: int) -> list[Share]:
    """A side's dice as they stand, in the order that they are rolled."""
    uses = [use for use in conflict.uses if use.side == side]
    loose = [Share(dice.seat, dice.count, kind=dice.kind) for dice in conflict.loose if dice.side == side]
    return [
        Share(use.seat, share_of(sheets, conflict, side, use.attribute), use.attribute) for use in uses
    ] + loose


def pools(sheets: Sheets, conflict: Conflict) -> tuple[int, ...]:
    sides = range(len(conflict.sides))
    return conflict.pools or tuple(sum(each.count for each in shares(sheets, conflict, at)) for at in sides)


def side_lead(sheets: Sheets, conflict: Conflict, side: int) -> int:
    """Who speaks for a side: the protagonist, else the chapter antagonist, else whoever put in most."""
    if conflict.leads:
        return conflict.leads[side]
    seats = sheets.seats_of(conflict.sides[side])
    for seat in (sheets.protagonist_seat, sheets.antagonist_seat):
        if seat is not None and seat in seats:
            return seat
    dice = shares(sheets, conflict, side)
    return max(seats, key=lambda seat: sum(share.count for share in dice if share.seat == seat))


def reopen(sheets: Sheets) -> None:
    """The pools have changed, so everybody may answer that before the roll."""
    if sheets.conflict and sheets.conflict.chambering:
        sheets.conflict = replace(sheets.conflict, ready=())


def share_of(sheets: Sheets, conflict: Conflict, side: int, attribute: int) -> int:
    """How many of an attribute's dice a side rolls if it uses it."""
    claimants = {side, *(use.side for use in conflict.uses if use.attribute == attribute)}
    each, left_over = divmod(sheets.loaded(attribute), len(claimants))
    if not left_over:
        return each
    order = [other for other in sides_by_priority(sheets, conflict) if other in claimants]
    return each + (order.index(side) < left_over)
