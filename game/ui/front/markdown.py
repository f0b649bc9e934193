"""A Markdown page as chapters of plain blocks, ready to be laid out."""

from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.ui.kit.text import Face


@dataclass(frozen=True)
class Run:
    words: str
    face: Face = "body"


Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Paragraph:
    runs: Runs
    depth: int = 0  # How many lists it is inside.


@dataclass(frozen=True)
class Heading:
    words: str


@dataclass(frozen=True)
class Table:
    """The first row is the header."""

    rows: tuple[tuple[Runs, ...], ...]


Block = Paragraph | Heading | Table


@dataclass(frozen=True)
class Chapter:
    title: str
    blocks: tuple[Block, ...]
    words: str  # All of it, as plain text.


_FACES: dict[str, Face] = {"strong": "bold", "em": "italic"}


def chapters(source: str) -> list[Chapter]:
    """Each heading of the first or second level starts a chapter."""
    parts: list[list[SyntaxTreeNode]] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(source)).children:
        if node.tag in ("h1", "h2") or not parts:
            parts.append([])
        parts[-1].append(node)
    return [
        Chapter(
            _plain(heading),
            tuple(block for node in body for block in _blocks(node, 0)),
            " ".join(run.words for node in (heading, *body) for run in _runs(node)),
        )
        for heading, *body in parts
    ]


def _blocks(node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    match node.type:
        case "heading":
            yield Heading(_plain(node))
        case "table":
            lines = (line for line in node.walk() if line.type == "tr")
            yield Table(tuple(tuple(tuple(_runs(cell)) for cell in line.children) for line in lines))
        case "paragraph" | "fence" | "code_block":
            if runs := tuple(_runs(node)):
                yield Paragraph(runs, depth)
        case _:
            for child in node.children:
                yield from _blocks(child, depth + (node.type == "list_item"))


def _runs(node: SyntaxTreeNode, face: Face = "body") -> Iterator[Run]:
    if node.type in ("softbreak", "hardbreak"):
        yield Run(" ", face)
    elif node.type in ("text", "code_inline", "fence", "code_block") and node.content:
        yield Run(node.content, face)
    elif node.type != "image":
        for child in node.children:
            yield from _runs(child, _FACES.get(node.type, face))


def _plain(node: SyntaxTreeNode) -> str:
    return "".join(run.words for run in _runs(node))
