"""The stock phrases of a study's prompts, hints and comments, each held to the cards."""

import re

from lucie_widget import Card, solve
from lucie_widget.coach.glance import beneath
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
    rf"{CARD} is under {CARD}": lambda at, low, top: low in beneath(at, top),
    rf"{CARD} lies on {CARD}": lambda at, top, low: beneath(at, top)[:1] == (low,),
    rf"{CARD} needs {CARD}": lambda at, card, place: (
        place == Card(card.rank + 1, card.suit) and place in at.cards
    ),
    rf"{CARD} is (?:the lowest card that is )?next": lambda at, card: (
        at.height(card.suit) == card.rank - 1
    ),
    rf"{CARD} is alone": lambda at, card: at.fan_of(card) == (card,),
    rf"{CARD} is dead": lambda at, card: str(card) in dead(at),
    rf"{CARD} can go on {CARD}": _can,
    rf"{CARD} can go home": lambda at, card: _can(at, card, HOME),
    rf"{CARD} can take an empty fan": lambda at, card: _can(at, card, EMPTY),
    rf"{CARD} cannot move": lambda at, card: all(move.card != card for move in at.legal_moves()),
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
        wrong += [(game.tags["Title"], phrase) for phrase in found]
    return wrong
