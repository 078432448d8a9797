"""The coach of a live game: what it has worked out about the current step."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...analysis.work import Budget, Work
from ...coach.analyst import Analyst
from ...coach.beats import better
from ...coach.dead import finding_dead
from ...coach.grades import Verdict, is_fault, without_the_answer
from ...coach.outlook import Outlook, assessing
from ...coach.verdicts.judge import judging
from ...coach.verdicts.ranking import Valuation
from ...formats.pictures import frames
from ...model.cards import Card
from ...model.tree import Node
from ...storage.autosave import Autosave
from ..protocol import views

SECONDS = 12
SECONDS_TO_THINK_ON = 30
_SECONDS_AT_FIRST = 3


@dataclass
class CoachSettings:
    """What the player has asked of the coach. It lasts from game to game."""

    on: bool = False
    warn: bool = False
    dim: bool = False
    rank: bool = False  # never resumed, since it counts as a hint

    @classmethod
    def resumed(cls, autosave: Autosave | None, asked: bool, can_switch: bool) -> CoachSettings:
        """As the player left them, unless the code now asks for something else."""
        if autosave is None:
            return cls(asked)
        switches = autosave.switches
        is_players = can_switch and asked == ("coach-asked" in switches)
        on = "coach" in switches if is_players else asked
        settings = cls(on, "warn" in switches, "dim" in switches)
        autosave.switch("coach-asked", asked)
        settings.keep_in(autosave)
        return settings

    def keep_in(self, autosave: Autosave) -> None:
        for name, is_on in (("coach", self.on), ("warn", self.warn), ("dim", self.dim)):
            autosave.switch(name, is_on)


class CoachFindings:
    """What is known of one step."""

    def __init__(self, node: Node, analyst: Analyst, report: Callable[[], None]) -> None:
        self._node, self._analyst, self._report = node, analyst, report
        self.verdict: Verdict | None = None
        self.taken_back: views.Verdict | None = None  # an error made here, whose advice stands
        self.outlook: Outlook | None = None
        self.dead: list[Card] = []
        self.moves = Valuation(node.position, analyst)

    def studying(self, settings: CoachSettings, budget: Budget) -> Work[None]:
        """Fill in what the settings show, reporting as each part comes."""
        position, analyst = self._node.position, self._analyst
        yield from self._judging(budget.share(0.4))
        self.outlook = yield from assessing(position, budget.share(0.1), analyst)
        self._report()
        if settings.dim:
            self.dead = yield from finding_dead(position, budget.share(0.4))
            self._report()
        if settings.warn or settings.rank:
            yield from self.moves.valuing(self._report, budget.share(0.5))

    def thinking_on(self, budget: Budget) -> Work[None]:
        """While the player thinks: judge each move that she might make, and prove the rest."""
        position, analyst = self._node.position, self._analyst
        for seconds in (_SECONDS_AT_FIRST, budget.left / 2):
            if not self.verdict or self.verdict.grade == "unknown":
                yield from self._judging(budget.within(seconds))
            yield from self.moves.valuing(lambda: None, budget.within(seconds))
            yield from self._assessing(budget.within(seconds))
        while not budget.spent and (yield from analyst.improving(position, budget)):
            yield from self._assessing(budget.share(0.1))
        if self.outlook and not self.outlook.is_settled:
            yield from self._assessing(budget)

    def _assessing(self, budget: Budget) -> Work[None]:
        """Again and again, while the odds narrow."""
        while True:
            self.outlook = yield from assessing(self._node.position, budget, self._analyst)
            self._report()
            if self.outlook.is_settled or budget.spent:
                return

    def _judging(self, budget: Budget) -> Work[None]:
        node = self._node
        if node.parent and node.move:
            self.verdict = yield from judging(
                node.parent.position, node.move, budget, self._analyst
            )
            self._report()

    def fault_made_at(self, node: Node) -> views.Verdict | None:
        """This step's verdict, as it is shown once the step is taken back to `node`."""
        verdict = self.verdict
        if node is self._node:
            return self.taken_back
        if node is not self._node.parent or not verdict or not is_fault(verdict):
            return None
        return {
            "grade": verdict.grade,
            "title": f"{self._node.label}, taken back",
            "reason": verdict.reason,
            "fault": False,
            "shapes": frames.shapes(map(better, verdict.line[:1])),
        }

    def view(self, settings: CoachSettings) -> views.Coach:
        outlook, verdict = self.outlook, self.verdict
        warned = self.moves.best_first if settings.warn else []
        return {
            "warn": settings.warn,
            "dim": settings.dim,
            "chance": outlook.chance if outlook else "",
            "best": outlook.best if outlook else "",
            "odds": outlook.odds if outlook else "",
            "verdict": self.taken_back or (_shown(verdict, self._node) if verdict else None),
            "dead": [str(card) for card in self.dead],
            "risky": {
                str(it.move): without_the_answer(it.verdict)
                for it in warned
                if it.verdict.grade == "blunder"
            },
        }


def _shown(verdict: Verdict, node: Node) -> views.Verdict:
    told = verdict.explanation.without_the_answer()  # the better move belongs a step back
    return {
        "grade": verdict.grade,
        "title": f"{node.label}: {verdict.grade}",
        "reason": verdict.reason,
        "fault": is_fault(verdict),
        "shapes": frames.shapes(told.shapes) if is_fault(verdict) else [],
    }
