"""Explanations that skip nothing, causes that count room, and the rules of thumb as a coach."""

import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.steps import candidates, shortcomings
from lucie_widget import VARIANTS, Game, LucieError, advise, explain, features, judge, review
from lucie_widget.analysis.solution import Home, Solution
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.app.starting import start_board
from lucie_widget.coach.claims import Can, Knot
from lucie_widget.coach.plans.room import too_little_room
from lucie_widget.simulation.runner import play_out
from tests.analysis.exhaustive import best_score, can_reach, reachable, replay
from tests.app.page import Page
from tests.coach.truth import POSITIONS, untrue
from tests.generate import at, house


@pytest.mark.parametrize(
    ("variant", "number"),
    [
        ("the-fan", 7039),
        ("the-fan", 70412),
        ("la-belle-lucie", 70413),
        ("la-belle-lucie", 300021),
        ("trefoil", 70412),
        ("three-shuffles-and-a-draw", 1),
        ("super-flower-garden", 70413),
        ("shamrocks", 2),
    ],
)
def test_the_words_alone_reach_the_promised_score_and_a_green_arrow_is_the_next_move(
    variant, number
):
    told = explain(position := Game(variant, number).position, math.inf)
    assert shortcomings(position, told) == []
    for beat in (*told.beats, *told.steps):
        green = [(it.card, it.target) for it in beat.shapes if it.role == "better"]
        assert green == [move[:2] for move in beat.moves[:1]]
    end = replay(position, told.moves)
    assert not (end.redeals_left and end.redeal_is_early)


def test_a_line_that_stops_short_says_what_to_leave():
    opening, prize, *_ = explain(Game(deal=70413)).beats
    assert opening.text.startswith("This deal cannot be won without a redeal.")
    assert prize.text.endswith("So leave 2♣, 7♥ and J♠ covered.")


def test_a_large_knot_is_told_link_by_link_in_its_own_cards():
    opening = explain(Game("super-flower-garden", 70413), math.inf).beats[0]
    (knot,) = (claim.cards for claim in opening.claims if isinstance(claim, Knot))
    assert len({step.text for step in opening.steps}) == len(opening.steps) > 3
    assert all(step.cards[0] in knot for step in opening.steps)


def test_each_game_speaks_its_own_ideas():
    texts = " ".join(step.text for step in explain(Game("shamrocks", 5016), math.inf).steps)
    assert "5♣ on 6♠, to make room for 6♣" in texts
    assert "Keep 5♥ as a place for 4♣." in texts
    garden = explain(Game("super-flower-garden", 70413), math.inf)
    assert "Swing the run over, to uncover 4♥: J♥ on Q♥, 10♥ on J♥." in [
        it.text for it in garden.steps
    ]


@pytest.mark.parametrize(
    ("layout", "variant", "theme"),
    [
        ("QC KC / QD KH / QH KD", "shamrocks", "no-king"),
        ("QC KC / QD KD", "the-fan", "no-empty-fan"),
    ],
)
def test_a_cause_that_counts_is_true(layout, variant, theme):
    position = at(layout, variant)
    told = explain(replace(position, fans=tuple(filter(None, position.fans))))
    assert (told.theme, untrue(told.beats)) == (theme, [])


@pytest.mark.parametrize(
    ("variant", "number", "theme"),
    [
        ("shamrocks", 5015, "no-king"),
        ("shamrocks", 22, "no-room"),
        ("the-fan", 70413, "no-empty-fan"),
    ],
)
def test_whole_deals_get_such_causes(variant, number, theme):
    assert explain(Game(variant, number), math.inf).theme == theme


