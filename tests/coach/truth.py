"""Small positions of every game, and each kind of claim held to exhaustive search."""

from hypothesis import strategies as st

from benchmarks.soundness import faults_among
from lucie_widget import Position, advise, redeal_odds
from lucie_widget.analysis.solution import Score
from lucie_widget.coach import claims
from tests.analysis.exhaustive import best_score, can_reach, reachable, replay
from tests.generate import house, house_rules, played_positions

POSITIONS = {
    "la-belle-lucie": played_positions(st.just(house()), 26),
    "free-redeals": played_positions(st.just(house(early_redeal="free")), 16),
    "trefoil": played_positions(st.just(house("trefoil")), 22),
    "the-fan": played_positions(st.just(house("the-fan")), 12),
    "three-shuffles": played_positions(st.just(house("three-shuffles-and-a-draw")), 12),
    "shamrocks": played_positions(st.just(house("shamrocks")), 9),
    "super-flower-garden": played_positions(st.just(house("super-flower-garden")), 16),
    "house-rules": played_positions(house_rules, 5),
}


def moves_to_a_fan(move, card):
    return move.card == card and move.target != "F"


def is_true(claim):
    match claim:
        case claims.Can(position, goal):
            return can_reach(position, goal)
        case claims.Cannot(position, goal):
            return not can_reach(position, goal)
        case claims.Under(position, card, cover):
            fan = position.fan_of(cover)
            return card in fan[: fan.index(cover)]
        case claims.Pinned(position, card):
            moves = (move for reached in reachable(position) for move in reached.legal_moves())
            return not any(moves_to_a_fan(move, card) for move in moves)
        case claims.MustMove(position, card, goal):
            staying = reachable(position, lambda move: not moves_to_a_fan(move, card))
            return not any(map(goal.is_met, staying))
        case claims.Harmless(position, move):
            return best_score(position.after(move)) == best_score(position)
        case claims.Plays(position, line, move, score):
            return move in line and replay(position, line).score == score
        case claims.Holds(position, card, size):
            return len(position.fan_of(card)) == size
        case claims.Sound(position, moves, None):
            return not faults_among(position, moves)
        case claims.Sound(position, moves, goal):
            return can_reach(replay(position, moves), goal)
        case claims.Accounts(better, worse, changed):
            high, low, middle = (redeal_odds(each).value for each in (better, worse, changed))
            return middle > (high + low) / 2
        case claims.Bottoms(position, cards):
            return all({fan[0] for fan in it.fans if fan} <= cards for it in reachable(position))
        case claims.Breaks(position, move, rule):
            return advise(position).struck[move].name == rule
        case claims.Knot(position, cards):
            return blocks(position, cards) and not any(blocks(position, cards - {c}) for c in cards)


def blocks(position, cards):
    """Whether the deal is lost even with every other card in a fan of its own."""
    fans = [tuple(card for card in fan if card in cards) for fan in position.fans]
    fans += [(card,) for card in position.cards if card not in cards]
    room = [()] * 4 * position.rules.kings_fill
    hand = position.rules, position.redeals_left, position.merci_left
    loose = Position((*room, *filter(None, fans)), position.foundations, *hand)
    return not can_reach(loose, Score(len(loose.rules.deck)))


def untrue(beats):
    spoiler_free = [beat.spoiler_free for beat in beats if beat.spoiler_free]
    steps = [step for beat in beats for step in beat.steps]
    return [
        claim
        for beat in [*beats, *spoiler_free, *steps]
        for claim in beat.claims
        if not is_true(claim)
    ]
