"""A position as a picture, with the board's own card art."""

from __future__ import annotations

import base64
import json
import math
import re
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import NamedTuple

from ...model.cards import DECK, SUITS, Card
from ...model.game import Game
from ...model.moves import HOME, Move
from ...model.notes import NO_NOTE, Note
from ...model.position import Position
from .. import words
from .assets import asset

# The board's own geometry, which the front end's build writes out.
_FANS = json.loads(asset("fans.json"))
_MARGIN, _ROW, _CELL, _STEP = (_FANS[name] for name in ("margin", "row", "cell", "step"))
_WIDTH = 6 * _CELL + 2 * _MARGIN
_OUTLINE = '<rect x="-30" y="-42" width="60" height="84" rx="5" {}/>'
_PLACE = _OUTLINE.format('fill="#000" fill-opacity=".14" stroke="#fff" stroke-opacity=".3"')
_FACE = _OUTLINE.format('fill="#fffdf6" stroke="#6b6557" stroke-width=".6"')
_MARK = _OUTLINE.format('fill="#ffc93c" fill-opacity=".25" stroke="#ffb400" stroke-width="3"')
_TRAY = (
    f'<rect x="{_WIDTH / 2 - 142}" y="3.5" width="284" height="95" rx="9" fill="#000" '
    'fill-opacity=".2" stroke="#e8c96a" stroke-opacity=".5"/>'
)
_LINK = re.compile(r'href="#lucie-([\w-]+)"')
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LONGEST_TITLE = 26


class _Spot(NamedTuple):
    x: float
    y: float
    turn: float = 0
    is_covered: bool = False


def draw_game(game: Game) -> str:
    return draw(game.position, game.node.note, words.heading(game))


def draw(position: Position, note: Note = NO_NOTE, heading: tuple[str, str] | None = None) -> str:
    title, subtitle = heading or (words.rules_title(position.rules), "")
    homes = {
        suit: _Spot(_WIDTH / 2 + (index - 1.5) * _FANS["foundationStep"], 51)
        for index, suit in enumerate(SUITS)
    }
    spots, spaces, bottom = _lay_out(position)
    parts = [_TRAY]
    for suit, spot in homes.items():
        parts.append(
            _at(spot, _PLACE + _use(suit, 'color="#fff" opacity=".3" transform="scale(1.2)"'))
        )
        if height := position.height(suit):
            spots[Card(height, suit)] = spot
    parts += [_at(spot, _PLACE) for spot in spaces]
    parts += [_card(card, spot, card in note.marks) for card, spot in spots.items()]
    parts += [_arrow(move, spots, homes, spaces) for move in note.arrows]
    parts.append(_caption(18, "start", title, subtitle))
    parts.append(_caption(_WIDTH - 18, "end", _score(position), words.stock(position)))
    body, height = "".join(parts), round(bottom + 58)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
        f'width="{_WIDTH}" height="{height}" role="img" font-family="system-ui,sans-serif">'
        f"<title>{_text(f'{title}. {describe(position)}')}</title><defs>{_definitions(body)}</defs>"
        f'<rect width="{_WIDTH}" height="{height}" rx="10" fill="#1d6647"/>{body}</svg>'
    )


def as_html(picture: str, position: Position) -> str:
    """An image, since notebooks strip inline SVG. Where it is blocked too, its text remains."""
    source = f"data:image/svg+xml;base64,{base64.b64encode(picture.encode()).decode()}"
    return f'<img src="{source}" alt="{_text(describe(position))}" style="max-width:100%">'


def describe(position: Position) -> str:
    fans = " / ".join(" ".join(card.label for card in fan) for fan in position.fans if fan)
    return f"{_score(position)}. Fans, bottom card first: {fans}" if fans else _score(position)


def _score(position: Position) -> str:
    return f"{position.score} of {len(DECK)} home"


