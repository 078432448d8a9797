"""Build the site. docs/reference/site.md describes what it holds."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from ..formats.pictures.assets import asset
from ..formats.zips import zipped
from . import payload, previews, runtime
from .course.building import build_course, check_tools
from .distributions import installed, licence_of
from .folder import own_files, replace_site
from .pages import ABOUT, HOMEWORK, LICENCES, TEACHERS, Pages
from .studies import StudyPage, read_studies

_HERE = Path(__file__).parent
_SCRIPTS = ("site.js", "site.css", "teachers.js", "python.js")


def build_site(
    folder: Path,
    study_files: Sequence[Path],
    has_course: bool,
    pyodide: Path | None,
    say: Callable[[str], None],
) -> None:
    """Nothing in `folder` changes until the whole site has been built."""
    own_files(folder)
    if has_course:
        check_tools()
    studies = read_studies(study_files)
    with TemporaryDirectory() as name:
        scratch, built = Path(name), Path(name) / "site"
        if pyodide is None:
            say(f"Fetching Pyodide {runtime.VERSION} with npm…")
        pyodide = runtime.fetched(scratch) if pyodide is None else runtime.found_in(pyodide)
        say("Building…")
        sources = payload.sources(pyodide)
        bytecode = payload.compiled(sources, pyodide, scratch)
        if bytecode is None:
            say("With Node.js 18 or later installed, a build would make the site start sooner.")
        built.mkdir()
        licences = _licences() + (build_course(built / "course", pyodide) if has_course else [])
        files = _front(bytecode or sources, pyodide, studies, has_course, licences)
        for path, data in files.items():
            (built / path).parent.mkdir(parents=True, exist_ok=True)
            (built / path).write_bytes(data)
        replace_site(folder, built)


def _front(
    python: payload.Payload,
    pyodide: Path,
    studies: list[StudyPage],
    has_course: bool,
    licences: list[tuple[str, str]],
) -> dict[str, bytes]:
    """All but the course. Only a page keeps its address when its contents change."""
    own = {name: asset(f"site/{name}").encode() for name in _SCRIPTS}
    own |= {icon.name: icon.read_bytes() for icon in (_HERE / "icons").iterdir()}
    days = dict(previews.day_files())
    zips = {"lucie.zip": zipped(python.lucie), "stdlib.zip": zipped(python.stdlib)}
    more = {"teachers.zip": zipped(payload.sources_of(payload.FOR_TEACHERS))}
    app, machine = f"app/{_digest(own | days | zips | more)}/", runtime.FOLDER
    fetched = _under(machine, runtime.site_files(pyodide)) | _under(app, zips)
    whole_stdlib = {machine + runtime.STDLIB: fetched.pop(machine + runtime.STDLIB)}
    downloads = {path: len(data) for path, data in fetched.items()}
    writer = Pages(app, machine, downloads, studies, has_course)
    pages = {
        "": writer.front(previews.days()),
        TEACHERS: writer.teachers(_under(app, more)),
        ABOUT: writer.about(),
    }
    pages |= {study.path: writer.study(study) for study in studies}
    pages |= {HOMEWORK: writer.homework()} if studies else {}
    kept = fetched | _under(app, own)
    files = kept | {f"{path}index.html": page.encode() for path, page in pages.items()}
    offline = {
        "build": _digest(files),
        "pages": [*map(quote, pages)],
        "files": [*kept],
        "days": f"{app}days/",
        "teachers": f"{app}teachers.zip",
    }
    return {
        **files,
        **_under(app, days | more),
        **(whole_stdlib if has_course else {}),
        f"{LICENCES}index.html": writer.licences(licences).encode(),
        "manifest.json": writer.manifest().encode(),
        "sw.js": f"const SITE = {json.dumps(offline)};\n{asset('site/offline.js')}".encode(),
        ".nojekyll": b"",  # or GitHub Pages drops every name that starts with "_"
    }


def _licences() -> list[tuple[str, str]]:
    packages = map(installed, ("lucie-widget", *payload.LIBRARIES, *payload.FOR_TEACHERS))
    notices = (file.read_text(encoding="utf-8") for file in sorted((_HERE / "licences").iterdir()))
    return [
        *((f"{package.name} {package.version}", licence_of(package)) for package in packages),
        ("Lucide's icons", asset("LICENSES.txt")),
        *((notice.partition("\n")[0], notice.partition("\n")[2]) for notice in notices),
    ]


def _under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {folder + name: data for name, data in files.items()}


def _digest(files: dict[str, bytes]) -> str:
    whole = hashlib.sha256()
    for name in sorted(files):
        whole.update(name.encode() + hashlib.sha256(files[name]).digest())
    return whole.hexdigest()[:12]
