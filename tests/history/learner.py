"""Small games whose outcomes are known, and a clock that the test sets."""

from datetime import datetime, timedelta, timezone

from lucie_widget import Game, solve
from lucie_widget.app.starting import start_trainer
from lucie_widget.training.history.journal import Journal
from tests.app.page import Page

# Each can be won, and is lost by its trap.
LOCK, CYCLE = "KC 9S QS / KS KD TS / JS", "QS JC / 9C KS TC / KC QC"
WINS = {LOCK: "TS-JS KD-F QS-KS 9S-F TS-F JS-F QS-F KS-F KC-F"}
LOSSES = {LOCK: "JS-QS TS-JS KD-F", CYCLE: "TC-JC"}


class Calendar:
    def __init__(self, day=1, hour=12):
        self.set(day, hour)

    def set(self, day, hour=12, zone=0):
        """A day of January 2027, in a zone so many hours east."""
        first = datetime(2027, 1, 1, hour, tzinfo=timezone(timedelta(hours=zone)))
        self.time = first + timedelta(days=day - 1)

    def __call__(self):
        self.time += timedelta(seconds=1)
        return self.time


def game(layout, moves="", deal=None, **tags):
    made = Game.from_layout(layout, redeals_left=0, deal=deal)
    for move in moves.split():
        made.play(move)
    made.tags.update(tags)
    return made


def won(deal=None, **tags):
    return game(LOCK, WINS[LOCK], deal, **tags)


def lost(layout=LOCK, deal=None):
    return game(layout, LOSSES[layout], deal)


class Learner(Page):
    """A page on the Trainer."""

    def __init__(self, calendar=None, **host):
        super().__init__(lambda session: start_trainer(session, calendar), **host)

    def tab(self, name):
        if self["back"]:
            self.send("back")
        assert self.send("tab", tab=name) == ""
        return self.view

    def deal(self, layout, moves="", variant="la-belle-lucie"):
        self.tab("play")
        self.send("open", variant=variant, text=layout, redeals=0, sure=True)
        self.play(*moves.split())

    def item(self, errand):
        return next(item for item in self.tab("today")["items"] if item["errand"] == errand)

    def solve(self):
        while self["outcome"] != "solved":
            self.play(solve(self.game.position).moves[0])

    @property
    def ledger(self):
        return Journal(self.store).ledger()

    @property
    def results(self):
        return [game.result for game in self.ledger.games()]
