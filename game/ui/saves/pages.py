"""How a save looks in the browser: a row in the list, and a page beside it. None is one still being read."""

from datetime import date
from pathlib import Path

from pygame import Rect

from game.table.saves.document import SaveError
from game.ui.kit import (
    BODY,
    FILL,
    HEADING,
    NOTE,
    SMALL,
    STRONG,
    Canvas,
    Look,
    centred,
    columns,
    grid,
    images,
    inset,
    rows,
)
from game.ui.kit.palette import BLOOD, FADED_INK, INK, RUST, SAGE, SEATS, SOOT, faded
from game.ui.page import paint_sheet
from game.ui.saves.preview import Preview, Sitter
from game.ui.town.previews import draw_plan

Shown = Preview | SaveError | None

_STORY_ART = "six_bullets.jpg"
_SEAT_HEIGHT = 44


def standing(preview: Preview) -> str:
    summary = preview.listing.summary
    return summary.outcome or summary.progress


def _date(preview: Preview) -> str:
    moment = preview.listing.saved_at.astimezone()
    day = {0: "Today", 1: "Yesterday"}.get((date.today() - moment.date()).days)
    return f"{day or f'{moment.day} {moment:%b %Y}'}, {moment:%H:%M}"


def _facts(preview: Preview) -> str:
    summary = preview.listing.summary
    return " · ".join(
        filter(None, (preview.listing.name and summary.place, summary.progress, summary.outcome))
    )


def _company(preview: Preview) -> str:
    names = [sitter.name for sitter in preview.sitters]
    return ", ".join(names) if len(names) <= 4 else f"{', '.join(names[:3])} and {len(names) - 3} more"


def draw_cactus(canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.icon("cactus", box, SAGE)


def draw_row(canvas: Canvas, box: Rect, look: Look, path: Path, shown: Shown, chosen: bool) -> None:
    paint_sheet(canvas, box, look, chosen)
    picture, words = columns(inset(box, 14, 13), 112, FILL, gap=14)
    words.w -= 6
    top, middle, bottom = rows(words, 28, FILL, FILL, gap=0)
    canvas.well(picture, 3)
    if isinstance(shown, Preview):
        _draw_picture(canvas, picture, shown, fill=True)
        saved, style = _date(shown), SMALL.but(colour=FADED_INK, align="right")
        names, stamp = columns(bottom, FILL, canvas.text_width(saved, style) + 2)
        canvas.text(shown.title, top, HEADING.but(19))
        canvas.text(saved, stamp, style)
        canvas.text(_facts(shown), middle, BODY.but(16))
        canvas.text(_company(shown), names, NOTE.but(14))
    elif shown:
        canvas.icon("warning", centred(picture, 44, 44), RUST)
        canvas.text(path.name, top, STRONG)
        canvas.text(shown.cause, middle.union(bottom), SMALL.but(15, colour=BLOOD))
    else:
        canvas.text("Reading…", words, NOTE)


def draw_page(canvas: Canvas, box: Rect, path: Path, shown: Shown) -> None:
    if isinstance(shown, Preview):
        _draw_game(canvas, box, shown)
    elif shown:
        mark, title, rule, cause, place = rows(inset(box, 8, 30), 96, 44, 14, FILL, 96)
        canvas.icon("warning", mark, RUST)
        canvas.text("This file cannot be opened", title, HEADING.but(24).centred())
        canvas.rule(rule)
        canvas.text(shown.cause, cause, BODY.but(colour=BLOOD).centred(), top=True)
        canvas.text(f"It has been left as it is, at {path}", place, NOTE.centred())
    else:
        canvas.text("Reading…", box, NOTE.centred())


def _draw_game(canvas: Canvas, box: Rect, shown: Preview) -> None:
    count = len(shown.sitters)
    across = 3 if count in (3, 5, 6) else 2
    seats_height = -(-count // across) * (_SEAT_HEIGHT + 4) - 4
    picture, _, title, facts, rule, seats = rows(box, FILL, 2, 36, 24, 14, seats_height, gap=3)
    frame = _draw_picture(canvas, picture, shown, fill=False)
    for seat, sitter in enumerate(shown.sitters):
        if sitter.at:
            spot = frame.x + frame.w * sitter.at[0], frame.y + frame.h * sitter.at[1]
            mark = Rect(0, 0, 24, 24).move_to(center=spot)
            canvas.shadow(mark.move(1, 2), 12, 3)
            canvas.emblem(seat, mark)
    canvas.text(shown.title, title, HEADING.but(24).centred())
    canvas.text(_facts(shown), facts, NOTE.centred())
    canvas.rule(rule)
    for seat, cell in enumerate(grid(seats, count, across, _SEAT_HEIGHT, gap=4)):
        _draw_sitter(canvas, cell, seat, shown.sitters[seat])


def _draw_picture(canvas: Canvas, box: Rect, shown: Preview, fill: bool) -> Rect:
    """Returns the part of the box that the picture covers."""
    return draw_plan(canvas, shown.town or images.image(_STORY_ART), box, fill or not shown.town)


def _draw_sitter(canvas: Canvas, box: Rect, seat: int, sitter: Sitter) -> None:
    face, words = columns(box, box.h, FILL, gap=6)
    if sitter.portrait:
        canvas.cameo(sitter.portrait, face, SEATS[seat].colour)
    else:
        canvas.emblem(seat, inset(face, 3))
    if sitter.dead:
        canvas.rounded(face, faded(SOOT, 140), face.w)
        canvas.icon("skull", inset(face, 10))
    name, player = rows(words, 25, FILL, gap=0)
    canvas.text(sitter.name, name, STRONG.but(15, colour=FADED_INK if sitter.dead else INK))
    canvas.text(sitter.player, player, NOTE.but(13))
