"""The checker's findings as a list or, where it has none, a few figures about the town."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Rect

from game.shootout.ground import ground_of
from game.towns.checker import Finding, seats_that_fit
from game.towns.town import Town
from game.ui.kit import (
    NOTE,
    SMALL,
    Canvas,
    Drawing,
    Label,
    Look,
    Scroll,
    Tile,
    Widget,
    inset,
    rows,
)
from game.ui.kit.palette import BLOOD, INK, OCHRE, SAGE, faded
from game.ui.workshop.bench import MOST_MARKED, Bench, draw_number


def report(
    canvas: Canvas, box: Rect, findings: list[Finding], bench: Bench | None, figures: dict[str, str]
) -> Iterator[Widget]:
    if not findings:
        yield Drawing(box, partial(_draw_all_clear, figures))
        return
    inside, shown = Scroll.inside(box), findings[:MOST_MARKED]
    heights = [canvas.text_height(finding.message, inside.w - 42, SMALL) + 14 for finding in shown]
    *cells, last = rows(inside, *heights, 44, gap=4)
    tiles: list[Widget] = [
        Tile(
            cell,
            partial(_draw_finding, bench, number, finding),
            partial(bench.show, finding) if bench else None,
            key=f"finding {number}",
        )
        for number, (finding, cell) in enumerate(zip(shown, cells, strict=True), 1)
    ]
    if more := len(findings) - len(shown):
        tiles.append(Label(last, f"And {more:,} more: 'shootouts map check' lists them all.", NOTE))
    yield Scroll(box, tiles, key="findings")


def _draw_finding(
    bench: Bench | None, number: int, finding: Finding, canvas: Canvas, box: Rect, look: Look
) -> None:
    picked = bench is not None and bench.picked is finding
    if picked or look.lit:
        canvas.rounded(box, faded(OCHRE, 120 if picked else 60))
    mark = FRect(box.x + 5, box.y + 7, 22, 22)
    if finding.error:
        canvas.icon("warning", mark, BLOOD)
    else:
        draw_number(canvas, mark, number, picked)
    words = Rect(box.x + 36, box.y + 6, box.w - 42, box.h - 8)
    canvas.text(finding.message, words, SMALL.but(colour=BLOOD if finding.error else INK), top=True)


def figures_of(town: Town) -> dict[str, str]:
    ground, board = ground_of(town.board), town.board
    room = len(ground.area)
    return {
        "Squares to stand on": f"{room:,}",
        "Indoors": f"{sum(map(board.indoors, ground.area)) / room:.0%}",
        "Seats that fit": str(seats_that_fit(ground)),
        "Suggested starts": str(len(town.starts)),
        "Labels": str(len(town.labels)),
        "Layers": str(len(town.picture.layers)),
    }


def _draw_all_clear(figures: dict[str, str], canvas: Canvas, box: Rect, look: Look) -> None:
    mark, words, *lines = rows(inset(box, 14, 20), 48, 64, *[30] * len(figures), gap=4)
    canvas.icon("check", mark, SAGE)
    canvas.text("The checker finds nothing wrong with this town.", words, NOTE.but(17).centred(), top=True)
    for line, (name, value) in zip(lines, figures.items(), strict=True):
        canvas.rounded(Rect(line.x, line.y - 2, line.w, 1), faded(INK, 50), 0)
        canvas.text(name, line, SMALL.but(16))
        canvas.text(value, line, SMALL.but(16, "bold", align="right"))
