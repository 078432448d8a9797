"""Hypothesis strategies for rules, positions and games."""

import dataclasses

from hypothesis import strategies as st

from lucie_widget import VARIANTS, Card, Game, Position, Rules
from lucie_widget.model.cards import SUITS
from lucie_widget.model.deals import LAST_DEAL
from lucie_widget.model.position import in_fans

named_rules = st.sampled_from(list(VARIANTS.values()))


def _with_room(fan_size, room, **fields):
    return Rules(fan_size=fan_size, fan_limit=None if room is None else fan_size + room, **fields)


fan_sizes = st.just(3) | st.integers(2, 6)
top_ranks = st.just(13) | st.integers(3, 13)
house_rules = st.builds(
    _with_room,
    fan_size=fan_sizes,
    top_rank=top_ranks,
    wrap=st.sampled_from([False, False, True]),
    redeals=st.integers(0, 3),
    early_redeal=st.sampled_from(["ask", "never", "free"]),
    merci=st.sampled_from(["none", "any-deal", "last-deal"]),
    build_suit=st.sampled_from(["same", "any", "alternate"]),
    build_rank=st.sampled_from(["down", "up-or-down", "any"]),
    room=st.sampled_from([None, None, 0, 1]),
    kings_fill=st.booleans(),
    aces_home=st.booleans(),
)
resized_rules = st.builds(
    lambda rules, size, top: dataclasses.replace(
        rules, fan_size=min(size, rules.fan_limit or size), top_rank=top
    ),
    named_rules,
    fan_sizes,
    top_ranks,
)
any_rules = named_rules | house_rules | resized_rules
deal_numbers = st.integers(1, 64_000) | st.integers(1, LAST_DEAL)


@st.composite
def small_positions(draw, rules=any_rules, most=12):
    """A fresh deal of at most `most` cards, with any number of redeals left."""
    chosen = draw(rules)
    shuffler = draw(st.randoms(use_true_random=True))
    heights = dict.fromkeys(SUITS, top := chosen.top_rank)
    lowest = int(chosen.aces_home)  # the table has places only for the rest
    most = min(most, len(SUITS) * (top - lowest))
    for _ in range(shuffler.randint(min(4, most), most)):
        heights[shuffler.choice([suit for suit in SUITS if heights[suit] > lowest])] -= 1
    cards = [Card(rank, suit) for suit in SUITS for rank in range(heights[suit] + 1, top + 1)]
    shuffler.shuffle(cards)
    return Position.of(
        in_fans(cards, chosen.fan_size), chosen, draw(st.integers(0, chosen.redeals))
    )


@st.composite
def played_positions(draw, rules=any_rules, most=12):
    """A small position after a few random moves, so that fans of any length occur."""
    position = draw(small_positions(rules, most))
    chooser = draw(st.randoms(use_true_random=True))
    for _ in range(chooser.choice([0, 0, 1, 2, 4])):
        if moves := [move for move in position.legal_moves() if not move.merci]:
            position = position.after(chooser.choice(moves))
    return position


def at(layout, variant="la-belle-lucie", **left):
    """The position that a layout shows."""
    return Game.from_layout(layout, variant, **left).position


def house(variant="la-belle-lucie", **changes):
    return dataclasses.replace(VARIANTS[variant], **changes)
