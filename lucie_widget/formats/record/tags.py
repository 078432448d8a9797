"""The tags at the head of a record: how the game starts, where it stands, and the user's own."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeVar

from ...model import deals
from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.notes import RESERVED_TAGS
from ...model.position import Position
from ...model.rules import Rules, rules_for
from ...model.tree import Node
from ..layout.typed_fans import read_span
from ..text.source import Escaper, Source
from .rules import named_game, read_rules, read_value, rules_text, value_text
from .tokens import Token, start_of, value_span
from .version import format_of

T = TypeVar("T")

# Autosave's own note in its file, which is no part of the game.
BOOKMARK_TAG = "Lucie-Bookmark"

_RESERVED = {name.lower(): name for name in RESERVED_TAGS}
_USUAL = {name.lower(): name for name in ("Title", "Player", "Goal")}
_STEP = re.compile(r"[0-9]{1,9}")
_TURN = re.compile(r"([0-9]{1,9}):([0-9]{1,9})")
_MOST_REMEMBERED = 32
_read_lately: dict[tuple[str, Rules], Position] = {}  # a whole class hands in the same layouts
_escape = Escaper(r'["\]\n]')


def tag_lines(game: Game) -> list[str]:
    tags = {"Format": str(format_of(game)), **game.tags, **_derived(game)}
    return [f'[{name} "{_escape(value)}"]' for name, value in tags.items()]


def _derived(game: Game) -> dict[str, str]:
    """The tags that come from the game itself, less those that a reader would assume."""
    start, rules = game.root.position, game.rules
    tags = {
        "Variant": named_game(rules).name,
        "Rules": rules_text(rules),
        "Deal": game.deal != deals.number_of_layout(start) and str(game.deal),
        "Layout": str(start),
        "RedealsLeft": start.redeals_left != rules.redeals and str(start.redeals_left),
        "MerciLeft": start.merci_left != (rules.merci != "none") and value_text(start.merci_left),
        "Current": place_text(game.node) if game.node.children or any(game.path) else "",
    }
    return {name: value for name, value in tags.items() if value}


def place_text(node: Node) -> str:
    """A step's number, then `4:1` for taking the first variation at move 4."""
    turns = [f"{step}:{choice}" for step, choice in enumerate(node.path, 1) if choice]
    return " ".join([str(node.depth), *turns])


def find_place(text: str, root: Node) -> Node:
    depth, *words = text.replace(",", " ").split() or [""]
    turns = [turn for word in words if (turn := _TURN.fullmatch(word))]
    if not _STEP.fullmatch(depth) or len(turns) < len(words):
        raise LucieError(f"Current is a move's number, such as 12 or 12 4:1, not {quoted(text)}")
    choices = {int(turn[1]): int(turn[2]) for turn in turns}
    node = root
    for step in range(1, int(depth) + 1):
        choice = choices.get(step, 0)
        if choice >= len(node.children):
            break
        node = node.children[choice]
    if node.depth < int(depth) or not all(1 <= step <= node.depth for step in choices):
        raise LucieError(f"the record has no move {quoted(text)}; change or remove the Current tag")
    return node


class Header:
    """A record's tags, being read."""

    def __init__(self, source: Source, tags: list[Token]) -> None:
        self._source = source
        self._tags: dict[str, Token] = {}
        # A saved record keeps its own tags' names exactly; a typed one is forgiven their case.
        is_saved = any(tag["name"].lower() == "format" for tag in tags)
        spellings = _RESERVED if is_saved else _RESERVED | _USUAL
        for tag in tags:
            written = source.text[slice(*tag.span("name"))]
            name = spellings.get(written.lower(), written)
            if name in self._tags:
                raise source.error(start_of(tag), f"the {quoted(name)} tag is given twice")
            self._tags[name] = tag

    def game(self, default_rules: Rules) -> Game:
        """The game before its first move."""
        named = self._read("Variant", _variant, default_rules)
        rules = self._read("Rules", lambda text: read_rules(text, named), named)
        number = self._read("Deal", deals.deal_number, None)
        game = Game.from_position(self._start(rules, number), number)
        for name, tag in self._tags.items():
            if name not in (*RESERVED_TAGS, BOOKMARK_TAG):
                with self._source.at(start_of(tag)):
                    game.tags[name] = self._source.free_text(*value_span(tag))
        return game

    def current(self, root: Node) -> Node:
        *_, end = root.main_line()
        return self._read("Current", lambda text: find_place(text, root), end)

    def _start(self, rules: Rules, number: int | None) -> Position:
        if layout := self._tags.get("Layout"):
            dealt = self._laid_out(layout, rules)
        elif number is not None:
            dealt = deals.opening(rules, number)
        else:
            reason = 'the record needs a tag like [Deal "1"] or [Layout "QC JC / KC"]'
            raise self._source.error(0, reason)
        counted = self._read(
            "RedealsLeft", lambda text: Position.of(dealt.fans, rules, read_value(text)), dealt
        )
        return self._read(
            "MerciLeft",
            lambda text: Position.of(dealt.fans, rules, counted.redeals_left, read_value(text)),
            counted,
        )

    def _laid_out(self, layout: Token, rules: Rules) -> Position:
        key = self._source.text[slice(*value_span(layout))], rules
        if not (dealt := _read_lately.get(key)):
            table = read_span(self._source, *value_span(layout))
            if not table.fans:
                raise self._source.error(start_of(layout), "there are no cards in the Layout tag")
            if len(_read_lately) >= _MOST_REMEMBERED:
                _read_lately.clear()
            dealt = _read_lately[key] = table.position(rules)
        return dealt

    def _read(self, name: str, convert: Callable[[str], T], default: T) -> T:
        if name not in self._tags:
            return default
        start, end = value_span(self._tags[name])
        with self._source.at(start):
            return convert(self._source.free_text(start, end))


def _variant(text: str) -> Rules:
    return rules_for(re.sub("[\u2010-\u2015]", "-", text))
