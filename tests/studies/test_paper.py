import re

import pytest

import lucie_widget as lucie
from lucie_widget.cli import main
from tests.studies.week import WEEK

HOSTILE = "<img src=x onerror=alert(1)> [a](b) *c* # d"
GAME = f'[Deal "1"] 7D-8D {{{HOSTILE}}} (TH-JH? {{No.}} (6D-7D)) AH-F 6D-7D'


def test_an_article_has_a_diagram_at_the_start_and_at_each_comment_and_keeps_text_as_text(tmp_path):
    game = lucie.loads(GAME)
    lucie.export_article(game, tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert (page.count("<img"), page.count("&lt;img")) == (2, 1)
    assert re.findall(r"\d\.\s(\S+)", page.split("<main>")[1])[-5:] == [
        "7♦",
        "10♥",
        "6♦",
        "A♥",
        "6♦",
    ]
    lucie.export_article(game, tmp_path / "my notes.md")
    text = (tmp_path / "my notes.md").read_text(encoding="utf-8")
    assert r"\<img src\=x onerror\=alert\(1\)\> \[a\]\(b\) \*c\* \# d" in text
    assert re.findall(r"\]\((my.*)\)", text) == [f"my%20notes-pictures/{n}.svg" for n in (1, 2)]
    assert len([*(tmp_path / "my notes-pictures").iterdir()]) == 2


def test_a_guess_game_alone_is_an_article(tmp_path):
    lucie.export_article(lucie.loads('[Mode "guess"] [Deal "1"] 7D-8D! {So.}'), tmp_path / "a.md")
    assert "So" in (tmp_path / "a.md").read_text(encoding="utf-8")


def test_a_worksheet_gives_nothing_away_until_its_key(tmp_path):
    assert main(["export", str(WEEK), "--answers", "-o", str(tmp_path / "key.html")]) == 0
    lucie.export_article(lucie.load_all(WEEK), tmp_path / "sheet.html")
    sheet, key = ((tmp_path / name).read_text("utf-8") for name in ("sheet.html", "key.html"))
    assert "The lock" not in sheet and "Answers" not in sheet
    assert 'class="lines"' in sheet
    assert "Beat(" not in key
    assert "One way: 10♠ on J♠" in key.split("Answers")[1]


def test_bad_arguments_are_refused(tmp_path):
    game = lucie.Game(deal=1)
    game.save(tmp_path / "game.lucie")
    for what, name in ((game, "a.pdf"), (game, "game.lucie"), ([], "a.html"), ("text", "a.html")):
        with pytest.raises(lucie.LucieError):
            lucie.export_article(what, tmp_path / name)
