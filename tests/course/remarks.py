"""The stock phrases of a study's prompts, hints and comments, each held to the cards.

A statement that no phrase covers fails, unless it is listed in `remarks-unchecked.txt`.
"""

import re

from lucie_widget import Card, solve
from lucie_widget.heuristics.features import beneath
from lucie_widget.model.cards import parse_card
from lucie_widget.model.moves import EMPTY, HOME, Move
from tests.course.facts import dead

CARD = r"((?:10|[2-9AJQK])[♣♦♥♠])"


def _can(position, card, target):
    return Move(card, target) in position.legal_moves()


def _one_move_wins(position):
    return sum(solve(position.after(move)).winnable for move in position.legal_moves()) == 1


# Each is given the position, and the cards that it names.
_OF_A_POSITION = {
    rf"{CARD} (?:is|lies|is still|is now|is stuck|is still locked) under {CARD}": (
        lambda at, low, top: low in beneath(at, top)
    ),
    rf"{CARD} is (?:still )?under its (?:own )?King": lambda at, card: (
        card in beneath(at, Card(13, card.suit))
    ),
    rf"{CARD} is a bottom card": lambda at, card: not beneath(at, card),
    rf"{CARD} is home": lambda at, card: card not in at.cards,
    rf"[Tt]he next card wanted is {CARD}": lambda at, card: at.height(card.suit) == card.rank - 1,
    rf"{CARD} lies on {CARD}": lambda at, top, low: beneath(at, top)[:1] == (low,),
    rf"{CARD}(?:, which)? needs {CARD}": lambda at, card, place: (
        place == Card(card.rank + 1, card.suit) and place in at.cards
    ),
    rf"{CARD} is (?:the lowest card that is )?next": lambda at, card: (
        at.height(card.suit) == card.rank - 1
    ),
    rf"{CARD} is alone": lambda at, card: at.fan_of(card) == (card,),
    rf"{CARD} is dead": lambda at, card: str(card) in dead(at),
    rf"{CARD} can (?:now )?go on {CARD}": _can,
    rf"{CARD} can go home": lambda at, card: _can(at, card, HOME),
    rf"{CARD} can take an empty fan": lambda at, card: _can(at, card, EMPTY),
    rf"{CARD} (?:cannot move|has no move)": lambda at, card: all(
        move.card != card for move in at.legal_moves()
    ),
    r"No fan is empty|starts with no empty fan": lambda at: all(at.fans),
    r"[Oo]nly one move wins": _one_move_wins,
    r"This deal can be won|Win this deal": lambda at: solve(at).winnable,
    r"This deal cannot be won": lambda at: solve(at).winnable is False,
    r"You are stuck": lambda at: at.status == "stuck",
    r"Every card is home": lambda at: at.score == 52,
    r"no redeal left": lambda at: at.redeals_left == 0,
}
# Each is given the position before the move, the move, and the cards that it names.
_OF_A_MOVE = {
    rf"This uncovers {CARD}": lambda at, move, card: beneath(at, move.card)[:1] == (card,),
    rf"[Tt]his buries {CARD}": lambda at, move, card: card in beneath(at.after(move), move.card),
    rf"This locks {CARD} under {CARD}": lambda at, move, low, top: (
        top == move.card and low.suit == top.suit and low in beneath(at.after(move), top)
    ),
    rf"{CARD} was alone": lambda at, move, card: at.fan_of(card) == (card,),
    rf"Better: start with {CARD} on {CARD}": lambda at, move, card, place: (
        _can(at, card, place) and Move(card, place) != move
    ),
    r"This empties a fan|That would empty a fan": lambda at, move: not beneath(at, move.card),
}


def _false(checks, text, *about):
    return [
        found[0]
        for phrase, holds in checks.items()
        for found in re.finditer(phrase, text)
        if not holds(*about, *map(parse_card, found.groups()))
    ]


def false_of_a_position(text, position):
    return _false(_OF_A_POSITION, text, position)


def false_of_a_move(text, position, move):
    return _false(_OF_A_MOVE, text, position, move)


def false_remarks(games):
    """Each phrase that is untrue where it stands, with its chapter's title."""
    wrong = []
    for game in games:
        found = false_of_a_position(game.tags.get("Prompt", ""), game.root.position)
        for node in game.root.walk():
            text = f"{node.note.comment} {node.note.hint}"
            found += false_of_a_position(text, node.position)
            if node.move:
                found += false_of_a_move(text, node.parent.position, node.move)
        wrong += [(game.tags.get("Title"), phrase) for phrase in found]
    return wrong


def _is_covered(sentence, checks):
    """Whether the phrases leave nothing of it but joining words."""
    spans = [found.span() for phrase in checks for found in re.finditer(phrase, sentence)]
    rest = "".join(
        " " if any(start <= at < end for start, end in spans) else letter
        for at, letter in enumerate(sentence)
    )
    return set(re.findall(r"\w+", rest.lower())) <= {"and", "but", "now"}


def unchecked_remarks(games):
    """Each statement that says more than the phrases check."""
    texts = [(game.tags.get("Prompt", ""), _OF_A_POSITION) for game in games]
    for node in (node for game in games for node in game.root.walk()):
        checks = _OF_A_POSITION | (_OF_A_MOVE if node.move else {})
        texts += [(node.note.comment, checks), (node.note.hint, checks)]
    return {
        sentence
        for text, checks in texts
        for sentence in re.split(r"(?<=[.?!]) ", " ".join(text.split()))
        if not sentence.endswith("?") and not _is_covered(sentence, checks)
    }
