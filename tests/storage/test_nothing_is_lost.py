"""Boards, reruns and restarts in any order, on one autosave file."""

from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from lucie_widget import Game, loads
from lucie_widget.app.starting import start_board
from lucie_widget.storage import resuming
from lucie_widget.storage.store import MemoryStore
from tests.app.page import Clock, Page

ANY = st.integers(0, 99)


def line_of(node):
    return tuple(str(step.move) for step in node.line()[1:])


class Folder(RuleBasedStateMachine):
    """`moves` and `notes` are what must be there, by deal and line. A deal is used for one game."""

    @initialize()
    def start(self):
        self.store, self.clock, self.pages = MemoryStore(), Clock(), []
        self.numbers, self.deals = count(2), {1}
        self.moves, self.notes = set(), {}
        self.code = {("7D-8D",): "Code 0.", ("6D-7D",): ""}
        self.run_cell(rebuilds=True)
        self.moves |= {(1, line) for line in self.code}
        self.notes["Code 0."] = 1, ("7D-8D",)

    def page(self, pick):
        return self.pages[pick % len(self.pages)]

    @rule(rebuilds=st.booleans())
    def run_cell(self, rebuilds):
        """The boards before it stay open, as other tabs."""
        if rebuilds:
            self.given = Game(deal=1)
            for line, comment in self.code.items():
                self.given.goto(())
                for move in line:
                    self.given.play(move)
                self.given.annotate(comment)
        page = Page(start_board, self.given, autosave="f.lucie", store=self.store, clock=self.clock)
        self.pages = [*self.pages, page]
        self.expect_what_is_shown(page)

    def expect_what_is_shown(self, page):
        self.moves.add((page.game.deal, line_of(page.game.node)))

    @rule(pick=ANY, adds_a_move=st.booleans())
    def edit_the_code(self, pick, adds_a_move):
        line, text = list(self.code)[pick % len(self.code)], f"Code {next(self.numbers)}."
        position = loads(f'[Deal "1"] {" ".join(line)}').position
        if adds_a_move and (moves := position.legal_moves()):
            line = (*line, str(moves[pick % len(moves)]))
        self.notes.pop(self.code.get(line), None)
        self.code[line] = text
        self.run_cell(rebuilds=True)
        if self.pages[-1].game is self.given:  # else a later game is resumed, and the board says so
            self.notes[text] = 1, line

    @rule()
    def restart(self):
        for page in self.pages:
            page.session.close()
        self.pages = []
        resuming._by_hand.clear()
        self.run_cell(rebuilds=True)

    @rule(pick=ANY, choice=ANY)
    def play(self, pick, choice):
        page = self.page(pick)
        if page["moves"]:
            page.play(page["moves"][choice % len(page["moves"])])
            self.expect_what_is_shown(page)

    @rule(pick=ANY)
    def undo(self, pick):
        self.page(pick).send("undo")

    @rule(pick=ANY)
    def annotate(self, pick):
        page, text = self.page(pick), f"Note {next(self.numbers)}."
        for replaced in page["step"]["comment"].splitlines():
            self.notes.pop(replaced, None)
        assert page.send("write", step=page["step"]["id"], comment=text) == ""
        self.notes[text] = page.game.deal, line_of(page.game.node)

    @rule(pick=ANY)
    def delete(self, pick):
        """Only what this board shows may go: not what another has added unseen."""
        page = self.page(pick)
        if page.game.node.parent:
            for node in page.game.node.walk():
                self.moves.discard((page.game.deal, line_of(node)))
                for text in node.note.comment.splitlines():
                    self.notes.pop(text, None)
            assert page.send("delete") == ""

    @rule(pick=ANY)
    def new_game(self, pick):
        self.deals.add(number := next(self.numbers))
        self.page(pick).send("new", deal=str(number))

    @rule(pick=ANY)
    def reopen(self, pick):
        page = self.page(pick)
        for number, _ in page.menus["earlier"][:1]:
            page.send("reopen", game=number)

    @rule()
    def wait(self):
        self.clock.run()

    @invariant()
    def nothing_is_lost_and_there_is_a_file_a_game(self):
        if self.clock.waiting:
            return
        games = [loads(self.store.read(name)) for name in self.store.names()]
        steps = {(g.deal, line_of(n)): n.note.comment for g in games for n in g.root.walk()}
        assert {place for place in self.moves if place[1]} - steps.keys() == set()
        assert [text for text, at in self.notes.items() if text not in steps.get(at, "")] == []
        assert len(games) == len({game.deal for game in games}) <= len(self.deals)
        assert not any(page["alarm"] for page in self.pages)

    def teardown(self):
        if hasattr(self, "clock"):
            self.clock.run()
            self.nothing_is_lost_and_there_is_a_file_a_game()


TestFolder = Folder.TestCase
TestFolder.settings = settings(max_examples=80, stateful_step_count=30)
