"""The tree of a game's steps. Nothing here recurses, since a line may be 100,000 moves long."""

from __future__ import annotations

from collections.abc import Iterator

from .moves import Move, Step
from .notes import NO_NOTE, Note
from .position import Position


class Node:
    """A step and the position after it. The root has no `move`; `children[0]` is the main line."""

    __slots__ = ("children", "depth", "move", "note", "parent", "position", "visited")

    def __init__(
        self, position: Position, parent: Node | None = None, move: Step | None = None
    ) -> None:
        self.position = position
        self.parent = parent
        self.move = move
        self.depth: int = parent.depth + 1 if parent else 0
        self.note: Note = NO_NOTE
        self.children: list[Node] = []
        self.visited: Node | None = None  # the child that redo leads to

    def __repr__(self) -> str:
        return f"<step {self.depth}: {self.move or 'start'}>"

    @property
    def label(self) -> str:
        """The step in a player's words."""
        return self.move.label if isinstance(self.move, Move) else (self.move or "start").title()

    @property
    def onward(self) -> Node | None:
        """The child last visited, else the main line's."""
        return self.visited or (self.children[0] if self.children else None)

    def child(self, move: Step, position: Position) -> Node:
        """The child that this step leads to, added if it is new."""
        for child in self.children:
            if child.move == move and child.position == position:
                return child
        self.children.append(Node(position, self, move))
        return self.children[-1]

    def line(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def main_line(self) -> Iterator[Node]:
        """This node and the main line after it."""
        node = self
        yield node
        while node.children:
            node = node.children[0]
            yield node

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each before its children, main lines first."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.children[::-1]

    @property
    def path(self) -> tuple[int, ...]:
        """Which child to take at each step from the root to get here."""
        choices, node = [], self
        while parent := node.parent:
            choices.append(parent.children.index(node))
            node = parent
        return tuple(reversed(choices))


def twin_of(node: Node, root: Node) -> Node:
    """The same step in another tree with the same start, added if it is not there."""
    for step in node.line():
        root = root.child(step.move, step.position) if step.move else root
    return root


def end_of_redo(node: Node) -> Node:
    while onward := node.onward:
        node = onward
    return node


def own_children(node: Node) -> list[Node]:
    """The moves that the player tried from a step, without those that a review added."""
    return [it for it in node.children if not (it.note.finding and it.note.finding.is_coach_line)]


def own_steps(root: Node) -> Iterator[Node]:
    """In the order tried."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(own_children(node))


# A tree as a flat list: parent's index, move, position, note, whether the parent last visited it.
Flat = list[tuple[int, Step | None, Position, Note, bool]]


def flatten(root: Node) -> Flat:
    index: dict[Node | None, int] = {None: -1}
    rows: Flat = []
    for node in root.walk():
        index[node] = len(rows)
        visited = node.parent is not None and node.parent.visited is node
        rows.append((index[node.parent], node.move, node.position, node.note, visited))
    return rows


def unflatten(rows: Flat) -> Node:
    nodes: list[Node] = []
    for parent_index, move, position, note, visited in rows:
        parent = nodes[parent_index] if nodes else None
        node = Node(position, parent, move)
        node.note = note
        nodes.append(node)
        if parent:
            parent.children.append(node)
            if visited:
                parent.visited = node
    return nodes[0]
