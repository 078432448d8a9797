"""Each number, and each claim about a position, in the lesson on Three Shuffles and a Draw."""

import re

import pytest

from lucie_widget import VARIANTS, Game, judge, solve, win_chance
from lucie_widget.heuristics.features import gain, is_pinned, lower_beneath
from lucie_widget.heuristics.games import la_belle_lucie
from lucie_widget.heuristics.games.three_shuffles import RULES, player
from lucie_widget.heuristics.waits import chain_to_uncover, locks, waits_for_itself
from lucie_widget.model.cards import parse_card
from lucie_widget.model.moves import parse_move
from lucie_widget.simulation.runner import play_out
from tests.analysis.exhaustive import replay
from tests.course.facts import dead, rate, text, winning, worth
from tests.course.lessons import chapters, lesson
from tests.generate import at

DRAW = "three-shuffles-and-a-draw"
by_the_rules = player(RULES)


def starts(study):
    return [game.position for game in chapters(study).values()]


def locked(position):
    """The cards under a higher one of their suit that can never build."""
    pinned = (card for card in position.cards if is_pinned(position, card))
    return text(sorted({low for card in pinned for low in lower_beneath(position, card)}))


def builds(position):
    return [move for move in position.legal_moves() if not move.merci]


def locking(position):
    return text(move for move in builds(position) if locks(position, move))


def brings(position, move):
    return gain(position, parse_move(move))


def untying(position):
    def is_tied(after):
        return any(waits_for_itself(after, card) for card in after.cards)

    return text(move for move in position.legal_moves() if not is_tied(position.after(move)))


def deciding_rule(position):
    moves = position.legal_moves()
    for number, rule in enumerate(RULES, 1):
        if len(moves := rule.code(position, moves) or moves) == 1:
            return number
    return None


def test_the_rules_are_given_in_their_own_words():
    for number, rule in enumerate(RULES, 1):
        assert f"{number}. **{rule.sentence}**" in lesson("05b").prose
    assert RULES[2:] == la_belle_lucie.RULES


@pytest.mark.parametrize("study", ["05b-merci", "05b-rules", "05b-drills", "05b-game"])
def test_what_a_study_says_of_the_rules_is_true(study):
    for game in chapters(study).values():
        for node in [*game.root.walk()][1:]:
            before = node.parent.position
            if node.note.glyph == "?":
                assert (solve(before).winnable, solve(node.position).winnable) == (True, False)
            elif "rules fail" not in game.tags["Title"]:
                assert node.move == by_the_rules(before)
            if node.note.glyph == "!":
                assert judge(before, node.move).grade == "best"
            if (cited := re.match(r"Rule (\d)[.:]", node.note.comment)) and node.move != "redeal":
                assert deciding_rule(before) == int(cited[1])


def test_the_merci():
    home, build, _ = starts("05b-merci")
    assert "JH" in dead(at(str(home)))
    assert {move.card for move in build.legal_moves()} == {*map(parse_card, ("TH", "QH"))}
    assert (winning(build), locked(build.after("*TH-F"))) == ("*QH-KH", "QH")
    assert (round(100 * rate("la-belle-lucie")), round(100 * rate(DRAW))) == (21, 64)


def test_the_shuffle_has_usually_made_a_lock():
    assert sum(bool(locked(Game(DRAW, number).position)) for number in range(1, 501)) > 250


def test_the_mercis_own_rules():
    keep, untie, two_locks, *_ = starts("05b-rules")
    assert (brings(keep, "*TH-F"), locked(keep), deciding_rule(keep)) == (4, "JS", 1)
    assert (locked(untie), winning(untie), deciding_rule(untie)) == ("JS", "*JS-QS", 2)
    assert locked(untie.after("*9S-F")) == "JS"
    assert (locked(two_locks), untying(two_locks)) == ("JH JS", "")
    assert win_chance(two_locks).value == pytest.approx(0.70, abs=0.005)
    drawn = replay(two_locks, ["*JH-F", "QH-F", "KH-F"])
    assert (len(drawn.cards), win_chance(drawn).value) == (3, pytest.approx(1 / 6, abs=1e-3))


