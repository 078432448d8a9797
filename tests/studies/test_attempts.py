"""The screen, the reloaded screen, the Trainer's log and `mark` agree, whatever is done."""

import random
import warnings

import pytest

import lucie_widget as lucie
from lucie_widget.analysis.work import finish
from lucie_widget.app.starting import start_board, start_puzzle
from lucie_widget.app.study.opening import start_study
from lucie_widget.course import lessons
from lucie_widget.formats.record.records import loads_all
from lucie_widget.heuristics.features import is_as_good_as_won
from lucie_widget.storage.gathering import Gathered
from lucie_widget.training.exercises.exercise import KINDS
from lucie_widget.training.exercises.kinds import exercise_in
from lucie_widget.training.history.entries import Drilled, Repeated
from lucie_widget.training.marking.marking import marking
from tests.app.page import Clock, Page
from tests.history.learner import LOCK, LOSSES, WINS, Learner
from tests.manual import recipe
from tests.studies.week import handed_in, homework
from tests.web.tab import Tab

TABLE = f'[Layout "{LOCK}"] [RedealsLeft "0"]'
HINT = "{[%hint Look under the Queen.]}"
SHAMROCKS = '[Variant "shamrocks"] [Layout "JH QH KH / QS KS"]'
CHAPTERS = {
    "replay": f'[Mode "replay"] {TABLE} TS-JS KD-F',
    "play": f'[Mode "play"] [Allow "coach"] {TABLE}',
    "play to a dead end": f'[Mode "play"] [Allow "coach"] {SHAMROCKS}',
    "guess": f'[Mode "guess"] {TABLE} TS-JS! KD-F QS-KS! 9S-F',
    "win": f'[Goal "win"] {TABLE}',
    "free": f'[Goal "free 9S"] {TABLE}',
    "score": f'[Goal "score 48"] {TABLE}',
    "fewest": '[Goal "fewest free KS"] [Layout "KC QC JC / KS QS / KD QD"]',
    "redeal": '[Goal "redeal"] [Layout "QH QC TS / KC KD KH / 8S QS 9S / KS JS"] [RedealsLeft "1"]',
    "better": f'[Goal "better JS-QS"] {TABLE}',
    "point": f'[Goal "point safe"] {TABLE} {HINT}',
    "chance": f'[Goal "chance"] {TABLE} {HINT}',
    "choose": f'[Goal "choose Yes | No | *Never"] {TABLE} {HINT}',
}
ANSWERS = {"point": ["TS", "JS", "none", ""], "chance": ["5", "50", "100"], "choose": "123"}
STATUSES = {"": "untouched", "started": "unsolved", "done": "solved", "revealed": "revealed"}


def act(page, chance):
    """One event, which the screen may well refuse."""
    if page["back"] and page["mode"] != "exercise":
        return page.send("back")
    if page["mode"] == "replay":
        return page.send("at", step=chance.randrange(3), by="page")
    kinds = ["hint", "retry", "undo", "redo", "finish", "next", "redeal"]
    kind = chance.choices([*kinds, "reveal", "try"], [*[2] * len(kinds), 0.5, 14])[0]
    if kind == "try" and page.view.get("form") in ANSWERS:
        return page.send("answer", answer=chance.choice(ANSWERS[page["form"]]))
    if kind == "try" and page["moves"]:
        return page.send("move", move=chance.choice(page["moves"]))
    is_next = kind == "next" and page.view.get("form") != "guess"
    return page.send("retry" if kind == "try" or is_next else kind)


def marked(games, text):
    gathered = Gathered()
    gathered.add_upload("Ada.lucie", text.encode())
    (row,) = finish(marking(games, "Study", gathered)).rows
    return [row[name] for name in ("status", "wrong_moves", "hints", "points")]


def on_screen(page):
    return [page["mark"][name] for name in ("status", "wrong", "hints", "points")]


def test_every_kind_is_driven():
    kinds = {type(exercise_in(lucie.loads(text))) for text in CHAPTERS.values()}
    assert kinds == set(KINDS.values())


