"""A position as a book would print it: black on white, with little ink."""

from __future__ import annotations

from html import escape

from ...model.cards import SUITS, Card
from ...model.position import Position
from .. import words
from .svg import describe

_WIDTH, _CARD, _TALL, _GAP, _ROW = 540, 23, 38, 24, 48
_STYLE = ".place{fill:none;stroke:#777}.top{stroke:#000;stroke-width:1.6}.bold{font-weight:700}"
_SIGNS = dict(zip(SUITS, "♣♢♡♠", strict=True))  # the red suits are hollow, since there is no red


def diagram(position: Position) -> str:
    """Each fan is a row of cards, with its top card at the right and in bold."""
    parts = [
        _card(1 + index * (_CARD + 4), 1, suit, position.height(suit))
        for index, suit in enumerate(SUITS)
    ]
    about = " · ".join(filter(None, (f"{position.score} home", words.stock(position))))
    parts.append(
        f'<text x="{4 * _CARD + 26}" y="25" font-size="12" text-anchor="start">{about}</text>'
    )
    x, y = 1, _ROW + 5
    for fan in position.fans if position.rules.kings_fill else filter(None, position.fans):
        span = max(3, len(fan)) * _CARD
        if x > 1 and x + span > _WIDTH:
            x, y = 1, y + _ROW
        for depth, card in enumerate(fan):
            parts.append(_card(x + depth * _CARD, y, card.suit, card.rank, card == fan[-1]))
        parts += [_card(x, y, "", 0)] * (not fan)
        x += span + _GAP
    height = y + _TALL + 2 if position.cards else _TALL + 2
    width = max([_WIDTH, *(len(fan) * _CARD + 2 for fan in position.fans)])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" font-family="sans-serif" font-size="14" '
        'text-anchor="middle">'
        f"<title>{escape(describe(position))}</title>"
        f"<style>{_STYLE}</style>"
        f'<rect width="{width}" height="{height}" fill="#fff"/>{"".join(parts)}</svg>'
    )


def _card(x: int, y: int, suit: str, rank: int, is_top: bool = False) -> str:
    """With no rank, an empty place."""
    dashes = "" if rank else ' stroke-dasharray="2 3"'
    name = Card(rank, suit).label[:-1] if rank else ""
    middle, bold = x + _CARD // 2, ' class="bold"' * is_top
    return (
        f'<rect class="place{" top" * is_top}" x="{x}" y="{y}" width="{_CARD}" height="{_TALL}" '
        f'rx="3"{dashes}/><text{bold} x="{middle}" y="{y + 16}">{name}'
        f'<tspan x="{middle}" dy="16">{_SIGNS.get(suit, "")}</tspan></text>'
    )
