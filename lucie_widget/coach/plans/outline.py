"""Tell a line as a few aims in order, and pass over the rest."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate, groupby

from ...analysis.solution import Score
from ...analysis.work import Budget, Work
from ...heuristics.features import above, played
from ...model.cards import DECK, Card
from ...model.moves import HOME, Move
from ...model.position import Position
from ..beats import MOST_WORDS, Beat, better, marked
from ..claims import Cannot, Claim, Harmless, Plays
from ..harmless import safe
from ..move_order import Dependencies, Line, aim_by_aim, without_waiting
from ..possible import deciding
from ..wording import counted, some_cards
from .chains import chain

_LONGEST_STAGE = 6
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
    position: Position, line: Line, is_fixed: bool, most_beats: int, budget: Budget
) -> Work[list[Beat]]:
    """Beats whose moves are those of the line, put aim by aim unless its order `is_fixed`."""
    if position.rules.reversible and not is_fixed:
        line = without_waiting(position, aim_by_aim(position, line))
    stages = _stages(position, line, is_fixed)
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
    return [
        _aim(stages[group[0]]) if group[0] in told else _passing([stages[at] for at in group])
        for group in _groups(stages, told)
    ]


def _stages(position: Position, line: Line, is_fixed: bool) -> list[_Stage]:
    stages: list[_Stage] = []
    for moves in Dependencies(position, line, is_fixed).stages():
        is_free = moves[0].target == HOME and not moves[0].merci
        if is_free:
            stages = stages or [_Stage(position, (), None)]
            stages[-1].run += moves
            position = played(position, moves)
            continue
        aim = moves[-1].card if moves[-1].target == HOME else None
        for part in _in_parts(position, moves) if aim and not is_fixed else [moves]:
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
                cost = "loses the win" if goal.cards == len(DECK) else "costs cards"
                text = f"Play {move.label} before {other.label}: the other order {cost}."
                if other[:2] == move[1::-1]:
                    text = f"Play {move.label}, not {other.label}, which {cost}."
                shapes = (better(move), *marked("culprit", other.card))
                return Beat(text, (Cannot(after, goal),), shapes=shapes)
        position = position.after(move)
    return None


def _compete(move: Move, other: Move) -> bool:
    return move.target == other.target != HOME


def _aim(stage: _Stage) -> Beat:
    moves, aim, last = stage.moves + stage.run, stage.aim, stage.moves[-1]
    assert aim
    text = f"Free {aim.label}." if above(stage.start, aim) else f"Next comes {aim.label}."
    if last.target != HOME:
        text = f"On the long way to {aim.label}, move {last.card.label}."
    opening = Beat(text, (_plays(stage.start, moves),), "aim", marked("victim", aim), moves)
    count = len(stage.run) + 1
    how_many = f"the last {count}" if count == len(stage.start.cards) else count
    result = Beat(f"Then {how_many} cards go home." if count > 1 else "")
    warning = stage.warning or Beat("")
    builds = _builds(stage.moves)
    length = f"That takes {builds} builds, starting" if builds > 1 else "Start"
    start = Beat(f"{length} with {moves[0].label}.", shapes=(better(moves[0]),))
    room = MOST_WORDS - opening.words - result.words - warning.words
    links, is_whole = chain(stage.start, stage.moves, room)
    if not is_whole:
        links = chain(stage.start, stage.moves, room - start.words)[0].then(start)
    return opening.then(links).then(warning).then(result)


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
    cards = some_cards(home) if end.cards or len(home) < 5 else f"the last {len(home)} cards"
    aims = list(dict.fromkeys(stage.aim for stage in stages if stage.aim))
    if not home and not aims:
        text = f"Use up the moves with {counted(builds, 'build')}, so that no more cards go home."
    elif not builds:
        text = f"Send {cards} home."
    elif is_routine and home:
        text = f"Now it is routine: with {counted(builds, 'safe build')}, send {cards} home."
    else:
        text = f"Work backward in the same way towards {some_cards(aims)}. "
        text += f"That takes {counted(builds, 'build')}"
        if home:
            text += f", and brings the score to {end.score}" if end.cards else ", and wins"
        text += "."
    return Beat(text, tuple(claims), "routine", (better(moves[0]),), moves)


def _builds(moves: Line) -> int:
    return sum(move.target != HOME for move in moves)


def _plays(position: Position, moves: Line) -> Plays:
    return Plays(position, moves, moves[-1], played(position, moves).score)
