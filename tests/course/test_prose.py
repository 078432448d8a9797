"""Each number, and each claim about a position, that a lesson makes in its prose."""

import csv
import math

import pytest

from lucie_widget import VARIANTS, Card, Game, judge, redeal_odds, simulate, solve, win_chance
from lucie_widget.analysis.solution import Free
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.dead import finding_dead
from lucie_widget.coach.glance import beneath
from lucie_widget.training import course
from tests.analysis.exhaustive import can_reach, replay
from tests.course.lessons import lesson
from tests.generate import at

with (course.source() / "data" / "win-rates.csv").open(encoding="utf-8") as file:
    RUNS = {(row["variant"], row["strategy"]): row for row in csv.DictReader(file)}


def rate(variant, strategy="best"):
    return float(RUNS[variant, strategy]["win_rate"])


def text(things):
    return " ".join(map(str, things))


def dead(position):
    return text(finish(finding_dead(position, Budget(math.inf))))


def under(position, card):
    """The cards beneath a card, the nearest first."""
    fan = position.fan_of(card)
    return text(beneath(position, next(one for one in fan if str(one) == card)))


def winning(position, moves=None):
    moves = position.legal_moves() if moves is None else moves
    return text(move for move in moves if solve(position.after(move)).winnable)


def test_play():
    made = lesson(1)
    assert sorted(map(len, Game().position.fans)) == [1] + [3] * 17
    assert made.clubs.position.foundations == (0, 13, 13, 13)
    assert text(made.covered.position.legal_moves()) == "QC-KC"
    choice = made.choice.position
    assert (len(choice.legal_moves()), winning(choice)) == (2, "QS-KS")
    assert made.stuck.status == "stuck"
    made.stuck.redeal()
    assert solve(made.stuck).winnable
    assert solve(made.board.game).winnable
    assert rate("la-belle-lucie") == pytest.approx(1 / 5, abs=0.01)


def test_reading_a_layout():
    made = lesson(2)
    aces, ace = made.aces.position, Free(Card(1, "S"))
    assert (under(aces, "3H"), text(aces.fan_of("4H"))) == ("AS 2C", "4H 5H 6H")
    assert ace.is_met(replay(aces, ["5D-6D", "AH-F", "2H-F", "3H-F"]))
    reached = [aces]
    for _ in range(3):
        reached = [position.after(move) for position in reached for move in position.legal_moves()]
        assert not any(map(ace.is_met, reached))
    assert dead(made.kings.position) == "JH QH KH"
    spoilt = made.one_bad_king.position
    assert under(spoilt, "KS") == "6S"
    assert (dead(spoilt), solve(spoilt).score) == ("6S 7S 8S 9S TS JS QS KS", 44)
    assert dead(made.no_king.position).startswith("9H")
    assert made.winnable < (len(made.deals) - made.bad_kings) / 2
    builds = made.builds.position
    themes = {str(move): judge(builds, move).theme for move in builds.legal_moves()}
    assert (themes.pop("TS-JS"), list(themes.values())) == ("lock", ["safe-build"] * 4)
    assert under(made.long_way.position, "JH").startswith("AS")
    assert can_reach(made.kings.position, Free(made.kings.position.fans[0][0]))


def test_move_order_traps():
    made = lesson(3)
    traps = {"lock": ("JS-QS", "TS-JS"), "order": ("TC-JC", "JC-QC"), "cycle": ("JC-QC", "QC-KC")}
    for theme, (wrong, right) in traps.items():
        game = getattr(made, theme)
        position = game.position
        assert text(node.move for node in game.root.children) == f"{wrong} {right}"
        for node in game.root.children:
            assert [*node.main_line()][-1].position.score == solve(node.position).score
        assert (judge(position, wrong).theme, winning(position, [wrong, right])) == (theme, right)
    order = made.order.position
    assert winning(order.after("JC-QC"), ["TC-JC"])
    assert order.after("TC-JC").after("7D-F").score == order.score + 1
    assert [card for card in under(made.cycle.position, "QC").split() if card[1] == "C"] == []
    for greedy, careful, best in (
        [estimate.value for estimate in made.rates.values()],
        [rate("la-belle-lucie", player) for player in made.rates],
    ):
        assert best > 3 * greedy
        assert careful - greedy > (best - greedy) / 2