@pytest.mark.parametrize("kind", CHAPTERS)
def test_the_screen_its_reload_and_the_mark_agree(kind):
    games, ends = [lucie.loads(CHAPTERS[kind])], set()
    for seed in range(12):
        chance, clock = random.Random(seed), Clock()
        page = homework(games, autosave="work", clock=clock)
        for _ in range(chance.randrange(20)):
            act(page, chance)
            clock.run()
            if chance.random() < 0.3:
                page.send("back")
                before, page = page, homework(games, autosave="work", store=page.store, clock=clock)
                clock.run()
                assert page["study"] | {"homework": 0} == before["study"] | {"homework": 0}
                for part in ("mark", "reply", "outcome", "given", "frame"):
                    assert page.view.get(part) == before.view.get(part), (seed, part)
                assert page.view.get("advice", {}).keys() == before.view.get("advice", {}).keys()
                assert kind == "replay" or bool(page["advice"]["text"]) == bool(
                    before["advice"]["text"]
                )
        page.send("back")
        mark = marked(games, handed_in(page, "Ada"))
        assert mark[0] == STATUSES[page["study"]["chapters"][0][2]], seed
        assert kind == "replay" or mark == on_screen(page), seed
        ends.add(tuple(mark))
    assert len(ends) > 1


@pytest.mark.parametrize("errand", ["mistakes", "puzzles"])
def test_the_trainer_logs_what_the_screen_shows_and_mark_gives(errand, monkeypatch):
    outcomes = set()
    for seed in range(12):
        monkeypatch.setattr("lucie_widget.app.screens.series.random_number", lambda: 1)
        chance, learner, page = random.Random(seed), Learner(), Tab()
        learner.deal(LOCK, LOSSES[LOCK])
        page.files |= {name: learner.store.read(name).decode() for name in learner.store.names()}
        page.go("#today").send("begin", errand=errand)
        page.settle()
        while not page["mark"]["wrong"] and page["mark"]["status"] not in ("solved", "revealed"):
            if chance.random() < 0.15:
                page.send("hint")
            elif page["moves"] and chance.random() < 0.7:
                page.play(lucie.solve(loads_all(page.files["puzzles.lucie"])[0]).moves[0])
            else:
                act(page, chance)
            page.settle()
            page.send("back") if page["mode"] == "replay" else None
            shown, page = on_screen(page), Tab(page.files).go(**page.address)
            page.settle()
            assert on_screen(page) == shown
        (work,) = loads_all(page.files["puzzles.lucie"])
        study = lucie.Game.from_position(work.root.position)
        study.tags["Goal"] = work.tags["Goal"]
        status, wrong, hints, _ = mark = marked([study], work.dumps())
        assert mark == on_screen(page)
        learner.store.write(
            "history.log", page.files["history.log"].encode(), learner.store.read("history.log")
        )
        (entry,) = (it for it in learner.ledger.entries if isinstance(it, Drilled | Repeated))
        assert entry.outcome == (
            "failed" if wrong or status != "solved" else "hinted" if hints else "clean"
        )
        outcomes.add(entry.outcome)
    assert outcomes == {"clean", "hinted", "failed"}


def chapter(kind, **options):
    return homework([lucie.loads(CHAPTERS[kind])], autosave="work", **options)


def test_finish_is_not_offered_where_the_order_is_the_exercise():
    page = chapter("fewest")
    assert not page["canFinish"]
    assert page.send("finish")
    assert on_screen(page) == ["untouched", 0, 0, 0]


def test_a_lost_game_is_not_done_and_only_the_move_that_lost_it_is_charged():
    text = '[Mode "play"] [Prompt "Win."] [Layout "KC 9S QS / KS KD TS / JS / KH / JH / TH QH"]'
    games = [lucie.loads(f'{text} [RedealsLeft "0"]')]
    page = homework(games)
    page.play("JS-QS", "JH-QH")
    assert lucie.judge(page.game.node.parent.position, "JH-QH").grade != "best"
    assert (page["prompt"], page["mark"]) == ("Win.", None)
    while page["moves"]:
        page.play(page["moves"][0])
    assert page["study"]["done"] == 0
    assert on_screen(page) == marked(games, handed_in(page, "Ada")) == ["unsolved", 1, 0, 0]


def test_a_game_played_perfectly_to_a_dead_end_is_done():
    game = lucie.loads('[Mode "play"] [Variant "shamrocks"] [Layout "QH KH / KC KD KS"]')
    page = homework([game])
    page.play(*lucie.solve(game).moves or page["moves"][:1])
    assert page.game.score < 52
    assert (page["study"]["done"], page["mark"]["points"]) == (1, 1)


@pytest.mark.parametrize("kind", ANSWERS)
def test_a_hint_is_charged_once_and_stays_beside_the_reply(kind):
    page = chapter(kind)
    page.send("hint")
    page.send("answer", answer=ANSWERS[kind][1])
    page = chapter(kind, store=page.store)
    assert (page["advice"]["text"], page["outcome"]) == ("Look under the Queen.", "wrong")
    page.send("hint")
    assert page["reply"]
    assert on_screen(page) == ["unsolved", 1, 1, 0]


