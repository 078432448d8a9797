"""Hypothesis strategies for rules, positions and games."""

from hypothesis import strategies as st

from lucie_widget import VARIANTS, Card, Position, Rules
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
