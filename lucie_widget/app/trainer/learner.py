"""The history as a session uses it: writes that wait out a full disk, and reviews in slices."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date, datetime, timedelta, timezone
from functools import partial

from ...analysis.work import Budget, Work
from ...model.errors import LucieError, cause_of
from ...model.game import Game
from ...model.tree import Node
from ...training.exercises.attempt import Attempt
from ...training.exercises.events import remember, remembered
from ...training.history import reviews
from ...training.history.entries import Entry, Outcome, Reviewed, stamp
from ...training.history.journal import Clock, Journal
from ...training.history.ledger import Ledger
from ...training.history.outcomes import identity, is_begun, tries_in
from ..jobs import Jobs, Task
from ..protocol import messages
from ..screens.screen import Stage

_BETTER = {"abandoned": 0, "lost": 1, "won": 2}
_LAST_SECOND = 2**37
_MINUTES_A_DAY = 24 * 60


class Learner:
    """`problem` says why something is not yet written, or is empty."""

    def __init__(self, stage: Stage, clock: Clock | None) -> None:
        self._stage, self._follows_page = stage, clock is None
        self.journal = Journal(stage.host.store, clock)
        self.problem = ""
        self._unwritten: list[Callable[[], object]] = []
        self._results: dict[str, int] = {}  # of the games kept here, written or not
        self._jobs = Jobs(stage.host.scheduler, stage.report)
        self._taken_up: set[str] = set()  # records whose review has been begun

    @property
    def ledger(self) -> Ledger:
        return self.journal.ledger()

    @property
    def today(self) -> date:
        return self.journal.now().date()

    @property
    def at(self) -> str:
        return stamp(self.journal.now())

    @property
    def is_reviewing(self) -> bool:
        return "review" in self._jobs

    def set_time(self, message: messages.Time) -> None:
        """The kernel may be in another country, so the day is the page's."""
        if not 0 < message.seconds < _LAST_SECOND or abs(message.offset) >= _MINUTES_A_DAY:
            raise LucieError("this device's clock is not set")
        if self._follows_page:
            zone = timezone(timedelta(minutes=message.offset))
            ahead = datetime.fromtimestamp(message.seconds, zone) - datetime.now(zone)
            self.journal.clock = lambda: datetime.now(zone) + ahead

    def keep(self, game: Game, dead_end: Node | None = None, is_left: bool = False) -> bool:
        """Keep what is new in how a game has ended. Returns whether it has."""
        name, tries = identity(game), tries_in(game, dead_end)
        known = self.ledger.counted(name)
        best = max(self._results.get(name, 0), _BETTER[known.last.result] if known else 0)
        for each in tries:
            is_given_up = is_left and not best and is_begun(game)
            if _BETTER[each.result] > best or is_given_up:
                best = self._results[name] = _BETTER[each.result]
                self._unwritten.append(partial(self.journal.keep, each, self.at))
        self.write()
        return tries[0].result != "abandoned"

    def log(self, entry: Entry) -> None:
        self._unwritten.append(partial(self.journal.log, entry))
        self.write()

    def log_once(self, attempt: Attempt, entry: Callable[[Outcome], Entry]) -> None:
        """The first wrong move, reveal or solution is a puzzle's result, whatever follows."""
        result = attempt.result
        if (result.is_over or result.slips) and "logged" not in remembered(attempt.game):
            remember(attempt.game, "logged", "yes")
            is_failed = result.slips or result.status == "revealed"
            self.log(entry("failed" if is_failed else "hinted" if result.hints else "clean"))

    @property
    def is_unsaved(self) -> bool:
        return bool(self.problem)

    def flush(self) -> None:
        if self.problem:
            self.write()

    def write(self) -> None:
        """Write what is waiting, then review whatever has not been."""
        try:
            while self._unwritten:
                self._unwritten[0]()
                del self._unwritten[0]
            self.problem = ""
        except (OSError, LucieError) as error:
            if isinstance(error, LucieError):  # past a record's limits: it can never be written
                del self._unwritten[0]
            self.problem = f"Your history is not saved: {cause_of(error)}."
        if not self.problem and not self.is_reviewing and self._unreviewed():
            task = Task(self._reviewing, float("inf"))
            self._jobs.start("review", task, lambda _: self._stage.redraw())

    def _unreviewed(self) -> list[str]:
        return [it.record for it in self.ledger.unreviewed() if it.record not in self._taken_up]

    def _reviewing(self, _: Budget) -> Work[None]:
        """The latest game first, until none is left or the Trainer is closed."""
        while names := self._unreviewed():
            self._taken_up.add(name := names[-1])
            try:
                record = self.journal.record(name)
            except LucieError:
                continue
            task: Task[Reviewed] = Task(partial(reviews.summing_up, name, record), reviews.SECONDS)
            while not task.run(0.002):
                if self._jobs.can_wait and not self._stage.screens:  # else it is just starting
                    return
                yield
            self.log(task.result)
