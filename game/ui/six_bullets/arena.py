"""The middle of the table while something is contested: a conflict's sides, or a revelation's versions."""

from collections.abc import Iterator
from functools import partial
from math import pi, sin

from pygame import FRect, Rect

from game.six_bullets.export.tale import side_name
from game.six_bullets.odds import conflict_chances
from game.six_bullets.pieces import HIT, Claim, Conflict, Place, dice_phrase
from game.six_bullets.rules.pools import pools, shares, side_lead, tie_winners
from game.table.words import counted
from game.ui.kit import FILL, NOTE, Canvas, Drawing, Label, Look, Style, Tip, Widget, columns, inset, rows
from game.ui.kit.palette import BONE, GOLD, RUST, SAGE, SAND, SEATS, SOOT, TURQUOISE, faded
from game.ui.six_bullets import paint
from game.ui.six_bullets.log import place_name
from game.ui.six_bullets.view import View

_STAKES = Style(19, "italic", align="centre").light(GOLD)
_WRITE_TARGET = "\nPress to write down what this side wants."


def conflict_widgets(view: View, canvas: Canvas, box: Rect, conflict: Conflict) -> Iterator[Widget]:
    if words := conflict.stakes.words[:500]:
        # The stakes have the most room while the targets are being picked, before there are dice to show.
        most = box.h * 3 // 10 if conflict.chambering or conflict.pools else box.h - 130
        stakes, box = rows(box, min(max(26, most), canvas.text_height(words, box.w, _STAKES)), FILL, gap=5)
        yield Label(stakes, words, _STAKES, tooltip=words if len(words) > 160 else None)
    for side, column in enumerate(columns(box, *[FILL] * len(conflict.sides), gap=10)):
        kinds: list[paint.DieKind] = []
        sources = []
        for share in shares(view.story, conflict, side):
            kinds += [share.kind or "loaded"] * share.count
            source = (
                place_name(view.story, Place("attribute", share.attribute or 0)) if not share.kind else ""
            )
            sources.append(
                f"{share.count} from {source}" if source else dice_phrase(share.count, share.kind or "")
            )
        target = conflict.sides[side].target
        unwritten = conflict.chambering and not (target and target.words)
        tip = Tip(
            "\n".join(sources[:12] or ["Nothing is chambered yet."]) + _WRITE_TARGET * unwritten,
            side_name(view.story, conflict.sides[side]),
        )
        draw = partial(_side, view, conflict, side, kinds, _footing(view, conflict, side))
        yield view.tile(column, Place("chamber", side), draw, tip)


def _footing(view: View, conflict: Conflict, side: int) -> str:
    story = view.story
    parts = [dice_phrase(pools(story, conflict)[side])]
    parts += ["wins ties"] * (tie_winners(story, conflict)[:1] == (side,))
    if view.odds:
        parts.append(f"{conflict_chances(story, conflict)[side]:.0%}")
    return " · ".join(parts)


