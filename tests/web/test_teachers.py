"""The teachers' page."""

import base64
import io
import zipfile
from pathlib import Path

import pytest

from lucie_widget import Game, load_all
from lucie_widget.cli import main
from lucie_widget.formats.links import read_link, study_link
from tests.studies.week import WEEK, work, zipped
from tests.web.tab import Tab

TEXT = WEEK.read_text(encoding="utf-8")


def teachers(files=None, studies=({"stem": "week 1", "text": TEXT},)):
    page = Tab(files)
    page.order("teach", studies=studies)
    return page


def download(page, kind):
    page.order(kind)
    return base64.b64decode(page.packed["base64"])


@pytest.fixture(scope="module")
def handed_in():
    nameless = "\n".join(line for line in work("X", 2).splitlines() if "[Player" not in line)
    return {
        "Ada.lucie": work("Ada", 1, 2, 3).encode(),
        "Bo Li/work.lucie.txt": nameless.encode("utf-16"),
        "Cy.zip": zipped({"week.lucie": work("Cy", 4, 5)}),
        ".DS_Store": b"",
        "photo.png": b"",
    }


@pytest.mark.parametrize("given", ["class", "class.zip"])
def test_the_marks_and_feedback_are_those_of_the_command(given, handed_in, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    uploads = {f"class/{name}": data for name, data in handed_in.items()}
    uploads = uploads if given == "class" else {given: zipped(handed_in)}
    page = teachers()
    for name, data in [*uploads.items()] * 2:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)
        page.order("add-work", data, name=name)
    page.order("mark")
    page.settle()
    main(["mark", str(WEEK), given, "-o", "marks.csv", "--feedback", "feedback"])
    assert download(page, "marks") == Path("marks.csv").read_bytes()
    archive = zipfile.ZipFile(io.BytesIO(download(page, "feedback")))
    assert archive.namelist() == ["Ada.html", "Bo-Li.html", "Cy.html"]
    assert all(archive.read(it.name) == it.read_bytes() for it in Path("feedback").iterdir())


def test_a_bad_zip_is_named_and_the_rest_is_marked_until_cleared(handed_in):
    page = teachers()
    page.order("add-work", b"PK", name="cut.zip")
    page.order("add-work", handed_in["Ada.lucie"], name="Ada.lucie")
    page.order("mark")
    page.settle()
    assert page.teaching["workProblem"].startswith("Left out cut.zip: ")
    assert "Week 1: 1 student" in page.teaching["report"]
    page.order("clear")
    assert [page.teaching[part] for part in ("report", "workProblem", "files")] == ["", "", 0]


def test_another_study_marks_the_same_files_again(handed_in):
    page = teachers()
    page.order("add-work", handed_in["Ada.lucie"], name="Ada.lucie")
    page.order("add-study", Game(deal=3).dumps().encode(), name="Other.lucie")
    page.settle()
    assert "work on something else" in page.teaching["report"]
    page.order("paste", text="https://school.example/lucie/study/week%201/")
    page.settle()
    assert "work on something else" not in page.teaching["report"]
    assert (page.teaching["link"], page.teaching["about"]) == ("study/week%201/", "6 chapters")


def test_a_pasted_link_is_kept_once():
    page, link = teachers(studies=[]), study_link(load_all(WEEK))
    for _ in range(2):
        page.order("paste", text=f"https://school.example/{link}")
    own = [row for row in teachers(page.files).teaching["studies"] if row[1].startswith("Yours")]
    assert ([title for *_, title in own], page.teaching["link"]) == (["Week 1"], link)


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"type": "paste", "text": "https://school.example/"}, "not a link to a study"),
        ({"type": "paste", "text": "#study=1.eNpL"}, "damaged"),
        ({"type": "add-study", "name": "week.lucie", "data": b"[Deal"}, "Week.lucie, line 1"),
        ({"type": "add-study", "name": "a", "data": b'[Deal "1"] [Mode "x"]'}, "Chapter 1: Mode"),
    ],
)
def test_what_is_no_study_is_refused_and_not_kept(order, cause):
    page = teachers()
    page.order(**order)
    assert cause in page.teaching["studyProblem"]
    assert (page.teaching["about"], page.files) == ("6 chapters", {})


def test_editing_a_study_of_the_site_makes_a_copy_with_a_link_of_its_own():
    page = teachers()
    page.order("edit")
    editor = Tab(page.files).go(page.editing[1])
    editor.send("delete-chapter", chapter=2)
    editor.send("save-study", kind="link")
    assert len(read_link(editor.delivery["text"]).games) == 5
    page.order("choose", text=page.editing[0])
    assert page.teaching["link"] == editor.delivery["text"]
    page.order("new", text="Week 9")
    assert Tab(page.files).go(page.editing[1])["study"]["chapters"] == []
