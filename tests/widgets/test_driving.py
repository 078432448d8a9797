import pytest

import lucie_widget as lucie
from lucie_widget.app.starting import start_board
from lucie_widget.app.study.opening import start_study
from tests.app.page import Page


def test_a_callback_can_be_removed_and_hears_no_move_of_its_own():
    board, heard = lucie.Board(deal=1), []

    def answer(move):
        heard.append(str(move))
        board.game.play("AH-F")

    board.on_move(answer)
    board.game.play("7D-8D")
    board.on_move(answer, remove=True)
    board.game.play("6D-7D")
    assert (heard, board.score) == (["7D-8D"], 1)


def test_what_does_nothing_or_is_wrong_says_so():
    board = lucie.Board(deal=1, hide="hint")
    assert board.hide == ["hint"]
    with pytest.warns(UserWarning, match=r"board.game = lucie.Game\(deal=5\)"):
        board.deal = 5
    for act in (
        lambda: board.highlight(["XX"]),
        lambda: board.highlight(role="red"),
        lambda: board.on_move("check"),
        lambda: setattr(board, "hide", ["hints!"]),
    ):
        with pytest.raises(lucie.LucieError):
            act()
    assert board.hide == ["hint"]


def test_a_move_is_found_among_the_legal_ones_by_its_text():
    moves = lucie.Game(deal=1).position.legal_moves()
    assert ["7D-8D" in moves, "8D-7D" in moves, "nonsense" in moves] == [True, False, False]


@pytest.mark.parametrize(("note", "first"), [("", "7D-8D"), ("A trap.", "TH-JH")])
def test_a_shared_game_follows_the_line_last_played_unless_it_is_annotated(note, first):
    page = Page(start_board, "la-belle-lucie", 1)
    page.play("TH-JH")
    page.game.annotate(note)
    page.send("undo")
    page.play("7D-8D")
    page.send("download", kind="lucie")
    shared = lucie.loads(page.files.pop()["text"])
    assert str(shared.root.children[0].move) == first


def test_a_guess_game_never_shows_a_key_move_early_and_looking_back_costs_nothing():
    record = '[Mode "guess"] [Deal "1"] 7D-8D (TH-JH {A trap.}) AH-F 6D-7D! (8C-9C) 2H-F'
    page = Page(start_study, [lucie.loads(record)], hand_in=True)
    page.send("goto", step=99)
    page.send("goto", step=0)
    assert (page["place"], page["moves"], page["mark"]["worth"]) == ([0, 2], [], 1)
    page.send("review")
    assert [step["label"] for step in page.scoresheet["steps"][1:]] == [
        "7♦ on 8♦",
        "A♥ home",
        "10♥ on J♥",
    ]
    page.send("back")
    page.send("goto", step=2)
    page.play("6D-7D")
    page.send("review")
    assert len(page.scoresheet["steps"]) == 7
