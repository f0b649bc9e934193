"""The green in the middle: the shared posses, the scene's cards, and the story as it is told."""

from collections.abc import Generator, Iterator
from functools import partial
from itertools import islice

from pygame import Rect

from game.six_bullets.pieces import (
    ANTAGONISTS,
    EPILOGUE,
    FINALE,
    NUMBERS,
    PROLOGUE,
    REWARD_POSSE,
    SCENE_POSSE,
    VENGEANCE,
    Attribute,
    Character,
    Thread,
    chapter_title,
)
from game.six_bullets.rules.chapters import FRAMING, secondaries
from game.six_bullets.story import Story
from game.ui.kit import (
    FILL,
    Canvas,
    Drawing,
    Label,
    Look,
    Scroll,
    Style,
    Tip,
    Widget,
    centred,
    columns,
    grid,
    inset,
    rows,
)
from game.ui.kit.palette import BONE, GOLD, OCHRE, RUST, SAND, TURQUOISE, mix
from game.ui.six_bullets import arena, log, paint, places
from game.ui.six_bullets.cards import GAP, attribute_card, character_card, posse
from game.ui.six_bullets.view import Piece, View

_ACROSS, _BESIDE = 4, 3  # How many of a scene's cards fit in a row, and beside its picture.
_OWED_HEIGHT = 46
_BEATS_IN_VIEW = 40
_LONGEST_SLIP = 700
_SLIP = Style(18)
_OUTLOOK = Style(18, "italic", align="centre").light(SAND)
_MURMUR = Style(16, "italic").light(mix(SAND, BONE, 0.5))


def felt_widgets(view: View, canvas: Canvas, box: Rect) -> Iterator[Widget]:
    story = view.story
    posses, box = rows(box, 36, FILL, gap=GAP + 2)
    shared = (VENGEANCE if story.blind else SCENE_POSSE, REWARD_POSSE)
    yield from (
        posse(view, well, place) for well, place in zip(columns(posses, FILL, FILL), shared, strict=True)
    )
    contested = story.claim or story.conflict
    attributes, extras = story.attributes_of(None), secondaries(story)
    owing = not contested and story.asking in (*FRAMING, "break") and bool(story.owed())
    box = yield from _scene(view, box, attributes, extras, box.h - (_OWED_HEIGHT + GAP) * owing)
    if story.claim:
        yield from arena.claim_widgets(view, box, story.claim)
    elif story.conflict:
        yield from arena.conflict_widgets(view, canvas, box, story.conflict)
    else:
        if owing and box.h > 110:
            box, strip = rows(box, FILL, _OWED_HEIGHT, gap=GAP)
            yield from _owed(view, strip)
        yield _story_so_far(view, canvas, box)


