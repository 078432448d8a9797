import pytest

from lucie_widget import VARIANTS, Game, LucieError, Rules, loads, review
from lucie_widget.coach.review import mistakes
from lucie_widget.simulation.runner import play_out
from tests.coach.examples import LOCK


def blundered():
    game = Game.from_position(LOCK)
    game.play("JS-QS")
    game.annotate("My own words.", marks=["KD"])
    return game


def test_a_review_adds_the_verdict_and_a_better_line_to_a_copy():
    game = blundered()
    before = game.dumps()
    played, better = review(game).root.children
    assert game.dumps() == before
    assert played.note.comment.startswith("My own words.\nBlunder. This locks 9♠")
    assert (played.note.glyph, list(map(str, played.note.marks))) == ("??", ["KD"])
    assert [*better.main_line()][-1].position.status == "won"
    assert (played.parent.note.chance, played.note.chance) == (1, 0)


def test_a_review_says_who_wrote_it_and_adds_nothing_the_second_time():
    once = review(blundered())
    assert "engine-generated" in once.tags["Annotator"]
    assert review(once).dumps() == once.dumps()


def test_the_line_last_played_is_the_one_reviewed():
    game = blundered()
    game.undo()
    game.play("TS-JS")
    assert mistakes(review(game)) == []


def test_luck_is_told_from_errors():
    reviewed = review(play_out(Rules(), "best", 2))
    redeals = [node for node in reviewed.root.main_line() if node.move == "redeal"]
    assert redeals
    assert all("before the shuffle" in node.note.comment for node in redeals)
    assert "no errors found. Luck in the redeals" in reviewed.root.note.comment


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_can_be_reviewed_and_saved(variant):
    game = play_out(VARIANTS[variant], "greedy", 3)
    reviewed = review(game, seconds=1)
    assert reviewed.moves == game.moves
    assert loads(reviewed.dumps()).dumps() == reviewed.dumps()


def test_review_takes_a_game():
    with pytest.raises(LucieError, match="load reads a file"):
        review("game.lucie")
