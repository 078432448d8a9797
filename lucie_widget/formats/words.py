"""A game in a player's words: its name, its rules and how it stands."""

from __future__ import annotations

import re

from ..model.cards import DECK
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
        return f"You won! All {len(DECK)} cards are home."
    if status == Status.LOST:
        return f"No move remains. The game is lost, with {position.score} of {len(DECK)} home."
    if status == Status.PLAYING:
        return ""
    ways = ["redeal"] * bool(position.redeals_left) + ["use the merci"] * any(merci_moves(position))
    return f"Stuck: no move remains. {' or '.join(ways).capitalize()} to go on."


def rules_summary(rules: Rules) -> str:
    """What sets a game apart, in a line."""
    rank = {"down": "down", "up-or-down": "up or down", "any": "on any rank"}[rules.build_rank]
    redeals = {0: "No redeal", 1: "One redeal", 2: "Two redeals"}
    parts = [
        f"Build {rank} in {'suit' if rules.build_suit == 'same' else 'any suit'}",
        rules.aces_home and "The Aces start home",
        rules.kings_fill and "A King fills an empty fan",
        rules.fan_limit and f"At most {rules.fan_limit} cards to a fan",
        redeals.get(rules.redeals, f"{rules.redeals} redeals"),
        rules.merci != "none" and "Draw one buried card",
    ]
    return " ".join(f"{part}." for part in parts if part)


def rules_paragraphs(rules: Rules) -> list[str]:
    start = " The Aces start there." if rules.aces_home else ""
    paragraphs = [
        f"Bring all 52 cards home to the four foundations, by suit from Ace up to King.{start}",
        f"Only the top card of a fan moves. It can go home, or on another fan's top card "
        f"{_building(rules)}.",
        _room(rules),
        _redealing(rules),
    ]
    if rules.merci != "none":
        when = "Once in the game" if rules.merci == "any-deal" else "Once, in the last deal"
        paragraphs.append(f"{when}, you may draw out one buried card and play it: the merci.")
    return paragraphs


def _building(rules: Rules) -> str:
    suit = "of the same suit" if rules.build_suit == "same" else "of any suit"
    rank = {
        "down": "one rank higher",
        "up-or-down": "one rank higher or lower",
        "any": "of any rank",
    }[rules.build_rank]
    target = ("4" if rules.build_rank == "up-or-down" else "6") + "♣♥"[rules.build_suit == "same"]
    return f"that is {suit} and {rank}, such as 5♥ on {target}"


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
        f"are shuffled and dealt in threes. You may do so {times}."
    )
