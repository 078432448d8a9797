"""Arrows and badges in SVG, as the board draws them."""

from __future__ import annotations

import json
import math

from .assets import asset

Point = tuple[float, float]

COLOURS = {
    "author": "#ffb400",
    "culprit": "#e5232f",
    "victim": "#9a4dff",
    "wait": "#fff",
    "better": "#12b04f",
}
_DARK = "#10241a"
_HEAD = 15


def arrow(start: Point, end: Point, role: str) -> str:
    """A wait is dashed and bows to its left, so that waits make a ring."""
    across, down = end[0] - start[0], end[1] - start[1]
    tip, colour = max(_HEAD, round(math.hypot(across, down) - 5)), COLOURS[role]
    if role == "wait":
        bow = 16 + tip / 8
        curve = f'<path d="M0 0Q{tip / 2} {-bow} {tip} 0" fill="none" stroke-linecap="round"'
        landing = math.degrees(math.atan2(bow, tip / 2))
        body = (
            f'{curve} stroke="{_DARK}" stroke-width="5.5"/>'
            f'{curve} stroke="{colour}" stroke-width="2.8" stroke-dasharray="5 6"/>'
            f'<path d="M2 0-11-6.5-11 6.5z" transform="translate({tip} 0)rotate({landing:.1f})" '
            f'fill="{colour}" stroke="{_DARK}"/>'
        )
    else:
        edge = "#fff" if role == "better" else _DARK
        outline = f"M0-3H{tip - _HEAD}v-6l15 9-15 9V3H0a3 3 0 0 1 0-6z"
        body = f'<path d="{outline}" fill="{colour}" stroke="{edge}"/>'
    turn = math.degrees(math.atan2(down, across))
    placed = f"translate({start[0]:.1f} {start[1]:.1f})rotate({turn:.1f})"
    return f'<g class="arrow" data-role="{role}" transform="{placed}">{body}</g>'


def badge(at: Point, role: str) -> str:
    paths, ink = json.loads(asset("badges.json"))[role], _DARK if role == "wait" else "#fff"
    return (
        f'<g class="badge" data-role="{role}" transform="translate({at[0]:.1f} {at[1]:.1f})" '
        f'stroke="{ink}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{paths["outline"]}" fill="{COLOURS[role]}" stroke-width="1.2"/>'
        f'<path d="{paths["sign"]}" fill="none" stroke-width="2.2"/></g>'
    )