def test_room_that_runs_out_late_is_blamed_only_if_more_would_win():
    def cause(position):
        known = Solution.within((), position.score, 51)
        return finish(too_little_room(position, known, Budget(math.inf)))

    told = cause(Game("shamrocks", 300104).position)
    assert [it.position.rules.fan_limit for it in told.claims if isinstance(it, Can)] == [4]
    no_king = at("QS KS 9H / QH KH TH / JS JH 9S / TS 8S 8H / 7S 7H 6H", "shamrocks")
    assert cause(replace(no_king, fans=tuple(filter(None, no_king.fans)))) is None


def test_the_reason_and_the_remedy_concern_one_card_and_the_broken_rule_is_cited():
    verdict = judge(replay(Game(deal=8014).position, ["AD-F", "TC-JC"]), "3C-4C")
    cause, rule, _, better = verdict.explanation.beats
    assert cause.text.startswith("4♣ had to move to 5♣")
    assert "4♣ on 5♣" in better.text
    assert rule.text == "It breaks rule of thumb 2: make no lock or cycle."
    assert sum((step.moves for step in better.steps), ()) == verdict.line


def test_a_review_sums_up_in_chances_that_a_player_saw():
    game = Game.from_layout("KC 9S QS / KS KD TS / JS", redeals_left=0)
    game.play("JS-QS")
    assert "fell most at move 1, from 100% to 0%." in review(game).root.note.comment


def test_advice_outlasts_take_back_and_a_plan_can_be_taken_over():
    page = Page(start_board, "la-belle-lucie", 13, True, None)
    page.play("TD-JD")
    reason = page["coach"]["verdict"]["reason"]
    page.send("undo")
    kept = page["coach"]["verdict"]
    assert (kept["reason"], [shape["role"] for shape in kept["shapes"]]) == (reason, ["better"])
    page.send("explain")
    fans = page["pages"][9]["frame"]["fans"]
    page.send("play-from", step=9)
    assert (page["mode"], page["frame"]["fans"]) == ("play", fans)
    assert page.game.node.depth > 2


def test_the_board_says_what_the_rules_choose():
    page = Page(start_board, at("KC 9S QS / KS KD TS / JS"), None, False, None)
    page.send("ask-rules")
    assert [(row["move"], row["worth"], row["reason"][:6]) for row in page["ranked"]] == [
        ("TS-JS", "chosen", "rule 1"),
        ("JS-QS", "out", "rule 2"),
    ]
    assert (page.game.tags["Hints"], page["coach"]) == ("1", None)


@pytest.mark.parametrize("variant", VARIANTS)
def test_advice_is_the_courses_move_and_accounts_for_the_others(variant):
    game = play_out(VARIANTS[variant], "course", 2)
    for node in game.node.line()[: 1 if game.rules.reversible else -1]:
        advice, legal = advise(node.position), node.position.legal_moves()
        assert advice.move == node.children[0].move
        assert set(advice.struck) <= set(legal) - {advice.move}
        assert all(rule.sentence in str(advice) for rule in advice.struck.values())
    weighed = candidates(variant, range(1, 9))
    assert weighed[len(weighed) // 2] <= 12


def test_house_rules_with_no_rules_of_thumb_say_so():
    with pytest.raises(LucieError, match="no rules of thumb"):
        advise(at("QC KC", house(build_rank="any")))


@pytest.mark.parametrize("kind", POSITIONS)
@settings(max_examples=15)
@given(data=st.data())
def test_every_feature_is_true(kind, data):
    position = data.draw(POSITIONS[kind])
    found = features(position)
    assert all(best_score(position.after(it)) == best_score(position) for it in found.safe_moves)
    assert not any(can_reach(position, Home(card)) for card in found.dead_cards)
    for cover, low in found.locks:
        assert all(low in later.fan_of(cover) for later in reachable(position))
    assert found.waits.keys() == {*position.cards} - {
        move.card for move in position.legal_moves() if not move.merci
    }


def test_the_features_of_a_lock():
    found = features(at("KC 9S QS JS / KS KD TS"))
    assert "9S" in map(str, found.dead_cards)
    assert ("JS", "9S") in [tuple(map(str, lock)) for lock in found.locks]
