"""The comments of the annotated games, against the engine."""

import math
import re

import pytest

from lucie_widget import judge, load, solve, win_chance
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.dead import finding_dead
from lucie_widget.course import lessons
from lucie_widget.heuristics.features import beneath, sweep
from lucie_widget.model.cards import parse_card
from lucie_widget.model.findings import FAULT_GLYPHS

GAMES = {path.stem: load(path) for path in sorted(lessons.source().glob("games/*.lucie"))}
STEPS = [node for game in GAMES.values() for node in game.root.walk()]
CARD = r"(\w+[♣♦♥♠])"


def is_safe(node):
    return judge(node.parent.position, node.move).theme.startswith("safe")


def luck(node):
    return node.note.chance - node.parent.note.chance


CHECKS = {
    rf"{CARD} is under {CARD}": lambda node, low, top: (
        parse_card(low) in beneath(node.position, parse_card(top))
    ),
    rf"This uncovers {CARD}": lambda node, card: (
        beneath(node.parent.position, node.move.card)[0] == parse_card(card)
    ),
    rf"{CARD} is dead": lambda node, card: (
        parse_card(card) in finish(finding_dead(node.position, Budget(math.inf)))
    ),
    r"The score is (\d+)": lambda node, score: node.position.score == int(score),
    r"[Tt]his deal can be won": lambda node: solve(node.position).winnable,
    r"[Tt]his deal cannot be won": lambda node: solve(node.position).winnable is False,
    r"(?:^A|now a) safe build": is_safe,
    r"every build from here is safe": lambda node: all(map(is_safe, [*node.main_line()][1:])),
    r"^Stuck": lambda node: node.position.status == "stuck",
    r"the most that this deal allowed": lambda node: (
        node.position.score == solve(node.line()[0].position).score
    ),
    r"A lucky shuffle": lambda node: luck(node) > 0.03,
    r"An unlucky shuffle": lambda node: luck(node) < -0.03,
    r"more likely to be lost, but": lambda node: node.parent.note.chance < 0.5,
    r"all that is left is to send": lambda node: (
        len(sweep(node.position)) == len(node.position.cards)
    ),
    r"only one of the three builds|Only one of them is sound": lambda node: (
        sorted(child.note.glyph in FAULT_GLYPHS.values() for child in node.children)
        == [False, True, True]
    ),
}


@pytest.mark.parametrize("phrase", CHECKS)
def test_each_kind_of_remark_is_true_wherever_it_is_made(phrase):
    made = [(node, found) for node in STEPS for found in re.finditer(phrase, node.note.comment)]
    assert made
    assert [node for node, found in made if not CHECKS[phrase](node, *found.groups())] == []


def test_glyphs_and_chances_are_the_engines():
    for node in STEPS:
        if node.move:
            grade = judge(node.parent.position, node.move).grade
            assert node.note.glyph.removeprefix("!") == FAULT_GLYPHS.get(grade, ""), node
        if node.note.chance is not None:
            assert node.note.chance == pytest.approx(win_chance(node.position).value, abs=1e-4)


def test_the_lost_game_has_one_error():
    assert [node.depth for node in GAMES["one-trap"].root.main_line() if node.note.glyph] == [7]
