"""One seat's side of the table: Flow, both pools as cards, the deck, and the buttons."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from pygame import Rect

from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import Cards, Colour, Face
from game.shootout.procedures.turn import FLOW
from game.shootout.state import Shootout, Stage
from game.ui.cards import card_back, card_tip, portrait_of
from game.ui.kit import (
    FILL,
    Button,
    Canvas,
    Drawing,
    Label,
    Look,
    Panel,
    Style,
    Tile,
    Tip,
    Widget,
    columns,
    grid,
    inset,
    painting,
    rows,
)
from game.ui.kit.palette import BONE, GOLD, SAND, SEATS, SOOT, faded, mix
from game.ui.kit.widgets import Paint
from game.ui.shootout.narration import card_names
from game.ui.shootout.table.controls import Controls, Handle, Held, Offer, Spread
from game.ui.shootout.table.flights import Flights, Spot, turned

CARD = (76, 106)
_PITCH = 83
_STATIC_SLOTS = 3
_WIDEST = 1480
_HEADING = Style(12, "display", align="centre").light(SAND)
_COLOUR_ORDER = [Colour.WHITE, Colour.BLUE, Colour.GREEN]
_FLOW_TIP = Tip(
    "Each pays for one move, one card placed or rotated back, one loading, or one looting.", "Flow"
)
_DYNAMIC_TIP = Tip(f"What you have in mind and in hand. It holds {DYNAMIC_LIMIT} cards.", "Dynamic pool")
_STATIC_TIP = Tip("Stances, Opportunity cards and horses go here, and take no Dynamic slot.", "Static pool")


def in_order(state: Shootout, ready: Cards, rotated: Cards = ()) -> list[Held]:
    """Weapons first, then abilities, then Life."""
    faces, seen = state.setup.faces, Counter[str]()
    held = []
    for card, on_side in [(card, False) for card in ready] + [(card, True) for card in rotated]:
        held.append(Held(card, seen[card], on_side))
        seen[card] += 1
    return sorted(
        held, key=lambda h: (faces[h.card].static, _COLOUR_ORDER.index(faces[h.card].colour), h.card)
    )


def keyed(state: Shootout, place: str, cards: Iterable[Held]) -> dict[str, Held]:
    """A gun keeps its key as it is fired and loaded."""
    by_key: dict[str, Held] = {}
    for held in cards:
        key = f"{place} {state.setup.faces[held.card].id}"
        while key in by_key:
            key += "'"
        by_key[key] = held
    return by_key


def _slots(box: Rect, count: int) -> list[Rect]:
    """Cards side by side, smaller if they must be."""
    pitch = min(_PITCH, box.w // max(1, count))
    card = Rect((0, 0), CARD).scale_by(pitch / _PITCH).move_to(centery=box.bottom - CARD[1] // 2)
    return [card.move_to(x=box.x + 3 + index * pitch) for index in range(count)]


def tray(box: Rect, state: Shootout, seat: int, controls: Controls, flights: Flights) -> Iterator[Widget]:
    yield Drawing(box, painting(_paint_wood, seat))
    inner = inset(box, max(14, (box.w - _WIDEST) // 2), 9)
    character, faces = state.characters[seat], state.setup.faces
    # A crowded Static pool borrows from the piles.
    borrowed = 44 * (sum(faces[card].static for card in character.pools) > _STATIC_SLOTS)
    who, dynamic, static, piles, buttons = columns(
        inner,
        96,
        DYNAMIC_LIMIT * _PITCH,
        _STATIC_SLOTS * _PITCH + borrowed,
        2 * _PITCH - borrowed,
        FILL,
        gap=14,
    )
    yield from offer_buttons(inset(buttons, 0, 4), controls.offers())
    yield Drawing(
        who,
        painting(_paint_who, seat, portrait_of(state.setup.seats[seat].gunslinger), *_flow(state, seat)),
        tooltip=_FLOW_TIP,
    )
    held = keyed(state, "pool", in_order(state, character.ready, character.rotated))
    spots: dict[str, Spot] = {}
    pile = controls.deck()
    for area, is_static, least, tip in (
        (dynamic, False, DYNAMIC_LIMIT, _DYNAMIC_TIP),
        (static, True, _STATIC_SLOTS, _STATIC_TIP),
    ):
        keys = [key for key, one in held.items() if faces[one.card].static == is_static]
        yield Label(area.move_to(height=14), tip.title, _HEADING, tooltip=tip)
        for index, slot in enumerate(_slots(area, max(least, len(keys)))):
            if index < len(keys):
                one = held[keys[index]]
                spots[keys[index]] = spot = Spot(faces[one.card], slot, one.rotated)
                tile = _card_tile(keys[index], spot, controls.handle(one), flights)
                if controls.menu_for:
                    tile.tooltip = None  # The large view would cover the menu.
                yield tile
            elif index == len(keys) and not is_static and pile.run and not pile.why_not:
                yield Tile(
                    slot, painting(_paint_slot, True), pile.run, key="empty slot", tooltip="Place a card"
                )
            else:
                yield Drawing(slot, painting(_paint_slot, False))
    deck, discard = _slots(piles, 2)
    yield from _piles(state, seat, deck, discard, pile)
    flights.settle(seat, spots, deck, dict.fromkeys(character.discard, discard))
    if spot_key := next((key for key, one in held.items() if one == controls.menu_for), None):
        yield from _menu(spots[spot_key].box, controls.menu())


def offer_buttons(box: Rect, offers: list[Offer]) -> Iterator[Button]:
    """A lone primary button gets the top row to itself."""
    if not offers:
        return
    if offers[0].primary and len(offers) <= 4:
        top, rest = rows(box, FILL, 44, gap=8) if offers[1:] else (inset(box, 0, 24), box)
        places = [top, *columns(rest, *[FILL] * (len(offers) - 1), gap=6)]
    elif len(offers) <= 2:
        places = rows(inset(box, 0, 8), 46, 46, gap=6) if offers[1:] else [inset(box, 30, 34)]
    else:
        lines = -(-len(offers) // 2)
        places = grid(box, len(offers), 2, (box.h + 5) // lines - 5, gap=5)
    yield from map(partial(_button, box), places, offers)


def _button(group: Rect, box: Rect, offer: Offer) -> Button:
    return Button(
        box,
        offer.label,
        offer.run,
        "primary" if offer.primary else "plain",
        offer.icon,
        key=offer.key,
        tooltip=offer.tip,
        group=group,
        why_not=offer.why_not,
        shortcut=offer.shortcut,
    )


def _menu(card: Rect, offers: list[Offer]) -> Iterator[Widget]:
    box = Rect(0, 0, 240, 42 * len(offers) + 20).move_to(midbottom=(card.centerx, card.top - 8))
    yield Panel(box, key="card menu")
    yield from map(partial(_button, box), rows(inset(box, 12), *[38] * len(offers), gap=4), offers)


def _piles(state: Shootout, seat: int, deck: Rect, discard: Rect, handle: Handle) -> Iterator[Widget]:
    setup, character = state.setup, state.characters[seat]
    for box, title in ((deck, "Deck"), (discard, "Discard")):
        yield Label(box.move_to(y=box.y - 16, height=14), title, _HEADING)
    tip = Tip(f"In reserve: {card_names(setup, character.deck)}.", "Deck")
    paint = painting(_paint_deck, len(character.deck), handle.selected)
    yield Tile(deck, paint, handle.run, key="deck", tooltip=None if handle.run else tip)
    lost = character.discard if character.alive else ()
    tip = Tip(f"Lost to wounds: {card_names(setup, lost)}. Moonshine brings Life cards back.", "Discard Pile")
    top = setup.faces[lost[-1]] if lost else None
    yield Tile(discard, painting(_paint_discard, top, len(lost)), key="discard", tooltip=tip)


def spread(above: Rect, state: Shootout, cards: Spread) -> Iterator[Widget]:
    """Cards to choose from, over the foot of the town."""
    keys = keyed(state, "card", (held for held, _ in cards.cards))
    across = (above.w - 40) // (CARD[0] - 6)
    lines = -(-len(keys) // across) or 1
    across = -(-len(keys) // lines)
    width = min(above.w - 12, max(440, across * _PITCH + 28))
    box = Rect(0, 0, width, lines * (CARD[1] + 10) + 40).move_to(midbottom=(above.centerx, above.bottom - 4))
    yield Panel(box, "felt", key="spread")
    yield Label(inset(box, 16, 9).move_to(height=20), cards.title, Style(15, "bold", align="centre").light())
    row = Rect(0, box.y + 34, min(box.w - 24, across * _PITCH), CARD[1]).move_to(centerx=box.centerx)
    slots = [slot for line in range(lines) for slot in _slots(row.move(0, line * (CARD[1] + 10)), across)]
    for key, (held, handle), slot in zip(keys, cards.cards, slots, strict=False):
        tile = _card_tile(key, Spot(state.setup.faces[held.card], slot), handle, None)
        tile.group = box
        yield tile


def _card_tile(key: str, spot: Spot, handle: Handle, flights: Flights | None) -> Tile:
    state = (handle.run is not None, handle.selected, bool(handle.why_not))
    paint = painting(_paint_card, spot.face, spot.rotated, *state)
    if flights:
        paint = painting(_paint_in_slot, flights, key, paint)
    return Tile(spot.box, paint, handle.run, key=key, tooltip=card_tip(spot.face), why_not=handle.why_not)


def _paint_in_slot(flights: Flights, key: str, card: Paint, canvas: Canvas, box: Rect, look: Look) -> None:
    """The table redraws wherever a card flies, and so where it lands."""
    _paint_slot(False, canvas, box, Look())
    if key not in flights.flying:
        card(canvas, box, look)


def _paint_card(
    face: Face,
    rotated: bool,
    usable: bool,
    selected: bool,
    greyed: bool,
    canvas: Canvas,
    box: Rect,
    look: Look,
) -> None:
    box = box.move(0, -3 * (look.hovered and usable))
    if selected:
        canvas.shadow(box, 8, 4, faded(GOLD, 255))
    elif not rotated:
        canvas.shadow(box.move(1, 2), 6, 3)
    canvas.place(turned(face, canvas.pixels(box).size, int(rotated)), box)
    if greyed and not rotated:
        canvas.rounded(box, faded(SOOT, 120))
    if selected:
        canvas.rounded(box.inflate(3, 3), GOLD, 8, 2.5)
        _paint_badge(canvas, Rect(box.x + 1, box.bottom - 24, 23, 23), icon="check")


def _paint_wood(seat: int, canvas: Canvas, box: Rect, look: Look) -> None:
    with canvas.clipped(box):
        canvas.stamp(Canvas.panel, box, "dark_wood")
    canvas.wash(canvas.pixels(box.inflate(-4, -4)), faded(mix(SEATS[seat].colour, SOOT, 0.3), 84))


def _paint_badge(canvas: Canvas, box: Rect, text: str = "", icon: str = "") -> None:
    style = Style(14, "display", align="centre")
    box = box.move_to(width=max(box.w, canvas.text_width(text, style) + 8), right=box.right)
    canvas.plate(box, GOLD, box.h)
    if icon:
        canvas.icon(icon, box.scale_by(0.62), SOOT)
    canvas.text(text, box, style)


def _paint_slot(inviting: bool, canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.well(box, 7, faded(SOOT, 60 if look.hovered and inviting else 95))
    if inviting:
        canvas.icon("plus", box.scale_by(0.36), GOLD if look.lit else faded(BONE, 170))


def _paint_deck(count: int, open_now: bool, canvas: Canvas, box: Rect, look: Look) -> None:
    _paint_slot(False, canvas, box, look)
    if open_now or look.hovered:
        canvas.shadow(box.inflate(4, 4), 8, 5, faded(GOLD, 200))
    for layer in range(min(3, count)):
        canvas.picture(card_back, box.move(-1.5 * layer + 1, -1.5 * layer + 1))
    _paint_badge(canvas, Rect(box.right - 24, box.bottom - 24, 26, 26), str(count))


def _paint_discard(top: Face | None, count: int, canvas: Canvas, box: Rect, look: Look) -> None:
    _paint_slot(False, canvas, box, look)
    if top is None:
        canvas.icon("heart", box.scale_by(0.36), faded(SOOT, 110))
        return
    canvas.place(turned(top, canvas.pixels(box).size, 0), box)
    canvas.rounded(box, faded(SOOT, 110))
    _paint_badge(canvas, Rect(box.right - 24, box.bottom - 24, 26, 26), str(count))


def _flow(state: Shootout, seat: int) -> tuple[int, int]:
    """How much the seat has, and how much it could have."""
    turn = state.turn
    return (turn.flow, FLOW + (turn.stage is Stage.DOING_NOTHING)) if turn.seat == seat else (0, FLOW)


def _paint_who(
    seat: int, portrait: str, flow: int, slots: int, canvas: Canvas, box: Rect, look: Look
) -> None:
    face = Rect(0, 0, 78, 78).move_to(midtop=box.midtop)
    canvas.shadow(face.move(1, 2), 39, 4)
    canvas.cameo(portrait, face)
    canvas.emblem(seat, Rect(face.right - 22, face.bottom - 24, 26, 26))
    for pip in range(slots):
        spot = Rect(box.centerx - slots * 15 + pip * 30 + 2, face.bottom + 4, 26, 26)
        if pip < flow:
            _paint_badge(canvas, spot, icon="bolt")
        else:
            canvas.well(spot, 13, faded(SOOT, 130))
    canvas.text("Flow", Rect(box.x, box.bottom - 13, box.w, 14), _HEADING)
