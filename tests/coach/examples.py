"""A small position for each pattern that the coach knows."""

from typing import NamedTuple

from lucie_widget import Position
from tests.generate import at, house


class Example(NamedTuple):
    theme: str
    grade: str
    position: Position
    move: str
    words: str


def last(layout, variant="la-belle-lucie"):
    return at(layout, variant, redeals_left=0)


LOCK = last("KC 9S QS / KS KD TS / JS")
ORDER = last("KS KD JC / 9C KC TC / QC")
STIFF = "7H KH QC / JC 9S JH / KC 8S TC / 9C 7S / 6S 8H / KS QH TH / 9H QS JS TS"
EXAMPLES = [
    Example("lock", "blunder", LOCK, "JS-QS", "This locks 9♠ under J♠"),
    Example("order", "inaccuracy", ORDER, "TC-JC", "J♣ had to move to Q♣ first, to uncover K♦"),
    Example(
        "cycle",
        "blunder",
        last("TS KH JC / KD QS QC / 9C QD KS / TC JS / KC"),
        "JC-QC",
        "9♣ is under K♠, which cannot build and waits for Q♠. And Q♠ is now under J♣",
    ),
    Example(
        "dead",
        "best",
        last("QS KC KH / JS KD KS / QH TC QC / JC"),
        "JC-QC",
        "buries 10♣, but it could not get home",
    ),
    Example("safe-home", "best", last("QC KD KC / KH KS QS / QD"), "QS-F", "Q♠ is safe"),
    Example("safe-build", "best", last("QD KH QH / KS TH JH / KD"), "JH-QH", "already lies on K♥"),
    Example(
        "count",
        "blunder",
        at("QH QS TC / KD KH JC / KC 9C QC / KS", redeals_left=1),
        "JC-QC",
        "leaves 5 cards for the redeal, with a win chance of about 19%. You could have left 7",
    ),
    Example(
        "early-redeal",
        "inaccuracy",
        at("JC 9C QD / QH KH KS / KC KD QC / TC", redeals_left=1),
        "redeal",
        "leaves gains behind: Q♦",
    ),
    Example(
        "hold-back",
        "inaccuracy",
        at("JH KD KS / QC QH KC / KH", house(early_redeal="free"), redeals_left=1),
        "KS-F",
        "K♠ was better held back",
    ),
    Example(
        "merci",
        "blunder",
        last("JH KD / QS KS / QD JD QH / KH", "three-shuffles-and-a-draw"),
        "*JH-F",
        "It is better used to draw Q♠",
    ),
    Example("detour", "best", at("JC KD QC / QD JD KC / KS", "shamrocks"), "QC-KS", "back to K♦"),
    Example(
        "lost-fan",
        "blunder",
        at("KH KS 9S / TS QS JS / QH", "shamrocks"),
        "QH-F",
        "Q♥ was the last card of its fan",
    ),
    Example(
        "filled-fan",
        "blunder",
        at("JS KD KH / JC JH / QH QS / KC QC KS", "shamrocks"),
        "KH-QS",
        "K♥ fills the fan of Q♠",
    ),
    Example(
        "home-too-soon",
        "blunder",
        at("KC JS KS / KH KD QH / QS", "shamrocks"),
        "QH-F",
        "Q♥ went home too soon",
    ),
    Example(
        "burial",
        "inaccuracy",
        last("KD JS QD / QH JH KC / TH KH KS / QS", "super-flower-garden"),
        "KS-QS",
        "This buries Q♠ under K♠",
    ),
    Example(
        "stiff-run",
        "mistake",
        last(STIFF, "super-flower-garden"),
        "TH-JH",
        "holds down J♥: 10♥ cannot go back to where it was, and its other place, 9♥, is under Q♠",
    ),
]
