"""Why a deal is lost for want of room, or of empty fans."""

from __future__ import annotations

from dataclasses import replace

from ...analysis.solution import Score, Solution, win
from ...analysis.solve import reaching
from ...analysis.work import Budget, Work
from ...heuristics.features import beneath
from ...model.cards import SUITS, for_deck, listed
from ...model.moves import EMPTY
from ...model.position import Position
from ..beats import Beat, marked
from ..claims import Bottoms, Can, Cannot, Claim, Holds, Plays
from ..wording import cannot_be_won, counted

_FEW_CARDS = 12  # if no more than these get home, the trouble lies in the room at the start


def no_king_at_a_bottom(position: Position) -> Beat | None:
    """Where no card may enter an empty fan, the last card home has lain at a bottom all along."""
    bottoms, top = frozenset(fan[0] for fan in position.fans if fan), position.rules.top_rank
    if position.rules.kings_fill or position.merci_ready or any(it.rank == top for it in bottoms):
        return None
    if position.rules.fan_limit is None:  # there a knot says it, and more
        return None
    text = (
        "No King lies at the bottom of a fan. The last card to go home must be a King, alone in "
        "its fan, and no card can ever move to the bottom of a fan."
    )
    kings = marked("culprit", *(card for card in position.cards if card.rank == top))
    cause = Beat(for_deck(text, top), (Bottoms(position, bottoms),), shapes=kings)
    return replace(cannot_be_won(position).then(cause), theme="no-king")


def too_little_room(position: Position, solution: Solution, budget: Budget) -> Work[Beat | None]:
    """Every line runs out of places within a few cards; or else larger fans would win."""
    limit, fans = position.rules.fan_limit or 0, [fan for fan in position.fans if fan]
    room = sum(max(0, limit - len(fan)) for fan in fans)
    if not limit or room > limit:
        return None
    tops = [fan[-1] for fan in fans if len(fan) < limit]
    text = (
        f"For now the only room is on {listed(tops)}, for {counted(room)}."
        if room
        else "Every fan is full."
    )
    text += (
        f" However it is used, no line gets more than {counted(solution.bound)} home."
        if solution.bound
        else " However it is used, no card gets home."
    )
    claims: tuple[Claim, ...] = (
        *(Holds(position, fan[-1], len(fan)) for fan in fans),
        Cannot(position, Score(solution.bound + 1)),
    )
    if solution.bound - position.score > _FEW_CARDS:
        roomier = replace(position, rules=replace(position.rules, fan_limit=limit + 1))
        if not (yield from reaching(roomier, win(position), budget)).possible:
            return None
        text += " If each fan could hold one card more, the deal could be won."
        claims += (Can(roomier, win(position)),)
    cause = Beat(text, claims, shapes=marked("culprit", *tops))
    return replace(cannot_be_won(position).then(cause), theme="no-room")


def too_few_empty_fans(position: Position, budget: Budget) -> Work[Beat | None]:
    """How many more it would take to win, and the Kings that would use them."""
    for spare in range(1, len(SUITS) + 1) if position.rules.kings_fill else ():
        roomier = replace(position, fans=(*position.fans, *[()] * spare))
        reach = yield from reaching(roomier, win(position), budget.share(0.5))
        if reach.possible is None:
            return None
        if moves := [move for move in reach.moves if move.target == EMPTY]:
            kings = [move.card for move in moves]
            text = (
                for_deck(
                    "Fans cannot be emptied soon enough for the Kings. ", position.rules.top_rank
                )
                + f"With {counted(spare, 'more empty fan')} now, it could be won, "
                f"by moving {listed(kings)} off the cards beneath."
            )
            claims: tuple[Claim, ...] = (
                Can(roomier, win(position)),
                *(Plays(roomier, reach.moves, it, len(position.rules.deck)) for it in moves),
            )
            under = (card for king in kings for card in beneath(position, king)[:1])
            shapes = (*marked("culprit", *kings), *marked("victim", *under))
            told = cannot_be_won(position).then(Beat(text, claims, shapes=shapes))
            return replace(told, theme="no-empty-fan")
    return None
