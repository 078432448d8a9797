from pathlib import Path

import pytest

from lucie_widget import Board, Game, LucieError, ParseError, Puzzle, load, loads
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
    for number in "234":
        page.send("new", deal=number)
        if number == "3":
            page.play(page["moves"][0])
    deals = {path.name: load(path).deal for path in file.parent.iterdir()}
    assert deals == {"game-1.lucie": 1, "game-2.lucie": 3, "game.lucie": 4}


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


LESSON = '[Deal "1"] 1. 7D-8D {Fist.} (1. 6D-7D)'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.lucie"


def names(path):
    return sorted(file.name for file in path.parent.iterdir())


def comments(game):
    return {str(node.move): node.note.comment for node in game.root.walk() if node.move}


def worked_on(game, path):
    """Write on the start, delete the side line, and play on."""
    board = Board(game, autosave=path)
    page = Page(board)
    page.send("write", step=0, comment="Mine.")
    game.goto(["6D-7D"])
    page.send("delete")
    page.play("7D-8D", "AH-F")
    return board


def test_running_the_cell_again_keeps_notes_and_deletions(path):
    worked_on(loads(LESSON), path)
    Page(Board(game := loads(LESSON), autosave=path)).play("6D-7D")
    assert (load(path).root.note.comment, len(game.root.children)) == ("Mine.", 1)
    assert (list(map(str, load(path).moves)), names(path)) == (
        ["7D-8D", "AH-F", "6D-7D"],
        [path.name],
    )


def test_what_is_added_or_corrected_in_the_code_is_taken_in(path):
    worked_on(loads(LESSON), path)
    game = Board(loads(LESSON.replace("Fist", "First") + " 2. 8C-9C"), autosave=path).game
    assert comments(game) == {"7D-8D": "First.", "AH-F": "", "8C-9C": ""}
    assert (game.root.note.comment, str(game.node.move)) == ("Mine.", "8C-9C")
    assert (load(path).dumps(), names(path)) == (game.dumps(), [path.name])


def test_a_comment_changed_on_the_board_and_in_the_code_keeps_both(path):
    page = Page(Board(loads(LESSON), autosave=path))
    page.send("write", step=page["step"]["id"], comment="Mine.")
    assert comments(Board(loads(LESSON), autosave=path).game)["7D-8D"] == "Mine."
    edited = Board(loads(LESSON.replace("Fist", "First")), autosave=path)
    assert comments(edited.game)["7D-8D"] == "Mine.\nFirst."


def test_notes_made_before_autosave_was_added_are_not_taken_for_the_codes(path):
    page = Page(Board(game := loads(LESSON)))
    page.send("write", step=0, comment="Mine.")
    Board(game, autosave=path)
    assert Board(loads(LESSON), autosave=path).game.root.note.comment == "Mine."


@pytest.mark.parametrize("shares_the_game", [True, False])
def test_two_boards_on_one_game_keep_one_file(path, shares_the_game):
    game = loads(LESSON)
    pages = [Page(Board(game if shares_the_game else game.copy(), autosave=path)) for _ in "ab"]
    for count in range(20):
        page = pages[count % 2]
        page.send("write", step=page["step"]["id"] * (count % 2), comment=f"Note {count}.")
    assert names(path) == [path.name]
    assert (load(path).root.note.comment, comments(load(path))["7D-8D"]) == ("Note 18.", "Note 19.")


def test_two_boards_on_different_games_keep_a_file_each(path):
    one, other = (Page(Board(deal=1, autosave=path)) for _ in "ab")
    one.play("7D-8D")
    other.send("new", deal="2")
    for count in range(5):
        for page in (other, one):
            page.send("write", step=0, comment=f"Note {count}.")
    games = [load(file) for file in path.parent.iterdir()]
    assert sorted((game.deal, game.root.note.comment) for game in games) == [
        (1, "Note 4."),
        (2, "Note 4."),
    ]
    assert load(path).deal == 1


