"""A game as a chess book would set it, for paper or as Markdown."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import Literal, NamedTuple

from ..model.game import Game
from ..model.moves import REDEAL
from ..model.position import Position
from ..model.tree import Node
from . import words
from .pictures import svg
from .pictures.diagram import diagram
from .pictures.html import offline_html

_DEEPEST = 4  # variations within variations are set in no further
_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")
_STYLE = """
@page { margin: 18mm }
html { font: 11pt/1.45 Georgia, serif; color: #000; background: #fff }
main { max-width: 160mm; margin: auto; overflow-wrap: anywhere }
h1 { font-size: 1.6em } h2 { font-size: 1.15em; margin: 1.2em 0 .3em; break-after: avoid }
p { margin: .45em 0; white-space: pre-wrap; orphans: 2; widows: 2 }
img { display: block; margin: .7em 0; max-width: 100%; break-inside: avoid; break-before: avoid }
section.exercise { break-inside: avoid } section.key { break-before: page }
.moves { font-weight: bold }
.aside { border-left: 1px solid #888; padding-left: .8em; font-size: .92em }
.aside.moves { font-weight: normal; font-style: italic }
.lines { height: 2em; margin: 0; border-bottom: 1px dotted #777 }
"""


class Block(NamedTuple):
    """A paragraph, or the diagram of `position`. "lines" is room to write; `depth` sets it in."""

    kind: Literal["text", "moves", "diagram", "lines"]
    text: str = ""
    position: Position | None = None
    depth: int = 0


class Section(NamedTuple):
    heading: str
    blocks: Sequence[Block]
    kind: Literal["game", "exercise", "key"] = "game"


def of_game(game: Game) -> tuple[str, list[Section]]:
    """An article's title and sections."""
    title, subtitle = words.heading(game)
    about = " · ".join(filter(None, (subtitle, game.tags.get("Annotator"))))
    return title, [Section("", [Block("text", about), *game_blocks(game.root)])]


def game_blocks(root: Node) -> Iterator[Block]:
    """Diagrams stand at the start, at each redeal, and at each annotated move of the main line."""
    moves: list[str] = []
    waiting, last_depth = [(root, 0)], 0
    while waiting:
        node, depth = waiting.pop()
        if moves and depth != last_depth:
            yield Block("moves", "  ".join(moves), depth=last_depth)
            moves = []
        last_depth, note = depth, node.note
        if node.move:
            moves.append(f"{node.depth}. {node.label}{note.glyph}".replace(" ", "\N{NBSP}"))
        is_first = not node.parent or node is node.parent.children[0]
        rivals = node.parent.children[1:] if node.parent and is_first else []
        is_drawn = not depth and (
            not node.move or node.move == REDEAL or note.comment or note.glyph
        )
        if moves and (is_drawn or note.comment or rivals or not node.children):
            yield Block("moves", "  ".join(moves), depth=depth)
            moves = []
        if is_drawn:
            yield Block("diagram", position=node.position)
        if note.comment:
            yield Block("text", note.comment, depth=depth)
        waiting += [(child, depth) for child in node.children[:1]]
        waiting += [(rival, min(depth + 1, _DEEPEST)) for rival in reversed(rivals)]


def as_html(title: str, sections: Sequence[Section]) -> str:
    def block(it: Block) -> str:
        if it.position:
            return svg.as_html(diagram(it.position), it.position)
        style = f' style="margin-left:{1.2 * it.depth:.1f}em"' * bool(it.depth)
        return f'<p class="{it.kind}{" aside" * bool(it.depth)}"{style}>{_plain(it.text)}</p>'

    body = "".join(
        f'<section class="{kind}">{f"<h2>{_plain(heading)}</h2>" * bool(heading)}'
        f"{''.join(map(block, blocks))}</section>"
        for heading, blocks, kind in sections
    )
    title = _plain(title)
    return offline_html(title, _STYLE, f"<body><main><h1>{title}</h1>{body}</main></body>", "")


def as_markdown(title: str, sections: Sequence[Section], keep: Callable[[str], str]) -> str:
    """`keep` stores a picture, and gives its address."""

    def block(it: Block) -> str:
        if it.position:
            return f"![{_escaped(svg.describe(it.position))}]({keep(diagram(it.position))})"
        if it.kind == "lines":
            return "\\_" * 60
        text = f"**{_escaped(it.text)}**" if it.kind == "moves" else _escaped(it.text)
        return "> " * it.depth + text

    parts = [f"# {_escaped(title)}"]
    for heading, blocks, _ in sections:
        parts += [f"## {_escaped(heading)}"] * bool(heading)
        parts += filter(None, map(block, blocks))
    return "\n\n".join(parts) + "\n"


def _plain(text: str) -> str:
    return escape(svg.legible(text))


def _escaped(text: str) -> str:
    """On one line, with every sign that Markdown could act on made plain."""
    one_line = " ".join(filter(None, re.split(r"[^\S\xa0]+", svg.legible(text))))
    return _MARKUP.sub(r"\\\g<0>", one_line)
