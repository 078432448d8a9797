"""The site's HTML. A page's path is a folder, such as "study/week1/", or "" for the front page."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import dataclass, replace
from html import escape
from urllib.parse import quote

from ..coach.wording import counted
from ..formats.pictures.html import script_json, text
from .studies import StudyPage
from .worker.protocol import Days, Preview, Settings

TEACHERS, HOMEWORK, ABOUT, LICENCES = "teach/", "study/", "about/", "about/licences/"

_NAME = "Lucie: La Belle Lucie, with a coach"
_GREEN = "#144d35"
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'"
)
_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="theme-color" content="{green}">
<meta name="description" content="Play six patience games with a coach that proves what it says.">
<title>{title}</title>
<link rel="stylesheet" href="{app}site.css">
<link rel="icon" href="{app}icon.svg">
<link rel="apple-touch-icon" href="{app}icon-180.png">
<link rel="manifest" href="{root}manifest.json">
</head>
<body class="lucie-page lucie-site">
<header>{heading}<nav aria-label="Site"><a href="{root}"><img src="{app}icon.svg" alt="" width="24"
height="24">Lucie</a>{links}</nav></header>
<div id="lucie-warning" role="alert"></div>
<main>{main}</main>
{scripts}</body>
</html>
"""
# The script replaces this. Until then, or if it never comes, it is all that there is to read.
_BEFORE_THE_SCRIPT = """<div class="lucie-prose">
<p>Loading… If nothing more appears, check your connection and <a href="">reload the page</a>.</p>
<noscript><p>Lucie needs JavaScript, which this browser has turned off.</p></noscript></div>"""
_ABOUT = """<h1>About Lucie</h1>
<p>La Belle Lucie and its five variants are games of patience with every card face up, so they are
decided by the order of your moves. The coach solves each position, and says only what it has
proved. To learn how to play, press the ? on any table.</p>
<p><b>Your games and homework stay in this browser.</b> There is no account, and nothing is sent
anywhere. Clearing the browser's data erases them, and some browsers do that by themselves after a
week without a visit. Export, under Progress, saves everything as one file: your history, the game
in hand, homework and your own studies. Merge reads it on any device.</p>
<p><b>The Trainer and homework work offline after one visit.</b> To keep them on a phone, choose Add
to Home Screen or Install in the browser's menu. On an iPhone that app starts empty, apart from
Safari: Export in Safari first, and Merge in the app.</p>
<p>Lucie is free software, and runs on Pyodide. <a href="licences/">Licences</a></p>"""


@dataclass(frozen=True)
class Pages:
    app: str
    runtime: str
    downloads: dict[str, int]
    studies: list[StudyPage]
    has_course: bool

    def front(self, days: Days) -> str:
        return self._live("", _NAME, "site.js", [], days=days)

    def teachers(self, more: dict[str, bytes]) -> str:
        downloads = self.downloads | {path: len(data) for path, data in more.items()}
        return replace(self, downloads=downloads)._live(
            TEACHERS, "For teachers", "teachers.js", self.studies
        )

    def study(self, study: StudyPage) -> str:
        return self._live(study.path, study.title, "site.js", [study], preview=study.preview)

    def homework(self) -> str:
        items = "".join(
            f'<li><a href="{quote(study.stem)}/">{text(study.title)}</a>, '
            f"{counted(study.chapters, 'chapter')}</li>"
            for study in self.studies
        )
        return self._prose(HOMEWORK, "Homework", f"<h1>Homework</h1><ul>{items}</ul>")

    def about(self) -> str:
        return self._prose(ABOUT, "About Lucie", _ABOUT)

    def licences(self, licences: list[tuple[str, str]]) -> str:
        holders = defaultdict(list)
        for name, licence in dict.fromkeys(licences):
            holders[licence.strip()].append(name)
        parts = (
            f"<details><summary>{text(', '.join(names))}</summary>"
            f"<pre>{escape(licence)}</pre></details>"
            for licence, names in holders.items()
        )
        return self._prose(LICENCES, "Licences", f"<h1>Licences</h1>{''.join(parts)}")

    def manifest(self) -> str:
        icons = [
            {"src": f"{self.app}icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
            for size, purpose in ((180, "any"), (512, "any"), (512, "maskable"))
        ]
        looks = {"display": "standalone", "theme_color": _GREEN, "background_color": _GREEN}
        names = {"name": "Lucie", "description": _NAME, "start_url": "./", "scope": "./"}
        return json.dumps({**names, **looks, "icons": icons})

    def _prose(self, path: str, title: str, body: str) -> str:
        return self._page(path, title, f'<div class="lucie-prose">{body}</div>', "")

    def _live(
        self,
        path: str,
        title: str,
        script: str,
        studies: list[StudyPage],
        preview: Preview | None = None,
        days: Days | None = None,
    ) -> str:
        settings: Settings = {
            "root": _root_from(path),
            "app": self.app,
            "runtime": self.runtime,
            "downloads": self.downloads,
            "hasCourse": self.has_course,
            "studies": [{"stem": study.stem, "text": study.text} for study in studies],
            "preview": preview,
            "days": days,
        }
        data = script_json(settings)
        scripts = (
            f'<script type="application/json" id="lucie-settings">{data}</script>\n'
            f'<script src="{_root_from(path)}{self.app}{script}"></script>\n'
        )
        return self._page(path, title, _BEFORE_THE_SCRIPT, scripts)

    def _page(self, path: str, title: str, main: str, scripts: str) -> str:
        root = _root_from(path)
        places = [(HOMEWORK, "Homework")] * bool(self.studies)
        places += [("course/", "Course")] * self.has_course
        links = "".join(
            f'<a href="{root}{to}"{" aria-current" * path.startswith(to)}>{name}</a>'
            for to, name in [*places, (TEACHERS, "Teachers"), (ABOUT, "About")]
        )
        return _PAGE.format(
            policy=_POLICY,
            green=_GREEN,
            title=text(title),
            root=root,
            app=root + self.app,
            links=links.replace(" aria-current", ' aria-current="true"'),
            heading=f'<h1 class="lucie-unseen">{text(title)}</h1>' if scripts else "",
            main=main,
            scripts=scripts,
        )


def _root_from(path: str) -> str:
    return "../" * path.count("/") or "./"