def test_an_older_copy_put_back_takes_nothing_away(file):
    old, page = file.read_bytes(), Page(Board(autosave=file))
    page.play("AH-F")
    page.send("write", step=page["step"]["id"], comment="New.")
    page.send("undo")
    file.write_bytes(old)
    page.send("undo")
    assert comments(load(file)) == {"7D-8D": "Kept.", "AH-F": "New."}


def test_a_link_stays_a_link(file):
    (link := file.with_name("link.lucie")).symlink_to(file)
    Page(Board(autosave=link)).send("new", deal="2")
    assert (link.is_symlink(), load(file).deal) == (True, 2)
    assert load(file.with_name("link-1.lucie")).deal == 1


@pytest.mark.parametrize("deal", [7, None])
def test_a_cell_resumes_the_new_game_that_its_own_board_began(path, deal):
    page = Page(Board("trefoil", deal, autosave=path))
    page.send("new", variant="la-belle-lucie", deal="1")
    page.play("7D-8D")
    board = Board("trefoil", deal, autosave=path)
    assert (board.game.deal, len(board.game.moves)) == (1, 1)
    assert Page(board)["notice"].startswith("Resumed from game.lucie: La Belle Lucie, Deal 1.")


def test_so_it_does_from_files_with_no_bookmark(path):
    Game("trefoil", 7).save(path.with_name("game-1.lucie"))
    Game("trefoil", 8).save(path)
    assert Board("trefoil", 7, autosave=path).game.deal == 8


def test_asking_for_another_variant_sets_the_game_aside_and_says_so(file):
    board = Board("trefoil", autosave=file)
    assert Page(board)["notice"] == "La Belle Lucie, Deal 1 is now kept in game-1.lucie."
    assert (board.game.rules.name, load(file.with_name("game-1.lucie")).deal) == ("trefoil", 1)


def test_a_changed_puzzle_sets_the_old_attempts_aside_and_says_so(path):
    Page(Puzzle(LOCK, "win", autosave=path)).play("JS-QS")
    puzzle = Puzzle(Game.from_layout("JC QC / KC"), "win", autosave=path)
    assert Page(puzzle)["notice"].endswith("earlier puzzle are now kept in game-1.lucie.")
    assert (puzzle.attempts, load(path.with_name("game-1.lucie")).tags["Attempts"]) == (0, "1")
    assert Page(Puzzle(LOCK, "free 9S", autosave=path))["notice"] == ""  # none were made
    assert names(path) == ["game-1.lucie", "game.lucie"]


def test_redo_and_the_coachs_switches_are_resumed(path):
    page = Page(Board(deal=1, autosave=path))
    for move in ("TH-JH", "7D-8D"):
        page.play(move)
        page.send("undo")
    page.send("coach", on=True, dim=True)
    page = Page(board := Board(deal=1, autosave=path))
    page.send("redo")
    assert (str(board.game.node.move), board.coach, page["coach"]["dim"]) == ("7D-8D", True, True)
    assert "Lucie-Bookmark" not in load(path).tags


def test_the_code_can_still_switch_the_coach(path):
    Page(Board(deal=1, coach=True, autosave=path)).send("coach", on=False)
    resumed = [Board(deal=1, coach=on, autosave=path).coach for on in (True, False, True)]
    assert resumed == [False, False, True]
    Page(Board(deal=1, autosave=path)).send("coach", on=True)
    assert not Board(deal=1, autosave=path, hide=["coach"]).coach


def test_a_stored_bookmark_still_opens(path):
    path.write_bytes((Path(__file__).parent / "data" / "bookmark-1.lucie").read_bytes())
    board = Board(loads(LESSON.replace("Fist", "First")), autosave=path)
    assert (comments(board.game), board.coach) == (
        {"7D-8D": "First.", "AH-F": "", "8C-9C": ""},
        True,
    )
    board.game.redo()
    assert str(board.game.node.move) == "8C-9C"


@pytest.mark.parametrize("autosave", [5, "", True])
def test_autosave_names_a_file(autosave):
    with pytest.raises(LucieError, match="autosave names a file"):
        Board(autosave=autosave)