def _scene(
    view: View, box: Rect, attributes: list[Attribute], extras: list[Character], room: int
) -> Generator[Widget, None, Rect]:
    """Its picture, if there is `room`, and its cards beside or beneath that. Returns what is left."""
    story, count = view.story, len(attributes) + len(extras)
    beside = count <= _BESIDE
    beneath = 0 if not count else 66 if count <= _ACROSS else 126
    least = max(box.w // 7, count * 42 - 4) if beside else box.w // 7
    room -= 0 if beside else beneath
    pictured = (
        not (story.claim or story.conflict or story.asking in ("frame", "break")) and room - least >= 70
    )

    def cards(cells: list[Rect]) -> list[Widget]:
        made = [attribute_card(view, cell, each) for cell, each in zip(cells, attributes, strict=False)]
        return [
            *made,
            *(
                character_card(view, cell, each)
                for cell, each in zip(cells[len(made) :], extras, strict=True)
            ),
        ]

    if pictured:
        banner, box = rows(box, max(least, min(box.w // 4, room - 190)), FILL, gap=GAP + 2)
        if beside and count:
            banner, side = columns(banner, FILL, 220, gap=GAP + 2)
            height = min(68, (side.h + 4) // count - 4)
            yield from cards(rows(centred(side, side.w, count * (height + 4) - 4), *[height] * count, gap=4))
        yield Drawing(banner, partial(_scene_card, story.place.words, places.scene_picture(story)))
    if not count or (pictured and beside):
        return box
    window = Rect(box.x - 6, box.y - 6, box.w + 24, beneath + 4)
    inside, across = Scroll.inside(window), min(count, _ACROSS)
    row = centred(inside, min(inside.w, 230 * across), inside.h)
    yield Scroll(
        window, cards(grid(row, count, across, 58 if count <= _ACROSS else 56, GAP)), key="scene cards"
    )
    return Rect(box.x, window.bottom + 2, box.w, box.bottom - window.bottom - 2)


def _scene_card(place: str, picture: str, canvas: Canvas, box: Rect, look: Look) -> None:
    inner = inset(paint.card(canvas, box, Look()), 5)
    places.draw_place(canvas, inner, picture)
    if place:
        name, style = place[:1].upper() + place[1:120], Style(17, "display")
        width = min(inner.w - 16, canvas.text_width(name, style) + 24)
        label = paint.card(canvas, Rect(box.x + 12, box.bottom - 30, width, 32), Look())
        canvas.text(name, inset(label, 8, 1), style.centred())


def _owed(view: View, box: Rect) -> Iterator[Widget]:
    owed = view.story.owed()
    label, *cells = columns(box, 62, *[FILL] * min(2, len(owed)), gap=GAP)
    yield Label(label, f"Still owed: {len(owed)}", paint.CAPTION)
    # With more than fit, each scene brings a different few back to mind.
    start = view.story.scene * len(cells) % len(owed) if len(owed) > len(cells) else 0
    for cell, thread in zip(cells, owed[start:] + owed[:start], strict=False):
        tip = Tip("Press it when the story shows where this came from.", thread.name[:300])
        yield view.tile(cell, Piece("thread", thread.id), partial(_tag, thread), tip)


def _tag(thread: Thread, canvas: Canvas, box: Rect, look: Look) -> None:
    pin, words = columns(inset(paint.card(canvas, box, look, OCHRE), 5, 2), 18, FILL, gap=3)
    canvas.icon("pin", pin, RUST)
    canvas.text(thread.name[:120], words, Style(16))


def _recent(view: View) -> Iterator[log.Line]:
    """This chapter's passages, newest first, after the last two things that happened to dice."""
    story, murmurs = view.story, 0
    for beat in islice(reversed(story.record), view.unread, _BEATS_IN_VIEW):
        if beat.chapter != story.chapter:
            return
        for line in reversed(log.lines(story, beat)):
            murmurs += line.kind == "table"
            if line.kind != "scene" and (line.kind != "table" or murmurs <= 2):
                yield line


def _story_so_far(view: View, canvas: Canvas, box: Rect) -> Widget:
    story = view.story
    slips: list[tuple[log.Line, int]] = []
    room = box.h
    for line in _recent(view) if story.asking not in ("frame", "break") else ():
        if line.kind in ("table", "aside"):
            height = canvas.text_height(line.words[:200], box.w - 16, _MURMUR)
        else:
            height = canvas.text_height(line.words[:_LONGEST_SLIP], box.w - 56, _SLIP) + 14
        first = all(each.kind in ("table", "aside") for each, _ in slips)
        if height > room and not (first and room > 44):
            break
        slips.append((line, min(room, height)))
        room -= height + GAP
    return Drawing(box, partial(_draw_story, view, slips, room), key="story so far")


def _draw_story(
    view: View, slips: list[tuple[log.Line, int]], room: int, canvas: Canvas, box: Rect, look: Look
) -> None:
    story = view.story
    if story.asking in ("frame", "break"):
        _title_card(view, canvas, box)
    elif room >= 70:
        canvas.text(
            outlook(story, story.chapter), inset(box.move_to(height=room, bottom=box.bottom), 30, 4), _OUTLOOK
        )
    y = box.y
    for line, height in reversed(slips):
        slip = Rect(box.x, y, box.w, height)
        y = slip.bottom + GAP
        if line.kind in ("table", "aside"):
            canvas.text(line.words[:200], inset(slip, 8, 0), _MURMUR.centred())
            continue
        paint.card(canvas, slip, look, {"revelation": TURQUOISE, "conflict": OCHRE}.get(line.kind))
        mark = Rect(slip.x + 9, slip.y + 6, 24, 24)
        if line.kind == "prose" and line.seat is not None:
            canvas.emblem(line.seat, mark)
        else:
            canvas.icon({"revelation": "eye", "conflict": "dice"}.get(line.kind, "quill"), mark, RUST)
        canvas.text(
            line.words[:_LONGEST_SLIP], Rect(slip.x + 42, slip.y + 5, slip.w - 56, height - 10), _SLIP
        )


def outlook(story: Story, chapter: int) -> str:
    """Who is alive in a chapter, and what it has to lead to."""
    if chapter == FINALE:
        return "Back to the cliffhanger. Now finish it."
    if chapter == EPILOGUE:
        return "The last moment of the story. Start in the thick of it, and explain nothing."
    if chapter == PROLOGUE:
        return "How it all began. All six have a hand in it, and by the end there is no doubt who must pay."
    man = story.characters[chapter].name
    if chapter == ANTAGONISTS[0]:
        return f"Only {man} is left. This chapter ends where the epilogue began."
    later = [story.characters[each].name for each in range(chapter + 1, ANTAGONISTS[0] + 1)]
    rest = later[1] if len(later) == 2 else f"the other {NUMBERS[len(later) - 1].lower()}"
    others = f" Nor can {rest}." * (len(later) > 1)
    return f"{man} falls here. The trail must lead to {later[0]}, who cannot die yet.{others}"


def _title_card(view: View, canvas: Canvas, box: Rect) -> None:
    story = view.story
    coming = story.asking == "break"
    chapter, side = story.chapter - coming, min(190, box.h - 16)
    drum, words = columns(inset(box, 24, 0), side, FILL, gap=22)
    paint.cylinder(canvas, drum.move_to(height=side, centery=box.centery), chapter, view.motion.turning)
    title, about = rows(
        words.move_to(height=min(box.h, 150), centery=box.centery), 46 if side > 120 else 32, FILL, gap=2
    )
    name = f"Next: {chapter_title(chapter)}" if coming else chapter_title(chapter)
    canvas.text(name, title, Style(36 if side > 120 else 24, "display").light(GOLD))
    canvas.text(outlook(story, chapter), about, Style(18, "italic").light(), top=True)
