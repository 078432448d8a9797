"""Outline a line as a few aims in order. Each opens into its steps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, islice

from ...analysis.solution import Score
from ...analysis.work import Budget, Work
from ...heuristics.features import above, played
from ...model.cards import Card
from ...model.moves import HOME, Move
from ...model.position import Position
from ..beats import Beat, better, marked, wait
from ..claims import Cannot, Claim, Harmless, Plays, Under
from ..harmless import safe
from ..move_order import (
    Dependencies,
    Line,
    for_a_learner,
)
from ..possible import deciding
from ..steps import steps_of
from ..wording import counted, some_cards

_LONGEST_STAGE = 6
_MOST_LINKS = 3
_LINK = {
    True: "It is under {cover}, which needs {place}.",
    False: "{card} is under {cover}, which needs {place}.",
}
_LAST_LINK = {True: "It is under {cover}.", False: "{card} is under {cover}."}
_WARNING = {  # by whether one is the other reversed, and whether there is a win
    (True, True): "It must be {move}, since {other} loses the win.",
    (True, False): "It must be {move}, since {other} costs cards.",
    (False, True): "Mind the order: {other} loses the win if it comes before {move}.",
    (False, False): "Mind the order: {other} costs cards if it comes before {move}.",
}
_MOST_TRIES = 4  # at finding a trap, in one stage


@dataclass
class _Stage:
    """Builds towards one card, the `aim`; once that goes home, the `run` of cards that follow."""

    start: Position
    moves: Line
    aim: Card | None
    run: Line = ()
    warning: Beat | None = None

    @property
    def is_routine(self) -> bool:
        position = self.start
        for move in self.moves:
            if (move.target != HOME or move.merci) and not safe(position, move):
                return False
            position = position.after(move)
        return True


def telling_line(
    position: Position, line: Line, most_beats: int, budget: Budget
) -> Work[list[Beat]]:
    """Beats that reach the end of the line aim by aim, with no build that it can do without."""
    line = for_a_learner(position, line)
    stages = _stages(position, line)
    goal = Score(played(position, line).score)
    aims = [index for index, stage in enumerate(stages) if stage.aim]
    for done, index in enumerate(aims):
        later = {move for stage in stages[index:] for move in stage.moves + stage.run}
        share = budget.share(min(1, 2 / (len(aims) - done)))
        stages[index].warning = yield from _finding_trap(stages[index], later, goal, share)
        yield
    told: set[int] = set()
    for index in sorted(aims, key=lambda index: _priority(stages[index], index == aims[0])):
        is_worth_telling = len(told) < 3 or stages[index].warning or not stages[index].is_routine
        if is_worth_telling and len(_groups(stages, told | {index})) <= most_beats:
            told.add(index)
    # A lone stage between two others takes a beat whether it is told or not.
    told |= {group[0] for group in _groups(stages, told)[:-1] if len(group) == 1} & set(aims)
    beats: list[Beat] = []
    rest = tuple(move for stage in stages for move in stage.moves + stage.run)
    for group in _groups(stages, told):
        first = stages[group[0]]
        beat = _aim(first) if group[0] in told else _passing([stages[at] for at in group])
        rest = rest[len(beat.moves) :]
        beat = replace(beat, steps=steps_of(first.start, beat.moves, rest))
        beats.append(beat.drawn(better(beat.moves[0])))
    return beats


def _stages(position: Position, line: Line) -> list[_Stage]:
    stages: list[_Stage] = []
    for moves in Dependencies(position, line).stages():
        is_free = moves[0].target == HOME and not moves[0].merci
        if is_free:
            stages = stages or [_Stage(position, (), None)]
            stages[-1].run += moves
            position = played(position, moves)
            continue
        aim = moves[-1].card if moves[-1].target == HOME else None
        for part in _in_parts(position, moves) if aim else [moves]:
            stages.append(_Stage(position, part, aim))
            position = played(position, part)
    return stages


def _in_parts(position: Position, moves: Line) -> list[Line]:
    """A stage that is too long to follow, cut at builds that each end a chain of their own."""
    parts = []
    while len(moves) > _LONGEST_STAGE + 2:
        order = Dependencies(position, moves)
        part = max((n for n in order.needs if n.bit_count() <= _LONGEST_STAGE), key=int.bit_count)
        parts.append(order.moves(part))
        position, moves = played(position, parts[-1]), order.moves(~part)
    return [*parts, moves]


def _priority(stage: _Stage, is_first: bool) -> tuple[bool, ...]:
    has_merci = any(move.merci for move in stage.moves)
    return not is_first, not has_merci, stage.warning is None, stage.is_routine


def _groups(stages: list[_Stage], told: set[int]) -> list[list[int]]:
    """Each stage that is told, alone, and those between them together."""
    alone = told | {len(stages) - 1} if stages and stages[-1].moves and not stages[-1].aim else told
    runs = groupby(range(len(stages)), key=lambda index: index if index in alone else -1)
    return [list(group) for _, group in runs]


def _finding_trap(
    stage: _Stage, later: set[Move], goal: Score, budget: Budget
) -> Work[Beat | None]:
    """A move of the plan that could be played sooner, and would then lose."""
    position, tries = stage.start, 0
    for made, move in enumerate(stage.moves):
        early = [
            other
            for other in position.legal_moves()
            if other in later
            and other not in stage.moves[: made + 1]
            and (other.target == move.card or other.card == move.target or _compete(move, other))
            and not safe(position, other)
        ]
        for other in early[: max(0, _MOST_TRIES - tries)]:
            tries += 1
            after = position.after(other)
            if (yield from deciding(after, goal, budget.share(0.5))) is False:
                template = _WARNING[
                    other[:2] == move[1::-1], goal.cards == len(position.rules.deck)
                ]
                text = template.format(move=move.label, other=other.label)
                return Beat(text, (Cannot(after, goal),), shapes=marked("culprit", other.card))
        position = position.after(move)
    return None


def _compete(move: Move, other: Move) -> bool:
    return move.target == other.target != HOME


def _aim(stage: _Stage) -> Beat:
    moves, aim, last = stage.moves + stage.run, stage.aim, stage.moves[-1]
    assert aim
    text = f"Free {aim.label}." if above(stage.start, aim) else f"Next comes {aim.label}."
    if last.target != HOME:
        text = f"On the long way to {aim.label}, first move {last.card.label}."
    beat = Beat(text, (_plays(stage.start, moves),), "aim", marked("victim", aim), moves)
    for link in islice(_links(stage), 1 if stage.warning else _MOST_LINKS):
        beat = beat.then(link)
    return beat.then(stage.warning or Beat(""))


def _links(stage: _Stage) -> Iterator[Beat]:
    """Work backward: what covers a card, which place that needs, and what covers the place."""
    position, card, told = stage.start, stage.moves[-1].card, set()
    while (covers := above(position, card)) and card not in told:
        told.add(card)
        cover = covers[-1]
        claims, shapes = (Under(position, card, cover),), (wait(card, cover),)
        place = next((it.target for it in stage.moves if it.card == cover), None)
        names, is_first = {"card": card.label, "cover": cover.label}, len(told) == 1
        if not isinstance(place, Card) or not above(position, place) or position.rules.reversible:
            yield Beat(_LAST_LINK[is_first].format(**names), claims, shapes=shapes)
            return
        text = _LINK[is_first].format(place=place.label, **names)
        yield Beat(text, claims, shapes=(*shapes, wait(cover, place)))
        card = place


def _passing(stages: list[_Stage]) -> Beat:
    """Stages that are not told one by one."""
    start = stages[0].start
    moves = tuple(move for stage in stages for move in stage.moves + stage.run)
    home = [move.card for move in moves if move.target == HOME]
    builds, end = _builds(moves), played(start, moves)
    claims: list[Claim] = [_plays(start, moves)]
    is_routine = all(stage.is_routine for stage in stages)
    if is_routine:
        steps = zip(accumulate(moves, Position.after, initial=start), moves, strict=False)
        claims += [Harmless(position, move) for position, move in steps if move.target != HOME]
    aims = list(dict.fromkeys(stage.aim for stage in stages if stage.aim))
    work = counted(builds, "safe build" if is_routine else "build")
    if not home and not aims:
        text = f"No more cards go home. Use up the moves, with {counted(builds, 'build')}."
    elif not builds and not any(move.merci for move in moves):
        text = steps_of(start, moves)[0].text
    elif not end.cards:
        text = f"The rest takes {work}, to free {some_cards(aims)}, and wins."
    elif home:
        text = f"Free {some_cards(aims)}. That takes {work}, and brings the score to {end.score}."
    else:
        text = f"Go on towards {some_cards(aims)}, with {work}."
    return Beat(text, tuple(claims), "routine", marked("victim", *aims[:4]), moves)


def _builds(moves: Line) -> int:
    return sum(move.target != HOME for move in moves)


def _plays(position: Position, moves: Line) -> Plays:
    return Plays(position, moves, moves[-1], played(position, moves).score)
