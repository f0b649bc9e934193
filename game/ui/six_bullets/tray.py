"""The near edge of the table: the line that says who speaks, the cards or options, and the bar."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import Any

from pygame import Rect

from game.ai.six_bullets.prompts import Offer
from game.six_bullets.pieces import ALOUD
from game.ui.commands import Command
from game.ui.kit import (
    FILL,
    NOTE,
    Button,
    Canvas,
    Drawing,
    Label,
    Look,
    Scroll,
    Style,
    Tile,
    Tip,
    Widget,
    centred,
    columns,
    grid,
    inset,
    rows,
)
from game.ui.kit.palette import BONE, FADED_INK, GOLD, INK, OCHRE, RUST, SAND, SEATS, SOOT, WALNUT, faded, mix
from game.ui.kit.text import Align
from game.ui.six_bullets import paint, places
from game.ui.six_bullets.dealer import Dealer, Speech
from game.ui.six_bullets.errands.asking import NAMES, Errand, Option, Prompt

TYPE_KEY = "t"
_BUTTON = Style(14, "display")
_SIDE = 176  # The buttons beside the cards.
_ON_CARD = 420


def split(tray: Rect) -> list[Rect]:
    """The line, the cards and the bar."""
    return rows(tray, 38, FILL, 34, gap=6)


def now_line(box: Rect, line: str, seat: int | None) -> Drawing:
    def draw(canvas: Canvas, box: Rect, look: Look) -> None:
        canvas.plate(box, WALNUT if seat is None else mix(SEATS[seat].colour, SOOT, 0.45), 8, GOLD)
        mark, words = columns(inset(box, 6, 2), 28, FILL, gap=8)
        canvas.icon("cylinder", inset(mark, 2), GOLD) if seat is None else canvas.emblem(seat, mark)
        canvas.text(line[:240], words, Style(20).light())

    return Drawing(box, draw, key="now")


def errand_button(dealer: Dealer, box: Rect, option: Option[Errand]) -> Button:
    return Button(
        box,
        option.label[:28],
        partial(dealer.start, option.value),
        "primary" if option.primary else "plain",
        option.icon,
        why_not=option.why_not,
        tooltip=option.note or None,
    )


def prompt_widgets(
    dealer: Dealer, canvas: Canvas, tray: Rect, prompt: Prompt, on_type: Callable[[], object]
) -> Iterator[Widget]:
    line, body, _ = split(tray)
    widths = [
        min(230, canvas.text_width(each.label[:28], _BUTTON) + (54 if each.icon else 28))
        for each in prompt.extras
    ]
    line, *boxes = columns(line, FILL, *widths, *[160] * prompt.typed, *[108] * dealer.aside, gap=6)
    yield now_line(line, prompt.line, prompt.seat)
    if prompt.ask:
        yield from _cards(dealer, canvas, body, prompt, on_type)
    else:
        yield from _options(dealer, body, prompt)
    yield from (errand_button(dealer, box, each) for box, each in zip(boxes, prompt.extras, strict=False))
    if prompt.typed:
        yield _type_button(boxes[len(widths)], on_type)
    if dealer.aside:
        yield Button(boxes[-1], "Cancel", dealer.settle, icon="close", shortcut=Command.BACK)


def _type_button(box: Rect, on_type: Callable[[], object]) -> Button:
    return Button(box, "Type my own", on_type, icon="quill", tooltip=f"Or press {TYPE_KEY.upper()}")


def _cards(
    dealer: Dealer, canvas: Canvas, body: Rect, prompt: Prompt, on_type: Callable[[], object]
) -> Iterator[Widget]:
    assert prompt.ask
    *slots, side = columns(body, FILL, FILL, FILL, _SIDE, gap=8)
    # A hand reads best in one size of type. And alone, there is nobody to say it aloud to.
    size = next((each for each in range(19, 15, -1) if _hand_fits(dealer, canvas, each, body.h)), 15)
    alone = len(dealer.hands.people) == 1 and bool(dealer.offers)
    for number, (slot, offer) in enumerate(zip(slots, dealer.offers, strict=False), 1):
        title, words = _wording(prompt.ask.kind, offer)
        seats = [dealer.story.seats_of(side)[0] for side in prompt.ask.sides]
        targets = [
            (seat, target.words) for seat, target in zip(seats, offer.extra, strict=False) if target.words
        ]
        tip = Tip(words, title) if len(words) > 260 else None
        yield Tile(
            slot,
            partial(_card, title, words, targets, number, size),
            partial(dealer.answer, offer),
            key=f"card {number}",
            tooltip=tip,
            autofocus=alone and number == 1,
        )
    if not dealer.offers:
        none = "No card fits here. Say it, or type it."
        yield Label(slots[0].union(slots[-1]), none, NOTE.but(20).light(SAND).centred())
    aloud, typed, again = rows(side.move_to(height=120, bottom=side.bottom), FILL, 33, 33, gap=5)
    key = f"Said aloud: {prompt.line}"
    yield Button(
        aloud, "Said aloud", partial(dealer.answer, Offer(ALOUD)), "primary", key=key, autofocus=not alone
    )
    yield _type_button(typed, on_type)
    yield Button(again, "Other cards", dealer.redraw_cards, icon="cards")


def needs_depth(dealer: Dealer, canvas: Canvas) -> bool:
    """Whether the cards on offer would need small type in the usual tray."""
    return not _hand_fits(dealer, canvas, 17, 120)


def _hand_fits(dealer: Dealer, canvas: Canvas, size: int, height: int) -> bool:
    if not (dealer.prompt and (ask := dealer.prompt.ask)):
        return True
    width = (canvas.area.w - _SIDE) // 3 - 54
    return all(
        canvas.text_height(words, width, Style(size)) + 24 * (bool(title) + len(ask.sides)) <= height - 8
        for title, words in (_wording(ask.kind, offer) for offer in dealer.offers)
    )


def _wording(kind: str, offer: Offer) -> tuple[str, str]:
    """A card's heading and its text."""
    words, extra = offer.text.words, [each.words for each in offer.extra if each.words]
    if kind == "frame" and extra:
        return extra[0][:1].upper() + extra[0][1:], words
    if kind in NAMES:
        return words, " ".join(extra)
    return "", words