def _side(
    view: View,
    conflict: Conflict,
    side: int,
    kinds: list[paint.DieKind],
    footing: str,
    canvas: Canvas,
    box: Rect,
    look: Look,
) -> None:
    story, tumbling = view.story, view.motion.tumbling
    seat, target = side_lead(story, conflict, side), conflict.sides[side].target
    faces = conflict.faces[side] if conflict.faces else ()
    decided = conflict.winner is not None and not tumbling
    won = decided and conflict.winner == side
    canvas.well(box, 9, faded(SOOT, 60 if look.lit else 95))
    if won:
        canvas.rounded(box, GOLD, 9, 3)
    name, body, foot = rows(inset(box, 6), 28, FILL, 22, gap=2)
    canvas.plate(name, SEATS[seat].colour, 6)
    canvas.emblem(seat, Rect(name.x + 3, name.y + 2, 24, 24))
    canvas.text(
        side_name(story, conflict.sides[side]),
        Rect(name.x + 30, name.y, name.w - 40, name.h),
        Style(16, "display").light().centred(),
    )
    if target and target.words:
        wish, body = rows(body, min(body.h // 2, 76), FILL, gap=0)
        canvas.text(target.words[:240], inset(wish, 4, 0), Style(18).light().centred())
    if len(faces) > len(kinds):  # The free die that breaks a tie of nothing against nothing.
        kinds = ["spare" for _ in faces]
    count = len(faces) if faces else len(kinds) - view.motion.arriving(Place("chamber", side))
    if not (faces or kinds):
        canvas.text("No dice yet" if conflict.chambering else "", body, NOTE.light(SAND).centred())
    for index, spot in enumerate(paint.dice_spots(body, len(faces or kinds), 52)[: max(0, count)]):
        _die(canvas, spot, kinds[index], faces[index] if faces else 0, tumbling, index + 7 * side)
    if any(conflict.faces) and not tumbling:
        hits = conflict.hits[side]
        tie = won and len(conflict.hits) == conflict.hits.count(hits) == 2
        canvas.text(
            counted(hits, "hit") + ", a tie" * tie,
            foot,
            Style(19, "display").light(GOLD if won else BONE).centred(),
        )
    else:
        canvas.text("No dice" if decided else footing, foot, Style(18).light().centred())
    if won:
        paint.stamp(canvas, "wins", (box.right - 38, foot.centery - 2), RUST, 15)
    elif conflict.chambering and set(story.seats_of(conflict.sides[side])) <= set(conflict.ready):
        paint.stamp(canvas, "ready", (box.right - 30, name.bottom + 2), SAGE, 11)


def _die(canvas: Canvas, spot: FRect, kind: paint.DieKind, face: int, tumbling: float, salt: int) -> None:
    if face and tumbling:
        left = max(0.0, tumbling - salt % 4 * 0.06)
        spot = spot.move((salt % 5 - 2) * 22 * left**2, -abs(sin(left * 3 * pi)) * 44 * left)
        turns = round(left * 9)
        paint.die(canvas, spot, kind, (face + turns * 2 + (turns > 0) * salt - 1) % 6 + 1, turns * 30 % 90)
    elif face >= HIT:
        canvas.shadow(spot.inflate(2, 2), spot.w / 3, 5, faded(GOLD, 255))
        paint.die(canvas, spot, kind, face)
    elif face:
        paint.die(canvas, spot, kind, face, alpha=105)
    else:
        paint.die(canvas, spot, kind, 0, salt % 3 * 7 - 7)
        canvas.icon("question", spot.inflate(-spot.w * 0.45, -spot.h * 0.45), faded(SOOT, 130))


def claim_widgets(view: View, box: Rect, claim: Claim) -> Iterator[Widget]:
    story, words = view.story, claim.text.words
    if claim.steals is not None and claim.thief is not None:
        words = (
            f"“{story.attributes[claim.steals].name}” belongs to {story.character(claim.thief).name}. {words}"
        )
    versions = [(claim.author, words, claim.stake, claim.upheld)]
    if claim.challenger is not None:
        versions.append((claim.challenger, claim.alternative.words, claim.against, not claim.upheld))
    box = inset(box, 90 if len(versions) == 1 else 4, max(4, (box.h - 210) // 2))
    for column, version in zip(columns(box, *[FILL] * len(versions), gap=14), versions, strict=True):
        yield Drawing(column, partial(_version, view, *version))


def _version(
    view: View, seat: int, words: str, stake: int, leads: bool, canvas: Canvas, box: Rect, look: Look
) -> None:
    paint.card(canvas, box, look, TURQUOISE if leads else None, glow=leads)
    head, text, dice = rows(inset(box, 14, 10), 26, FILL, 26, gap=4)
    canvas.emblem(seat, head.move_to(width=26))
    canvas.text(
        f"{view.story.seat_name(seat)}’s version",
        head.move(32, 0).move_to(width=head.w - 32),
        Style(16, "display"),
    )
    canvas.text(words[:500] or "(said aloud)", text, Style(20, "italic").centred())
    paint.dice_row(canvas, dice.move_to(width=dice.w - 90), "revelation", stake)
    if leads:
        paint.stamp(canvas, "stands", (box.right - 52, dice.centery), SAGE, 13)
