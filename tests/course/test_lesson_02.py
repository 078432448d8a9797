"""Each number, and each claim about a position, that lesson 2 makes."""

import pytest

from lucie_widget import Card, Game, judge, solve
from lucie_widget.analysis.solution import Free
from lucie_widget.coach.harmless import safe
from lucie_widget.heuristics.features import beneath, sweep
from tests.analysis.exhaustive import can_reach, replay
from tests.course.facts import answer, dead, remark, text, under, winning
from tests.course.la_belle_lucie import as_taught, chosen_by
from tests.course.lessons import chapters, lesson


def under_their_kings(position):
    kings = (card for card in position.cards if card.rank == 13)
    return [card for king in kings for card in beneath(position, king) if card.suit == king.suit]


def test_the_lowest_first():
    question = chapters("02-aces")["The lowest first"]
    start = question.position
    assert text(start.legal_moves()) == "9H-TH 9C-TC"
    assert winning(start) == f"{answer(question)}-TC" == str(chosen_by("dig", start))
    assert text(sweep(start.after("9C-TC"))).startswith("7H-F 6C-F")
    assert text(sweep(start.after("9H-TH"))) == "QS-F KS-F"


@pytest.mark.parametrize("rule", ["safe-moves", "dig"])
def test_a_rule_is_quoted_with_its_worth(rule):
    assert as_taught(rule) in lesson("02").prose


def test_working_backward():
    question, short, long, _ = chapters("02-aces").values()
    start, ace = question.position, Free(Card(1, "S"))
    assert (start, short.tags["Goal"]) == (short.position, "fewest free AS")
    assert (under(start, "3H"), text(start.fan_of("4H"))) == ("AS 2C", "4H 5H 6H")
    assert str(start.fan_of("2H")[-1]) == "2H"
    assert ace.is_met(replay(start, ["5D-6D", "AH-F", "2H-F", "3H-F"]))
    reached = [start]
    for _ in range(4):
        reached = [position.after(move) for position in reached for move in position.legal_moves()]
    assert {position.height("H") for position in reached if ace.is_met(position)} == {3}
    assert answer(question) == "By going home"
    assert [under(long.position, card)[:2] for card in ("JH", "6C", "3C")] == ["AS", "QH", "7C"]


def test_dead_cards():
    kings, no_king, every, real, _ = chapters("02-dead").values()
    assert dead(kings.position) == "JH QH KH"
    assert can_reach(kings.position, Free(Card(12, "S")))
    assert answer(kings) == under(kings.position, "KD") == "QS"
    assert (dead(no_king.position)[:2], answer(no_king)) == ("9H", "No")
    assert (dead(every.position), under(every.position, "KC")) == ("JC QC KC", "JC")
    assert text(under_their_kings(real.position)) == answer(real)
    assert dead(real.position) == "6S 7S 8S 9S TS JS QS KS"
    assert f"cannot pass {solve(real).score}" in remark(real)


def test_how_often_a_deal_is_spoilt():
    question = chapters("02-dead")["How often?"]
    deals = [Game(deal=number).position for number in range(1, 1001)]
    spoilt = sum(bool(under_their_kings(deal)) for deal in deals)
    winnable = sum(solve(deal).winnable for deal in deals)
    assert (spoilt > 550, answer(question)) == (True, "More than half")
    assert winnable < (len(deals) - spoilt) / 2
    assert (40 <= winnable <= 50, "4 or 5 deals in 100" in remark(question)) == (True, True)


def test_safe_builds():
    question, puzzle = chapters("02-safe").values()
    start = question.position
    themes = {str(move): judge(start, move).theme for move in start.legal_moves()}
    assert (themes.pop("TS-JS"), list(themes.values())) == ("lock", ["safe-build"] * 4)
    assert (answer(question), under(start, "JS"), puzzle.position) == ("TS", "9S", start)


def test_the_deal_that_is_read_is_the_one_explained():
    reading = chapters("02-reading")
    killed = reading["The dead card"]
    assert text(under_their_kings(killed.position)) == answer(killed)
    assert solve(killed).winnable is False
    moves = [move for move in killed.position.legal_moves() if safe(killed.position, move)]
    assert text(moves) == f"{answer(reading['The safe move'])}-F"
    assert {game.position for game in reading.values()} == {lesson("02").widgets[-1].position}
