"""The coach of a live game: what it has worked out about the current step."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from ...analysis.work import Budget, Work
from ...coach.analyst import Analyst
from ...coach.dead import finding_dead
from ...coach.outlook import Outlook, assessing
from ...coach.verdicts.grades import Verdict, is_fault, without_the_answer
from ...coach.verdicts.judge import judging
from ...formats.pictures import frames
from ...model.cards import Card
from ...model.moves import Move
from ...model.tree import Node
from ...storage.autosave import Autosave
from ..protocol import views

SECONDS = 12
SECONDS_TO_THINK_ON = 30


@dataclass
class CoachSettings:
    """What the player has asked of the coach. It lasts from game to game."""

    on: bool = False
    warn: bool = False
    dim: bool = False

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


@dataclass
class CoachFindings:
    verdict: Verdict | None = None
    outlook: Outlook | None = None
    dead: list[Card] = field(default_factory=list)
    blunders: dict[Move, str] = field(default_factory=dict)

    def studying(
        self,
        node: Node,
        settings: CoachSettings,
        analyst: Analyst,
        report: Callable[[], None],
        budget: Budget,
    ) -> Work[None]:
        """Fill in the findings, reporting as each comes."""
        position = node.position
        if node.parent and node.move:
            self.verdict = yield from judging(
                node.parent.position, node.move, budget.share(0.4), analyst
            )
            report()
        self.outlook = yield from assessing(position, budget.share(0.4), analyst)
        if settings.dim:
            report()
            self.dead = yield from finding_dead(position, budget.share(0.4))
        moves = position.legal_moves() if settings.warn else []
        for index, move in enumerate(moves):
            verdict = yield from judging(
                position, move, budget.share(1 / (len(moves) - index)), analyst
            )
            if verdict.grade == "blunder":
                self.blunders[move] = without_the_answer(verdict)
            yield

    def thinking_on(
        self, node: Node, analyst: Analyst, report: Callable[[], None], budget: Budget
    ) -> Work[None]:
        """Better what is not proved, while the player thinks."""
        while not budget.spent and (yield from analyst.improving(node.position, budget)):
            self.outlook = yield from assessing(node.position, budget.share(0.1), analyst)
            report()
        if node.parent and node.move and self.verdict and self.verdict.grade == "unknown":
            before = node.parent.position
            self.verdict = yield from judging(before, node.move, budget, analyst)
            report()

    def view(self, node: Node, settings: CoachSettings) -> views.Coach:
        outlook, verdict = self.outlook, self.verdict
        return {
            "warn": settings.warn,
            "dim": settings.dim,
            "chance": outlook.chance if outlook else "",
            "best": outlook.best if outlook else "",
            "odds": outlook.odds if outlook else "",
            "verdict": _shown(verdict, node) if verdict else None,
            "dead": [str(card) for card in self.dead],
            "risky": {str(move): reason for move, reason in self.blunders.items()},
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
