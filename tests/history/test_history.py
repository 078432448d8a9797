"""History from Python: honest counts, the format, merging, and bad input."""

import dataclasses
import shutil
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lucie_widget as lucie
from lucie_widget import History, LucieError
from lucie_widget.app.starting import start_puzzle
from lucie_widget.coach.grades import is_fault
from lucie_widget.course import lessons
from lucie_widget.simulation.strategies import STRATEGIES
from lucie_widget.training.history.journal import LOG
from lucie_widget.training.history.suit_swaps import disguised
from lucie_widget.training.history.themes import TOPICS, lesson_for
from tests.app.page import Page
from tests.coach.examples import EXAMPLES
from tests.generate import small_positions
from tests.history.learner import CYCLE, LOCK, WINS, Calendar, game, lost, won

DATA = Path(__file__).parent / "data"


def history(folder, *games, day=1):
    made = History(folder, clock=Calendar(day))
    for each in games:
        made.add(each)
    return made


def exported(history, tmp_path):
    history.export(tmp_path / "export.jsonl")
    return (tmp_path / "export.jsonl").read_bytes()


def rewound(game, moves=""):
    game.goto(())
    for move in moves.split():
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("games", "result"),
    [
        (lambda: [won(), won(), rewound(won())], "clean"),
        (lambda: [game(LOCK, "TS-JS KD-F QS-KS")], "clean"),  # but for Finish
        (lambda: [game(LOCK, "TS-JS"), won()], "clean"),
        (lambda: [won(), lost()], "clean"),
        (lambda: [won(Hints=2)], "helped"),
        (lambda: [rewound(game(LOCK, "JS-QS"), WINS[LOCK])], "helped"),
        (lambda: [lost(), won()], "retried"),
        (lambda: [rewound(lost(), WINS[LOCK])], "retried"),
        (lambda: [lucie.review(lost())], "lost"),  # the coach's line wins, but not the player
        (lambda: [lost(), rewound(lost(), "TS-JS")], "lost"),
        (lambda: [game(LOCK, "TS-JS")], "abandoned"),
    ],
)
def test_a_game_counts_once_and_as_what_it_was(tmp_path, games, result):
    kept = history(tmp_path, *games())
    for each in kept.games:
        kept.add(each)
    stats = dataclasses.asdict(kept.stats())
    kinds = [kind for kind in ("clean", "helped", "retried", "abandoned") if stats[kind]]
    assert (stats["played"], len(kept.games), kinds or ["lost"]) == (1, 1, [result])
    assert stats["won"] == (result not in ("lost", "abandoned"))


def test_a_dead_end_is_lost_and_house_rules_are_counted_apart(tmp_path):
    rules = dataclasses.replace(lucie.VARIANTS["super-flower-garden"], redeals=0)
    dead = lucie.Game.from_layout("QS 9S KC / QC KS / JS / TS", rules)
    stats = history(tmp_path, dead).stats
    assert (dead.status, stats(rules).played, stats(rules).abandoned) == ("playing", 1, 0)
    assert stats("super-flower-garden").played == 0


@pytest.mark.parametrize("variant", ["la-belle-lucie", "the-fan", "three-shuffles-and-a-draw"])
def test_each_error_of_a_real_game_is_due_as_a_puzzle(tmp_path, variant):
    played, choose = lucie.daily(variant, date(2027, 1, 1)), STRATEGIES["greedy"](1)
    while played.status not in ("won", "lost"):
        played.play(choose(played.position))
    kept = history(tmp_path, played)
    assert kept.stats(variant).expected == 1
    assert len(kept.due()) == sum(kept.stats(variant).errors.values()) > 0
    assert kept.due(on=date(2026, 12, 31)) == []
    for puzzle in kept.due():
        assert Page(start_puzzle, puzzle)["outcome"] == ""


@given(small_positions(most=8), st.integers(1, 20))
def test_a_disguise_changes_every_suit_and_nothing_that_matters(position, repeat):
    for move in position.legal_moves()[:2]:
        other, twin = disguised(position, move, "card", repeat)
        assert twin.card.suit != move.card.suit
        assert lucie.solve(other.after(twin)).score == lucie.solve(position.after(move)).score
        assert len(other.legal_moves()) == len(position.legal_moves())


def test_every_kind_of_error_has_a_lesson():
    verdicts = [lucie.judge(example.position, example.move) for example in EXAMPLES]
    assert {verdict.theme for verdict in verdicts if is_fault(verdict)} <= {"", *TOPICS}
    names = {lesson_for(theme, variant) for theme in TOPICS for variant in lucie.VARIANTS}
    assert all((lessons.source() / name).is_file() for name in names)


