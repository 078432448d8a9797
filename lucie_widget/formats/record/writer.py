"""Write a game as a record: one move a line, so that a diff shows just what changed."""

from __future__ import annotations

from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import Move
from ...model.notes import NO_NOTE
from ...model.position import Position
from ...model.rules import check_plain
from ...model.tree import Node
from ..text import limits
from ..text.decoding import is_too_large
from .notes import comment_text
from .tags import tag_lines

_INDENT = "  "
_DEEPEST_INDENT = 8


def write_record(game: Game) -> str:
    check_plain(game.rules)
    _check_fans(game.root.position)
    opening = comment_text(game.root.note)
    body = ([opening] if opening else []) + _move_lines(game.root)
    text = "\n".join(tag_lines(game) + (["", *body] if body else [])) + "\n"
    if is_too_large(text):
        raise _refusal(limits.TOO_LARGE)
    return text


def write_study(games: list[Game]) -> str:
    if len(games) > limits.MAX_CHAPTERS:
        raise _refusal(limits.TOO_MANY_CHAPTERS, "study")
    if sum(len(node.children) for game in games for node in game.root.walk()) > limits.MAX_MOVES:
        raise _refusal(limits.TOO_MANY_MOVES, "study")
    text = "\n".join(map(write_record, games))
    if is_too_large(text):
        raise _refusal(limits.TOO_LARGE, "study")
    return text


def _move_lines(root: Node) -> list[str]:
    lines: list[str] = []
    # A node to write and the rivals to write after it; or None, where a variation ends.
    waiting: list[tuple[Node, list[Node] | None] | None] = []
    if root.children:
        waiting.append((root.children[0], root.children[1:]))
    depth = 0
    while waiting:
        if (task := waiting.pop()) is None:
            lines[-1] += ")"
            depth -= 1
            continue
        node, rivals = task
        if rivals is None:  # the node is itself a rival, and opens a variation
            depth += 1
            waiting.append(None)
        if depth > limits.MAX_DEPTH:
            raise _refusal(limits.TOO_DEEP)
        if len(lines) == limits.MAX_MOVES:
            raise _refusal(limits.TOO_MANY_MOVES)
        indent = _INDENT * min(depth, _DEEPEST_INDENT)
        lines.append(f"{indent}{'(' if rivals is None else ''}{_step_text(node)}")
        if node.children:
            waiting.append((node.children[0], node.children[1:]))
        if rivals:
            waiting.extend((rival, None) for rival in reversed(rivals))
    return lines


def _step_text(node: Node) -> str:
    text = f"{node.depth}. {node.move}{node.note.glyph}"
    if not isinstance(node.move, Move):
        _check_fans(node.position)
        text += f" <{node.position}>"
    if node.note is not NO_NOTE and (comment := comment_text(node.note)):
        text += f" {comment}"
    return text


def _check_fans(position: Position) -> None:
    if len(position.fans) > limits.MAX_FANS:
        raise _refusal(limits.TOO_MANY_FANS)


def _refusal(limit: str, what: str = "game") -> LucieError:
    return LucieError(f"this {what} cannot be saved, because {limit}")
