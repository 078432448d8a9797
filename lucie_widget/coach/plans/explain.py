"""How a deal is won, or what blocks it and what is still worth playing for."""

from __future__ import annotations

from ...analysis.odds.chances import tabled_odds
from ...analysis.solution import Score, Solution, win
from ...analysis.solve import position_of
from ...analysis.work import Budget, Work, finish
from ...heuristics.features import played, without_merci
from ...model.cards import SUITS, Card, listed
from ...model.game import Game
from ...model.legality import ordinary_moves
from ...model.position import Position
from ..analyst import Analyst
from ..beats import Beat, Explanation, marked
from ..claims import Can
from ..move_order import Line
from ..wording import chance_phrase, counted, score_range, told_apart
from .blocks import (
    telling_dead_cards,
    telling_knot,
    telling_lack_of_room,
    telling_last_knot,
    telling_one_knot,
)
from .knots import finding_knot
from .outline import telling_line
from .room import no_king_at_a_bottom, too_few_empty_fans, too_little_room

_MOST_BEATS = 10
_FEWEST_FOR_A_LINE = 4
_A_LOOK = 25  # slices
_NEARLY = 0.95  # of the best chance: a plainer line is worth that much less, and is no fault


def explain(position: Position | Game, seconds: float = 5) -> Explanation:
    """The plan that wins this deal; or the knot that blocks it, and the best that is left.

    >>> lucie.explain(lucie.Game(deal=13)).beats[1].text
    'Free A♥. It is under 5♦.'
    """
    return finish(explaining_deal(position_of(position), Budget(seconds), Analyst()))


def explaining_deal(position: Position, budget: Budget, analyst: Analyst) -> Work[Explanation]:
    """`explain`, in slices."""
    if not position.cards:
        return Explanation((Beat("Every card is home."),), position)
    solution = yield from analyst.solving(position, budget.share(0.7))
    if not solution.optimal:
        solution = yield from _with_a_better_end(position, solution, budget.share(0.5))
    if solution.winnable:
        plan = yield from telling_line(position, solution.moves, _MOST_BEATS - 1, budget)
        return Explanation((_overview(position, plan), *plan), position)
    beats = yield from _blocked(position, solution, budget)
    line, prize = yield from _playing_for(position, solution, budget, analyst)
    end = played(position, line)
    closing = [Beat("Now redeal.")] if line and solution.optimal and end.redeals_left else []
    is_the_end = solution.optimal and end.score == solution.score
    if beats[0].theme == "no-knot" and is_the_end:
        last = (yield from finding_knot(end, budget.share(0.3))) if line else None
        if last:
            closing = (yield from telling_last_knot(end, last, budget.share(0.3))) + closing
        elif end.rules.fan_limit:
            closing = [telling_lack_of_room(end), *closing]
    room = max(_FEWEST_FOR_A_LINE, _MOST_BEATS - len(beats) - len(closing) - 1)
    plan = yield from telling_line(position, line, room, budget)
    return Explanation((*beats, prize, *plan, *closing), position)


def _with_a_better_end(position: Position, solution: Solution, budget: Budget) -> Work[Solution]:
    """A line's late positions are quick to solve, and the coach would fault an error in them."""
    analyst = Analyst()
    for cut in reversed(range(1, len(solution.moves))):
        start = solution.moves[:cut]
        rest = yield from analyst.searching(played(position, start), Budget.of_slices(_A_LOOK))
        if rest.score > solution.score:
            solution = Solution.within(
                (*start, *rest.moves), rest.score, solution.bound, deck=len(position.rules.deck)
            )
        if budget.spent:
            break
    return solution