@pytest.mark.parametrize(
    ("theme", "variant", "number"),
    [
        ("lock", "the-fan", "03"),
        ("empty-fan", "the-fan", "05a"),
        ("wrong-place", "the-fan", "05a"),
        ("merci", "three-shuffles-and-a-draw", "05b"),
        ("lost-fan", "shamrocks", "05c"),
        ("lost-fan", "some house rules", "05c"),
        ("burial", "trefoil", "02"),
        ("burial", "super-flower-garden", "05d"),
        ("count", "super-flower-garden", "04"),
    ],
)
def test_an_error_leads_to_the_lesson_of_its_game(theme, variant, number):
    assert lesson_for(theme, variant).startswith(f"{number}-")


def test_merging_is_the_same_in_either_order_and_when_repeated(tmp_path):
    def two(folder):
        one = history(folder / "a", lost(), won(deal=2), game(LOCK, "TS-JS", 3))
        return one, history(folder / "b", won(), won(deal=2), lost(CYCLE), won(deal=3), day=2)

    (a, b), (c, d) = two(tmp_path / "first"), two(tmp_path / "second")
    a.merge(tmp_path / "first" / "b")
    c.export(tmp_path / "c.jsonl")
    d.merge(tmp_path / "c.jsonl")
    whole, log = exported(a, tmp_path), (tmp_path / "first" / "a" / LOG).read_bytes()
    assert exported(d, tmp_path) == whole
    for other in (a, b, d, tmp_path / "c.jsonl"):
        a.merge(other)
    assert (exported(a, tmp_path), (tmp_path / "first" / "a" / LOG).read_bytes()) == (whole, log)
    assert (a.stats().played, a.stats().clean, a.stats().retried, len(a.due(date(2027, 1, 2)))) == (
        4,
        2,
        1,
        2,
    )


@pytest.mark.parametrize("source", ["format-1", "format-1.jsonl"])
def test_format_1_opens_for_good(tmp_path, source):
    if (DATA / source).is_dir():
        shutil.copytree(DATA / source, tmp_path / "mine")
    else:
        History(tmp_path / "mine").merge(DATA / source)
    kept = History(tmp_path / "mine")
    stats = kept.stats("la-belle-lucie")
    assert (stats.played, stats.won, stats.expected, stats.errors) == (2, 1, 2, {"lock": 1})
    assert [each.status for each in kept.games] == ["lost", "won"]
    assert kept.due(on=date(2027, 1, 2)) == []
    assert [each.tags["Goal"] for each in kept.due(on=date(2027, 1, 3))] == ["win"]
    _, *released = (DATA / "format-1.jsonl").read_bytes().splitlines()
    assert exported(kept, tmp_path).splitlines()[1 : len(released) + 1] == released
    kept.add(lost())  # is known by the same name as then
    assert kept.stats().played == 2


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda data: b"PK\x03\x04" + data, "not an exported history"),
        (lambda data: data[:-20], "line 7, is damaged"),
        (lambda data: data[: data.rindex(b'{"format')], "not whole"),
        (lambda data: data.replace(b'"game-', b'"../game-'), "line 2, is damaged"),
        (lambda data: data.replace(b'"format": 1', b'"format": 3'), "newer Lucie"),
    ],
)
def test_a_bad_export_is_refused_whole(tmp_path, change, reason):
    (tmp_path / "bad").write_bytes(change((DATA / "format-1.jsonl").read_bytes()))
    with pytest.raises(LucieError, match=reason):
        History(tmp_path / "mine").merge(tmp_path / "bad")
    assert not (tmp_path / "mine").exists()


def test_an_export_saved_by_windows_reads_the_same(tmp_path):
    data = (DATA / "format-1.jsonl").read_bytes()
    (tmp_path / "saved").write_bytes(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"))
    History(tmp_path / "mine").merge(tmp_path / "saved")
    assert exported(History(tmp_path / "mine"), tmp_path) == data


def test_bad_arguments_are_refused_and_reading_writes_nothing(tmp_path):
    kept, file = History(tmp_path / "mine"), tmp_path / "game.lucie"
    won().save(file)
    for act, reason in [
        (lambda: History(file), "kept in a folder"),
        (lambda: lucie.Trainer(file), "kept in a folder"),
        (lambda: History(None), "text or a Path"),
        (lambda: kept.add("game.lucie"), "takes a Game"),
        (lambda: kept.stats("klondike"), "not a game"),
        (lambda: kept.due("2027-01-05"), "on is a day"),
        (lambda: kept.merge(tmp_path), "holds no history"),
        (lambda: kept.export(file), "would be lost"),
    ]:
        with pytest.raises(LucieError, match=reason):
            act()
    assert (kept.games, kept.due(), kept.stats().played) == ([], [], 0)
    assert [*tmp_path.iterdir()] == [file]
