"""A game's moves and comments as plain HTML, for where no script runs."""

from __future__ import annotations

from html import escape

from ...model.tree import Node


def transcript(root: Node) -> str:
    """The main line, a paragraph to each comment, with each side line set in after its rival."""
    parts = ["<p>"]
    waiting: list[Node | str] = [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            parts.append(node)
            continue
        if node.move:
            parts.append(f"<b>{node.depth}.&nbsp;{node.label}{node.note.glyph}</b> ")
        if node.note.comment:
            parts.append(escape(node.note.comment).replace("\n", "<br>") + "</p><p>")
        waiting += node.children[:1]
        if node.parent and node is node.parent.children[0]:
            for rival in reversed(node.parent.children[1:]):
                waiting += ["</p></blockquote><p>", rival, "</p><blockquote><p>"]
    return "".join([*parts, "</p>"]).replace("<p></p>", "")
