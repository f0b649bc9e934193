"""Who won, and each seat's story. Also shows the standings of a game that is still going."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.shootout.procedures.scoring import standing
from game.shootout.state import Shootout
from game.table.match import Match
from game.table.rules import Finished
from game.table.words import counted
from game.ui.cards import portrait_of
from game.ui.kit import (
    FILL,
    TITLE,
    Button,
    Canvas,
    Drawing,
    Label,
    Look,
    Style,
    Widget,
    centred,
    columns,
    images,
    inset,
    rows,
)
from game.ui.kit.palette import BLOOD, BONE, FADED_INK, GOLD, INK, RUST, SAGE, SAND, SEATS, SOOT, faded
from game.ui.scene import Scene
from game.ui.shootout.narration import card_names, result_line
from game.ui.shootout.tally import Tally, tally

# A press that was meant to skip the last shot must not start a rematch.
_DEAF_SECONDS = 0.8


class Results(Scene):
    def __init__(
        self,
        match: Match[Shootout],
        rematch: Callable[[], object],
        watch: Callable[[], object],
        leave: Callable[[], object],
        bounty: bool,
    ) -> None:
        self.match, self._bounty = match, bounty
        self._rematch, self._watch, self._leave = rematch, watch, leave
        self.state = state = match.state
        self.tallies = tally(
            len(state.characters), (event for step in match.history() for event in step.events)
        )
        self.winners = state.pending.winners if isinstance(state.pending, Finished) else None

    def on_open(self) -> None:
        self._deaf_for = self.app.settings.duration(_DEAF_SECONDS) if self.winners is not None else 0

    def update(self, seconds: float) -> bool:
        self._deaf_for -= seconds
        return False

    def on_control(self, control: str) -> bool:
        return self._deaf_for > 0

    def _rank(self, seat: int) -> tuple[float, ...]:
        state = self.state
        if state.setup.never_ending:
            return seat in (self.winners or ()), standing(state, seat)
        deaths = self.tallies[seat].deaths
        return seat in (self.winners or ()), deaths[-1][0] if deaths else state.round + 1

    def build(self, area: Rect) -> Iterator[Widget]:
        state, setup = self.state, self.state.setup
        title, subtitle, posters, buttons = rows(centred(area, 1240, 690), 56, 24, FILL, 50, gap=12)
        headline = "The standings" if self.winners is None else result_line(setup, self.winners)
        yield Label(title, headline, TITLE.but(42).light(GOLD).centred())
        after = f"{setup.town_title or 'The town'}, after {counted(state.round, 'round')}"
        yield Label(subtitle, after, Style(18, "italic", align="centre").light(SAND))
        seats = sorted(range(len(setup.seats)), key=self._rank, reverse=True)
        row = centred(inset(posters, 0, 6), min(posters.w, 262 * len(seats)), posters.h - 12)
        for seat, box in zip(seats, columns(row, *[FILL] * len(seats), gap=12), strict=True):
            yield Drawing(box, partial(self._paint_poster, seat), key=f"poster {seat}")
        entries: list[tuple[str, str, Callable[[], object]]] = [("Back to the town", "map", self.close)]
        if self.winners is not None:
            entries.insert(0, ("Rematch", "rotate", partial(self._then, self._rematch)))
            entries.append(("Watch replay", "play", self._watch))
        leave = partial(self._then, self._leave)
        # After a showdown that was won, the way on matters more than a rematch.
        entries = (
            [("Collect the bounty", "star", leave), *entries]
            if self._bounty
            else [*entries, ("Leave", "flag", leave)]
        )
        places = columns(centred(buttons, 240 * len(entries), buttons.h), *[FILL] * len(entries))
        for number, ((label, icon, run), box) in enumerate(zip(entries, places, strict=True)):
            yield Button(box, label, run, "plain" if number else "primary", icon, autofocus=not number)

    def _then(self, run: Callable[[], object]) -> None:
        self.close()
        run()

    def _story(self, seat: int) -> str:
        setup, own = self.state.setup, self.tallies[seat]
        if setup.never_ending:
            fate = f"{counted(standing(self.state, seat), 'point')}, {counted(len(own.deaths), 'death')}."
        elif not own.deaths:
            life = self.state.characters[seat].life(setup.faces)
            fate = f"Still standing, with {counted(len(life), 'Life card')}."
        else:
            when, killer = own.deaths[-1]
            cause = (
                "the noon sun"
                if killer is None
                else "their own dynamite"
                if killer == seat
                else setup.name(killer)
            )
            fate = f"Fell to {cause} in round {when}."
        if not own.finds:
            return fate
        more = f", and {len(own.finds) - 2} more" if own.finds[2:] else ""
        return f"{fate}\nFound {card_names(setup, tuple(own.finds[-2:]))}{more}."

    def _paint_poster(self, seat: int, canvas: Canvas, box: Rect, look: Look) -> None:
        setup, won = self.state.setup, seat in (self.winners or ())
        if won:
            canvas.shadow(box.inflate(10, 10), 12, 12, faded(GOLD, 230))
        canvas.panel(box)
        name, face, story, figures, luck = rows(inset(box, 16, 12), 42, 160, 74, 132, FILL, gap=6)
        canvas.text(setup.name(seat), name, Style(21, "display", align="centre"))
        face = centred(face, 150, face.h)
        portrait = f"portraits/{portrait_of(setup.seats[seat].gunslinger)}.png"
        canvas.picture(lambda size: images.cropped(portrait, size, 4, 0.2), face)
        if not (won or self.state.characters[seat].alive or setup.never_ending):
            canvas.rounded(face, faded(SOOT, 90), 3)
        canvas.rounded(face, SEATS[seat].colour, 3, 3)
        canvas.emblem(seat, Rect(face.right - 22, face.y - 6, 30, 30))
        if stamp := (
            "Winner" if won else "" if self.state.characters[seat].alive or setup.never_ending else "Dead"
        ):
            ribbon = Rect(face.x - 6, face.bottom - 30, face.w + 12, 30)
            canvas.plate(ribbon, GOLD if won else BLOOD, 4)
            canvas.text(stamp, ribbon, Style(18, "display", INK if won else BONE, "centre"))
        canvas.text(self._story(seat), story, Style(14, "italic", align="centre"))
        _paint_figures(canvas, figures, self.tallies[seat], self.state.characters[seat].kills)
        _paint_luck(canvas, luck, self.tallies[seat])


def _paint_figures(canvas: Canvas, box: Rect, own: Tally, kills: int) -> None:
    figures = {
        "Kills": str(kills),
        "Shots fired": str(own.shots),
        "Attacks that hit": f"{own.hits} of {own.attacks}",
        "Damage": str(own.damage),
        "Best roll": str(own.best_roll or "–"),
        "Fumbles": str(own.fumbles),
    }
    for (label, value), line in zip(figures.items(), rows(box, *[FILL] * len(figures), gap=0), strict=True):
        canvas.rounded(line.move_to(height=1), faded(FADED_INK, 70), 0)
        canvas.text(label, line, Style(14))
        canvas.text(value, line, Style(15, "display", align="right"))


def _paint_luck(canvas: Canvas, box: Rect, own: Tally) -> None:
    words, gauge = rows(box, FILL, 10, gap=2)
    pips = round(own.luck)
    luck = f"{counted(abs(pips), 'pip')} {'over' if pips > 0 else 'under'} par" if pips else "dead on par"
    told = f"Luck: {luck} in {len(own.faces)} dice" if own.faces else "No dice rolled"
    canvas.text(told, words, Style(13, align="centre"))
    canvas.well(gauge, 5, faded(INK, 60))
    length = max(2, round(gauge.w / 2 * min(1, abs(own.luck_in_deviations) / 3)))
    bar = Rect(gauge.centerx - length * (own.luck < 0), gauge.y + 1, length, gauge.h - 2)
    canvas.rounded(bar, SAGE if own.luck >= 0 else RUST, 4)
    canvas.rounded(Rect(gauge.centerx - 1, gauge.y - 3, 2, gauge.h + 6), INK, 0)
