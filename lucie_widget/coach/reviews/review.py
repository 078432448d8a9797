"""Annotate a game with the coach's verdicts, its win chances and the luck of its redeals."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from ...analysis.estimate import Estimate
from ...analysis.odds.chances import tabled_odds
from ...analysis.solution import Solution
from ...analysis.work import Budget, Work, finish
from ...model import deals
from ...model.cards import Card
from ...model.errors import LucieError
from ...model.findings import Finding
from ...model.game import Game
from ...model.moves import HOME, REDEAL, Move, Step
from ...model.tree import Node, own_steps
from ..analyst import Analyst
from ..beats import ANNOTATOR
from ..grades import Verdict, is_fault, marks_of
from ..harmless import harmless
from ..verdicts.judge import judging
from ..wording import chance_phrase
from .migration import findings_of, migrate_old_review
from .summary import Totals, summary, totals_of

_SHARE_FOR_CHANCES = 0.6


@dataclass
class Review:
    """An annotated copy, the verdict on each move that was judged, and what they add up to."""

    game: Game
    verdicts: dict[Node, Verdict] = field(default_factory=dict)
    totals: Totals = field(default_factory=Totals)

    @property
    def unsettled(self) -> int:
        return sum(verdict.grade == "unknown" for verdict in self.verdicts.values())

    @property
    def faults(self) -> dict[Node, Verdict]:
        return {node: verdict for node, verdict in self.verdicts.items() if is_fault(verdict)}

    @property
    def errors(self) -> int:
        return len(self.faults)

    @property
    def chance_lost(self) -> float:
        """What the errors cost, where that is known."""
        return self.totals.chance_lost

    @property
    def unpriced(self) -> int:
        """How many moves may have cost a chance which is not known."""
        line = self.game.node.line()
        verdicts = (self.verdicts[node] for node in line[1:])
        return sum(verdict.chance_lost is None and verdict.grade != "best" for verdict in verdicts)


def review(game: Game, seconds: float = 30) -> Game:
    """An annotated copy of a game, whose main line is the line that was played.

    >>> game = lucie.loads('[Layout "KC 9S QS / KS KD TS / JS"] [RedealsLeft "0"] JS-QS')
    >>> lucie.review(game).root.children[0].note.finding.grade
    'blunder'
    """
    if not isinstance(game, Game):
        raise LucieError(f"review takes a Game, not a {type(game).__name__}; load reads a file")
    return finish(reviewing(game, Budget(seconds))).game


def reviewing(game: Game, budget: Budget, every_try: bool = False) -> Work[Review]:
    """With `every_try` the line ends where the game stands, and moves taken back are judged too."""
    result, analyst, luck = Review(game.copy()), Analyst(), 0.0
    migrate_old_review(result.game)
    while not every_try and result.game.redo():
        pass
    result.game.promote()
    line = result.game.node.line()
    others = [it for it in own_steps(line[0]) if it not in line] if every_try else []
    whole, budget = budget, budget.share(max(0.5, len(line) / (len(line) + len(others))))
    for node in line:
        node.note = node.note.without_finding()
    chances = yield from _finding_chances(line, budget.share(_SHARE_FOR_CHANCES), analyst)
    for index, (parent, node) in enumerate(pairwise(line)):
        assert node.move
        share = budget.share(min(1, 2 / (len(line) - index)))
        verdict = yield from judging(parent.position, node.move, share, analyst)
        result.verdicts[node] = verdict
        if is_fault(verdict):
            _note_fault(parent, node, verdict)
            _add_better_line(result.game, parent, verdict)
        if node.move == REDEAL:
            luck += _note_luck(node, tabled_odds(parent.position), chances[node])
        yield
    solutions = yield from _noting_best_scores(line, budget, analyst)
    result.totals = totals_of(line, result.verdicts, solutions, luck)
    if result.totals.deciding:
        _note(result.totals.deciding, is_deciding=True)
    for done, node in enumerate(others):
        assert node.parent and node.move
        share = whole.share(min(1, 2 / (len(others) - done)))
        verdict = result.verdicts[node] = yield from judging(
            node.parent.position, node.move, share, analyst
        )
        if is_fault(verdict):
            _note_fault(node.parent, node, verdict)
        yield
    taken_back = sum(node in result.faults for node in others)
    _note(line[0], summary(result.totals, line, solutions, taken_back))
    result.game.tags.setdefault("Annotator", ANNOTATOR)
    return result


def mistakes(game: Game) -> list[Node]:
    """The faulted moves of the main line."""
    findings = findings_of(game)
    return [node for node in game.root.main_line() if node in findings and findings[node].grade]


def _finding_chances(
    line: list[Node], budget: Budget, analyst: Analyst
) -> Work[dict[Node, Estimate]]:
    """From the end, where searches are short, so that a win found there serves earlier steps."""
    chances: dict[Node, Estimate] = {}
    for node in reversed(line):
        if node not in chances:
            share = budget.share(min(1, 2 / (node.depth + 1)))
            chances[node] = (yield from analyst.planning(node.position, share)).chance
        chance = chances[node]
        if node.parent and chance.value is not None and _changes_nothing(node):
            chances[node.parent] = chance
        value = None if chance.value is None else round(chance.value, 4)
        node.note = replace(node.note, chance=value)
        if node.parent and isinstance(node.move, Move):
            analyst.recall_win(node.parent.position, node.move)
        yield
    return chances


def _noting_best_scores(
    line: list[Node], budget: Budget, analyst: Analyst
) -> Work[dict[Node, Solution]]:
    solutions: dict[Node, Solution] = {}
    for node in reversed(line):
        if node not in solutions:
            share = budget.share(min(1, 2 / (node.depth + 1)))
            solutions[node] = yield from analyst.solving(node.position, share)
        if (solution := solutions[node]).optimal:
            _note(node, best=solution.score)
            if node.parent and isinstance(node.move, Move) and _changes_nothing(node):
                solutions[node.parent] = replace(solution, moves=(node.move, *solution.moves))
        yield
    return solutions


def _changes_nothing(node: Node) -> bool:
    """Whether the step is one that best play makes at once, so that it needs no search."""
    move, rules = node.move, node.position.rules
    if not node.parent or not isinstance(move, Move) or move.target != HOME or rules.reversible:
        return False
    return harmless(node.parent.position, move) is not None


def _note_fault(parent: Node, node: Node, verdict: Verdict) -> None:
    """The harm is drawn after the move, and the better move before it."""
    shapes = verdict.explanation.shapes
    harm = tuple(shape for shape in shapes if shape.role != "better")
    _note(node, str(verdict), marks_of(verdict), grade=verdict.grade, shapes=harm)
    earlier = parent.note.finding.shapes if parent.note.finding else ()
    _note(parent, shapes=earlier + tuple(shape for shape in shapes if shape not in harm))


def _add_better_line(game: Game, parent: Node, verdict: Verdict) -> None:
    steps: tuple[Step, ...] = verdict.line or (REDEAL,)
    is_new = False
    for index, step in enumerate(steps):
        if isinstance(step, Move):
            position = parent.position.after(step)
        else:
            position = deals.shuffled_redeal(parent.position, game.deal)
        known = len(parent.children)
        node = parent.child(step, position)
        if len(parent.children) > known and not is_new:
            is_new = True
            _note(node, is_coach_line=True)
        if index == 0 and not (node.note.finding and node.note.finding.words):
            _note(node, "The coach's line.")
        parent = node


def _note_luck(node: Node, expected: Estimate, dealt: Estimate) -> float:
    if expected.value is None or dealt.value is None:
        return 0.0
    odds = f"{chance_phrase(expected)} before the shuffle, and {chance_phrase(dealt)} after it"
    if "lower-bound" in (expected.kind, dealt.kind):  # the change between bounds is no luck
        _note(node, f"The win chance was {odds}.")
        return 0.0
    luck = dealt.value - expected.value
    kind = "An average" if abs(luck) < 0.03 else "A lucky" if luck > 0 else "An unlucky"
    _note(node, f"{kind} redeal: the win chance was {odds}.")
    return luck


def _note(node: Node, words: str = "", marks: tuple[Card, ...] = (), **facts: Any) -> None:
    """Add to the coach's finding at a step."""
    known = node.note.finding or Finding()
    words = "\n".join(filter(None, (known.words, words)))
    node.note = node.note.with_finding(
        replace(known, words=words, **facts), marks or node.note.marks
    )
