"""Lessons 7a to 7d: their solutions, their figures, and what the checker says of usual errors."""

import itertools
import re

import nbformat
import pytest

import lucie_widget as lucie
from lucie_widget.course import lessons
from lucie_widget.course.checks import trying
from lucie_widget.course.checks.checking import EXERCISES, Check
from lucie_widget.simulation.tree_view import tree_view
from tests.course.cells import run_cell
from tests.course.facts import answer
from tests.course.lessons import chapters, inside, lesson
from tools.student_copies import student_copy

NUMBERS = ("07a", "07b", "07c", "07d")
each_copy = pytest.mark.parametrize("solved", lessons.solutions(), ids=lambda it: it.stem)


def test_the_teachers_copies_pass_every_exercise():
    checks = [[it for it in lesson(at).shown if isinstance(it, Check)] for at in NUMBERS]
    assert all(3 <= len(each) <= 5 for each in checks)
    assert [it for each in checks for it in each if not it.passed] == []
    assert sum(map(len, checks)) == len(EXERCISES)


@each_copy
def test_the_students_copy_is_fresh_and_says_what_is_left_to_do(solved, tmp_path):
    assert lessons.copy_to(tmp_path) == []
    assert not [*tmp_path.rglob("*solution*")]
    cells = nbformat.read(tmp_path / solved.name, 4).cells
    assert [it.source for it in cells] == [
        it.source for it in nbformat.reads(student_copy(solved), 4).cells
    ]
    variables = {}
    with inside(tmp_path):
        for cell in cells:
            assert "SOLUTION" not in cell.source
            if cell.cell_type == "code" and "raises-exception" not in cell.metadata.get("tags", ()):
                shown = run_cell(cell.source, variables)
                assert not isinstance(shown, Check) or "still to be written" in shown.message
    lessons.copy_to(tmp_path, with_solutions=True)
    assert (tmp_path / f"{solved.stem}-solutions.ipynb").read_bytes() == solved.read_bytes()


def test_what_the_search_lesson_says():
    made = lesson("07a")
    plain, remembering, pruning = made.visits.values()
    assert f"{plain:,} visits down to {remembering}" in made.prose
    assert (round(pruning, -1), plain > 1000 * pruning) == (40, True)
    assert (made.plain.result, lucie.solve(made.deal).searched) == (False, 1)
    assert answer(*chapters("07a-search").values()) == f"{plain // 50_000 * 50_000:,}"
    assert "d" in tree_view(lucie.trace(made.can_win, made.small))["kinds"]


def test_what_the_chance_lesson_says():
    made = lesson("07b")
    assert answer(*chapters("07b-chance").values()).endswith(
        f"{1 / made.exact_odds(made.stuck):.0f}"
    )
    widths = [it.high - it.low for it in made.estimates.values()]
    assert all(0.4 < later / earlier < 0.6 for earlier, later in itertools.pairwise(widths))
    assert made.values["J♦ on Q♦"] > 4 * made.values["Q♦ on K♦"]
    assert "QD-KD" in map(str, lucie.features(made.choice).safe_moves)
    scores = [lucie.solve(made.choice.after(move)).score for move in ("JD-QD", "QD-KD")]
    assert scores[0] < scores[1] < 52


def test_what_the_invention_lesson_says():
    made, (kindest, harshest) = lesson("07c"), chapters("07c-invent").values()
    rates = {name: rate.value for name, rate in made.found.items()}
    assert answer(kindest) == max(rates, key=rates.get)
    assert answer(harshest) == min("No redeal", "Ace to 7", key=rates.get)
    assert rates["No redeal"] < made.rates["Ace to 5"].value / 2  # most wins come after one
    assert not made.clearly_differ(made.found["Ranks wrap"], made.rates["Ace to 5"])


def test_what_the_learning_lesson_says():
    made = lesson("07d")
    rates = {name: f"{100 * it.win_rate.value:.0f}" for name, it in made.results.items()}
    told = re.findall(r"(\d+)%", made.prose.partition("With the six features")[2])
    assert told == [rates[name] for name in ("learnt", "greedy", "course", "best")]
    assert len(made.weights) == 6


