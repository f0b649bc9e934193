"""Dice tumbling to the engine's result, each marked with the card or circumstance that gave it."""

from dataclasses import dataclass, field
from math import cos, prod

from pygame import FRect, Surface, Vector2

from game.shootout.cards import Face, Share
from game.shootout.contest import Score, Source
from game.shootout.setup import Setup
from game.ui.cards import CARD_COLOURS, card_image
from game.ui.kit import Canvas, Style
from game.ui.kit.canvas import painted
from game.ui.kit.palette import BONE, GOLD, OCHRE, SAND, SEATS, SOOT, Colour, faded, mix
from game.ui.shootout.narration import by_share, source_name
from game.ui.shootout.table.effects import ease_out
from game.ui.shootout.table.lens import Lens

_DIE, _ROW, _HEAD, _TOTAL, _PRIZE = 32, 62, 104, 62, 116
PRIZE_CARD = (100, 140)
_ELBOW_ROOM = 24
_TITLE = Style(14, "display", align="centre").light()
_SUM = Style(24, "display", align="centre").light()
_VERDICT = Style(19, "display", align="centre").light(GOLD)
_LABEL = Style(12, align="centre").light(SAND)
_BONUS = Style(16, "display", align="centre").light()
STYLES = (_TITLE, _SUM, _VERDICT, _LABEL, _BONUS)


@dataclass(frozen=True)
class Throw:
    title: str
    seat: int | None
    score: Score


_Words = tuple[str, FRect, Style]


@dataclass
class _Tray:
    """Where each thing lies on the felt."""

    size: Vector2
    heads: list[tuple[Colour, FRect]] = field(default_factory=list)
    wells: list[FRect] = field(default_factory=list)
    labels: list[_Words] = field(default_factory=list)
    dice: list[tuple[int, Colour, FRect]] = field(default_factory=list)
    totals: list[_Words] = field(default_factory=list)
    felt: Surface = field(init=False)
    settled: bool = False  # The dice and totals are then part of the felt's picture.

    def paint_felt(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, "felt")
        for colour, place in self.heads:
            canvas.plate(place.move(box.topleft), colour)
        for place in self.wells:
            canvas.well(place.move(box.topleft), 8, faded(SOOT, 130))
        _write(canvas, box, self.labels)


def _write(canvas: Canvas, tray: FRect, texts: list[_Words]) -> None:
    for words, place, style in texts:
        canvas.text(words, place.move(tray.topleft), style)


