"""Widgets and the means to draw them. Scenes import what they need from here."""

from game.ui.kit import images, palette, shapes
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Art, Canvas
from game.ui.kit.controls import Choice, Slider, Toggle
from game.ui.kit.layout import FILL, centred, columns, grid, inset, rows
from game.ui.kit.scroll import Scroll
from game.ui.kit.text import BODY, HEADING, NOTE, SMALL, STRONG, TITLE, Style
from game.ui.kit.widget import Look, Pointer, Tip, Widget
from game.ui.kit.widgets import Button, Drawing, Label, Panel, Picture, Rule, Tile, painting

__all__ = [
    "BODY",
    "FILL",
    "HEADING",
    "NOTE",
    "SMALL",
    "STRONG",
    "TITLE",
    "Art",
    "Button",
    "Canvas",
    "Choice",
    "Drawing",
    "Label",
    "Look",
    "Panel",
    "Picture",
    "Pointer",
    "Rule",
    "Scroll",
    "Slider",
    "Style",
    "Tile",
    "Tip",
    "Toggle",
    "Widget",
    "cached",
    "centred",
    "columns",
    "grid",
    "images",
    "inset",
    "painting",
    "palette",
    "rows",
    "shapes",
]