def _card(
    title: str,
    words: str,
    targets: list[tuple[int, str]],
    number: int,
    size: int,
    canvas: Canvas,
    box: Rect,
    look: Look,
) -> None:
    box = paint.card(canvas, box, look)
    canvas.rounded(inset(box, 4), faded(RUST, 90), 4, 1)
    index, text = columns(inset(box, 9, 7), 16, FILL, gap=5)
    canvas.text(str(number), index.move_to(height=20), Style(15, "display", RUST, "centre"))
    canvas.icon("diamond", Rect(index.x + 3, index.y + 21, 10, 10), RUST)
    if title and not words:
        canvas.text(title[:_ON_CARD], text.move_to(width=text.w - 20), Style(23, "display").centred())
        return
    if title:
        head, text = rows(text, 24, FILL, gap=0)
        canvas.text(title[:120], head, Style(17, "display", RUST))
    if targets:
        text, *wishes = rows(text, FILL, *[min(26, text.h // (len(targets) + 2))] * len(targets), gap=0)
        for row, (seat, target) in zip(wishes, targets, strict=True):
            canvas.emblem(seat, Rect(index.x - 1, row.centery - 9, 18, 18))
            canvas.text(target[:120], row.inflate(0, 6), Style(17, "italic", RUST))
    canvas.text(words[:_ON_CARD], text, Style(size))


def _options(dealer: Dealer, body: Rect, prompt: Prompt) -> Iterator[Widget]:
    options: Sequence[Option[Any]] = prompt.options
    window = body.inflate(12, 12)
    brief = all(len(each.label) <= 3 for each in options)
    in_a_row = 14 if brief else 4 if any(len(each.label) > 36 for each in options) else 7
    across = max(1, len(options) if len(options) <= in_a_row else min(in_a_row, ceil(len(options) / 2)))
    inside = (
        Scroll.inside(window)
        if len(options) > 2 * across
        else centred(body, min(body.w, 330 * across), body.h)
    )
    height = body.h if len(options) <= across else (body.h - 6) // 2
    first = next((each for each in options if each.primary), None) or next(
        (each for each in options if not each.why_not), None
    )
    tiles = [
        Tile(
            cell,
            partial(_option, each),
            partial(dealer.answer, each.value),
            key=f"{each.label} ({each.seat})" if each.seat is not None else each.label,
            why_not=each.why_not,
            tooltip=each.label[:400] if len(each.label) > 60 else None,
            autofocus=each is first,
        )
        for cell, each in zip(grid(inside, len(options), across, height, 6), options, strict=True)
    ]
    if len(options) > 2 * across:
        yield Scroll(window, tiles, key=f"options {prompt.line}")
    else:
        yield from tiles


def _option(option: Option[Any], canvas: Canvas, box: Rect, look: Look) -> None:
    tint = SOOT if option.why_not else OCHRE if option.primary else None
    lit = Look() if option.why_not else look
    box = paint.card(canvas, box, lit, tint, option.primary and not option.why_not)
    if option.picture:
        picture, name = columns(inset(box, 4), box.w * 2 // 5, FILL, gap=6)
        places.draw_place(canvas, picture, option.picture)
        canvas.text(option.label, name, Style(16, "display"))
        return
    tall, text = box.h > 80, inset(box, 8, 5)
    if option.face and box.w > 190:
        picture, text = columns(inset(box, 5), min(box.w // 3, box.h - 14), FILL, gap=7)
        paint.face(canvas, picture, option.face)
        if option.why_not:
            canvas.rounded(picture, faded(SOOT, 90), 4)
        if option.seat is not None:
            canvas.emblem(option.seat, Rect(picture.x - 3, picture.bottom - 20, 24, 24))
        align: Align = "centre"
    else:
        words = _marks(option, canvas, text, tall)
        align, text = "centre" if tall or words == text else "left", words
    label, note = rows(text, FILL, 22 if tall else 17, gap=0) if option.note else (text, None)
    sentence = len(option.label) > 36
    style = Style(17) if sentence else Style(20 if tall else 17, "display")
    canvas.text(
        option.label[:160], label, style.but(colour=FADED_INK if option.why_not else None, align=align)
    )
    if note:
        canvas.text(option.note, note.move(0, -2), NOTE.but(16 if tall else 14, align=align))


def _marks(option: Option[Any], canvas: Canvas, box: Rect, tall: bool) -> Rect:
    """Draws whose it is and what it does, above or beside the words. Returns what is left for those."""
    count = (option.seat is not None) + bool(option.die or option.icon)
    side = 32 if tall else 26
    if tall and count:
        row, box = rows(box, side + 8, FILL, gap=0)
        spots = columns(centred(row.move(0, 2), count * (side + 6) - 6, side), *[side] * count, gap=6)
    else:
        *spots, box = columns(box, *[side] * count, FILL, gap=5)
    if option.seat is not None:
        canvas.emblem(option.seat, spots[0])
    if option.die and tall and option.count > 1:
        width = min(box.w, round((side - 4) * (1.12 * option.count - 0.12)))
        paint.dice_row(canvas, centred(spots[-1], width, side - 4), option.die, option.count)
    elif option.die:
        paint.die(canvas, inset(spots[-1], 2), option.die)
    elif option.icon:
        canvas.icon(option.icon, spots[-1], FADED_INK if option.why_not else RUST)
    return box


def speech_widgets(
    dealer: Dealer, tray: Rect, speech: Speech | None, otherwise: str = ""
) -> Iterator[Widget]:
    """The tray while nobody is being asked anything."""
    line, body, _ = split(tray)
    card, side = columns(body, FILL, _SIDE, gap=8)
    if speech is None or speech.seat is None:
        yield now_line(line, otherwise, None)
    else:
        name = dealer.story.seat_name(speech.seat)
        said = f"{name}: {speech.reason}" if speech.reason else f"{name} speaks."
        yield now_line(line, said if speech.words else f"{name} plays.", speech.seat)
    if speech:
        yield Drawing(card, partial(_speech, speech))
        yield Drawing(
            Rect(card.x + 8, card.bottom - 7, card.w - 16, 3), partial(_timer, speech), key="speech timer"
        )
    yield Button(
        centred(side, side.w, 54),
        "Go on",
        dealer.hurry,
        "primary",
        "play",
        autofocus=True,
        shortcut=Command.SKIP,
    )


def _speech(speech: Speech, canvas: Canvas, box: Rect, look: Look) -> None:
    paint.card(canvas, box, look)
    if speech.words:
        canvas.text(speech.words[:700], inset(box, 22, 9), Style(22))
    for age, done in enumerate(reversed(speech.handled)):
        row = Rect(box.x + 22, box.y + 8 + 26 * (len(speech.handled) - age - 1), box.w - 44, 26)
        canvas.text(done[:200], row, Style(19, colour=FADED_INK if age else INK))


def _timer(speech: Speech, canvas: Canvas, box: Rect, look: Look) -> None:
    spent = box.move_to(width=round(box.w * min(1, speech.spent / speech.seconds)))
    canvas.surface.fill(mix(RUST, BONE, 0.4), canvas.pixels(spent))
