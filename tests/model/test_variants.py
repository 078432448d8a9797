"""A game is known in one place, and house rules find their family by how the cards move."""

import subprocess
import sys
from dataclasses import replace

import pytest

import lucie_widget as lucie
from lucie_widget.app.starting import start_board
from lucie_widget.formats.links import deal_link
from tests.app.page import Page
from tests.manual import ROOT, recipe

USING_IT = """
import lucie_widget as lucie
from tests.history.learner import Learner

game = lucie.daily("Scotch Patience")
assert lucie.loads(game.dumps()).rules == lucie.VARIANTS["scotch"] == game.rules
for move in lucie.solve(game).moves:
    game.play(move)
assert lucie.loads(game.dumps()).status == "won"
assert lucie.solve(lucie.find_puzzle("mixed", variant="scotch")).winnable

page = Learner()
page.send("browse", variant="scotch")
assert page.send("begin", errand="puzzles") == ""
assert page.game.rules.title == "Scotch Patience"
page.solve()
page.tab("today")
page.send("begin", errand="deal")
page.play(*game.moves)
assert page.tab("progress")["figures"]["won"] == 1
"""


def test_a_seventh_game_is_added_by_the_recipe():
    """In a process of its own, since a game stays registered."""
    program = recipe("register(") + USING_IT
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT, timeout=120)


def test_house_rules_are_practised_as_the_game_that_they_move_like():
    club = replace(lucie.VARIANTS["shamrocks"], name="Club night")
    page = Page(start_board, club)
    page.send("practice")
    assert page.game.rules == lucie.VARIANTS["shamrocks"]
    assert lucie.find_puzzle("lost-fan", variant=club).rules == page.game.rules
    assert "no puzzles" in Page(start_board, lucie.Rules(build_rank="any")).send("practice")


class AnyBuild(lucie.Rules):
    def builds_on(self, card, target):
        return True


@pytest.mark.parametrize(
    "use",
    [
        *(lucie.solve, lucie.win_chance, lucie.redeal_odds, lucie.explain, lucie.review),
        *(lucie.Game.dumps, deal_link),
        lambda game: lucie.judge(game, "KC-KD"),
        lambda game: lucie.simulate(game, "best", [1]),
        lambda game: lucie.Puzzle(game, "win"),
    ],
)
def test_rules_that_override_a_method_are_played_but_not_analysed_or_saved(use):
    game = lucie.Game.from_layout("QC KC / KD", AnyBuild())
    assert game.position.after("KC-KD").legal_moves()
    with pytest.raises(lucie.LucieError, match="AnyBuild overrides builds_on"):
        use(game)