def _lay_out(position: Position) -> tuple[dict[Card, _Spot], list[_Spot], float]:
    """Where each card and each empty place lies, and the middle of the last row."""
    spots, spaces, y = {}, [], 56.0
    for row in _rows([len(fan) for fan in position.fans]):
        y += _ROW
        x = (_WIDTH - sum(span for _, span in row)) / 2
        for index, span in row:
            fan = position.fans[index]
            step = min(_STEP, (span - 70) / max(1, len(fan) - 1))
            for depth, card in enumerate(fan):
                offset = depth - (len(fan) - 1) / 2
                turn, along = offset * _FANS["turns"][len(fan)], offset * step
                spots[card] = _Spot(
                    x + span / 2 + along, y + along * turn / _FANS["sag"], turn, card != fan[-1]
                )
            if not fan and position.rules.kings_fill:
                spaces.append(_Spot(x + span / 2, y))
            x += span
    return spots, spaces, y


def _rows(lengths: list[int]) -> Iterator[list[tuple[int, float]]]:
    """Each fan's index and width, as many to a row as fit."""
    room = _WIDTH - 2 * _MARGIN
    row: list[tuple[int, float]] = []
    for index, length in enumerate(lengths):
        span = min(room, max(_CELL, 56 + _STEP * length))
        if sum(width for _, width in row) + span > room:
            yield row
            row = []
        row.append((index, span))
    if row:
        yield row


def _card(card: Card, spot: _Spot, is_marked: bool) -> str:
    ink = "#c4202c" if card.suit in "DH" else "#1d2129"
    face = _use(str(card), f'x="-30" y="-42" color="{ink}" data-card="{card}"')
    return _at(spot, _FACE + _MARK * is_marked + face)


def _arrow(
    move: Move, spots: dict[Card, _Spot], homes: dict[str, _Spot], spaces: list[_Spot]
) -> str:
    def middle(spot: _Spot) -> tuple[float, float]:
        return (spot.x - 20, spot.y + 8) if spot.is_covered else (spot.x, spot.y)

    if isinstance(move.target, Card):
        end = spots.get(move.target, homes[move.target.suit])
    elif move.target == HOME or not spaces:
        end = homes[move.card.suit]
    else:
        end = spaces[0]
    (x, y), (to_x, to_y) = middle(spots.get(move.card, homes[move.card.suit])), middle(end)
    neck = max(0, math.hypot(to_x - x, to_y - y) - 20)
    outline = f"M0-3H{neck:.0f}v-6l15 9-15 9V3H0a3 3 0 0 1 0-6z"
    shape = f'<path class="arrow" d="{outline}" fill="#ffb400" stroke="#5c4000" opacity=".92"/>'
    return _at(_Spot(x, y, math.degrees(math.atan2(to_y - y, to_x - x))), shape)


def _caption(x: float, anchor: str, first: str, second: str) -> str:
    if len(first) > _LONGEST_TITLE:
        first = first[: _LONGEST_TITLE - 1] + "…"
    return (
        f'<g fill="#fff" text-anchor="{anchor}">'
        f'<text x="{x}" y="44" font-size="15" font-weight="600">{_text(first)}</text>'
        f'<text x="{x}" y="64" font-size="12" opacity=".85">{_text(second)}</text></g>'
    )


def _at(spot: _Spot, content: str) -> str:
    return (
        f'<g transform="translate({spot.x:.1f} {spot.y:.1f})rotate({spot.turn:.1f})">{content}</g>'
    )


def _use(name: str, attributes: str) -> str:
    return f'<use href="#lucie-{name}" {attributes}/>'


def _definitions(body: str) -> str:
    """The drawings that a picture uses, and the parts that those share."""
    art = _art()
    names = dict.fromkeys(_LINK.findall(body))
    names |= dict.fromkeys(part for name in names for part in _LINK.findall(art[name]))
    return "".join(f'<g id="lucie-{name}">{art[name]}</g>' for name in names)


@cache
def _art() -> dict[str, str]:
    return dict(json.loads(asset("cards.json")))


def _text(text: str) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", text))
