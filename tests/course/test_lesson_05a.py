"""Each number, and each claim about a position, that the lesson on The Fan makes."""

import re

import pytest

from lucie_widget import Game, judge, solve
from lucie_widget.heuristics.games.the_fan import RULES, player
from lucie_widget.heuristics.waits import chain_to_move, chain_to_uncover
from lucie_widget.model.cards import parse_card
from tests.course.facts import dead, rate, text, winning, worth
from tests.course.lessons import chapters, lesson
from tests.generate import at

STUDIES = ["05a-kings", "05a-rules", "05a-drills", "05a-game"]
by_the_rules = player(RULES)


def struck_out(position):
    """The moves that each rule strikes out, by its number."""
    moves, struck = position.legal_moves(), {}
    for number, rule in enumerate(RULES, 1):
        kept = rule.code(position, moves) or moves
        if kept != moves:
            struck[number] = text(move for move in moves if move not in kept)
        moves = kept
    return struck


def starts(study):
    return [game.position for game in chapters(study).values()]


def test_the_rules_are_given_in_their_own_words():
    for number, rule in enumerate(RULES, 1):
        listed = rf"{number}\. \*\*[^*]+\*\* {re.escape(rule.sentence)}"
        assert re.search(listed, lesson("05a").prose)


@pytest.mark.parametrize("study", STUDIES)
def test_what_a_study_says_of_the_rules_is_true(study):
    for game in chapters(study).values():
        for node in [*game.root.walk()][1:]:
            before = node.parent.position
            if node.note.glyph == "?" and not game.tags.get("Goal", "").startswith("fewest"):
                assert (solve(before).winnable, solve(node.position).winnable) == (True, False)
            if cited := re.match(r"Rule (\d)[.:]", node.note.comment):
                rule = RULES[int(cited[1]) - 1]
                fits = node.move in rule.code(before, before.legal_moves())
                assert fits == (node.note.glyph != "?"), node


def test_kings_and_empty_fans():
    assert "JH" in dead(at(str(starts("05a-kings")[0])))
    assert len(Game("the-fan", 1).position.fans) == 18
    assert round(100 * rate("the-fan")) == 47
    assert rate("the-fan", "greedy") < 0.05


def test_each_rule_decides_its_own_position():
    free, *others = starts("05a-rules")
    moves = free.legal_moves()
    assert text(RULES[0].code(free, moves) + RULES[1].code(free, moves)) == "TC-F QC-KC JD-QD"
    assert len({move.card for move in moves}) == 5
    assert [struck_out(position) for position in others] == [
        {3: "QH-KH"},
        {4: "QC-KC"},
        {5: "TC-JC"},
        {4: "TD-JD", 6: "KH-E"},
    ]
    assert [len(position.legal_moves()) for position in others[:3]] == [2, 2, 2]
    assert text(chain_to_uncover(others[3], parse_card("9D"))) == "KD-E TS-JS JH-QH"


def test_the_drills():
    drills = first, _, third, kings, beyond = starts("05a-drills")
    assert [struck_out(position) for position in drills[:3]] == [
        {3: "9H-TH JH-QH", 5: "8H-9H"},
        {3: "9D-TD", 4: "7D-8D"},
        {3: "TD-JD", 6: "3C-4C"},
    ]
    assert [len(position.legal_moves()) for position in drills[:3]] == [4, 3, 3]
    assert len(chain_to_move(first, parse_card("9H"))) > 1
    assert (len(chain_to_uncover(third, parse_card("3D"))), third.height("H")) == (4, 7)
    assert (kings.fans.count(()), struck_out(kings)[6]) == (1, "KC-E")
    assert winning(kings, ["KC-E", "KD-E"]) == "KD-E"
    assert (str(by_the_rules(beyond)), judge(beyond, "9C-TC").theme) == ("9C-TC", "cycle")


def test_the_game_follows_the_rules_to_a_win():
    line = [*chapters("05a-game")["Room for the Kings"].root.main_line()]
    assert all(node.move == by_the_rules(node.parent.position) for node in line[1:])
    keys = [node for node in line if node.note.glyph == "!"]
    assert [max(struck_out(key.parent.position)) for key in keys] == [6, 5, 3, 6]
    assert all(solve(key.position).winnable for key in keys)
    kings = [text(node.position.legal_moves()).count("-E") for node in (line[3], line[16])]
    assert (kings, text(line[0].position.legal_moves()).count("-F")) == ([4, 2], 3)
    assert len(struck_out(line[14].position)[3].split()) == 3
    assert winning(line[16].position) == "KD-E 6S-7S"
    assert all(fan[0].rank == 13 for fan in line[28].position.fans if 13 in (c.rank for c in fan))


def test_what_the_rules_are_worth():
    greedy, course, best = (rate("the-fan", name) for name in ("greedy", "course", "best"))
    assert course == pytest.approx(0.3, abs=0.025)
    assert (course - greedy) / (best - greedy) > 0.6
    ranked = sorted(((worth("the-fan", rule.name), rule.name) for rule in RULES), reverse=True)
    assert [name for _, name in ranked[:2]] == [RULES[0].name, RULES[3].name]
    assert (ranked[1][0] - ranked[2][0] < 1.5, ranked[-1][0] > 2) == (True, True)


def test_the_rules_win_the_last_deal_whichever_way_their_ties_are_broken():
    waiting, seen = [lesson("05a").widgets[-1].game.root.position], set()
    while waiting:
        position = waiting.pop()
        moves = position.legal_moves()
        assert moves or position.status == "won"
        for rule in RULES:
            moves = rule.code(position, moves) or moves
        if moves and moves[0].target == "F":  # the order in which cards go home changes nothing
            moves = moves[:1]
        fresh = {position.after(move) for move in moves} - seen
        seen |= fresh
        waiting += fresh
