"""A position as a picture, with the board's own card art."""

from __future__ import annotations

import base64
import json
import re
import textwrap
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from ...model.cards import SUITS, Card
from ...model.game import Game
from ...model.moves import HOME, Target
from ...model.notes import NO_NOTE, Note
from ...model.position import Position
from .. import words
from .assets import asset
from .frames import authors_marks
from .shapes import COLOURS, Point, arrow, badge

FELT = "#1d6647"

# The board's own geometry, which the front end's build writes out.
_FANS = json.loads(asset("fans.json"))
_MARGIN, _ROW, _CELL, _STEP = (_FANS[name] for name in ("margin", "row", "cell", "step"))
_WIDTH = 6 * _CELL + 2 * _MARGIN
_OUTLINE = '<rect x="-30" y="-42" width="60" height="84" rx="5" {}/>'
_PLACE = _OUTLINE.format('fill="#000" fill-opacity=".14" stroke="#fff" stroke-opacity=".3"')
_FACE = _OUTLINE.format('fill="#fffdf6" stroke="#6b6557" stroke-width=".6"')
_RING = _OUTLINE.format('fill="{colour}" fill-opacity=".2" stroke="{colour}" stroke-width="3"')
_TRAY = (
    f'<rect x="{_WIDTH / 2 - 142}" y="3.5" width="284" height="95" rx="9" fill="#000" '
    'fill-opacity=".2" stroke="#e8c96a" stroke-opacity=".5"/>'
)
_LINK = re.compile(r'href="#lucie-([\w-]+)"')
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_TITLE_BESIDE, _TITLE_ABOVE, _MOST_TITLE_LINES = 24, 78, 8  # in letters, and lines
_LINE = 20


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
    shapes = note.finding.shapes if note.finding else ()
    roles = {shape.card: shape.role for shape in reversed(shapes) if not shape.target}
    rings: dict[Card, str] = dict.fromkeys(authors_marks(note), "author") | roles
    parts += [_card(card, spot, rings.get(card)) for card, spot in spots.items()]
    arrows: list[tuple[Card, Target, str]] = [
        (move.card, move.target, "author") for move in note.arrows
    ]
    arrows += [(card, target, role) for role, card, target in shapes if target]
    for card, target, role in arrows:
        start, end = _ends(card, target, spots, homes, spaces)
        if role == "wait" and target in (position.fan_of(card) or ()):  # it goes round their edge
            edge = spots[card].y + (38 if end[0] < start[0] else -42)
            start, end = (start[0], edge), (end[0], edge)
        parts.append(arrow(start, end, role))
    for card, role in roles.items():
        spot = spots.get(card, homes[card.suit])
        parts.append(badge((spot.x - 21 - spot.turn / 2, spot.y + 22), role))
    # A long title gets lines of its own, above the table.
    lines = _wrapped(title) if _breadth(title) > _TITLE_BESIDE else []
    parts.append(_caption(18, "start", "" if lines else title, subtitle))
    parts.append(_caption(_WIDTH - 18, "end", _score(position), words.stock(position)))
    above = _LINE * len(lines) + 8 * bool(lines)
    parts += [_title_line(line, _LINE * (row + 1) + 4 - above) for row, line in enumerate(lines)]
    body, height = "".join(parts), round(bottom + 58) + above
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
        f'width="{_WIDTH}" height="{height}" role="img" font-family="system-ui,sans-serif">'
        f"<title>{_text(f'{title}. {describe(position)}')}</title><defs>{_definitions(body)}</defs>"
        f'<rect width="{_WIDTH}" height="{height}" rx="10" fill="{FELT}"/>'
        f'<g transform="translate(0 {above})">{body}</g></svg>'
    )


def as_html(picture: str, position: Position) -> str:
    return as_image(picture, describe(position))


def as_image(picture: str, words: str) -> str:
    """An image, since notebooks strip inline SVG. Where it is blocked too, its text remains."""
    source = f"data:image/svg+xml;base64,{base64.b64encode(picture.encode()).decode()}"
    return f'<img src="{source}" alt="{_text(words)}" style="max-width:100%">'


def describe(position: Position) -> str:
    fans = " / ".join(" ".join(card.label for card in fan) for fan in position.fans if fan)
    return f"{_score(position)}. Fans, bottom card first: {fans}" if fans else _score(position)


def _score(position: Position) -> str:
    return f"{position.score} of {len(position.rules.deck)} home"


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


def _card(card: Card, spot: _Spot, role: str | None) -> str:
    ink = "#c4202c" if card.suit in "DH" else "#1d2129"
    face = _use(str(card), f'x="-30" y="-42" color="{ink}" data-card="{card}"')
    ring = _RING.format(colour=COLOURS[role]) if role else ""
    return _at(spot, _FACE + ring + face)


def _ends(
    card: Card,
    target: Target,
    spots: dict[Card, _Spot],
    homes: dict[str, _Spot],
    spaces: list[_Spot],
) -> tuple[Point, Point]:
    def middle(spot: _Spot) -> Point:
        return (spot.x - 20, spot.y + 8) if spot.is_covered else (spot.x, spot.y)

    if isinstance(target, Card):
        end = spots.get(target, homes[target.suit])
    else:
        end = homes[card.suit] if target == HOME or not spaces else spaces[0]
    return middle(spots.get(card, homes[card.suit])), middle(end)


def _breadth(text: str) -> int:
    """In the widths of ordinary letters."""
    return sum(2 if east_asian_width(sign) in "WF" or sign in "MW" else 1 for sign in text)


def _wrapped(title: str) -> list[str]:
    width = _TITLE_ABOVE * len(title) // _breadth(title)
    return textwrap.wrap(title, width, max_lines=_MOST_TITLE_LINES, placeholder=" …")


def _title_line(text: str, y: float) -> str:
    return f'<text x="18" y="{y}" fill="#fff" font-size="15" font-weight="600">{_text(text)}</text>'


def _caption(x: float, anchor: str, first: str, second: str) -> str:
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


def legible(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text)


def _text(text: str) -> str:
    return escape(legible(text))
