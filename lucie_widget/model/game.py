"""A game: a tree of the moves tried, and a place in it."""

from __future__ import annotations

import copy
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, cast

from . import deals
from .cards import Card, Fan, parse_card
from .errors import IllegalMoveError, LucieError, quoted
from .lock import LOCK, locked
from .moves import REDEAL, Move, Step, parse_step
from .notes import Tags
from .position import Position, Status
from .rules import Rules, rules_for
from .tree import Node, end_of_redo, flatten, unflatten

# Told of each change: True if the moves, notes or tags changed, False if only the place did.
Listener = Callable[[bool], None]


class Game:
    """One game of a variant. Undoing and trying another move adds a variation, losing nothing.

    >>> game = lucie.Game("la-belle-lucie", deal=1)
    >>> game.play("7D-8D")
    >>> game.play("AH-F")
    >>> game.score, game.moves
    (1, [7D-8D, AH-F])
    """

    def __init__(
        self, variant: str | Rules = "la-belle-lucie", deal: int | str | None = None
    ) -> None:
        number = deals.random_number() if deal is None else deals.deal_number(deal)
        self._begin(Node(deals.opening(rules_for(variant), number)), number)

    def _begin(self, root: Node, number: int) -> None:
        self._root = self._node = root
        self._deal = number
        self._listeners: list[Listener] = []
        self._tags = Tags(lambda: self._announce(edited=True))

    @classmethod
    def from_position(cls, position: Position, deal: int | str | None = None) -> Game:
        """A game that starts from a position. `deal` seeds its redeals."""
        if not isinstance(position, Position):
            hints = {Game: "pass its .position", str: "Game.from_layout reads a layout"}
            hint = f"; {hints[type(position)]}" if type(position) in hints else ""
            kind = type(position).__name__
            raise LucieError(f"from_position takes a Position, not a {kind}{hint}")
        game = cls.__new__(cls)
        number = deals.number_of_layout(position) if deal is None else deals.deal_number(deal)
        game._begin(Node(position), number)
        return game

    @classmethod
    def from_layout(
        cls,
        layout: str | bytes,
        variant: str | Rules = "la-belle-lucie",
        *,
        redeals_left: int | None = None,
        merci_left: bool | None = None,
        deal: int | str | None = None,
    ) -> Game:
        """A game that starts from typed fans, bottom card first. Absent cards are home."""
        from ..formats.layout.layouts import read_position

        position = read_position(layout, rules_for(variant), redeals_left, merci_left)
        return cls.from_position(position, deal)

    @property
    def deal(self) -> int:
        """The game's number, which fixes its redeals."""
        return self._deal

    @property
    def is_numbered(self) -> bool:
        """Whether the game starts from the opening of its deal number, not from a typed layout."""
        return self._root.position == deals.opening(self.rules, self._deal)

    @property
    def rules(self) -> Rules:
        """The rules that it is played by."""
        return self._root.position.rules

    @property
    def tags(self) -> Tags:
        """Text by name, such as "Title" and "Goal", which its record keeps."""
        return self._tags

    @property
    def root(self) -> Node:
        """The start of the game."""
        return self._root

    @property
    def node(self) -> Node:
        """The current step."""
        return self._node

    @property
    def position(self) -> Position:
        """The table after the current move."""
        return self._node.position

    @property
    def score(self) -> int:
        """The number of cards home."""
        return self.position.score

    @property
    def status(self) -> Status:
        """The current position's: "playing", "stuck", "won" or "lost"."""
        return self.position.status

    @property
    def path(self) -> tuple[int, ...]:
        """The current place, as `goto` takes it."""
        return self._node.path

    @property
    def moves(self) -> list[Step]:
        """The moves from the start to the current place."""
        return [node.move for node in self._node.line() if node.move]

    @locked
    def play(self, move: Move | str) -> None:
        """Make a move. Raises `IllegalMoveError`, saying why, and then changes nothing."""
        step = parse_step(move)
        if isinstance(step, Move):
            self._advance(step, self.position.after(step))
        else:
            self.redeal()

    @locked
    def redeal(self, early: bool = False, layout: str | Sequence[Fan] | None = None) -> None:
        """Gather, shuffle and deal the cards left, or take `layout` as the fans that they made."""
        if reason := deals.redeal_objection(self.position, early):
            raise IllegalMoveError(reason)
        if layout is not None:
            position = deals.redeal_as(self.position, _as_fans(layout, self.rules))
        elif known := self._known_redeal():
            position = known.position
        else:
            position = deals.shuffled_redeal(self.position, self._deal)
        self._advance(REDEAL, position)

    def _known_redeal(self) -> Node | None:
        """A redeal already made from here: it stands, typed or shuffled."""
        candidates = [self._node.visited, *self._node.children]
        return next((node for node in candidates if node and node.move == REDEAL), None)

    def _advance(self, step: Step, position: Position) -> None:
        known = len(self._node.children)
        parent, self._node = self._node, self._node.child(step, position)
        parent.visited = self._node
        self._announce(edited=len(parent.children) > known)

    @locked
    def undo(self) -> bool:
        """Go back one step. Returns False at the start."""
        if self._node.parent is None:
            return False
        self._node = self._node.parent
        self._announce(edited=False)
        return True

    @locked
    def redo(self) -> bool:
        """Go forward along the line last visited. Returns False at its end."""
        onward = self._node.onward
        if onward is None:
            return False
        self._node.visited = onward
        self._node = onward
        self._announce(edited=False)
        return True

    @locked
    def goto(self, path: Iterable[int | Move | str] | Node) -> None:
        """Go to a place in the tree. `()` is the start.

        Each item of the path picks a move already tried, by its text or by its number
        among those tried there (0 is the main line).
        """
        line = (path if isinstance(path, Node) else self._follow(path)).line()
        if line[0] is not self._root:
            raise LucieError("that step is not part of this game")
        for node in line:
            if node.parent:
                node.parent.visited = node
        self._node = line[-1]
        self._announce(edited=False)

    def _follow(self, path: Iterable[int | Move | str]) -> Node:
        if not isinstance(path, Iterable):
            raise LucieError(f"a path is a list of moves or their numbers, not {quoted(path)}")
        node = self._root
        for choice in path.split() if isinstance(path, str) else path:
            if isinstance(choice, int):
                found = node.children[choice : choice + 1] if choice >= 0 else []
            else:
                found = [child for child in node.children if child.move == parse_step(choice)]
            if not found:
                raise LucieError(f"the game has no move {quoted(choice)} at step {node.depth + 1}")
            node = found[0]
        return node

    @locked
    def annotate(
        self,
        comment: str | None = None,
        *,
        glyph: str | None = None,
        arrows: Iterable[Move | str] | None = None,
        marks: Iterable[Card | str] | None = None,
        hint: str | None = None,
    ) -> None:
        """Write on the current step. A part that is given replaces the old; "" or [] clears it."""
        if glyph and self._node is self._root:
            raise LucieError("a glyph judges a move, and no move has been made yet")
        if isinstance(marks, Mapping) or isinstance(arrows, Mapping):
            reason = "marks and arrows have one colour, so only the keys of a dict are used"
            warnings.warn(f"{reason}; give a list", stacklevel=3)
        self._node.note = self._node.note.changed(comment, glyph, arrows, marks, hint)
        self._announce(edited=True)

    @locked
    def promote(self) -> None:
        """Make the line to the current step the main line."""
        for node in self._node.line():
            if node.parent:
                node.parent.children.remove(node)
                node.parent.children.insert(0, node)
        self._announce(edited=True)

    @locked
    def delete(self) -> None:
        """Remove the current step and all that follows it, and go back one step."""
        parent = self._node.parent
        if parent is None:
            raise LucieError("the start of a game cannot be deleted")
        parent.children.remove(self._node)
        self._node.parent = parent.visited = None
        self._node = parent
        self._announce(edited=True)

    def copy(self) -> Game:
        """An independent game with the same moves, notes, tags and current place."""
        return copy.copy(self)

    @locked
    def __getstate__(self) -> tuple[Any, ...]:
        return flatten(self._root), self._deal, dict(self._tags), self.path

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        rows, number, tags, path = state
        self._begin(unflatten(rows), number)
        self._tags.update(tags)
        self._node = self._follow(path)

    @locked
    def _announce(self, edited: bool) -> None:
        for listener in tuple(self._listeners):
            listener(edited)

    @locked
    def dumps(self) -> str:
        """The game as a `.lucie` record."""
        from ..formats.record.records import dumps

        return dumps(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game's record. A failed write leaves an older file whole."""
        from ..formats.file_names import RECORD, warn_of_name
        from ..storage.files import write_atomically

        warn_of_name(path, RECORD)
        write_atomically(path, self.dumps())

    def __repr__(self) -> str:
        start = f"deal {self._deal}" if self.is_numbered else "from a layout"
        where = f"step {self._node.depth}, {self.score} home, {self.status}"
        return f"<{self.rules.title}, {start}: {where}>"

    def _repr_svg_(self) -> str:
        from ..formats.pictures.svg import draw_game

        return draw_game(self)

    def _repr_html_(self) -> str:
        from ..formats.pictures.svg import as_html

        return as_html(self._repr_svg_(), self.position)


def _as_fans(layout: str | Sequence[Fan], rules: Rules) -> Sequence[Fan]:
    """A convenience for callers who have the fans as text."""
    from ..formats.layout.layouts import read_fans

    if isinstance(layout, list | tuple) and all(isinstance(fan, list | tuple) for fan in layout):
        return [tuple(map(parse_card, fan)) for fan in layout]
    return read_fans(cast(str, layout), rules)  # which refuses anything else


# For Lucie's other layers. As methods these would be public names, to be kept for good.


def watch(game: Game, listener: Listener) -> Callable[[], None]:
    """Call `listener` after each change, until the returned function is called."""
    game._listeners.append(listener)
    return lambda: game._listeners.remove(listener)


@contextmanager
def editing(game: Game) -> Iterator[None]:
    """Change a game's steps directly. Its watchers are told once, at the end."""
    with LOCK:
        listeners, game._listeners = game._listeners, []
        try:
            yield
        finally:
            game._listeners = listeners
        game._announce(edited=True)


def adopt(game: Game, other: Game) -> None:
    """Give a game the steps, tags and place of another with the same start."""
    with editing(game):
        if game.dumps() == other.dumps():  # its steps stay, since a board may be showing them
            here = game.node
            game.goto(end_of_redo(other.node).path)
            game.goto(here)
            return
        game._root, game._node = other.root, other.node
        game.tags.clear()
        game.tags.update(other.tags)
