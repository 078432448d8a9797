"""Annotated game trees for the record tests, and a way to compare them."""

import dataclasses

from hypothesis import strategies as st

from lucie_widget import Game, Move
from lucie_widget.model.cards import DECK
from lucie_widget.model.deals import redeal_objection
from lucie_widget.model.notes import GLYPHS, RESERVED_TAGS
from lucie_widget.model.position import in_fans, layout_text
from tests.generate import any_rules, deal_numbers, small_positions

AWKWARD = [
    *"{}[]()<>\\\"'“”’«»%–\r\n\0\t \xa0\x1a\x85\u2028\ufeff\u200b",
    *[
        '"]',
        "”]",
        '] [Deal "',
        "[%mark KD]",
        "[%hint",
        "\\u0041",
        "\\}",
        "\r\n",
        "name=",
        "1. AH-F",
    ],
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=6).map("".join)
chances = st.none() | st.integers(0, 10_000).map(lambda parts: parts / 10_000)
cards = st.sampled_from(DECK)
arrows = st.builds(Move, cards, cards | st.sampled_from("FE"), st.booleans())
tag_names = (
    st.sampled_from(["Title", "title", "Goal"])
    | st.from_regex(r"[^\W\d_][\w-]{0,4}", fullmatch=True)
).filter(lambda name: name.lower() not in map(str.lower, RESERVED_TAGS))
rules = any_rules | st.builds(
    dataclasses.replace, any_rules, name=st.just("The Fan") | texts.filter(str.strip)
)


@st.composite
def games(draw):
    if draw(st.booleans()):
        game = Game(draw(rules), draw(deal_numbers))
    else:
        start = draw(small_positions(rules))
        start = dataclasses.replace(start, merci_left=start.merci_left and draw(st.booleans()))
        game = Game.from_position(start, draw(st.none() | deal_numbers))
    game.tags.update(draw(st.dictionaries(tag_names, texts, max_size=3)))
    chooser = draw(st.randoms(use_true_random=True))
    for _ in range(chooser.randint(0, 40)):
        _wander(game, chooser)
    nodes = list(game.root.walk())
    for _ in range(draw(st.integers(0, 4))):
        game.goto(chooser.choice(nodes))
        game.annotate(
            draw(texts),
            glyph=chooser.choice(["", *GLYPHS]) if game.moves else None,
            arrows=draw(st.lists(arrows, max_size=2)),
            marks=draw(st.lists(cards, max_size=2)),
            hint=draw(texts),
        )
        game.node.note = dataclasses.replace(game.node.note, chance=draw(chances))
    game.goto(chooser.choice(nodes))
    return game


def _wander(game, chooser):
    moves, roll = game.position.legal_moves(), chooser.random()
    if roll < 0.2 and not redeal_objection(game.position, early=True):
        fallen = chooser.sample(game.position.cards, len(game.position.cards))
        game.redeal(
            early=True,
            layout=layout_text(in_fans(fallen, game.rules.fan_size)) if roll < 0.1 else None,
        )
    elif roll < 0.75 and moves:
        game.play(chooser.choice(moves))
    else:
        game.goto(chooser.choice(game.node.line()))


def contents(game):
    """All that a record must keep."""
    steps = [(node.depth, node.move, node.position, node.note) for node in game.root.walk()]
    return steps, game.deal, list(game.tags.items()), game.path
