"""Whether the moves that the coach recommends are sound by its own lights."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from lucie_widget import VARIANTS, Game, Move, Position
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.analyst import Analyst
from lucie_widget.coach.beats import Explanation
from lucie_widget.coach.claims import Sound
from lucie_widget.coach.grades import Verdict, is_fault
from lucie_widget.coach.verdicts.judge import judging
from lucie_widget.model.moves import Step
from lucie_widget.simulation.runner import play_out
from lucie_widget.training.exercises.exercise import Exercise
from lucie_widget.training.exercises.kinds import exercise_for

_MOST_JUDGED = 25  # moves of a puzzle, or of a game where moves never run out
_SLICES = 60

# A position, the move that was answered, and the recommended moves that turned out unsound.
Check = tuple[Position, Step, list[Move]]


def verdict_on(position: Position, step: Step) -> Verdict:
    is_hard = position.rules.reversible and len(position.cards) > 20
    budget = Budget.of_slices(_SLICES) if is_hard else Budget(math.inf)
    return finish(judging(position, step, budget, Analyst()))


def faults_among(position: Position, moves: Iterable[Move]) -> list[Move]:
    faults = []
    for move in moves:
        if is_fault(verdict_on(position, move)):
            faults.append(move)
        position = position.after(move)
    return faults


def recommended(explanation: Explanation) -> list[Sound]:
    return [claim for claim in explanation.claims if isinstance(claim, Sound)]


def in_random_games(numbers: Iterable[int]) -> Iterator[Check]:
    """Each recommendation in the verdicts on games played at random, the six games in turn."""
    games = list(VARIANTS.values())
    for number in numbers:
        rules = games[number % len(games)]
        nodes = play_out(rules, "random", number).node.line()[1:]
        if rules.reversible:
            nodes = Random(number).sample(nodes, min(len(nodes), _MOST_JUDGED))
        for node in nodes:
            assert node.parent and node.move
            position = node.parent.position
            for claim in recommended(verdict_on(position, node.move).explanation):
                start = replace(claim.position, merci_left=position.merci_left)
                yield position, node.move, faults_among(start, claim.moves)


def in_puzzle(game: Game) -> Iterator[Check]:
    """Each recommendation in the replies to a puzzle's wrong moves, and the verdicts on them."""
    position, budget = game.position, Budget(math.inf)
    exercise = exercise_for(position, game.tags["Goal"])
    finish(exercise.preparing(budget))
    for step in finish(exercise.revealing(position, budget))[:_MOST_JUDGED]:
        for tried in position.legal_moves():
            reply = finish(exercise.answering(position, tried, budget))
            if not reply.accepted:
                told = verdict_on(position, tried).explanation
                for claim in recommended(reply.explanation) + recommended(told):
                    yield position, tried, list(_refused(exercise, position, claim.moves))
        if not isinstance(step, Move) or step.merci:
            return
        position = position.after(step)


def _refused(exercise: Exercise, position: Position, moves: Iterable[Move]) -> Iterator[Move]:
    for move in moves:
        if not finish(exercise.answering(position, move, Budget(math.inf))).accepted:
            yield move
        position = position.after(move)
