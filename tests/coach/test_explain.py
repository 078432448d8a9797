import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.soundness import faults_among
from benchmarks.steps import shortcomings
from benchmarks.teaching import repeated_hints
from lucie_widget import VARIANTS, Card, Game, LucieError, explain, judge, loads, solve
from lucie_widget.analysis.solution import Score, Solution
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.analyst import Analyst
from lucie_widget.coach.claims import Cannot, Knot
from lucie_widget.coach.plans.explain import explaining_deal
from lucie_widget.coach.plans.hints import advising
from lucie_widget.coach.verdicts.judge import judging
from lucie_widget.model.findings import Shape
from tests.analysis.exhaustive import best_score, replay
from tests.coach.examples import LOCK
from tests.coach.truth import untrue
from tests.generate import at, house, house_rules, played_positions

# Small, since cards that are laid out alone give an exhaustive search a great many moves.
POSITIONS = {
    "la-belle-lucie": played_positions(st.just(house()), 16),
    "free-redeals": played_positions(st.just(house(early_redeal="free")), 10),
    "trefoil": played_positions(st.just(house("trefoil")), 14),
    "the-fan": played_positions(st.just(house("the-fan")), 11),
    "three-shuffles": played_positions(st.just(house("three-shuffles-and-a-draw")), 11),
    "shamrocks": played_positions(st.just(house("shamrocks")), 8),
    "super-flower-garden": played_positions(st.just(house("super-flower-garden")), 11),
    "house-rules": played_positions(house_rules, 5),
}


@pytest.mark.parametrize("kind", POSITIONS)
@settings(max_examples=30)
@given(data=st.data())
def test_every_beat_is_true_and_the_moves_are_a_best_line(kind, data):
    position = data.draw(POSITIONS[kind])
    told, best = explain(position, math.inf), best_score(position)
    assert untrue(told.beats) == [], str(told)
    deck = len(position.rules.deck)
    if best == deck or not position.redeals_left:
        assert replay(position, told.moves).score == best
    assert (Cannot(position, Score(deck)) in told.beats[0].claims) == (best < deck)
    assert all(0 < beat.words <= 60 for beat in told.beats)
    assert shortcomings(position, told) == []
    assert all(beat.moves == sum((it.moves for it in beat.steps), ()) for beat in told.beats)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_full_deal_is_told_in_a_few_beats(variant):
    position = replace(Game(variant, 3).position, redeals_left=0)
    told = explain(position, math.inf)
    assert replay(position, told.moves).score == solve(position, math.inf).score
    assert 3 <= len(told.beats) <= 10
    for beat, path in zip(told.beats, told.paths, strict=True):
        assert set(beat.cards) <= set(replay(position, path).cards)


def test_a_plan_gives_each_aim_its_chain_and_its_order():
    told = explain(Game(deal=13))
    assert "A♥, A♦, 5♠, A♣ and 5♣, in that order" in told.beats[0].text
    assert told.beats[2].text == (
        "Free A♦. It is under 10♦. "
        "Mind the order: 10♦ on J♦ loses the win if it comes before J♦ on Q♦."
    )
    assert told.beats[2].steps[-1].text == "10♦ on J♦, to uncover A♦. Then send A♦ home."


def test_a_knot_is_drawn_as_a_circle_of_waits():
    opening = explain(Game(deal=5)).beats[0]
    (knot,) = (claim.cards for claim in opening.claims if isinstance(claim, Knot))
    assert sorted(map(str, knot)) == ["2D", "KD", "KS", "QS"]
    waits = {str(shape) for shape in opening.shapes if shape.role == "wait"}
    assert waits == {"2D-KS", "KS-QS", "QS-KD", "KD-2D"}


def test_where_no_small_knot_is_found_the_coach_says_so():
    told = explain(Game("three-shuffles-and-a-draw", 300074), math.inf)
    assert told.beats[0].theme == "no-knot"


def test_a_merci_that_cannot_win_is_not_spent_for_a_few_cards():
    game = Game("three-shuffles-and-a-draw", 6)
    assert faults_among(game.position, solve(game).moves)
    assert faults_among(game.position, explain(game).moves) == []


def test_an_explanation_is_a_game_that_keeps_its_drawing():
    told = explain(Game(deal=13))
    game = loads(told.game.dumps())
    line = list(game.root.main_line())
    assert (game.node, line[-1].position.score) == (game.root, 52)
    for beat, path in zip(told.beats, told.paths, strict=True):
        assert beat.text in line[len(path)].note.comment
        assert set(beat.shapes) <= set(line[len(path)].note.finding.shapes)


def test_a_verdict_is_explained_in_the_same_way():
    verdict = judge(LOCK, "JS-QS")
    better, played = verdict.explanation.game.root.children
    assert str(verdict.explanation) == verdict.reason
    assert (better.move, str(played.move)) == (verdict.better, "JS-QS")
    assert Shape("victim", Card(9, "S")) in played.note.finding.shapes
    assert [str(shape) for shape in better.parent.note.finding.shapes] == ["TS-JS", "KD"]


def test_better_names_the_real_choice():
    verdict = judge(replay(Game(deal=1).position, ["7D-8D", "AH-F"]), "8C-9C")
    assert "9C-TC" in map(str, verdict.explanation.moves)
    assert verdict.better.target != "F"


def test_a_good_move_is_praised_with_its_reason():
    opening = ["5D-6D", "AH-F", "2H-F", "3H-F", "AS-F", "2S-F", "3S-F", "4S-F"]
    reason = judge(replay(Game(deal=13).position, opening), "JD-QD").reason
    assert "on the way to A♦" in reason
    assert "10♦ on J♦ first would have lost the win" in reason


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_hint_changes_with_each_build(variant):
    builds, repeats = repeated_hints(Game(variant, 1).position)
    assert builds > 5
    assert repeats == []


def test_a_hint_gives_the_aim_and_the_next_link():
    position = replay(Game(deal=18).position, ["AC-F", "AS-F", "2S-F", "3S-F", "AD-F"])
    hint = finish(advising(position, Budget(math.inf), Analyst()))
    assert hint.texts[0].startswith("Aim for 2♦, 5 builds away. It is under 4♣. First move")


def test_an_unproved_score_is_given_with_its_bound():
    class Stalled(Analyst):
        def solving(self, position, budget):
            yield
            return Solution((), 23, False, False, 0, bound=31)

        searching = solving

    position = Game("shamrocks", 5).position
    verdict = finish(judging(position, "AC-F", Budget(1), Stalled()))
    assert verdict.reason.startswith("This deal was already lost; between 23 and 31 cards can get")
    assert "between 23 and 31" in str(finish(explaining_deal(position, Budget(0), Stalled())))


def test_with_no_time_nothing_is_claimed_of_the_win():
    assert "ran out of time" in explain(Game("shamrocks", 1009), seconds=0).beats[0].text


def test_a_won_game_and_bad_input():
    assert str(explain(at("KS").after("KS-F"))) == "Every card is home."
    with pytest.raises(LucieError, match="expected a Position or a Game"):
        explain("QC KC")
