"""A game as one web page that replays it offline."""

from __future__ import annotations

import base64
import hashlib
from html import escape

from ...model.game import Game
from .. import words
from . import frames, svg
from .assets import asset
from .html import offline_html, script_json
from .transcript import transcript

_BODY = """<body class="lucie-page">
<main><h1 class="lucie-unseen">{title}</h1>
<noscript><h2>{title}</h2><p>{subtitle}</p>{picture}{transcript}</noscript></main>
<script type="application/json" id="lucie-game">{data}</script>
<script>{script}</script>
</body>"""


def page(game: Game) -> str:
    title, subtitle = words.heading(game)
    data: frames.Page = {
        "title": title,
        "subtitle": subtitle,
        "scoresheet": frames.scoresheet(game, frames.StepIds(), with_frames=True),
    }
    script = asset("page.js")
    start = game.root.position
    body = _BODY.format(
        title=escape(title),
        subtitle=escape(subtitle),
        transcript=transcript(game.root),
        picture=svg.as_html(svg.draw(start), start),
        data=script_json(data),
        script=script,
    )
    return offline_html(escape(title), asset("lucie.css"), body, script_digest())


def script_digest() -> str:
    """How a content security policy names the page's script."""
    return f"sha256-{base64.b64encode(hashlib.sha256(asset('page.js').encode()).digest()).decode()}"
