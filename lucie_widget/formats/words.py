"""A game in a player's words: its name, its rules and how it stands."""

from __future__ import annotations

import re

from ..model.cards import KING, Card, for_deck
from ..model.errors import LucieError
from ..model.game import Game
from ..model.legality import merci_moves
from ..model.position import Position, Status
from ..model.rules import VARIANTS, Rules


def rules_title(rules: Rules) -> str:
    is_changed = VARIANTS.get(rules.name, rules) != rules
    return f"{rules.title} (house rules)" if is_changed else rules.title


def heading(game: Game) -> tuple[str, str]:
    """A title, and a line to go under it."""
    variant, deal = rules_title(game.rules), f"Deal {game.deal}" if game.is_numbered else ""
    if title := game.tags.get("Title"):
        return title, f"{variant}, {deal.lower()}" if deal else variant
    return variant, deal


def name_of(game: Game) -> str:
    return ", ".join(filter(None, heading(game)))


def one_line(typed: str) -> str:
    """A name or a title, with single spaces and nothing that a file cannot hold."""
    return " ".join(typed.encode(errors="replace").decode().split())


def checked_title(typed: str) -> str:
    if not (title := one_line(typed)):
        raise LucieError("a title needs a word in it")
    return title


def file_stem(game: Game) -> str:
    name = game.tags.get("Title") or f"{game.rules.name} {game.deal if game.is_numbered else ''}"
    return "-".join(re.findall(r"\w+", name.lower()))[:60] or "game"


def stock(position: Position, with_redeals: bool = True) -> str:
    """What the player still has in hand."""
    left, rules = position.redeals_left, position.rules
    parts = []
    if rules.redeals and with_redeals:
        parts.append(f"{left} redeal{'s' * (left > 1)} left" if left else "Last deal")
    if rules.merci != "none":
        parts.append("merci in hand" if position.merci_left else "merci used")
    return ", ".join(parts).capitalize()


def headline(position: Position, status: Status) -> str:
    if status == Status.WON:
        return f"You won! All {len(position.rules.deck)} cards are home."
    if status == Status.LOST:
        score = f"{position.score} of {len(position.rules.deck)}"
        return f"No move remains. The game is lost, with {score} home."
    if status == Status.PLAYING:
        return ""
    ways = ["redeal"] * bool(position.redeals_left) + ["use the merci"] * any(merci_moves(position))
    return f"Stuck: no move remains. {' or '.join(ways).capitalize()} to go on."


def rules_summary(rules: Rules) -> str:
    """What sets a game apart, in a line."""
    rank = {"down": "down", "up-or-down": "up or down", "any": "on any rank"}[rules.build_rank]
    suit = {"same": "suit", "any": "any suit", "alternate": "alternate colours"}
    redeals = {0: "No redeal", 1: "One redeal", 2: "Two redeals"}
    parts = [
        rules.top_rank != KING and "Ace to King only",
        rules.fan_size != Rules.fan_size and f"Dealt {in_groups(rules)}",
        f"Build {rank} in {suit[rules.build_suit]}",
        rules.wrap and "The Ace follows the King",
        rules.aces_home and "The Aces start home",
        rules.kings_fill and "A King fills an empty fan",
        rules.fan_limit and f"At most {rules.fan_limit} cards to a fan",
        redeals.get(rules.redeals, f"{rules.redeals} redeals"),
        rules.merci != "none" and "Draw one buried card",
    ]
    return for_deck(" ".join(f"{part}." for part in parts if part), rules.top_rank)


def rules_paragraphs(rules: Rules) -> list[str]:
    start = " The Aces start there." if rules.aces_home else ""
    dealt = f" The cards are dealt {in_groups(rules)}." if rules.fan_size != Rules.fan_size else ""
    paragraphs = [
        f"Bring all {len(rules.deck)} cards home to the four foundations, by suit from Ace up to "
        f"King.{start}{dealt}",
        f"Only the top card of a fan moves. It can go home, or on another fan's top card "
        f"{_building(rules)}.{_wrapping(rules)}",
        _room(rules),
        _redealing(rules),
    ]
    if rules.merci != "none":
        when = "Once in the game" if rules.merci == "any-deal" else "Once, in the last deal"
        paragraphs.append(f"{when}, you may draw out one buried card and play it: the merci.")
    return [for_deck(paragraph, rules.top_rank) for paragraph in paragraphs]


def in_groups(rules: Rules) -> str:
    return "in " + {2: "twos", 3: "threes", 4: "fours", 5: "fives", 6: "sixes"}[rules.fan_size]


def _building(rules: Rules) -> str:
    suit = {"same": "of the same suit", "any": "of any suit", "alternate": "of the other colour"}[
        rules.build_suit
    ]
    rank = {
        "down": "one rank higher",
        "up-or-down": "one rank higher or lower",
        "any": "of any rank",
    }[rules.build_rank]
    card = Card(min(5, rules.top_rank - 1), "H")
    step = -1 if rules.build_rank == "up-or-down" else 1
    target = Card(card.rank + step, "H" if rules.build_suit == "same" else "C")
    return f"that is {suit} and {rank}, such as {card.label} on {target.label}"


def _wrapping(rules: Rules) -> str:
    if not rules.wrap or rules.build_rank == "any":
        return ""
    back = ", and an Ace on a King" if rules.build_rank == "up-or-down" else ""
    return f" Ranks wrap: a King can go on an Ace{back}."


def _room(rules: Rules) -> str:
    limit = f"No fan holds more than {rules.fan_limit} cards. " if rules.fan_limit else ""
    empty = "A King may fill an empty fan." if rules.kings_fill else "An emptied fan is gone."
    return limit + empty


def _redealing(rules: Rules) -> str:
    if not rules.redeals:
        return "There is no redeal."
    is_free = rules.reversible or rules.early_redeal == "free"
    times = {1: "once", 2: "twice"}.get(rules.redeals, f"{rules.redeals} times")
    return (
        f"{'Whenever you choose' if is_free else 'When no move remains'}, redeal: the cards left "
        f"are shuffled and dealt {in_groups(rules)}. You may do so {times}."
    )
