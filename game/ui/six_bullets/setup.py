"""Who is at the table, and how the story starts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import sample

from pygame import Rect

from game.ai.six_bullets.seats import STYLES
from game.six_bullets.pieces import Options, Seat, Setup
from game.six_bullets.rules.chapters import SEATS
from game.ui.kit import (
    FILL,
    NOTE,
    Button,
    Canvas,
    Choice,
    Drawing,
    Label,
    Look,
    Panel,
    Rule,
    Style,
    Toggle,
    Widget,
    centred,
    columns,
    grid,
    images,
    inset,
    rows,
)
from game.ui.kit.palette import GOLD, RUST, SOOT, faded
from game.ui.scene import Scene
from game.ui.six_bullets import launch
from game.ui.six_bullets.limits import Limits
from game.ui.six_bullets.menu import TABLE_HABITS
from game.ui.writing import Writing

_NAMES = ("Star", "Spade", "Horseshoe", "Diamond")  # After the seats' emblems, for those who never type.
_LONGEST_NAME = 24
_PITCH = (
    "Tell a story of revenge together, backwards: from the last body to the first wrong. "
    "No game master, no score, and no need to type."
)
_PERSON = "A person"
_STARTS = {
    False: (
        "Slow-burning",
        "One of you is the protagonist, and the rest play her six enemies. Best for a first story.",
    ),
    True: ("Quick-draw", "Two players open with a duel, and whoever is left standing is the protagonist."),
}
_OPTIONS = {
    "cliffhanger": (
        "Cliffhanger epilogue",
        "Stop the epilogue short, return to it when you like, and finish it last.",
    ),
    "tight_chambers": (
        "Tight chambers",
        "House rule: three dice an attribute, two character attributes a side. It keeps late chapters close.",
    ),
    "spare_aftermath": ("Spare aftermath dice", "House rule: an aftermath die may be kept as a spare."),
    "empty_reward_posse": ("Fresh reward posse", "House rule: the reward posse starts every chapter empty."),
}
_HEADING = Style(18, "display", RUST)


class SetupScene(Scene):
    music = "music_table"

    def __init__(self) -> None:
        self.seats = [Seat(name) for name in _NAMES[:2]]
        self.protagonist = 0
        self.quick_draw = False
        self.options = Options()
        self.habits = dict.fromkeys(TABLE_HABITS, False)
        self.lines: tuple[str, ...] = ()
        self.veils: tuple[str, ...] = ()

    def draw_under(self, canvas: Canvas) -> None:
        canvas.surface.blit(images.cropped("six_bullets.jpg", canvas.surface.size, anchor=0))

    def build(self, area: Rect) -> Iterator[Widget]:
        form, poster = columns(centred(area, 1240, 684), 700, FILL, gap=20)
        credit, title, _, pitch, guided = rows(poster, 22, 118, FILL, 84, 50, gap=4)
        yield Label(title, "Six Bullets\nfor Vengeance", Style(46, "display").light(GOLD).centred())
        yield Label(credit, "After Andrew Kenrick’s game", Style(19, "italic").light().centred())
        yield Drawing(pitch, lambda canvas, box, look: canvas.rounded(box, faded(SOOT, 170), 10))
        yield Label(inset(pitch, 14, 4), _PITCH, Style(18).light().centred())
        yield Button(
            centred(guided, 340, guided.h),
            "Learn with one chapter",
            partial(launch.start_guided_chapter, self.app),
            icon="hint",
        )
        yield Panel(form)
        parts = rows(inset(form, 30, 22), 34, 4 * 46, 8, 40, 44, 8, 3 * 38, 40, FILL, 52, gap=9)
        heading, seats, rule, starts, about, other_rule, toggles, limits, _, foot = parts
        heading, solo = columns(heading, FILL, 170)
        yield Label(heading, "Who is at the table", _HEADING.but(22))
        yield Button(
            solo,
            "Play alone",
            self._solo,
            icon="robot",
            tooltip="You as the protagonist, against three computer players.",
        )
        for seat, row in enumerate(rows(seats, *[40] * SEATS[-1], gap=8)):
            if seat < len(self.seats):
                yield from self._seat_row(row, seat)
            elif seat == len(self.seats):
                yield Button(row.move(46, 0).move_to(width=160), "Add a player", self._add, icon="plus")
        yield from (Rule(rule), Rule(other_rule))
        for box, (quick, (name, _)) in zip(columns(starts, FILL, FILL), _STARTS.items(), strict=True):
            yield Button(
                box, name, partial(setattr, self, "quick_draw", quick), selected=quick == self.quick_draw
            )
        yield Label(about, _STARTS[self.quick_draw][1], NOTE.but(17).centred())
        cells = iter(grid(toggles, 6, 2, 34, 4))
        for option, (name, meaning) in _OPTIONS.items():
            yield Toggle(
                next(cells),
                name,
                getattr(self.options, option),
                partial(self._option, option),
                Style(18),
                tooltip=meaning,
            )
        for habit, name in TABLE_HABITS.items():
            yield Toggle(
                next(cells), name, self.habits[habit], partial(self.habits.__setitem__, habit), Style(18)
            )
        button, chosen = columns(limits, 230, FILL)
        yield Button(
            button,
            "Lines and veils",
            lambda: self.app.push(Limits(self.lines, self.veils, self._limit)),
            icon="moon",
        )
        yield Label(
            chosen,
            ", ".join(self.lines + self.veils) or "Agree on anything to leave out, or keep off screen.",
            NOTE.but(16),
        )
        back, begin = columns(foot, 170, FILL)
        yield Button(back, "Back", self.close, icon="left")
        yield Button(begin, "Begin at the end", self._begin, "primary", autofocus=True)

    def _seat_row(self, row: Rect, seat: int) -> Iterator[Widget]:
        mark, name, player, role, drop = columns(row, 38, 160, FILL, 130, 40, gap=8)
        sitting = self.seats[seat]

        def emblem(canvas: Canvas, box: Rect, look: Look) -> None:
            canvas.emblem(seat, box)

        yield Drawing(mark, emblem)
        rename = Writing("This player’s name", sitting.name, partial(self._rename, seat), _LONGEST_NAME)
        yield Button(name, sitting.name, partial(self.app.push, rename), icon="quill", key=f"name {seat}")
        players = {_PERSON: _PERSON} | {style: f"Computer: {style}" for style in STYLES}
        style = sitting.style if sitting.computer else _PERSON
        yield Choice(
            player,
            players,
            style,
            partial(self._seat_player, seat),
            arrows=False,
            key=f"player {seat}",
            tooltip=STYLES.get(style),
        )
        if not self.quick_draw:
            hero = seat == self.protagonist
            choose = partial(setattr, self, "protagonist", seat)
            yield Button(
                role, "Protagonist" if hero else "Antagonist", choose, selected=hero, key=f"role {seat}"
            )
        few = "It takes two. Any seat can be the computer." if len(self.seats) == SEATS[0] else None
        yield Button(
            drop,
            "",
            partial(self._drop, seat),
            icon="close",
            key=f"drop {seat}",
            tooltip="Remove this seat",
            why_not=few,
        )

    def _add(self, style: str = "") -> None:
        name = next(
            each
            for each in (*_NAMES[len(self.seats) :], *_NAMES)
            if all(each != seat.name for seat in self.seats)
        )
        self.seats.append(Seat(name, bool(style), style))

    def _drop(self, seat: int) -> None:
        del self.seats[seat]
        self.seats = [
            replace(each, name=_NAMES[at]) if each.name in _NAMES else each
            for at, each in enumerate(self.seats)
        ]
        self.protagonist = 0 if seat == self.protagonist else self.protagonist - (seat < self.protagonist)

    def _solo(self) -> None:
        self.seats, self.protagonist, self.quick_draw = [Seat(self.seats[0].name)], 0, False
        for style in sample(list(STYLES), SEATS[-1] - 1):
            self._add(style)

    def _rename(self, seat: int, name: str) -> None:
        self.seats[seat] = replace(self.seats[seat], name=" ".join(name.split()))

    def _seat_player(self, seat: int, style: str) -> None:
        self.seats[seat] = Seat(self.seats[seat].name, style != _PERSON, "" if style == _PERSON else style)

    def _option(self, option: str, value: bool) -> None:
        self.options = replace(self.options, **{option: value})

    def _limit(self, lines: tuple[str, ...], veils: tuple[str, ...]) -> None:
        self.lines, self.veils = lines, veils

    def _begin(self) -> None:
        by_lot = sample(range(len(self.seats)), len(self.seats))
        first, second, *_ = sorted(by_lot, key=lambda seat: self.seats[seat].computer)
        duellists = (first, second) if self.quick_draw else None
        setup = Setup(tuple(self.seats), self.protagonist, duellists, self.lines, self.veils, self.options)
        launch.start_story(self.app, setup, dict(self.habits))
