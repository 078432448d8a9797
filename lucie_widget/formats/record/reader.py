"""Play a record's moves into a game tree."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from ...model import deals
from ...model.cards import Fan
from ...model.errors import IllegalMoveError, ParseError, quoted
from ...model.game import Game
from ...model.moves import REDEAL, Move, Step, parse_move
from ...model.notes import GLYPHS, NO_NOTE
from ...model.position import Position
from ...model.rules import Rules
from ...model.tree import Node
from ..layout.typed_fans import read_span
from ..text.source import Source
from .notes import NoteBuilder
from .tags import Header
from .tokens import Token, comment_span, span_of, start_of

_NUMBERED_GLYPHS = {"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}  # PGN's

_after = lru_cache(maxsize=2048)(Position.after)  # a whole class hands in the same moves


def read_record(source: Source, tokens: list[Token], default_rules: Rules) -> Game:
    head = next(
        (index for index, token in enumerate(tokens) if token.lastgroup not in ("tag", "comment")),
        len(tokens),
    )
    header = Header(source, [token for token in tokens[:head] if token.lastgroup == "tag"])
    game = header.game(default_rules)
    comments = [token for token in tokens[:head] if token.lastgroup == "comment"]
    body = [token for token in tokens[head:] if token.lastgroup != "star"]
    _Reader(source, game, comments + body).read()
    game.goto(header.current(game.root))
    return game


@dataclass
class _Line:
    """The main line or a variation, as far as it has been read."""

    node: Node
    opening: Token | None = None  # a variation's bracket
    has_move: bool = False
    early_comments: list[Token] = field(default_factory=list)  # those before its first move


class _Reader:
    def __init__(self, source: Source, game: Game, tokens: list[Token]) -> None:
        self._source = source
        self._deal = game.deal
        self._waiting = tokens[::-1]
        self._lines = [_Line(game.root)]
        self._drafts: defaultdict[Node, NoteBuilder] = defaultdict(NoteBuilder)
        self._moves: dict[str, Move] = {}
        # `Node.child` scans the siblings, of which typed redeals can make thousands.
        self._children: dict[tuple[Node, Move | tuple[Fan, ...]], Node] = {}

    def read(self) -> None:
        readers = {
            "move": self._move,
            "redeal": self._redeal,
            "glyph": self._glyph,
            "comment": self._comment,
            "open": self._open,
            "close": self._close,
        }
        while self._waiting:
            token = self._waiting.pop()
            readers.get(token.lastgroup or "", self._misplaced)(token)
        if opening := self._lines[-1].opening:
            raise self._error(opening, "this variation has no closing )")
        for node, draft in self._drafts.items():
            node.note = draft.note()

    def _move(self, token: Token) -> None:
        text = token["move"]
        if text not in self._moves:
            with self._source.at(start_of(token)):
                self._moves[text] = parse_move(text)
        move = self._moves[text]
        try:
            position = _after(self._lines[-1].node.position, move)
        except IllegalMoveError as error:
            raise self._error(token, f"{move} cannot be played: {error}") from None
        self._advance(move, position)

    def _redeal(self, token: Token) -> None:
        before = self._lines[-1].node.position
        if reason := deals.redeal_objection(before, early=True):
            raise self._error(token, f"the cards cannot be redealt: {reason}")
        glyph, fans = self._take("glyph"), self._take("fans")
        if fans:
            start, end = span_of(fans)
            table = read_span(self._source, start + 1, end - 1)
            short = table.short_fan(len(before.cards) - len(table.words), before.rules.fan_size)
            with self._source.at(start if short is None else short):
                position = deals.redeal_as(before, table.fans)
        else:
            position = deals.shuffled_redeal(before, self._deal)
        self._advance(REDEAL, position)
        if glyph:
            self._glyph(glyph)

    def _take(self, kind: str) -> Token | None:
        is_next = self._waiting and self._waiting[-1].lastgroup == kind
        return self._waiting.pop() if is_next else None

    def _advance(self, step: Step, position: Position) -> None:
        """Step on. A move given twice from one position is one step, with the notes of both."""
        line = self._lines[-1]
        key = line.node, step if isinstance(step, Move) else position.fans
        if key not in self._children:
            self._children[key] = Node(position, line.node, step)
            line.node.children.append(self._children[key])
        line.node, line.has_move = self._children[key], True
        for comment in line.early_comments:
            self._comment(comment)
        line.early_comments.clear()

    def _glyph(self, token: Token) -> None:
        line = self._lines[-1]
        glyph = unicodedata.normalize("NFKC", token["glyph"].rstrip("\ufe0f"))
        glyph = _NUMBERED_GLYPHS.get(glyph, glyph)
        if not line.has_move:
            raise self._error(token, f"the glyph {quoted(glyph)} must follow the move it judges")
        if glyph not in GLYPHS:  # then the note says what is wrong with it
            with self._source.at(start_of(token)):
                NO_NOTE.changed(glyph=glyph)
        draft = self._drafts[line.node]
        if draft.glyph not in ("", glyph):
            raise self._error(token, f"{line.node.move} is marked both {draft.glyph} and {glyph}")
        draft.glyph = glyph

    def _comment(self, token: Token) -> None:
        line = self._lines[-1]
        if line.opening and not line.has_move:
            line.early_comments.append(token)
        else:
            self._drafts[line.node].read_comment(self._source, *comment_span(token))

    def _open(self, token: Token) -> None:
        line = self._lines[-1]
        if not line.has_move or line.node.parent is None:
            raise self._error(token, "a variation must follow the move that it replaces")
        self._lines.append(_Line(line.node.parent, token))

    def _close(self, token: Token) -> None:
        line = self._lines.pop()
        if line.opening is None:
            raise self._error(token, "this ) closes no variation")
        if not line.has_move:
            raise self._error(line.opening, "this variation has no move")

    def _misplaced(self, token: Token) -> None:
        if token.lastgroup == "tag":
            reason = "tags go before the moves, and a new chapter needs a Deal or Layout tag"
            raise self._error(token, reason)
        raise self._error(token, "fans in < > must follow the word redeal")

    def _error(self, token: Token, reason: str) -> ParseError:
        return self._source.error(start_of(token), reason)
