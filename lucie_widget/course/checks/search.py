"""The exercises of the lesson on search."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from functools import lru_cache
from math import inf

from ...analysis.solve import solve
from ...coach.first_look import features
from ...model.cards import Card
from ...model.deals import opening
from ...model.errors import LucieError
from ...model.moves import HOME, parse_move
from ...model.position import Position
from ...model.rules import Rules
from ...simulation.tracing import Trace, trace
from .trying import SECONDS, Function, Wrong, called, positions, shown

_DEALS = (761, 764, 277, 5, 142)  # memory alone takes over 350 visits for each
_MOST_PLAIN = 20_000
_MOST_QUICK = 250


def children(function: Function) -> str:
    for position in positions(9):
        given, right = called(function, position), [*map(position.after, position.legal_moves())]
        if not isinstance(given, Collection) or not all(isinstance(it, Position) for it in given):
            hint = "`position.after(move)` gives the position that a move leads to."
            raise Wrong(f"It should give a list of positions, not {shown(given)}. {hint}", position)
        for move, child in zip(position.legal_moves(), right, strict=True):
            if child not in given:
                raise Wrong(f"It leaves out the position after {move.label}.", position)
        if len(given) != len(right):
            raise Wrong(f"It gives {len(given)} positions, for {len(right)} legal moves.", position)
    return "It gives one position for each legal move."


def solver(function: Function) -> str:
    tried = [it for it in positions(13) if _tree_size(it) <= _MOST_PLAIN]
    for position in tried:
        _check_answer(function, position)
    return f"It agrees with the engine on {len(tried)} positions."


@lru_cache(10_000)
def _tree_size(position: Position) -> int:
    """The most that a search with no memory can visit."""
    return 1 + sum(_tree_size(position.after(move)) for move in position.legal_moves())


def _check_answer(function: Function, position: Position) -> None:
    """True or False; or else the winning moves, or None."""
    best = solve(position, inf)
    given = called(function, position, may_be_none=not best.winnable)
    if isinstance(given, list | tuple) and (given or not position.cards):
        _check_line(position, given)
    elif not isinstance(given, int | list | tuple | None):
        raise Wrong(f"It should give True or False, not {shown(given)}.", position)
    elif given and not best.winnable:
        hint = "" if position.legal_moves() else " Having no move left is not a win."
        raise Wrong(f"It says that this can be won, but it cannot.{hint}", position)
    elif not given and best.winnable:
        raise Wrong(f"It says that this cannot be won. {_why_won(function, position)}", position)
    elif best.winnable and not called(function, position, may_be_none=True):
        raise Wrong(f"Asked a second time, it changes its answer. {_LEFT_OVER}", position)


_LEFT_OVER = (
    "Is something remembered from an earlier search? A default such as `seen=set()` is made only "
    "once, and so is a set outside the function."
)


def _why_won(function: Function, position: Position) -> str:
    if not position.cards:
        return "But every card is home: it is won already."
    if len(search := trace(function, position, seconds=SECONDS)) == 1:
        return f"It tries no move. {_LEFT_OVER}"
    hint = " Does it give up after one move, with others still to try?"
    # A solver that goes on from one child alone never turns back.
    expanded = [search.parents[parent] for parent in {*search.parents} - {-1}]
    never_turns_back = len(expanded) == len(set(expanded))
    return (
        f"But it can, starting with {solve(position, inf).moves[0].label}.{hint * never_turns_back}"
    )


def _check_line(position: Position, line: Collection[object]) -> None:
    end = position
    try:
        for move in line:
            end = end.after(str(move))
    except LucieError as error:
        raise Wrong(f"Its moves cannot be played: {error}.", position) from None
    if end.cards:
        raise Wrong("Its moves do not bring every card home.", position)


def _traced(function: Function, position: Position, most: int) -> Trace:
    return trace(lambda it: called(function, it, may_be_none=True), position, most)


def memory(function: Function) -> str:
    solver(function)
    for position in positions(16):
        search = _traced(function, position, 20_000)
        steps = zip(search.parents[1:], search.moves[1:], strict=True)
        made = Counter((search.positions[parent], move) for parent, move in steps)
        for (again, move), count in made.most_common(1):
            if count > 1 and move:
                raise Wrong(
                    f"It reaches {again} by more than one way, and tries {move.label} from there "
                    f"{count} times. Is one set of seen positions passed down to every call?",
                    position,
                )
    return "It gives the right answers, and never searches a position twice."


def safe_move(function: Function) -> str:
    for position in positions(22, least=1):
        given, safe = called(function, position, may_be_none=True), features(position).safe_moves
        if given is None:
            for move in safe[:1]:
                raise Wrong(
                    f"It gives None, but {move.label} is safe: {_why(position, move.target)}.",
                    position,
                )
            continue
        try:
            move = parse_move(given)
            after = position.after(move)
        except LucieError as error:
            words = f"It should give one legal move or None, not {shown(given)}: {error}."
            raise Wrong(words, position) from None
        if solve(after, inf).score < solve(position, inf).score:
            words = f"{move.label} is not safe: fewer cards can get home after it."
            raise Wrong(f"{words} Which cards lie under its target?", position)
    return "It finds a safe move wherever there is one, and none that does harm."


def _why(position: Position, target: Card | str) -> str:
    if target == HOME or not isinstance(target, Card):
        return "a card that can go home is never needed on the table"
    if target.rank == position.rules.top_rank:
        return "a King has no card to move to"
    if position.fan_of(target) == (target,):
        return f"{target.label} is alone in its fan"
    return f"{target.label} already lies on the only card that it can move to"


def quick_solver(function: Function) -> str:
    solver(function)
    sizes = []
    for position in (opening(Rules(), deal) for deal in _DEALS):
        search = _traced(function, position, _MOST_QUICK)
        if search.cut_off:
            words = f"It visits over {_MOST_QUICK:,} positions here."
            raise Wrong(
                f"{words} Where there is a safe move, does it try that move alone?", position
            )
        _check_answer(function, position)
        sizes.append(len(search))
    for position in positions(24, 4, least=14):
        _check_answer(function, position)
    return f"It answers rightly, and visits {min(sizes)} to {max(sizes)} positions in five deals."


EXERCISES: dict[str, Callable[[Function], str]] = {
    "children": children,
    "solver": solver,
    "memory": memory,
    "safe-move": safe_move,
    "quick-solver": quick_solver,
}
