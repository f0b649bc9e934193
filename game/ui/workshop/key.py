"""The strip under the town: what the lens's colours mean, and what it says of the square pointed at."""

from pygame import Rect

from game.ui.kit import (
    FILL,
    SMALL,
    Canvas,
    Look,
    columns,
    inset,
    rows,
)
from game.ui.kit.palette import SAND
from game.ui.workshop.bench import Bench
from game.ui.workshop.lenses import Lens, legend
from game.ui.workshop.trials import GAMES


def draw_key(lens: Lens, bench: Bench, canvas: Canvas, box: Rect, look: Look) -> None:
    style, x = SMALL.light(), box.x + 10
    entries = legend(lens, bench.town.board)
    key, line = rows(box, FILL, FILL, gap=0)
    for colour, name in entries:
        swatch, width = Rect(x, key.centery - 7, 14, 14), canvas.text_width(name, style)
        canvas.rounded(swatch.inflate(2, 2), SAND, 4)
        canvas.rounded(swatch, colour, 3)
        canvas.text(name, Rect(swatch.right + 6, key.y, width, key.h), style)
        x += width + 36
    status, under_pointer = columns(inset(line, 10, 0), FILL, 360)
    canvas.text(_status(lens, bench), status, style.but(colour=SAND))
    canvas.text(bench.reading(), under_pointer, style.but(face="bold", align="right"))


def _status(lens: Lens, bench: Bench) -> str:
    tally, board = bench.tally, bench.town.board
    if lens.pinned:
        return "Still looking…" if bench.looking else "Click a square to move the pin."
    if not lens.needs_trials:
        return f"{board.width} × {board.height} squares. Drag to pan, scroll to zoom."
    if not tally.games:
        return "The bots are riding in…" if bench.fighting else "The bots could not fight here."
    count = f"{tally.games} of {GAMES} games" if tally.games < GAMES else f"{GAMES} games"
    unfinished = f", {tally.unfinished} unfinished" if tally.unfinished else ""
    if lens is Lens.STARTS:
        return f"{count}{unfinished}. Fair is {tally.fair_share:.0%}. Gold rims are the map's starts."
    return f"{count}{unfinished}, {tally.rounds / tally.games:.0f} rounds on average."