def moves_from(position):
    return [position.after(move) for move in position.legal_moves()]


def first_only(position):
    for child in moves_from(position):
        return first_only(child)
    return not position.cards


def forgetful(position):
    return not position.cards or any(map(forgetful, moves_from(position)))


def remembering_too_long(position, seen=set()):  # noqa: B006 - the error under test
    if position.cards and position in seen:
        return False
    seen.add(position)
    return not position.cards or any(map(remembering_too_long, moves_from(position)))


def on_the_spot(position):
    return not position.cards or any(on_the_spot(position) for _ in position.legal_moves())


def no_return(position):
    forgetful(position)


def careless(position):
    return next(iter(position.legal_moves()), None)


def homeward(position):
    return next((move for move in position.legal_moves() if move.target == "F"), None)


def one_shuffle(position, trials, rng):
    return lucie.Estimate.from_counts(trials * lucie.solve(position.shuffled(rng)).winnable, trials)


def averaging(position):
    values = [*map(averaging, moves_from(position))]
    return sum(values) / len(values) if values else lucie.redeal_odds(position).value


def one_short(rules, games):
    return lucie.simulate(rules, "most-cards", range(1, games)).win_rate


def last_reward(env, player, deal):
    _, info = env.reset(options={"deal": deal})
    return env.step(env.unwrapped.action_of(player(info["position"])))[1]


@pytest.mark.parametrize(
    ("exercise", "wrong", "words", "cards"),
    [
        ("children", lambda position: position.legal_moves(), "position.after(move)", 1),
        ("children", lambda position: moves_from(position)[:1], "leaves out", 2),
        ("children", [], "no brackets", None),
        ("solver", lambda position: True, "no move left is not a win", 2),
        ("solver", lambda position: any(map(forgetful, moves_from(position))), "won already", 0),
        ("solver", first_only, "give up after one move", None),
        ("solver", no_return, "returned None", 0),
        ("solver", on_the_spot, "position after a move", 1),
        ("solver", lambda position, seen: True, "just 1 argument", None),
        ("solver", lambda position: position.moves, "AttributeError", 0),
        ("memory", forgetful, "more than one way", 6),
        ("memory", remembering_too_long, "seen=set()", 1),
        ("safe-move", careless, "is not safe", None),
        ("safe-move", homeward, "gives None, but", None),
        ("quick-solver", forgetful, "try that move alone", 52),
        ("every-redeal", lambda position: [position], "redeals_left=0", 1),
        ("exact-odds", lambda position: 100, "from 0 to 1", 1),
        ("sampled-odds", one_shuffle, "afresh", 7),
        ("expected-value", averaging, "its best child", None),
        ("expected-value", lucie.win_chance, ".value", None),
        ("one-change", lucie.Rules(fan_size=4), "fan_size and top_rank", None),
        ("win-rate", one_short, "stops one short", None),
        ("clearly-differ", lambda one, other: one.high < other.low, "should give True", None),
        ("one-in-three", lucie.Rules(top_rank=5), "too easy", None),
        ("label", lambda position, move: 0, "its label is 1", None),
        ("describe", lambda position, move: [move.target == "F"], "no model could", None),
        ("describe", lambda position, move: position.cards, "list of numbers", 1),
        ("episode", last_reward, "add up every reward", None),
        ("player", careless, "returned None", 2),
        ("player", lucie.strategy("random"), "least risk", None),
    ],
)
def test_the_checker_names_a_usual_error_on_a_smallest_position(exercise, wrong, words, cards):
    result = lucie.check(exercise, wrong)
    assert not result.passed
    assert words in result.message
    assert cards is None or len(result.position.cards) == cards
    assert ("<img" in result._repr_html_()) == (result.position is not None)


def spinning(position):
    while True:
        try:
            print(position.legal_moves())
        except:  # noqa: E722 - as a student might
            print("never mind")


def test_a_function_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setitem(trying.called.__kwdefaults__, "seconds", 0.1)
    assert "was stopped after 0.1 seconds" in lucie.check("solver", spinning).message


def test_a_solver_may_give_its_moves():
    assert lucie.check("solver", lambda it: (line := lucie.solve(it)).winnable and line.moves)
