"""Why a move that strands no card still spoils the redeal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ....analysis.odds.chances import Plan, tabled_odds
from ....heuristics.features import played
from ....model.cards import SUIT_NAMES, SUITS, Card
from ....model.moves import HOME, Move
from ....model.position import Position, in_fans
from ...beats import Beat, marked
from ...claims import Accounts, Claim, Plays
from ...wording import counted, told_apart


def worse_count(before: Position, move: Move, was: Plan, now: Plan) -> list[Beat]:
    """Compare the cards that the best play leaves for the redeal, without the move and with it."""
    better, worse = played(before, was.moves), played(before, (move, *now.moves))
    claims: list[Claim] = [Plays(before, (move, *now.moves), move, now.score)]
    if was.moves:
        claims.append(Plays(before, was.moves, was.moves[0], was.score))
    holds_back = move.target == HOME and before.rules.early_redeal == "free"
    opening = f"{move.card.label} was better held back. " if holds_back else ""
    other = "as many, in other suits" if better.score == worse.score else len(better.cards)
    better_odds, worse_odds = told_apart(was.chance, now.chance)
    theme = "hold-back" if holds_back else "count"
    text = (
        f"{opening}After {move.label}, the best play leaves {counted(len(worse.cards))} for the "
        f"redeal, with a win chance of {worse_odds}."
    )
    left = Beat(text, tuple(claims), theme, marked("culprit", move.card))
    could = Beat(f"You could have left {other}, with {better_odds}.")
    spoiler_free = Beat(f"It could be {better_odds}.")
    cause = _long_suit(better, worse) or _short_fan(better, worse)
    beats = [left.then(could).with_spoiler_free(left.then(spoiler_free))]
    return [*beats, replace(cause, is_answer=True)] if cause else beats


def _long_suit(better: Position, worse: Position) -> Beat | None:
    """As many cards would do far better if the suits shared them evenly."""
    size = len(worse.cards)
    even = ((size + index) // len(SUITS) for index in range(len(SUITS)))
    suit = min(SUITS, key=worse.height)
    top = worse.rules.top_rank
    longest = top - worse.height(suit)
    is_longer = longest * len(better.cards) > (top - min(better.foundations)) * size
    if not is_longer or not _accounts(claim := Accounts(better, worse, _leaving(worse, even))):
        return None
    share = f"All {size}" if longest == size else f"{longest} of the {size}"
    text = f"{share} would be {SUIT_NAMES[suit]}, and cards of one suit get in each other's way."
    return Beat(text, (claim,))


def _short_fan(better: Position, worse: Position) -> Beat | None:
    """A card or two more would do far better, since they would be dealt as a short last fan."""
    top, full = worse.rules.top_rank, worse.rules.fan_size
    size, last_fan = len(better.cards), len(better.cards) % full
    if better.score >= worse.score or not 0 < last_fan < (len(worse.cards) % full or full):
        return None
    lengths = [top - height for height in worse.foundations]
    while sum(lengths) % full != last_fan:  # more of the same suits, so that only size counts
        lengths[lengths.index(max(length for length in lengths if length < top))] += 1
    if not _accounts(claim := Accounts(better, worse, _leaving(worse, lengths))):
        return None
    text = (
        f"Fewer is not always better: {size} cards are dealt with a last fan of only "
        f"{last_fan}, and a short fan is easier to clear."
    )
    return Beat(text, (claim,))


def _leaving(position: Position, lengths: Iterable[int]) -> Position:
    """The position with this many cards of each suit left instead."""
    suits = zip(SUITS, lengths, strict=True)
    cards = [
        Card(position.rules.top_rank - below, suit)
        for suit, length in suits
        for below in range(length)
    ]
    dealt = Position.of(in_fans(cards, position.rules.fan_size), position.rules)
    return replace(position, fans=dealt.fans, foundations=dealt.foundations)


def _accounts(claim: Accounts) -> bool:
    better, worse, changed = (
        tabled_odds(position).value or 0 for position in (claim.better, claim.worse, claim.changed)
    )
    return changed - worse > (better - worse) / 2