def _blocked(position: Position, solution: Solution, budget: Budget) -> Work[list[Beat]]:
    if cause := no_king_at_a_bottom(position):
        return [cause]
    if solution.winnable is None:
        return [Beat("The search ran out of time before it could tell if this deal can be won.")]
    if knot := (yield from finding_knot(position, budget.share(0.4))):
        return (yield from telling_knot(position, knot, budget.share(0.3)))
    plain = without_merci(position)
    if position.merci_ready and (knot := (yield from finding_knot(plain, budget.share(0.2)))):
        return (yield from telling_one_knot(position, knot, budget.share(0.3)))
    cause = yield from too_little_room(position, solution, budget.share(0.4))
    if cause := cause or (yield from too_few_empty_fans(position, budget.share(0.4))):
        return [cause]
    return (yield from telling_dead_cards(position, budget.share(0.5)))


def _overview(position: Position, plan: list[Beat]) -> Beat:
    aims = list(dict.fromkeys(beat.cards[0] for beat in plan if beat.theme == "aim"))
    text = "This deal can be won."
    if len(aims) > 1:
        text += f" Work for {listed(aims)}, in that order."
    for draw in (move for beat in plan for move in beat.moves if move.merci):
        text += f" The merci is for {draw.card.label}."
    return Beat(text, (Can(position, win(position)),), "plan", marked("victim", *aims))


def _playing_for(
    position: Position, solution: Solution, budget: Budget, analyst: Analyst
) -> Work[tuple[Line, Beat]]:
    """The line to tell and its worth: the most cards home, unless that is worse for the redeal."""
    if not position.redeals_left or tabled_odds(position).value is None or not solution.optimal:
        return _until_stuck(position, solution.moves), _for_cards(position, solution)
    plan = yield from analyst.planning(position, budget.share(0.4))
    most = solution
    if position.merci_ready and not any(move.merci for move in plan.moves):
        most = yield from analyst.solving(without_merci(position), budget.share(0.2))
    odds = tabled_odds(played(position, most.moves)).value or 0
    is_as_good = odds >= _NEARLY * (plan.chance.value or 0)
    line = _until_stuck(position, most.moves) if is_as_good else plan.moves
    return line, _for_the_redeal(position, line, most)


def _until_stuck(position: Position, line: Line) -> Line:
    """With the builds that the printed rule asks for before a redeal."""
    end = played(position, line)
    while end.redeals_left and end.redeal_is_early and end.rules.early_redeal != "free":
        move = next(iter(ordinary_moves(end)))
        end, line = end.after(move), (*line, move)
    return line


def _for_cards(position: Position, solution: Solution) -> Beat:
    gain, score = counted(solution.score - position.score), solution.score
    if not solution.optimal:
        found = "This is the best line found." if solution.moves else "The coach found no line."
        text = f"What is known: between {score} and {solution.bound} cards can get home. {found}"
    elif not solution.moves:
        text = "No more cards can get home in this deal."
    elif position.score:
        text = f"Play for the score: the best line sends {gain} home, making {score}."
    else:
        text = f"Play for the score: the best line sends {gain} home."
    return Beat(text, score_range(position, solution).claims)


def _for_the_redeal(position: Position, line: Line, most: Solution) -> Beat:
    end, greedy = played(position, line), played(position, most.moves)
    odds, other = told_apart(tabled_odds(end), tabled_odds(greedy))
    if end.score >= greedy.score:
        odds = chance_phrase(tabled_odds(end))
    sentences = [f"Play for the redeal: with {end.score} home, your chance of winning is {odds}."]
    if end.score == position.score:
        sentences = [f"Count on the redeal: your chance of winning is {odds}."]
    if end.merci_ready:
        sentences.append("Keep the merci for a later deal.")
    held = [
        Card(end.height(suit) + 1, suit) for suit in SUITS if end.height(suit) < greedy.height(suit)
    ]
    if end.score < greedy.score:
        sentences.append(
            f"The score could reach {greedy.score}, but the cards then left give {other}."
        )
        is_free = position.rules.early_redeal == "free"
        sentences.append(
            f"So hold back {listed(held)}." if is_free else f"So leave {listed(held)} covered."
        )
    claims = (Can(position, Score(greedy.score)),)
    shapes = marked("victim", *held) if end.score < greedy.score else ()
    return Beat(" ".join(sentences), claims, shapes=shapes)