def test_picking_nothing_is_no_answer_and_picked_cards_are_kept():
    page = chapter("point")
    assert "None" in page.send("answer", answer="")
    page.send("remember", name="picked", value="JS KD")
    page = chapter("point", store=page.store)
    assert (page["remembered"]["picked"], page["mark"]["wrong"]) == ("JS KD", 0)


def test_after_a_re_run_undo_takes_back_the_whole_finish_and_the_hint_is_still_there():
    start = lucie.Game.from_layout("KC QC JC").position
    page = Page(start_board, start, autosave="game")
    page.send("hint")
    advice = page["advice"]
    page.send("finish")
    page = Page(start_board, start, autosave="game", store=page.store)
    page.send("undo")
    assert (page.game.moves, page["advice"]) == ([], advice)
    page.send("redo")
    assert page.game.score == 52


def test_a_result_that_a_tag_claims_is_not_believed():
    page = Page(start_puzzle, lucie.loads(CHAPTERS["win"]), autosave="p")
    page.game.tags["Solved"] = "yes"
    assert on_screen(page)[0] == "untouched"


def test_help_before_the_first_move_is_not_forgotten():
    page = Learner()
    page.deal(LOCK)
    page.send("explain")
    page.send("back")
    page.deal("JC QC / KC")
    page.deal(LOCK, WINS[LOCK])
    assert page.results == ["helped"]


def test_a_won_game_is_reviewed_to_its_end_with_the_error_that_was_taken_back():
    page = Learner()
    page.deal(LOCK, "JS-QS")
    page.send("undo")
    page.play("TS-JS", "KD-F", "QS-KS")
    (past,) = page.tab("progress")["games"]
    page.send("revisit", past=past["game"])
    summary = page.game.root.note.comment
    assert past["detail"].endswith("1 error")
    assert summary.startswith("You won") and "1 error taken back" in summary
    assert [*page.game.root.main_line()][-1].position.score == 52


def test_a_review_its_mistakes_and_the_chosen_game_outlast_a_reload():
    page = Tab().go("#deal=la-belle-lucie.1")
    page.play("TH-JH")
    for message in ("review", "learn", "hint"):
        page.send(message)
        page.settle()
    address, advice = page.address, page["advice"]
    assert page.go("#play")["mode"] == "play"
    for tab in (page, Tab(page.files)):
        tab.go(**address).settle()
        assert (tab.address, tab["advice"], tab["mark"]["hints"]) == (address, advice, 1)
    page.go("#practice").send("browse", variant="shamrocks")
    assert Tab(page.files).go("#today")["variant"] == "shamrocks"


def test_practice_never_offers_what_finish_would_solve(monkeypatch):
    seeds = range(1, 9)
    found = [lucie.find_puzzle("filled-fan", 1, seed, "shamrocks") for seed in seeds]
    assert any(is_as_good_as_won(game.position) for game in found)
    monkeypatch.setattr("lucie_widget.app.screens.series.random_number", iter(seeds).__next__)
    page = Page(start_board, "shamrocks")
    for message in ["practice"] + ["next"] * 7:
        assert page.send(message) == ""
        assert not page["canFinish"]


def test_every_shipped_chapter_opens_before_its_answer():
    for file in (*lessons.source().glob("studies/*"), *lessons.source().glob("homework/*.lucie")):
        for game in lucie.load_all(file):
            exercise = exercise_in(game)
            assert not exercise.warning, (file.name, game.tags)
            # Moves written after a puzzle's start are its answers, and none comes before.
            assert "Goal" not in game.tags or not exercise.source.parent, (file.name, game.tags)


def test_an_author_is_warned_of_a_puzzle_that_starts_in_its_solution():
    late = lucie.loads(f'[Goal "win"] {TABLE} {HINT} TS-JS')
    with pytest.warns(UserWarning, match="chapter 1 .* after move 1"):
        Page(start_study, [late])
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        Page(start_puzzle, lucie.loads(f'[Goal "win"] {TABLE} TS-JS'))


def test_a_new_kind_of_exercise_is_added_by_the_recipe(monkeypatch):
    monkeypatch.setitem(KINDS, ("Goal", "home"), None)  # so that it is taken out again

    exec(recipe("(Exercise)"), {})
    games = [lucie.loads(f'[Goal "home"] {TABLE}')]
    page = homework(games)
    page.play("JS-QS", "TS-JS")
    page.send("retry")
    page.send("retry")
    page.play("TS-JS", "KD-F")
    assert on_screen(page) == marked(games, handed_in(page, "Ada")) == ["solved", 1, 0, 0.75]
