import pytest

from lucie_widget import Game, loads
from lucie_widget.app.starting import start_board
from tests.app.page import Page
from tests.generate import at

LAST = '[RedealsLeft "0"]'


@pytest.mark.parametrize(
    ("record", "score", "best", "remark"),
    [
        (f'[Layout "QC KC"] {LAST}', 50, 50, "That is the best that this deal allowed."),
        (f'[Layout "TS QS / KS / JS"] {LAST} JS-QS', 48, 52, "This deal could have been won."),
        (
            f'[Layout "TS QS / KS / JS / QC KC"] {LAST} JS-QS',
            46,
            50,
            "The best possible in this deal was 50.",
        ),
        (
            '[Layout "QC / KC"] [RedealsLeft "1"] redeal <QC KC>',
            50,
            50,
            "That is the best that the last deal allowed. The first deal could have been won.",
        ),
        ('[Layout "QC KC"] redeal <KC QC> QC-F KC-F', 52, 52, "All home in the second deal."),
    ],
)
def test_an_ending_sets_the_score_against_the_best(record, score, best, remark):
    ending = Page(start_board, loads(record))["ending"]
    assert (ending["score"], ending["best"], ending["remark"]) == (score, best, remark)


def test_with_the_coach_and_review_hidden_the_ending_gives_nothing_away():
    page = Page(start_board, at("TS QS / KS / JS", redeals_left=0), hide=["coach", "review"])
    assert page["ending"] is None
    page.play("JS-QS")
    assert (page["ending"]["best"], page["ending"]["remark"]) == (None, "")


def test_a_game_whose_moves_never_run_out_ends_too():
    page = Page(start_board, at("9C KC JC / TC QC", "super-flower-garden", redeals_left=0))
    assert (bool(page["moves"]), page["ending"]["title"]) == (True, "Game over")


def test_one_undo_takes_back_a_whole_finish_and_one_redo_plays_it():
    page = Page(start_board, at("KC QC JC / KD"))
    page.play("KD-F")
    scores = []
    for kind in ("finish", "undo", "redo", "undo", "undo"):
        page.send(kind)
        scores.append(page["frame"]["score"])
    assert scores == [52, 49, 52, 49, 48]


def test_next_deal_keeps_the_rules():
    page = Page(start_board, Game("trefoil", 7))
    page.send("next-deal")
    assert (page.game.rules.name, page.game.deal) == ("trefoil", 8)


@pytest.mark.parametrize(
    ("text", "is_redeal", "remark", "is_ready"),
    [
        ("", False, "Place each fan", False),
        ("TC QC / KD", False, "Still to place: J♣ and K♣.", False),
        ("QC KC\nQC", False, "Line 2, column 1: Q♣ appears twice", False),
        ("QC KC", False, "50 cards will start home.", True),
        (str(Game(deal=1).position).replace("AS ", ""), False, "A♠ will start home.", True),
        (str(Game(deal=1).position), False, "Every card is placed.", True),
        ('[Deal "1"]', False, "This is a record", True),
        ("KC", True, "Still to place: J♣ and Q♣.", False),
        ("KC QC JC KD", True, "K♦ is already home", False),
        ("KC QC JC", True, "Every card is placed.", True),
    ],
)
def test_unfinished_fans_are_checked_as_they_come(text, is_redeal, remark, is_ready):
    page = Page(start_board, at("JC KC QC"))
    assert page.send("check-fans", text=text, isRedeal=is_redeal) == ""
    assert remark in page["draft"]["remark"]
    assert (page["draft"]["isReady"], len(page["draft"]["deck"])) == (
        is_ready,
        3 if is_redeal else 52,
    )
