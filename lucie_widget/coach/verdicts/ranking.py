"""Every legal move of a position, valued and put in order."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

from ...analysis.estimate import UNKNOWN, Estimate
from ...analysis.solve import position_of
from ...analysis.work import Budget, Work, finish
from ...heuristics.features import beneath
from ...model.cards import Card
from ...model.game import Game
from ...model.moves import HOME, Move
from ...model.position import Position
from ..analyst import Analyst
from ..beats import cards_of
from ..grades import Verdict, is_fault
from ..wording import chance_phrase, counted
from .judge import judging

_SECONDS_A_MOVE = (0.03, 0.15, 0.6, 2.5, 10, 40)  # in each round, so that no move holds up the rest
_SHARE_FOR_A_SCORE = 0.15  # of that, for a move that has its verdict
_GRADES = ("best", "good", "unknown", "inaccuracy", "mistake", "blunder")
_IN_BRIEF = {
    "safe-home": "safe to send home",
    "safe-build": "a safe build",
    "detour": "can move back",
    "lock": "locks {victim}",
    "cycle": "closes a circle",
    "order": "pins {target} too soon",
    "empty-fan": "wastes an empty fan",
    "lost-fan": "gives up a fan",
    "filled-fan": "fills a fan",
    "home-too-soon": "goes home too soon",
    "burial": "buries {victim}",
    "merci": "wastes the merci",
    "held-down": "holds down {target}",
    "taken-place": "takes another card's place",
    "stiff-run": "cannot move back",
    "wrong-place": "has a better place",
    "count": "leaves a worse count",
    "hold-back": "is better held back",
}


@dataclass(frozen=True)
class Valued:
    """A move, with what is known so far of the position after it: its chance and best score."""

    before: Position
    move: Move
    verdict: Verdict
    chance: Estimate
    score: int
    bound: int

    @property
    def is_settled(self) -> bool:
        return self.verdict.grade != "unknown" and self.score == self.bound

    @property
    def worth(self) -> str:
        if self.score == len(self.before.rules.deck):
            return "wins"
        if self.before.redeals_left and self.chance.value is not None:
            return chance_phrase(self.chance)
        if self.score == self.bound:
            return f"{self.score} home"
        return f"{self.score} to {self.bound} home"

    @property
    def reason(self) -> str:
        verdict, (card, target, is_drawn) = self.verdict, self.move
        victims = cards_of(it for it in verdict.explanation.shapes if it.role == "victim")
        if verdict.theme in _IN_BRIEF:
            place = target.label if isinstance(target, Card) else ""
            return _IN_BRIEF[verdict.theme].format(victim=(*victims, card)[0].label, target=place)
        if is_fault(verdict):
            return f"costs {counted(verdict.cards_lost)}" if verdict.cards_lost else "costs chances"
        if below := beneath(self.before, card)[:1]:
            return f"draws out {card.label}" if is_drawn else f"uncovers {below[0].label}"
        return "goes home" if target == HOME else "empties a fan"

    @property
    def rank(self) -> tuple[float, ...]:
        """The lower the better."""
        grade = _GRADES.index(self.verdict.grade)
        return grade, -(self.chance.value or 0), -self.score, self.move.target != HOME


class Valuation:
    """The searches share one analyst. They may be dropped at any moment, and taken up again."""

    def __init__(self, position: Position, analyst: Analyst) -> None:
        self._position, self._analyst = position, analyst
        self._moves = {
            move: Valued(
                position,
                move,
                Verdict("unknown", f"The search has not settled {move.label}.", move=move),
                UNKNOWN,
                position.after(move).score,
                len(position.rules.deck),
            )
            for move in position.legal_moves()
        }

    @property
    def best_first(self) -> list[Valued]:
        return sorted(self._moves.values(), key=lambda valued: valued.rank)

    def valuing(self, report: Callable[[], None], budget: Budget) -> Work[None]:
        """Verdicts come first, since a player is waiting for one of them."""
        for seconds in _SECONDS_A_MOVE:
            rest = [it for it in self._moves.values() if not it.is_settled]
            for done, old in enumerate(sorted(rest, key=lambda it: it.verdict.grade != "unknown")):
                most = seconds if old.verdict.grade == "unknown" else seconds * _SHARE_FOR_A_SCORE
                share = budget.within(min(most, budget.left / (len(rest) - done)))
                new = self._moves[old.move] = yield from self._valuing(old, share)
                if new != old:
                    report()
                yield
            if budget.spent:
                return

    def _valuing(self, old: Valued, budget: Budget) -> Work[Valued]:
        position, analyst = self._position, self._analyst
        verdict = yield from judging(position, old.move, budget, analyst)
        after = position.after(old.move)
        known = yield from analyst.searching(after, budget)
        plan = yield from analyst.planning(after, budget)
        return Valued(position, old.move, verdict, plan.chance, known.score, known.bound)


class Ranking(list[Verdict]):
    """Verdicts, the best first. A notebook shows them as a table."""

    def __init__(self, moves: list[Valued]) -> None:
        super().__init__(valued.verdict for valued in moves)
        self._rows = {
            it.move: (it.move.label, it.worth, it.verdict.grade, it.reason) for it in moves
        }

    def _table(self) -> list[tuple[str, ...]]:
        return [self._rows[it.move] for it in self if isinstance(it.move, Move)]

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text("\n".join("{:<18}{:<18}{:<12}{}".format(*row) for row in self._table()))

    def _repr_html_(self) -> str:
        def row(cells: tuple[str, ...], tag: str) -> str:
            inner = (f'<{tag} style="text-align:left">{escape(cell)}</{tag}>' for cell in cells)
            return f"<tr>{''.join(inner)}</tr>"

        head = row(("Move", "With best play", "Grade", "Why"), "th")
        body = "".join(row(cells, "td") for cells in self._table())
        return f"<table><thead>{head}</thead><tbody>{body}</tbody></table>"


def rank_moves(position: Position | Game, seconds: float = 5) -> Ranking:
    """A verdict on each legal move, the best first. `seconds` is for all of them together.

    >>> game = lucie.Game.from_layout("KC 9S QS / KS KD TS / JS", redeals_left=0)
    >>> [(verdict.move, verdict.grade) for verdict in lucie.rank_moves(game)]
    [(TS-JS, 'best'), (JS-QS, 'blunder')]
    """
    valuation = Valuation(position_of(position), Analyst())
    finish(valuation.valuing(lambda: None, Budget(seconds)))
    return Ranking(valuation.best_first)
