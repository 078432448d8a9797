import pytest

from lucie_widget import Board, Game, LucieError, ParseError, Puzzle, load
from tests.coach.examples import LOCK
from tests.widgets.page import Page


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.lucie"
    board = Board(deal=1, autosave=path)
    Page(board).play("7D-8D")
    board.game.annotate("Kept.")
    return path


@pytest.mark.parametrize("asked", [{}, {"deal": 1}])
def test_a_game_resumes(file, asked):
    game = Board(autosave=file, **asked).game
    assert (game.deal, str(game.node.move), game.node.note.comment) == (1, "7D-8D", "Kept.")


@pytest.mark.parametrize("asked", [{"deal": 2}, {"game": "trefoil", "deal": 1}, {"game": LOCK}])
def test_a_file_with_another_game_is_left_alone(file, asked):
    before = file.read_bytes()
    with pytest.raises(LucieError, match="holds another game"):
        Board(autosave=file, **asked)
    assert file.read_bytes() == before


def test_an_unreadable_file_is_left_alone(file):
    file.write_text('[Deal "1"] 1. KS-F')
    with pytest.raises(ParseError, match=r"game\.lucie, line 1"):
        Board(autosave=file)
    assert file.read_text() == '[Deal "1"] 1. KS-F'


def test_new_game_first_moves_the_old_record(file):
    page = Page(Board(autosave=file))
    page.send("new", deal="2")
    page.send("new", deal="3")
    deals = {path.name: load(path).deal for path in file.parent.iterdir()}
    assert deals == {"game-1.lucie": 1, "game-2.lucie": 2, "game.lucie": 3}


def test_what_another_program_wrote_is_set_aside(file):
    board = Board(autosave=file)
    Game(deal=9).save(file)
    board.game.play("6D-7D")
    assert (load(file.with_name("game-1.lucie")).deal, load(file).node.depth) == (9, 2)


def test_a_failed_write_shows_until_one_succeeds(tmp_path):
    path = tmp_path / "later" / "game.lucie"
    page = Page(Board(deal=1, autosave=path))
    page.play("7D-8D")
    assert page["alarm"] == "Not saved to game.lucie: no such file or directory."
    path.parent.mkdir()
    page.play("6D-7D")
    assert (page["alarm"], load(path).node.depth) == ("", 2)


def test_a_puzzles_attempts_are_a_record(tmp_path):
    path = tmp_path / "answer.lucie"
    Page(Puzzle(LOCK, "win", autosave=path)).play("JS-QS")
    puzzle = Puzzle(LOCK, "win", autosave=path)
    assert (puzzle.attempts, puzzle.solved, Page(puzzle)["outcome"]) == (1, False, "wrong")
    assert "This locks 9♠" in load(path).node.note.comment
