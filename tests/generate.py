"""Hypothesis strategies for rules, positions and games."""

import dataclasses

from hypothesis import strategies as st

from lucie_widget import VARIANTS, Card, Game, Position, Rules
from lucie_widget.model.cards import SUITS
from lucie_widget.model.deals import LAST_DEAL, in_threes

named_rules = st.sampled_from(list(VARIANTS.values()))
house_rules = st.builds(
    Rules,
    redeals=st.integers(0, 3),
    early_redeal=st.sampled_from(["ask", "never", "free"]),
    merci=st.sampled_from(["none", "any-deal", "last-deal"]),
    build_suit=st.sampled_from(["same", "any"]),
    build_rank=st.sampled_from(["down", "up-or-down", "any"]),
    fan_limit=st.sampled_from([None, 3, 4]),
    kings_fill=st.booleans(),
    aces_home=st.booleans(),
)
any_rules = named_rules | house_rules
deal_numbers = st.integers(1, 64_000) | st.integers(1, LAST_DEAL)


@st.composite
def small_positions(draw, rules=any_rules, most=12):
    """A fresh deal of at most `most` cards, with any number of redeals left."""
    chosen = draw(rules)
    shuffler = draw(st.randoms(use_true_random=True))
    heights = dict.fromkeys(SUITS, 13)
    for _ in range(shuffler.randint(min(4, most), most)):
        heights[shuffler.choice([suit for suit in SUITS if heights[suit]])] -= 1
    cards = [Card(rank, suit) for suit in SUITS for rank in range(heights[suit] + 1, 14)]
    shuffler.shuffle(cards)
    return Position.of(in_threes(cards), chosen, draw(st.integers(0, chosen.redeals)))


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
