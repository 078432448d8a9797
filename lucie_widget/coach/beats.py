"""An explanation is a list of beats. Its words and its drawing both come from them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from ..model.cards import Card
from ..model.errors import LucieError
from ..model.findings import Finding, Role, Shape
from ..model.game import Game
from ..model.moves import Move
from ..model.position import Position
from ..model.tree import Node
from .claims import Claim

ANNOTATOR = "Lucie (engine-generated)"


@dataclass(frozen=True)
class Beat:
    """One thought: a sentence or a few, what they assert, what to draw, and the moves covered.

    `theme` names the pattern that wrote it, if one did. `is_answer` is set where it names the
    move to find, and `spoiler_free` is then what may be said instead to someone still looking.
    `steps` tell its moves one build at a time, or a long knot one link at a time.
    """

    text: str
    claims: tuple[Claim, ...] = field(default=(), repr=False, compare=False)
    theme: str = field(default="", repr=False)
    shapes: tuple[Shape, ...] = field(default=(), repr=False)
    moves: tuple[Move, ...] = ()
    is_answer: bool = field(default=False, repr=False)
    spoiler_free: Beat | None = field(default=None, repr=False)
    steps: tuple[Beat, ...] = field(default=(), repr=False)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to look at."""
        return cards_of(self.shapes)

    def drawn(self, *shapes: Shape) -> Beat:
        return replace(self, shapes=tuple(dict.fromkeys(self.shapes + shapes)))

    def then(self, other: Beat, joint: str = " ") -> Beat:
        """This beat and another as one."""
        text = joint.join(filter(None, (self.text, other.text)))
        claims, moves = self.claims + other.claims, self.moves + other.moves
        shapes = tuple(dict.fromkeys(self.shapes + other.shapes))
        steps = self.steps + other.steps
        return replace(self, text=text, claims=claims, shapes=shapes, moves=moves, steps=steps)

    def with_spoiler_free(self, other: Beat) -> Beat:
        return replace(self, is_answer=True, spoiler_free=replace(other, theme=self.theme))

    # Their released names.
    veiled = property(lambda self: self.spoiler_free)
    veiled_as = with_spoiler_free

    @property
    def words(self) -> int:
        return len(self.text.split())


@dataclass(frozen=True)
class Explanation:
    """Beats, in the order to tell them. `str` gives them as prose.

    Their moves, one after another, are a line from `start`. `tried` is the move under judgement.
    """

    beats: tuple[Beat, ...] = ()
    start: Position | None = None
    tried: Move | None = None

    def __str__(self) -> str:
        return " ".join([beat.text for beat in self.beats])

    @property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(claim for beat in (*self.beats, *self.steps) for claim in beat.claims)

    @property
    def steps(self) -> tuple[Beat, ...]:
        return tuple(step for beat in self.beats for step in beat.steps)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(dict.fromkeys(shape for beat in self.beats for shape in beat.shapes))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple([move for beat in self.beats for move in beat.moves])

    @property
    def theme(self) -> str:
        return next((beat.theme for beat in self.beats if beat.theme), "")

    def without_the_answer(self) -> Explanation:
        """What may be told to someone who is still looking for the move."""
        beats = (beat.spoiler_free if beat.is_answer else beat for beat in self.beats)
        return replace(self, beats=tuple(filter(None, beats)))

    @property
    def paths(self) -> list[tuple[Move, ...]]:
        """For each beat, the moves from `start` to the position that it speaks of."""
        paths, made = [], self.moves[:0]
        for beat in self.beats:
            paths.append((self.tried,) if self.tried and not beat.moves else made)
            made += beat.moves
        return paths

    @property
    def game(self) -> Game:
        """The moves as a game, with each beat and step written and drawn where it starts."""
        if self.start is None:
            raise LucieError("this explanation is of no position")
        game = Game.from_position(self.start)
        for move in self.moves:
            game.play(move)
        for beat, path in zip(self.beats, self.paths, strict=True):
            node = game.root
            for move in path:
                node = node.child(move, node.position.after(move))
            _write(node, beat)
            for step in beat.steps:
                _write(node, step)
                for move in step.moves:
                    node = node.child(move, node.position.after(move))
        game.tags["Annotator"] = ANNOTATOR
        game.goto(())
        return game

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        lines = []
        for beat in self.beats:
            lines += [beat.text, *(f"    {it.text}" for it in beat.steps if it.text != beat.text)]
        printer.text("\n".join(lines))


def _write(node: Node, beat: Beat) -> None:
    known = node.note.finding or Finding()
    if not known.words.endswith(beat.text):
        told = Beat(known.words, shapes=known.shapes).then(beat, "\n")
        node.note = node.note.with_finding(Finding(words=told.text, shapes=told.shapes))


def cards_of(shapes: Iterable[Shape]) -> tuple[Card, ...]:
    ends = (end for shape in shapes for end in (shape.card, shape.target))
    return tuple(dict.fromkeys(end for end in ends if isinstance(end, Card)))


def marked(role: Role, *cards: Card) -> tuple[Shape, ...]:
    return tuple(Shape(role, card) for card in cards)


def better(move: Move) -> Shape:
    return Shape("better", move.card, move.target)


def wait(card: Card, awaited: Card) -> Shape:
    return Shape("wait", card, awaited)
