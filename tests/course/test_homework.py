"""The four ready weeks, and their teaching notes, worked through a Study and marked."""

import itertools
import re

import pytest

import lucie_widget as lucie
from lucie_widget.course import lessons
from lucie_widget.formats.links import read_link, study_link
from tests.analysis.exhaustive import replay
from tests.course.facts import dead, text, under, winning
from tests.course.remarks import false_of_a_move, false_of_a_position
from tests.generate import at
from tests.studies.week import cells, handed_in, homework, solve_on, zipped

FOLDER = lessons.source() / "homework"
NOTES = (FOLDER / "teaching-notes.md").read_text(encoding="utf-8")
each_week = pytest.mark.parametrize("week", [1, 2, 3, 4])


def games_of(week):
    return lucie.load_all(FOLDER / f"week{week}.lucie")


def start(week, chapter):
    return games_of(week)[chapter - 1].root.position


def notes_on(week):
    """By chapter: what is right, the mistake to expect, and what that misses."""
    section = NOTES.split("\n## ")[week]
    rows = re.findall(r"^\| (\d) \| (.+) \| (.+) \| (.+) \|$", section, re.MULTILINE)
    return {int(chapter): rest for chapter, *rest in rows}


def move_called(label, position):
    (move,) = (move for move in position.legal_moves() if move.label == label)
    return move


def read_on(page):
    while page.view.get("next") == "Go on":
        assert page.send("next") == ""


def give(page, words):
    """Answer or move as the notes word it."""
    form = page.view.get("form")
    if form == "choose":
        page.send("answer", answer=str(page["choices"].index(words) + 1))
    elif form in ("point", "chance"):
        page.send("answer", answer=words.replace(" and", ","))
    else:
        page.play(move_called(words, page.game.position))


def finish(page, game):
    """Go on from a right start to the end of the chapter."""
    if game.tags.get("Mode") == "guess":
        for node in [*game.root.main_line()][1:]:
            read_on(page)
            if node.depth > page.game.node.depth:
                page.play(node.move)
    elif game.tags.get("Mode") == "play":
        solve_on(page)
    while page.view.get("outcome") == "right" and page["mode"] == "exercise":
        page.play(next_move(page.game.position, game.tags["Goal"], game))
        if not page.game.position.legal_moves() and page["outcome"] == "right":
            page.send("redeal")


def next_move(position, goal, game):
    if goal.startswith("fewest"):
        return next(
            n.move for n in game.root.main_line() if n.parent and n.parent.position == position
        )
    if goal == "redeal":
        return next(m for m in position.legal_moves() if lucie.judge(position, m).grade == "best")
    return lucie.solve(position).moves[0]


def work(week, name, errs):
    """As a student who was sent the link."""
    games, notes = read_link(study_link(games_of(week))).games, notes_on(week)
    page = homework(games)
    for chapter, game in enumerate(games, 1):
        page.send("chapter", chapter=chapter)
        if game.tags.get("Mode") == "replay":
            page.send("at", step=len([*game.root.main_line()]) - 1, by="me")
            continue
        right, mistake, _ = notes[chapter]
        read_on(page)
        if errs:
            give(page, mistake)
            assert page.view.get("outcome", "wrong") == "wrong", (chapter, page["reply"])
            if page.view.get("form") not in ("point", "chance", "choose"):
                page.send("retry" if "outcome" in page.view else "undo")
        give(page, right)
        finish(page, game)
    return handed_in(page, name)


@each_week
def test_a_week_is_done_rightly_and_wrongly_handed_in_and_marked(week, tmp_path):
    files = {"a.lucie": work(week, "Right", False), "b.lucie": work(week, "Wrong", True)}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    marks = lucie.mark(FOLDER / f"week{week}.lucie", tmp_path / "class.zip", progress=False)
    faultless, slipped = ("solved", 0, 0, 1), ("solved", 1, 0, 0.75)
    assert cells(marks, "Right") == [faultless] * 6
    assert cells(marks, "Wrong") == [faultless if week == 1 else slipped] + [slipped] * 5
    assert sorted(mistake["chapter"] for mistake in marks.mistakes) == [*notes_on(week)]


