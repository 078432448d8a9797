"""The decisions that cost most, among many games."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..analysis.work import Budget, finish
from ..coach.analyst import Analyst
from ..coach.grades import Verdict, is_fault
from ..coach.harmless import harmless
from ..coach.verdicts.judge import judging
from ..model.findings import FAULT_GLYPHS
from ..model.game import Game
from ..model.moves import REDEAL, Move
from ..model.position import Position
from ..model.tree import Node

_SECONDS_A_SEARCH = 1


class _Fault(NamedTuple):
    node: Node
    deal: int
    verdict: Verdict

    @property
    def cost(self) -> tuple[float, int]:
        return self.verdict.chance_lost or 0.0, self.verdict.cards_lost or 0


def costliest(games: Iterable[Game], count: int, budget: Budget) -> list[Game]:
    """No move cost more than its deal was worth at the start, so the richest deals come first."""
    analyst, deals, sorting = Analyst(), [], budget.share(0.5)
    for game in games:
        for steps in _deals_not_won(game):
            assert steps[0].parent
            deals.append((_at_stake(steps[0].parent.position, analyst, budget), game.deal, steps))
        if sorting.spent:
            break
    faults: list[_Fault] = []
    for stake, number, steps in sorted(deals, key=lambda deal: -deal[0]):
        if budget.spent or (len(faults) == count and all(it.cost[0] >= stake for it in faults)):
            break
        for node in steps:
            assert node.parent and node.move
            before = node.parent.position
            if isinstance(node.move, Move) and harmless(before, node.move):
                continue
            verdict = finish(judging(before, node.move, budget.within(_SECONDS_A_SEARCH), analyst))
            if is_fault(verdict):
                faults.append(_Fault(node, number, verdict))
        faults = sorted(faults, key=lambda fault: fault.cost, reverse=True)[:count]
    return [*map(_shown, faults)]


def _deals_not_won(game: Game) -> Iterator[list[Node]]:
    """The steps of each, with the redeal that ends it."""
    steps = []
    for node in game.node.line()[1:]:
        steps.append(node)
        if node.move == REDEAL:
            yield steps
            steps = []
    if steps and game.position.cards:
        yield steps


def _at_stake(position: Position, analyst: Analyst, budget: Budget) -> float:
    return finish(analyst.planning(position, budget.within(_SECONDS_A_SEARCH))).chance.value or 0.0


def _shown(fault: _Fault) -> Game:
    node, verdict = fault.node, fault.verdict
    assert node.parent and node.move
    game = Game.from_position(node.parent.position, fault.deal)
    game.tags["Title"] = f"Deal {fault.deal}, move {node.depth}"
    game.annotate(f"Here the strategy chose {node.label}. What does that give up?")
    if isinstance(node.move, Move):
        game.play(node.move)
    else:
        game.redeal(early=True)
    game.annotate(verdict.reason, glyph=FAULT_GLYPHS[verdict.grade])
    game.undo()
    for move in verdict.line:
        game.play(move)
    game.goto([0])
    game.undo()
    return game
