"""An immutable position: the fans, and what the player still has in hand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import TypeVar

from . import legality
from .cards import SUITS, Card, Fan, for_deck, parse_card, parse_suit
from .errors import IllegalMoveError, LucieError, ParseError, quoted
from .moves import HOME, Move, Target, parse_move
from .rules import Rules, places, rules_for

T = TypeVar("T")

_SUIT_INDEX = {suit: index for index, suit in enumerate(SUITS)}


class Status(str, Enum):
    """Where a game stands, by its legal moves alone."""

    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"
    LOST = "lost"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return repr(self.value)


class LayoutError(ParseError):
    """Fans that make no position. `card` is the one at fault, for readers to place."""

    card: Card | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """The cards on the table. `Position.of` builds a checked one.

    `fans` lists each fan bottom card first. An emptied fan keeps its place as `()`.
    `foundations` holds the number of cards home in clubs, diamonds, hearts and spades.

    >>> position = lucie.Game.from_layout("KC QC / KD").position
    >>> isinstance(position, lucie.Position)
    True
    >>> position.legal_moves()
    [QC-F, KD-F]
    >>> position.after("QC-F")
    <La Belle Lucie, 50 home: KC / KD>
    """

    fans: tuple[Fan, ...]
    foundations: tuple[int, ...]
    rules: Rules
    redeals_left: int
    merci_left: bool

    @classmethod
    def of(
        cls,
        fans: Iterable[Iterable[Card]],
        rules: Rules,
        redeals_left: int | None = None,
        merci_left: bool | None = None,
    ) -> Position:
        """The position with these fans, every absent card being home."""
        rules = rules_for(rules)
        table = [tuple(map(parse_card, _items(fan))) for fan in _items(fans)]
        foundations = _foundations_of(table, rules)
        if redeals_left is None:
            redeals_left = rules.redeals
        if type(redeals_left) is not int or not 0 <= redeals_left <= rules.redeals:
            allowed = f"from 0 to {rules.redeals}" if rules.redeals else "0"
            raise LucieError(
                f"the redeals left must be {allowed} in {rules.title}, not {quoted(redeals_left)}"
            )
        if merci_left is None:
            merci_left = rules.merci != "none"
        if merci_left not in (True, False):
            raise LucieError(f"the merci left must be True or False, not {quoted(merci_left)}")
        if merci_left and rules.merci == "none":
            raise LucieError(f"there is no merci in {rules.title}")
        return cls(_in_places(table, rules), foundations, rules, redeals_left, bool(merci_left))

    @property
    def score(self) -> int:
        """The number of cards home."""
        return sum(self.foundations)

    @property
    def cards(self) -> list[Card]:
        """The cards not yet home, fan by fan."""
        return [card for fan in self.fans for card in fan]

    @property
    def merci_ready(self) -> bool:
        """Whether the merci is in hand and this deal allows it."""
        return self.merci_left and (self.rules.merci == "any-deal" or self.redeals_left == 0)

    @property
    def status(self) -> Status:
        """It is "stuck" if only a redeal or the merci can help; or "playing", "won" or "lost"."""
        if not any(self.fans):
            return Status.WON
        if legality.ordinary_moves(self):
            return Status.PLAYING
        if self.redeals_left or legality.merci_moves(self):
            return Status.STUCK
        return Status.LOST

    @property
    def redeal_is_early(self) -> bool:
        """Whether a redeal now would pass up moves that the printed rule says to make first."""
        return not self.rules.reversible and bool(legality.ordinary_moves(self))

    def height(self, suit: str) -> int:
        """The number of cards home in a suit."""
        try:
            return self.foundations[_SUIT_INDEX[suit]]
        except (KeyError, TypeError):
            pass
        return self.foundations[_SUIT_INDEX[parse_suit(suit)]]

    def fan_of(self, card: Card | str) -> Fan | None:
        """The fan that holds a card, or None if it is home."""
        wanted = parse_card(card)
        for fan in self.fans:
            if wanted in fan:
                return fan
        return None

    def legal_moves(self) -> list[Move]:
        """Every move of a card, those of the merci last. A redeal is not among them."""
        moves = legality.ordinary_moves(self)
        if self.merci_left:
            moves += legality.merci_moves(self)
        return moves

    def after(self, move: Move | str) -> Position:
        """The position that a move leads to. Raises `IllegalMoveError`, saying why."""
        # A student's search spends its time here, so the usual move takes a short way.
        found = legality.just_listed(self, move)
        if found is None:
            move = parse_move(move)
            if reason := legality.objection(self, move):
                raise IllegalMoveError(reason)
            found = _place_of(move.card, self.fans), _destination(move.target, self.fans), move
        source, target, (card, _, merci) = found
        fans, foundations = list(self.fans), self.foundations
        fan = fans[source]
        fans[source] = tuple(other for other in fan if other != card) if merci else fan[:-1]
        if target < 0:
            suit = _SUIT_INDEX[card[1]]
            foundations = (*foundations[:suit], card[0], *foundations[suit + 1 :])
        else:
            fans[target if target < len(fans) else fans.index(())] += (card,)
        while fans and not fans[-1] and not self.rules.kings_fill:
            fans.pop()
        merci_left = self.merci_left and not merci
        return Position(tuple(fans), foundations, self.rules, self.redeals_left, merci_left)

    def shuffled(self, rng: Random) -> Position:
        """The position after a redeal that `rng`, a `random.Random`, shuffles.

        It has one redeal fewer, if it had any. A game's own redeals cannot be foreseen this way.
        """
        if not callable(getattr(rng, "shuffle", None)):
            raise LucieError(f"shuffled takes a random.Random, not {quoted(rng)}")
        cards = self.cards
        rng.shuffle(cards)
        fans = _in_places(in_fans(cards, self.rules.fan_size), self.rules)
        return replace(self, fans=fans, redeals_left=max(0, self.redeals_left - 1))

    def __hash__(self) -> int:
        return hash(self.fans)  # the rest seldom differs, and the rules are slow to hash

    def __str__(self) -> str:
        return layout_text(self.fans)

    def __repr__(self) -> str:
        return f"<{self.rules.title}, {self.score} home: {self}>"

    def _repr_svg_(self) -> str:
        from ..formats.pictures.svg import draw

        return draw(self)

    def _repr_html_(self) -> str:
        from ..formats.pictures.svg import as_html

        return as_html(self._repr_svg_(), self)


def layout_text(fans: Sequence[Fan]) -> str:
    """Fans on one line, without the empty ones at the end."""
    last = max((index for index, fan in enumerate(fans) if fan), default=0)
    return " / ".join(" ".join(map(str, fan)) or "-" for fan in fans[: last + 1]) or "-"


def _items(listed: Iterable[T]) -> Iterable[T]:
    if type(listed) in (list, tuple):  # the usual case, and far quicker to tell
        return listed
    if isinstance(listed, str | bytes | Card) or not isinstance(listed, Iterable):
        advice = "Game.from_layout reads them from text"
        raise LucieError(f"fans are lists of cards, not {quoted(listed)}; {advice}")
    return listed


def in_fans(cards: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(cards[start : start + size]) for start in range(0, len(cards), size)]


def _place_of(card: Card, fans: tuple[Fan, ...]) -> int:
    return next(place for place, fan in enumerate(fans) if card in fan)


def _destination(target: Target, fans: tuple[Fan, ...]) -> int:
    if isinstance(target, Card):
        return _place_of(target, fans)
    return -1 if target == HOME else len(fans)


def _in_places(fans: list[Fan], rules: Rules) -> tuple[Fan, ...]:
    """One form for equal tables: all places where Kings fill them, else no empty fan at the end."""
    while fans and not fans[-1]:
        fans.pop()
    return (*fans, *[()] * (places(rules) - len(fans))) if rules.kings_fill else tuple(fans)


def _foundations_of(fans: list[Fan], rules: Rules) -> tuple[int, ...]:
    dealt: set[Card] = set()
    for index, fan in enumerate(fans):
        for card in fan:
            if card in dealt:
                raise _fault(f"{card.label} appears twice", card)
            if card.rank > rules.top_rank:
                deck = for_deck("which runs from Ace to King", rules.top_rank)
                raise _fault(f"{card.label} is not in this game's deck, {deck}", card)
            dealt.add(card)
        if rules.fan_limit is not None and len(fan) > rules.fan_limit:
            reason = f"a fan of {len(fan)} cards; none holds more than {rules.fan_limit}"
            raise _fault(f"{reason} in {rules.title}", fan[rules.fan_limit])
        if fan and rules.kings_fill and index >= places(rules):
            raise _fault(f"{rules.title} has only {places(rules)} places for fans", fan[0])
    heights = dict.fromkeys(SUITS, rules.top_rank)
    for card in dealt:
        if card.rank <= heights[card.suit]:
            heights[card.suit] = card.rank - 1
    if len(dealt) + sum(heights.values()) < len(rules.deck):
        due = (card for card in rules.deck if card.rank > heights[card.suit])
        missing = next(card for card in due if card not in dealt)
        low = Card(heights[missing.suit] + 1, missing.suit)
        reason = f"{missing.label} is missing, and cannot be home while {low.label} is not"
        raise _fault(reason, missing)
    return tuple(heights.values())


def _fault(reason: str, card: Card) -> LayoutError:
    error = LayoutError(reason)
    error.card = card
    return error