@each_week
def test_each_chapter_gives_its_hint_and_its_replies_to_wrong_moves(week):
    for chapter, game in enumerate(games_of(week), 1):
        wrong = [node for node in game.root.walk() if node.note.glyph == "?"]
        assert wrong or not game.root.children or game.tags.get("Mode") == "replay"
        assert any(node.note.hint for node in game.root.walk()) or (week, chapter) == (1, 1)
        for node in wrong:
            page = homework([game])
            for step in node.parent.line()[1:]:
                read_on(page)
                if step.depth > page.game.node.depth:
                    page.play(step.move)
            page.send("hint")
            assert node.parent.note.hint in page["advice"]["text"]
            page.play(node.move)
            assert page["outcome"] == "wrong"
            assert page["reply"].endswith(node.note.comment)
            assert "The author marks" not in page["reply"]  # the engine must find the fault itself


@each_week
def test_what_a_week_and_its_notes_say_of_the_cards_is_true(week):
    games = games_of(week)
    for chapter, (_, mistake, why) in notes_on(week).items():
        steps = games[chapter - 1].root.main_line()
        position = next(
            (n.parent for n in steps if n.note.glyph == "!"), games[chapter - 1].root
        ).position
        assert false_of_a_position(why, position) == []
        for move in (move for move in position.legal_moves() if move.label == mistake):
            assert false_of_a_move(why, position, move) == []
            if named := re.match(r"(?:A|The) (lock|order|cycle):", why):
                assert lucie.judge(position, move).theme == named[1]


def test_the_other_claims_of_weeks_1_and_2():
    assert text(start(1, 2).legal_moves()) == "TS-JS 9H-F"
    assert (len(start(1, 3).legal_moves()), winning(start(1, 3))) == (2, "TH-JH")
    assert dead(start(1, 4)) == "JC QC KC"
    assert "JS-QS" in text(start(1, 5).legal_moves())
    assert (
        text(move for move in start(2, 2).legal_moves() if move.card.suit == "C") == "TC-JC JC-QC"
    )
    assert text(start(2, 3).legal_moves()) == "TH-JH JH-QH"
    assert lucie.solve(start(2, 3)).winnable is False
    assert not lucie.solve(start(2, 4).after("JD-QD")).winnable
    assert "D" not in under(start(2, 4), "QD")
    builds = start(2, 5).legal_moves()
    assert (len(builds), len(winning(start(2, 5)).split())) == (6, 3)
    keys = [node for node in games_of(2)[5].root.main_line() if node.note.glyph == "!"]
    assert [len(key.parent.position.legal_moves()) for key in keys] == [3, 4, 2]


def test_the_other_claims_of_weeks_3_and_4():
    orders = [" ".join(order) for order in itertools.permutations(["JC", "QC", "KC"])]
    assert [order for order in orders if lucie.solve(at(order)).winnable] == ["KC QC JC"]
    six = [start(3, 4), at("QH KH / QS KS / QD KD", redeals_left=1)]
    assert [round(100 * lucie.redeal_odds(each).value) for each in six] == [8, 43]
    most = lucie.solve(start(3, 6))
    left = replay(start(3, 6), most.moves).cards
    assert (str(most.moves[0]), [card.suit for card in left]) == ("JS-QS", ["H"] * 6)
    draws = winning(start(4, 2), [move for move in start(4, 2).legal_moves() if move.merci])
    assert {move[:3] for move in draws.split()} == {"*7H"}
    assert len(start(4, 3).after("TD-JD").fan_of("8D")) == 3
    freed = replay(start(4, 4), ["TD-JD", "9D-TD", "JS-F", "QS-F", "KS-F"])
    assert lucie.solve(freed).winnable
    assert "QS" in dead(start(4, 4).after("KS-QS"))
    assert lucie.solve(lucie.Position.of(start(2, 3).fans, "the-fan")).winnable
