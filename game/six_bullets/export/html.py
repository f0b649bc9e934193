"""A story as one HTML page that needs no other file and runs no script."""

from html import escape

from game.six_bullets.export.tale import Order, Passage, cast_list, tell, title_of
from game.six_bullets.map_layout import CARD, lay_out
from game.six_bullets.pieces import chapter_title
from game.six_bullets.sheets import Sheets

_STYLE = """
body { margin: 0; background: #2b1b12; color: #2e1d12; font: 19px/1.6 Literata, Georgia, serif; }
main { max-width: 38em; margin: 2em auto; padding: 2em 3em; background: #f1e4c8; overflow-wrap: anywhere; }
h1, h2 { font-family: "Alfa Slab One", Rockwell, Georgia, serif; line-height: 1.2; text-align: center; }
h2 { margin-top: 2.2em; padding-top: 1em; border-top: 3px double #9c3d22; color: #9c3d22; }
h3 { font-variant: small-caps; letter-spacing: .04em; }
p { white-space: pre-line; }
.conflict { padding-left: 1em; border-left: 3px solid #b98a3c; font-size: .9em; }
.revelation { padding: .6em 1em; background: #fbf4e1; border-left: 3px solid #2f7f7a; font-weight: bold; }
.aside, .order { color: #6b5138; font-size: .9em; font-style: italic; }
.order { text-align: center; }
dt { font-weight: bold; }
.wall { margin: 2em; overflow: auto; }
.wall h2 { color: #f1e4c8; border: 0; }
.map { position: relative; margin: auto; }
.map svg { position: absolute; stroke: #d9583b; stroke-width: 4; }
.map div { position: absolute; box-sizing: border-box; padding: 6px 10px; overflow: auto; background: #f1e4c8;
  font-size: 14px; line-height: 1.25; overflow-wrap: anywhere; box-shadow: 2px 3px 6px #0008; }
.map small { display: block; color: #9c3d22; font-variant: small-caps; }
@media (max-width: 40em) { main { margin: 0; padding: 1em; } }
@media print { body, main { background: none; } .wall h2 { color: inherit; } }
"""
_ORDERS = {"story": "Told from beginning to end", "play": "Told backwards, as it was played"}


def to_html(sheets: Sheets, order: Order = "story") -> str:
    title = escape(title_of(sheets))
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<main>",
        f'<h1>{title}</h1>\n<p class="order">{_ORDERS[order]}</p>',
    ]
    for section in tell(sheets, order):
        parts += [f"<h2>{escape(section.title)}</h2>", *map(_passage, section.passages)]
    if cast := cast_list(sheets):
        rows = (f"<dt>{escape(name)}</dt><dd>{escape(about)}</dd>" for name, about in cast)
        parts += ["<h2>The cast</h2>\n<dl>", *rows, "</dl>"]
    parts += ["</main>", *(_map(sheets) if sheets.revelations else ()), "</body>\n</html>\n"]
    return "\n".join(parts)


def _passage(passage: Passage) -> str:
    words = escape(passage.words)
    return f"<h3>{words}</h3>" if passage.kind == "scene" else f'<p class="{passage.kind}">{words}</p>'


def _map(sheets: Sheets) -> list[str]:
    centres = lay_out(sheets.revelations, sheets.links)
    left, top = (min(centre[axis] for centre in centres) for axis in (0, 1))
    corners = [(x - left, y - top) for x, y in centres]
    width, height = (max(corner[axis] for corner in corners) + CARD[axis] for axis in (0, 1))
    parts = [
        '<section class="wall">\n<h2>The revelation map</h2>',
        f'<figure class="map" style="width:{width}px;height:{height}px">',
        f'<svg width="{width}" height="{height}" viewBox="{-CARD[0] // 2} {-CARD[1] // 2} {width} {height}">',
    ]
    for first, second in sheets.links:
        (x1, y1), (x2, y2) = corners[first], corners[second]
        parts.append(f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>')
    parts.append("</svg>")
    for entry, (x, y) in zip(sheets.revelations, corners, strict=True):
        box = f"left:{x}px;top:{y}px;width:{CARD[0]}px;height:{CARD[1]}px"
        parts.append(
            f'<div style="{box}"><small>{chapter_title(entry.chapter)}</small>{escape(entry.name)}</div>'
        )
    return [*parts, "</figure>\n</section>"]
