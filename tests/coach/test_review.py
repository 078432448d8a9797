from pathlib import Path

import pytest

from lucie_widget import (
    VARIANTS,
    Game,
    LucieError,
    Rules,
    judge,
    load,
    loads,
    review,
    solve,
    win_chance,
)
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.reviews.review import mistakes, reviewing
from lucie_widget.course import lessons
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
    assert played.note.comment.startswith(f"My own words.\n{judge(LOCK, 'JS-QS')}")
    assert (played.note.glyph, list(map(str, played.note.marks))) == ("??", ["KD"])
    assert [*better.main_line()][-1].position.status == "won"
    assert (played.parent.note.chance, played.note.chance) == (1, 0)


def test_a_review_says_who_wrote_it_and_adds_nothing_the_second_time():
    once = review(blundered())
    assert "engine-generated" in once.tags["Annotator"]
    assert review(once).dumps() == once.dumps()


def test_a_fault_is_kept_as_data_whatever_glyph_its_author_gave_it():
    game = Game(deal=18)
    for move in ["AC-F", "AS-F", "2S-F", "3S-F", "AD-F", "9S-TS"]:
        game.play(move)
    game.annotate(glyph="!?")
    (fault,) = mistakes(loads(review(game).dumps()))
    assert (fault.note.glyph, fault.note.finding.grade) == ("!?", "blunder")
    assert (fault.parent.note.finding.best, fault.note.finding.best) == (52, solve(game).score)
    assert [node.note.finding.is_coach_line for node in fault.parent.children] == [False, True]


def test_a_second_review_replaces_the_coachs_part_and_keeps_the_authors():
    game = loads(review(blundered()).dumps())
    game.annotate(f"{game.node.note.comment}\nAn afterthought.")
    again = review(loads(game.dumps()))
    assert again.node.note.comment.startswith("My own words.\nAn afterthought.\nBlunder.")
    assert again.node.note.comment.count("Blunder.") == 1
    again.undo()
    again.play("TS-JS")
    mended = review(again)
    assert mistakes(mended) == []
    assert "blunder" not in mended.root.note.comment
    assert not mended.node.note.finding.is_coach_line
    assert "coach's line" not in mended.node.note.comment


def test_a_review_saved_in_format_1_offers_its_mistakes_and_is_replaced_by_the_next():
    old = load(Path(__file__).parents[1] / "formats/data/format-1-review.lucie")
    old.root.children[0].note = old.root.children[0].note.changed(glyph="!?")
    assert [str(node.move) for node in mistakes(old)] == ["JS-QS"]
    assert review(old).root.children[0].note.comment.count("Blunder.") == 1
    old.goto(["TS-JS"])
    comment = review(old).root.note.comment
    assert comment.startswith("A short one.\n")
    assert "blunder" not in comment


def test_a_game_annotated_by_hand_offers_its_mistakes():
    assert [node.depth for node in mistakes(load(lessons.source() / "games/one-trap.lucie"))] == [7]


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
    assert "no errors found. The redeals were unlucky" in reviewed.root.note.comment


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_can_be_reviewed_and_saved(variant):
    game = play_out(VARIANTS[variant], "greedy", 3)
    result = finish(reviewing(game, Budget.of_slices(3_000)))
    reviewed = result.game
    assert len(result.verdicts) == len(game.moves) > 2 * result.unsettled
    assert mistakes(reviewed) == [*result.faults]
    assert reviewed.moves == game.moves
    assert loads(reviewed.dumps()).dumps() == reviewed.dumps()


def test_review_takes_a_game():
    with pytest.raises(LucieError, match="load reads a file"):
        review("game.lucie")


def reviewed(game):
    return finish(reviewing(game, Budget(30)))


def test_a_review_says_first_that_it_was_the_cards():
    result = reviewed(play_out(VARIANTS["the-fan"], "best", 5))
    assert result.game.root.note.comment.startswith(
        "It was the cards: this deal could never be won"
    )
    assert (result.totals.cause, result.totals.deciding) == ("cards", None)


def test_a_review_names_the_move_that_decided_the_game():
    result = reviewed(load(lessons.source() / "games/one-trap.lucie"))
    totals, saved = result.totals, loads(result.game.dumps())
    assert "the play, not the cards: the win was there until move 7, 10♣" in saved.root.note.comment
    assert (totals.cause, totals.deciding.depth, totals.blunders) == ("play", 7, 1)
    assert totals.chance_lost == pytest.approx(0.8, abs=0.02)
    (fault,) = (node for node in saved.root.main_line() if node.note.finding.is_deciding)
    assert {shape.role for shape in fault.note.finding.shapes} == {"culprit", "victim", "wait"}
    assert [str(shape) for shape in fault.parent.note.finding.shapes] == ["JC-QC"]


@pytest.mark.parametrize(("number", "cause"), [(1, "both"), (2, "cards"), (3, "won")])
def test_the_cause_of_a_game_with_redeals(number, cause):
    assert reviewed(play_out(Rules(), "careful", number)).totals.cause == cause


def test_an_unfinished_game_is_open():
    assert reviewed(Game(deal=13)).totals.cause == reviewed(Game(deal=3)).totals.cause == "open"


@pytest.mark.parametrize("variant", ["la-belle-lucie", "the-fan", "three-shuffles-and-a-draw"])
def test_every_step_has_its_own_chance_and_best_score(variant):
    for node in review(play_out(VARIANTS[variant], "greedy", 4)).root.main_line():
        assert node.note.chance == round(win_chance(node.position).value, 4)
        assert node.note.finding.best == solve(node.position).score