def test_redeal_timing():
    made = lesson(4)
    deal = made.hopeless_looking
    assert all(fan[-1].rank > 1 for fan in deal.fans)
    assert win_chance(deal).value > 3 * redeal_odds(deal).value
    assert 0.4 < 1 - made.at_once.value / made.played_out.mean() < 0.5
    assert len(made.more_is_better) / (len(made.odds) - 1) == pytest.approx(1 / 3, abs=0.05)
    assert all(left in made.more_is_better for left in range(7, 41, 3))
    assert "1 of 6" in made.output
    assert "8 of 24" in made.output
    seven = made.seven_left.position
    assert (len(seven.cards), solve(seven).winnable) == (7, False)
    assert judge(seven, "KS-F").theme == "hold-back"
    assert (made.holding_back - made.played_out).mean() == pytest.approx(0.03, abs=0.005)


def test_the_five_variants():
    made = lesson(5)
    assert list(map(len, made.trefoil.position.fans)) == [3] * 16
    assert solve(at(made.bad_king)).winnable is False
    crowded = made.one_space.position
    kings = [move for move in crowded.legal_moves() if move.target == "E"]
    assert crowded.fans.count(()) == 1
    assert sorted(solve(crowded.after(move)).score >= 13 for move in kings) == [False, True]
    draws = [move for move in made.draw.position.legal_moves() if move.merci]
    assert (len(draws) > 2, winning(made.draw.position, draws)) == (True, "*JH-F")
    tempting = made.tempting.position
    drawn = solve(tempting.after("*JC-F"))
    assert (tempting.status, drawn.score - tempting.score, drawn.winnable) == ("stuck", 6, False)
    assert (judge(tempting, "*JC-F").grade, judge(tempting, "redeal").grade) == ("blunder", "best")
    assert judge(made.room, "QH-F").theme == "lost-fan"
    assert solve(at(made.garden)).winnable is False

    plain = rate("la-belle-lucie")
    assert 0 < rate("trefoil") - plain < 0.03
    assert rate("three-shuffles-and-a-draw") / plain == pytest.approx(3, abs=0.2)
    assert rate("the-fan") > 2 * plain
    freest = {"three-shuffles-and-a-draw", "shamrocks", "super-flower-garden"}
    assert set(sorted(VARIANTS, key=rate)[3:]) == freest
    assert all(rate(name) > 3 * rate(name, "careful") for name in freest)


def test_the_shipped_win_rates_are_this_engines():
    run = RUNS["shamrocks", "greedy"]
    again = simulate("shamrocks", "greedy", range(1, int(run["games"]) + 1)).win_rate
    assert again.value == pytest.approx(float(run["win_rate"]), abs=1e-4)
    assert rate("free-redeals") >= 0.22


def test_annotated_games():
    made = lesson(6)
    games = made.first_deal, made.both_redeals, made.one_trap
    endings = [(game.status, game.moves.count("redeal")) for game in games]
    assert endings == [("won", 0), ("won", 2), ("lost", 2)]
    for node in made.both_redeals.node.line()[1:]:
        assert node.move == "redeal" or node.note.chance == node.parent.note.chance
    assert judge(made.turning_point, made.one_trap.moves[6]).grade == "blunder"


def test_write_a_strategy():
    made = lesson(7)
    assert len(made.missed)
    assert made.results["mine"].win_rate.value > 2 * made.results["hasty"].win_rate.value
    assert "came out the same: True" in made.output


def test_for_teachers():
    made = lesson(8)
    start = made.lesson.root.position
    assert (start.height("D"), winning(start, ["JD-QD", "QD-KD"])) == (8, "QD-KD")
    assert made.board.game.deal in made.suitable
    for _, row in made.marks.iterrows():
        assert (row["score"] == 52) == (row["errors"] == 0) == (row["Player"] == "solver")