@dataclass
class DiceShow:
    """`tumble` runs from 0, when the dice leave the hand, to 1, when they lie still."""

    setup: Setup
    throws: list[Throw]
    keep_clear: list[Vector2]
    verdict: str = ""
    prize: Face | None = None
    tumble: float = 0
    _trays: dict[tuple[float, ...], _Tray] = field(default_factory=dict, init=False)

    def draw(self, lens: Lens) -> None:
        canvas = lens.canvas
        if (fit := (canvas.scale, canvas.text_scale, lens.bounds.w)) not in self._trays:
            self._trays = {fit: self._lay_out(canvas, lens.bounds.w - 20)}
        tray = self._trays[fit]
        box = self._place(lens, FRect((0, 0), tray.size))
        if self.tumble >= 1 and not tray.settled:
            tray.settled = True
            felt = Canvas(tray.felt, canvas.text_scale, canvas.scale)
            self._draw_roll(felt, tray, box.move_to(center=Vector2(tray.felt.size) / 2 / canvas.scale))
        canvas.place(tray.felt, box)
        if not tray.settled:
            self._draw_roll(canvas, tray, box)

    def _draw_roll(self, canvas: Canvas, tray: _Tray, box: FRect) -> None:
        for number, (face, colour, place) in enumerate(tray.dice, 1):
            self._draw_die(canvas, face, place.move(box.topleft), colour, number)
        card = FRect((box.right - _PRIZE - 2, box.y + 12), PRIZE_CARD)
        if tray.settled:
            _write(canvas, box, tray.totals)
        if self.prize and tray.settled:
            canvas.place(card_image(self.prize, canvas.pixels(card).size), card)
        elif self.prize:
            canvas.picture("tokens/mystery.png", card.inflate(-16, -16))

    def _place(self, lens: Lens, box: FRect) -> FRect:
        """Wherever hides least of the action."""
        room = lens.bounds.inflate(-20, -20)
        corners = ("midbottom", "bottomleft", "bottomright", "midtop", "topleft", "topright")
        places = [box.move_to(**{corner: getattr(room, corner)}) for corner in corners]
        subjects = [lens.box(point, 2.5) for point in self.keep_clear]
        return min(places, key=lambda place: sum(prod(place.clip(one).size) for one in subjects))

    def _lay_out(self, canvas: Canvas, widest: float) -> _Tray:
        widths = [[self._width(canvas, share) for share in throw.score.shares] for throw in self.throws]
        prize = _PRIZE if self.prize else 0
        frame, needed = _HEAD + _TOTAL + 24 + prize, max(map(sum, widths))
        width = min(widest, frame + needed + _ELBOW_ROOM)
        height = max(_ROW * len(self.throws) + (44 if self.verdict else 16), 164 if prize else 0)
        tray = _Tray(Vector2(width, height))
        row = FRect(12, 38 if prize else 10, width - 24 - prize, _ROW)
        for throw, shares in zip(self.throws, widths, strict=True):
            self._lay_out_throw(tray, throw, row, [share * (width - frame) / needed for share in shares])
            row.y += _ROW
        tray.totals.append((self.verdict, row.move_to(height=26, y=row.y - 2), _VERDICT))
        size = canvas.pixels(FRect((0, 0), tray.size)).size
        tray.felt = painted(tray.paint_felt, size, canvas.scale, canvas.text_scale)
        return tray

    def _width(self, canvas: Canvas, share: Share) -> float:
        dice = share.dice * (_DIE + 4) + (26 if share.bonus else 0)
        return max(dice, canvas.text_width(source_name(self.setup, share), _LABEL)) + 12

    def _colour(self, share: Share) -> Colour:
        if share.source in tuple(Source):
            return OCHRE
        return mix(CARD_COLOURS[self.setup.faces[share.source].colour], BONE, 0.12)

    def _lay_out_throw(self, tray: _Tray, throw: Throw, row: FRect, widths: list[float]) -> None:
        head = FRect(row.x, row.y + 4, _HEAD - 8, _DIE)
        tray.heads.append((SOOT if throw.seat is None else SEATS[throw.seat].colour, head))
        tray.labels.append((throw.title, head.inflate(-10, 0), _TITLE))
        x = row.x + _HEAD
        for (share, faces), width in zip(by_share(throw.score), widths, strict=True):
            bonus = 26 if share.bonus else 0
            pitch = min(_DIE + 4, (width - 6 - bonus) / max(1, len(faces)))
            left = x + (width - pitch * len(faces) - bonus) / 2
            for face in faces:
                tray.dice.append((face, self._colour(share), FRect(left + 2, row.y + 4, _DIE, _DIE)))
                left += pitch
            if bonus:
                plus = f"{'+' * bool(faces)}{share.bonus}"
                tray.labels.append((plus, FRect(left, row.y + 4, 28, _DIE), _BONUS))
            tray.labels.append(
                (source_name(self.setup, share), FRect(x, row.y + _DIE + 7, width, 18), _LABEL)
            )
            x += width
        total = FRect(row.right - _TOTAL + 8, row.y + 1, _TOTAL - 8, _DIE + 6)
        tray.wells.append(total)
        tray.totals.append((str(throw.score.total), total, _SUM))

    def _draw_die(self, canvas: Canvas, face: int, box: FRect, colour: Colour, number: int) -> None:
        # Each die has its own made-up path and settles at its own moment.
        left = 1 - min(1, self.tumble / (0.7 + number * 37 % 30 / 100))
        if left:
            face = (face + number + int(left * 9)) % 6 + 1
            box = box.move(-70 * (1 - ease_out(1 - left)), -abs(cos(left * 8 + 1.57)) * 30 * left)
        canvas.die(face, box, colour, angle=left**2 * (400 + number * 53 % 200))
