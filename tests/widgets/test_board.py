import asyncio
import base64
import json

import pytest

from lucie_widget import Board, Game, LucieError, solve
from tests.coach.examples import LOCK
from tests.generate import at
from tests.widgets.page import Page


def test_the_page_and_python_play_one_game():
    board = Board(at("JC QC / KC"))
    page, seen = Page(board), []
    board.observe(lambda change: seen.append((change.new, board.position.score)), "score")
    page.play("QC-KC")
    board.game.play("JC-F")
    assert (page["frame"]["fans"], page["moves"]) == (["", "KC QC"], ["QC-F"])
    page.send("finish")
    assert (board.status, seen) == ("won", [(50, 50), (52, 52)])


def test_a_stale_or_illegal_move_changes_nothing():
    page = Page(Board(LOCK))
    assert page.send("move", move="9S-F") == "9♠ is under the Q♠."
    assert "moved on" in page.send("move", move="TS-JS", revision=page["revision"] - 1)
    assert page.widget.game.moves == []


def test_a_hidden_control_is_refused_and_not_just_unseen():
    page = Page(Board(LOCK, hide=["Undo", "hint", "New game"]))
    page.play("JS-QS")
    for kind in ("undo", "restart", "goto", "hint", "new"):
        assert page.send(kind, step=0) == "This board does not offer that."
    with pytest.raises(LucieError, match="'cheat' is not a control"):
        Board(hide=["cheat"])


def test_hide_takes_nothing_or_a_list():
    assert Page(Board(hide=None))["hide"] == []
    with pytest.raises(LucieError, match="hide lists controls"):
        Board(hide=5)


def test_a_misspelt_option_is_refused():
    with pytest.raises(LucieError, match="no option 'auto_save'; it takes game, deal, coach, auto"):
        Board(auto_save="game.lucie")


@pytest.mark.parametrize(
    ("layout", "redeals", "headline"),
    [
        ("QC KC", 1, "Stuck: no move remains. Redeal to go on."),
        ("QC KC", 0, "No move remains. The game is lost, with 50 of 52 home."),
    ],
)
def test_the_board_says_how_the_game_stands(layout, redeals, headline):
    assert Page(Board(at(layout, redeals_left=redeals)))["frame"]["headline"] == headline


def test_where_moves_never_run_out_the_board_says_when_nothing_more_can_get_home():
    page = Page(Board(at("9C KC JC / TC QC", "super-flower-garden")))
    assert page["moves"]
    assert page["frame"]["headline"].startswith("No more cards can get home")


def test_in_shamrocks_a_card_with_a_choice_is_not_sent_home_by_one_click():
    page = Page(Board(at("KH QH / KS", "shamrocks")))
    assert "QH-F" in page["moves"]
    assert "QH" not in page["quick"]


def test_new_games_by_number_layout_file_and_search():
    board = Board(deal=1)
    page = Page(board)
    page.send("new", variant="trefoil", deal="99999999999999999999")
    assert (board.game.rules.name, board.game.deal) == ("trefoil", 10**20 - 1)
    page.send("open", text="10c qc 9c\njc kc", redeals=1)
    assert (str(board.position), board.position.redeals_left) == ("TC QC 9C / JC KC", 1)
    page.send("redeal", layout="KC QC JC / TC 9C")
    assert str(board.position) == "KC QC JC / TC 9C"
    assert page.send("open", text="QC\nKX").startswith("Line 2, column 1")
    page.send("open", file=base64.b64encode(Game(deal=5).dumps().encode("utf-16")).decode())
    assert board.game.deal == 5
    page.send("new", winnable=True)
    assert solve(board.game).winnable


def test_the_coach_gives_nothing_away_until_it_is_on():
    board = Board(LOCK)
    page = Page(board)
    page.play("JS-QS")
    assert page["coach"] is None
    assert "locks" not in json.dumps([page.view, board._scoresheet])
    board.coach = True
    assert (page["coach"]["verdict"]["grade"], page["coach"]["chance"]) == ("blunder", "0%")
    page.send("coach", warn=True, dim=True)
    assert "9S" in page["coach"]["dead"]
    page.send("show")
    assert (page.advised, list(page["coach"]["risky"])) == ("TS-JS", ["JS-QS"])


def test_hints_come_in_steps_and_are_counted_with_undos():
    page, steps = Page(Board(LOCK)), []
    for _ in range(3):
        page.send("hint")
        steps.append(
            [
                (it["card"], it["target"])
                for it in page["advice"]["shapes"]
                if it["role"] == "better"
            ]
        )
    assert steps == [[], [("TS", "")], [("TS", "JS")]]
    page.play("TS-JS")
    page.send("undo")
    assert page.widget.game.tags.items() >= {"Hints": "1", "Undos": "1"}.items()


def test_analysis_waits_its_turn_and_is_dropped_with_the_position():
    async def play():
        page = Page(Board(LOCK, coach=True))
        page.play("JS-QS")
        assert page["coach"]["verdict"] is None
        page.send("undo")
        while not page["coach"]["chance"]:
            await asyncio.sleep(0.01)
        return page["coach"]

    coach = asyncio.run(play())
    assert (coach["chance"], coach["verdict"]) == ("100%", None)


def test_a_review_leads_back_to_each_mistake():
    page = Page(Board(LOCK))
    page.play("JS-QS")
    page.send("review")
    page.send("learn")
    assert page["prompt"] == "Move 1 was J♠ on Q♠. Find something better."
    page.play("TS-JS")
    assert page["outcome"] == "solved"
    page.send("back")
    page.send("back")
    assert (page["mode"], list(map(str, page.widget.game.moves))) == ("play", ["JS-QS"])


def test_without_the_widget_there_is_a_picture_and_text():
    data, _ = Board(at("JC QC / KC"))._repr_mimebundle_()
    assert data["text/html"].startswith('<img src="data:image/svg+xml')
    assert "J♣ Q♣ / K♣" in data["text/plain"]


def test_the_comm_opens_with_the_first_view(monkeypatch):
    modes, open_comm = [], Board.open

    def spy(board):
        modes.append(board.get_state()["_view"].get("mode"))
        open_comm(board)

    monkeypatch.setattr(Board, "open", spy)
    Board(deal=1)
    assert modes == ["play"]
