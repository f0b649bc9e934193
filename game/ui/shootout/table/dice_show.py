"""Dice tumbling to the engine's result, each marked with the card or circumstance that gave it."""

from dataclasses import dataclass
from math import cos

from pygame import FRect, Vector2

from game.shootout.cards import Face, Share
from game.shootout.contest import Score, Source
from game.shootout.setup import Setup
from game.ui.cards import CARD_COLOURS, card_image
from game.ui.kit import Canvas, Style
from game.ui.kit.palette import BONE, GOLD, OCHRE, SAND, SEATS, SOOT, Colour, faded, mix
from game.ui.shootout.narration import by_share, source_name
from game.ui.shootout.table.effects import ease_out
from game.ui.shootout.table.lens import Lens

_DIE, _ROW, _HEAD, _TOTAL, _PRIZE = 32, 62, 104, 62, 116
_LABEL = Style(12, align="centre").light(SAND)
_BONUS = Style(16, "display", align="centre").light()


@dataclass(frozen=True)
class Throw:
    title: str
    seat: int | None
    score: Score


@dataclass
class DiceShow:
    """`tumble` runs from 0, when the dice leave the hand, to 1, when they lie still."""

    setup: Setup
    throws: list[Throw]
    keep_clear: list[Vector2]
    verdict: str = ""
    prize: Face | None = None
    tumble: float = 0

    def draw(self, lens: Lens) -> None:
        canvas, bounds = lens.canvas, lens.bounds
        widths = [[self._width(canvas, share) for share in throw.score.shares] for throw in self.throws]
        frame = _HEAD + _TOTAL + 24 + (_PRIZE if self.prize else 0)
        needed = max(map(sum, widths))
        squeeze = min(1, (bounds.w - 20 - frame) / needed)
        height = max(_ROW * len(self.throws) + (44 if self.verdict else 16), 164 if self.prize else 0)
        box = self._place(lens, FRect(0, 0, frame + needed * squeeze, height))
        canvas.panel(box, "felt")
        dice_area = FRect(box.x + 12, box.y + 10, box.w - 24 - (_PRIZE if self.prize else 0), _ROW)
        if self.prize:
            dice_area.y += 28
        for throw, row in zip(self.throws, widths, strict=True):
            self._draw_throw(canvas, throw, dice_area, [width * squeeze for width in row])
            dice_area.y += _ROW
        if self.tumble >= 1 and self.verdict:
            verdict = Style(19, "display", align="centre").light(GOLD)
            canvas.text(self.verdict, dice_area.move_to(height=26, y=dice_area.y - 2), verdict)
        if self.prize:
            card = FRect(box.right - _PRIZE - 2, box.y + 12, 100, 140)
            if self.tumble >= 1:
                canvas.place(card_image(self.prize, canvas.pixels(card).size), card)
            else:
                canvas.picture("tokens/mystery.png", card.inflate(-16, -16))

    def _place(self, lens: Lens, box: FRect) -> FRect:
        """Wherever hides least of the action."""
        room = lens.bounds.inflate(-20, -20)
        corners = ("midbottom", "bottomleft", "bottomright", "midtop", "topleft", "topright")
        places = [box.move_to(**{corner: getattr(room, corner)}) for corner in corners]
        subjects = [lens.box(point, 3) for point in self.keep_clear]
        return min(places, key=lambda place: len(place.collidelistall(subjects)))

    def _width(self, canvas: Canvas, share: Share) -> float:
        dice = share.dice * (_DIE + 4) + (26 if share.bonus else 0)
        return max(dice, canvas.text_width(source_name(self.setup, share), _LABEL)) + 12

    def _colour(self, share: Share) -> Colour:
        if share.source in tuple(Source):
            return OCHRE
        return mix(CARD_COLOURS[self.setup.faces[share.source].colour], BONE, 0.12)

    def _draw_throw(self, canvas: Canvas, throw: Throw, row: FRect, widths: list[float]) -> None:
        head = FRect(row.x, row.y + 4, _HEAD - 8, _DIE)
        canvas.plate(head, SOOT if throw.seat is None else SEATS[throw.seat].colour)
        canvas.text(throw.title, head.inflate(-10, 0), Style(14, "display", align="centre").light())
        x, number = row.x + _HEAD, 0
        for (share, faces), width in zip(by_share(throw.score), widths, strict=True):
            bonus = 26 if share.bonus else 0
            pitch = min(_DIE + 4, (width - 6 - bonus) / max(1, len(faces)))
            left = x + (width - pitch * len(faces) - bonus) / 2
            for face in faces:
                number += 1
                self._draw_die(canvas, face, FRect(left + 2, row.y + 4, _DIE, _DIE), share, number)
                left += pitch
            if bonus:
                canvas.text(f"{'+' * bool(faces)}{share.bonus}", FRect(left, row.y + 4, 28, _DIE), _BONUS)
            canvas.text(source_name(self.setup, share), FRect(x, row.y + _DIE + 7, width, 18), _LABEL)
            x += width
        total = FRect(row.right - _TOTAL + 8, row.y + 1, _TOTAL - 8, _DIE + 6)
        canvas.well(total, 8, faded(SOOT, 130))
        if self.tumble >= 1:
            canvas.text(str(throw.score.total), total, Style(24, "display", align="centre").light())

    def _draw_die(self, canvas: Canvas, face: int, box: FRect, share: Share, number: int) -> None:
        # Each die has its own made-up path and settles at its own moment.
        left = 1 - min(1, self.tumble / (0.7 + number * 37 % 30 / 100))
        if left:
            face = (face + number + int(left * 9)) % 6 + 1
            box = box.move(-70 * (1 - ease_out(1 - left)), -abs(cos(left * 8 + 1.57)) * 30 * left)
        canvas.die(face, box, self._colour(share), angle=left**2 * (400 + number * 53 % 200))
