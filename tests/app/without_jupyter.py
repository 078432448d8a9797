"""A coached game, its review and a puzzle. Run with `python -S`, so that nothing is installed."""

from importlib.util import find_spec

from lucie_widget import find_puzzle, loads
from lucie_widget.app.starting import start_board, start_puzzle
from tests.app.page import Clock, Page

assert not any(map(find_spec, ["anywidget", "ipywidgets", "traitlets"]))
clock = Clock()


def follow_hints(page, is_done):
    while not is_done():
        while not page.advised:
            page.send("hint")
            clock.run()
        page.play(page.advised)
        clock.run()


board = Page(start_board, "la-belle-lucie", 1, coach=True, autosave="game", clock=clock)
board.play("TH-JH")
clock.run()
print(board["coach"]["verdict"]["grade"])
board.send("review")
clock.run()
print(board["mode"], board["mistakes"])
board.send("back")
board.send("new", deal="13")
follow_hints(board, lambda: board["ending"])
print(loads(board.store.read("game")).status, *board.store.names())

puzzle = Page(start_puzzle, find_puzzle("order"), clock=clock)
follow_hints(puzzle, lambda: puzzle["outcome"] == "solved")
print(puzzle.game.tags["Solved"])