def test_each_other_rule_decides_its_own_position():
    positions = safe, no_lock, higher, dig = starts("05b-rules")[3:]
    assert [deciding_rule(position) for position in positions] == [3, 4, 5, 6]
    assert [locked(position) for position in positions] == ["QC", "QH", "QD", "QH"]
    assert [len(builds(position)) for position in positions] == [2, 2, 2, 2]
    assert [locking(position) for position in (safe, no_lock, higher)] == ["JS-QS", "JC-QC", ""]
    assert parse_move("TH-JH") in higher.after("JH-QH").legal_moves()
    assert text(chain_to_uncover(dig, parse_card("6C"))) == "9C-TC QD-KD 9D-TD 8D-F"
    assert all(play_out(position, "course", 1).status == "won" for position in positions)


def test_the_drills():
    last_deal, keep, draw, failing = starts("05b-drills")
    assert locked(last_deal) == "8H"
    assert replay(last_deal, ["*8H-9H", "7H-8H", "QH-KH", "6H-F"]).height("H") == 6
    assert (brings(keep, "*JH-F"), len(keep.cards), untying(keep)) == (9, 12, "")
    assert locked(keep.after("*JH-F")) == "JD"
    assert (locked(draw), winning(draw), untying(draw)) == ("JH", "*JH-QH", "*JH-QH")
    assert (brings(draw, "*JH-QH"), brings(draw, "*4H-F")) == (0, 18)
    assert locked(draw.after("*4H-F")) == "JH"
    assert text(replay(draw, ["*JH-QH", "TH-JH"]).fan_of("4H")) == "KS 4H"
    assert keep.redeals_left == draw.redeals_left == 1
    assert (text(builds(failing)), str(by_the_rules(failing))) == ("5C-6C", "5C-6C")
    assert winning(failing) == "*7C-8C"
    assert failing.redeals_left == last_deal.redeals_left == 0
    assert solve(replay(failing, ["*7C-8C", "6C-7C", "5C-6C"])).winnable


def test_the_drills_come_from_real_deals():
    for number, position in zip((275, 302, 93, 102), starts("05b-drills"), strict=True):
        line = play_out(VARIANTS[DRAW], "course", number).node.line()
        assert [fan for fan in position.fans if fan] in [
            [fan for fan in node.position.fans if fan] for node in line
        ]


def test_the_annotated_game():
    root = chapters("05b-game")["Deal 251"].root
    line = [*root.main_line()]
    after = {node.depth: node.position for node in (root, *line)}
    assert [node.depth for node in line if node.note.glyph == "!"] == [22, 30, 33, 49]
    assert "8S" in locked(after[0])
    assert after[13].score == 13
    played = {node.depth: node.move for node in line}
    assert all(played[at + 1] in RULES[2].code(after[at], builds(after[at])) for at in range(17))
    assert (brings(after[21], "*3C-F"), untying(after[21])) == (6, "")
    assert {"8S", "6H"} <= {*locked(after[21]).split()}
    assert "QH" in locked(after[22])
    assert len(builds(after[29])) > 2
    assert after[29].fan_of("JS") == (parse_card("JS"),)
    assert all(deciding_rule(after[depth]) == 3 for depth in (29, 30, 31))
    assert (len(builds(after[32])), RULES[2].code(after[32], builds(after[32]))) == (5, [])
    assert locking(after[32]) == "8C-9C 9C-TC 7H-8H"
    assert waits_for_itself(after[32].after("8H-9H"), parse_card("8H"))
    assert text(chain_to_uncover(after[32], parse_card("5C"))) == "TC-JC 9C-TC"
    stuck = after[48]
    assert [brings(stuck, move) for move in ("*4H-F", "*7S-F", "*JD-F", "*QH-KH")] == [19] * 3 + [0]
    assert (len(stuck.cards), locked(stuck), untying(stuck)) == (22, "QH", "*QH-KH")
    assert waits_for_itself(stuck, parse_card("KS"))  # the cycle
    assert after[72].redeals_left == 1


def test_what_the_rules_are_worth():
    assert 0.45 < rate(DRAW, "course") < 0.5
    assert {*sorted(RULES, key=lambda rule: -worth(DRAW, rule.name))[:2]} == {*RULES[:2]}
    games = (play_out(VARIANTS[DRAW], "greedy", number) for number in range(1, 11))
    nodes = (node for game in games for node in game.node.line()[1:] if node.move != "redeal")
    assert {node.position.redeals_left for node in nodes if node.move.merci} == {0}
    assert play_out(VARIANTS[DRAW], "course", lesson("05b").widgets[-1].game.deal).status == "won"
