"""Lines side by side. The page steps through them together, with no help from Python."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from ...formats import words
from ...formats.pictures import frames, svg
from ...model.errors import LucieError
from ...model.game import Game
from ...model.tree import Node
from ..protocol.views import Common, CompareView, Line
from .screen import Screen, Stage


class CompareScreen(Screen):
    """Each game's main line; of a single game, the lines that part at its first fork."""

    def __init__(self, stage: Stage, games: Sequence[Game]) -> None:
        lines = [(game, [*game.root.main_line()]) for game in games]
        if len(lines) == 1 and (fork := next((n for n in lines[0][1] if n.children[1:]), None)):
            lines = [(games[0], [fork, *rival.main_line()]) for rival in fork.children]
        if len(lines) < 2:
            raise LucieError("Compare needs two or more games, or one with a variation")
        super().__init__(stage, games[0])
        self._lines = [(game, nodes, _title(game, nodes, lines)) for game, nodes in lines]

    def view(self, common: Common) -> CompareView:
        lines: list[Line] = [
            {
                "title": title,
                "steps": [frames.step(n, self.ids, frames.frame(game, n)) for n in nodes],
            }
            for game, nodes, title in self._lines
        ]
        return {**common, "mode": "compare", "lines": lines}

    def fallback(self) -> str:
        """Each line's end, with its comments."""
        parts = []
        for _, nodes, title in self._lines:
            end = nodes[-1]
            picture = svg.as_html(svg.draw(end.position, end.note, (title, "")), end.position)
            comments = "".join(f"<p>{escape(n.note.comment)}</p>" for n in nodes if n.note.comment)
            parts.append(f'<div style="flex:1 1 300px">{picture}{comments}</div>')
        return f'<div style="display:flex;flex-wrap:wrap;gap:8px">{"".join(parts)}</div>'


def _title(game: Game, nodes: list[Node], lines: Sequence[tuple[Game, list[Node]]]) -> str:
    """The game's own title if it tells the lines apart, else the move where this one parts."""
    title = game.tags.get("Title")
    others = [line for _, line in lines if line is not nodes]
    if title and sum(other.tags.get("Title") == title for other, _ in lines) == 1:
        return title
    if all(line[0].position == nodes[0].position for line in others):
        for at, node in enumerate(nodes):
            if not any(node.position in [n.position for n in line[at : at + 1]] for line in others):
                return f"{node.label} first" if at == 1 else f"{node.depth}. {node.label}"
    return words.name_of(game)
