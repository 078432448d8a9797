"""Best-first search. It leaves out no successor, so running dry is a proof."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from .states import Choice, State


class Trail(NamedTuple):
    """A step, and the steps before it."""

    choice: Choice
    before: Trail | None


def latest_first(trail: Trail | None) -> Iterator[Choice]:
    while trail:
        yield trail.choice
        trail = trail.before


# A state, the way to it, and how many states are in memory
VisitedState = tuple[State, Trail | None, int]
# A state's successors, each with its step and the change in how bad the state looks
Successors = Callable[[State], Iterable[tuple[Choice, State, float]]]


def explore(
    start: State, successors: Successors, by_fans: bool, key: Callable[[State], Hashable]
) -> Iterator[VisitedState]:
    """Every state that can be reached, the best looking first.

    `by_fans` takes turns among the numbers of fans, so that one lost fan does not trap the search.
    States with the same `key` count as one.
    """
    seen = {key(start)}
    queues: dict[int, list[tuple[float, int, State, Trail | None]]] = defaultdict(list)
    queues[0].append((0.0, 0, start, None))
    while busy := [queue for queue in queues.values() if queue]:
        for queue in busy:
            cost, _, state, trail = heappop(queue)
            yield state, trail, len(seen)
            for choice, child, change in successors(state):
                if (name := key(child)) not in seen:
                    seen.add(name)
                    entry = cost + change, -len(seen), child, Trail(choice, trail)
                    heappush(queues[len(child[0]) if by_fans else 0], entry)
