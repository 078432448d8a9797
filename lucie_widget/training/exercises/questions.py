"""Goals that are met by an answer, not by a move."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from dataclasses import replace

from ...analysis.estimate import Estimate
from ...analysis.odds.chances import planning
from ...analysis.solution import Home
from ...analysis.solve import reaching
from ...analysis.work import Budget, Work, at_once
from ...coach.beats import Beat, marked
from ...coach.dead import finding_dead
from ...coach.harmless import safe
from ...coach.plans.hints import Hint
from ...coach.wording import chance_phrase, counted
from ...formats.text.source import CARD_WORD
from ...model.cards import SUITS, Card, listed, parse_card
from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.position import Position
from ...model.tree import Node
from .events import TRIES, Event, entries
from .exercise import SOLVED, WRONG, Exercise, Reply

_NONE = "none"
_USUAL_MARGIN = 10
_MOST_CHOICES = 8
_CARD = re.compile(rf"{CARD_WORD}|[^\s,;]+")


class Question(Exercise, ABC):
    """An answer is text, as the Tries tag keeps it: cards, a percentage, or a choice's number."""

    title = "Question"
    allows_redeal = allows_finish = False

    def is_over_at_once(self) -> bool:
        return False

    def replying(self, event: Event, before: Reply) -> Work[Reply | None]:
        yield from ()
        comment = self.source.note.comment
        if event.kind == "reveal":
            return Reply(is_open=False, afterword=comment).saying(self.solution())
        if event.kind != "answer":
            return None
        reply = self.checked(self.tidy(event.text))
        return replace(reply, afterword=comment) if reply.solved else replace(reply, is_open=True)

    def advising(self, position: Position, budget: Budget) -> Work[Hint]:
        return at_once(Hint.saying)

    @abstractmethod
    def checked(self, answer: str) -> Reply:
        """The reply to a tidy answer. A wrong one is not told the right one."""

    @abstractmethod
    def solution(self) -> Beat: ...

    def _right(self) -> Reply:
        return SOLVED.saying("Right!", self.solution())


def cards_in(text: str) -> list[Card]:
    words = [] if text.strip().lower() == _NONE else _CARD.findall(text)
    return sorted({parse_card(word) for word in words}, key=lambda card: (card.suit, card.rank))


class _Pointing(Question):
    words = ("point",)
    form = "point"

    def __init__(self, source: Node, goal: str) -> None:
        super().__init__(source, goal)
        which = goal[len("point") :].strip()
        self._which = which.lower()
        self._cards: list[Card] = []
        if self._which == "dead":
            self.task = "Point at every card that cannot get home in this deal."
        elif self._which == "safe":
            self.task = "Point at every card that has a safe build."
        elif which:
            self._which = self.tidy(which)
            self._cards = cards_in(self._which)
            self.task = f"Point at the right {'card' if len(self._cards) == 1 else 'cards'}."
        else:
            raise LucieError('say what to point at: "point dead", "point safe" or "point 9S KD"')
        self.goal = f"point {self._which}"

    def preparing(self, budget: Budget) -> Work[None]:
        if self._which == "dead":
            self._cards = yield from self._finding_dead(budget)
        elif self._which == "safe":
            builds = (move for move in self.start.legal_moves() if isinstance(move.target, Card))
            self._cards = sorted({move.card for move in builds if safe(self.start, move)})

    def _finding_dead(self, budget: Budget) -> Work[list[Card]]:
        """The dead cards, once each suit's highest other card is proved to get home."""
        dead = yield from finding_dead(self.start, budget.share(0.7))
        for suit in SUITS:
            rank = (
                min(
                    (card.rank for card in dead if card.suit == suit),
                    default=self.start.rules.top_rank + 1,
                )
                - 1
            )
            if (
                rank
                and not (yield from reaching(self.start, Home(Card(rank, suit)), budget)).possible
            ):
                raise LucieError("the search could not settle which cards are dead in time")
        return dead

    def tidy(self, answer: str) -> str:
        if not answer.strip():
            raise LucieError("pick at least one card, or press None")
        cards = cards_in(answer)
        if home := [card for card in cards if not self.start.fan_of(card)]:
            raise LucieError(f"{listed(home)} cannot be pointed at, being home already")
        return " ".join(map(str, cards)) or _NONE

    def label(self, answer: str) -> str:
        return listed(cards_in(answer)) or "No card"

    def checked(self, answer: str) -> Reply:
        given, wanted = set(cards_in(answer)), set(self._cards)
        if given == wanted:
            return self._right()
        extra, lacking = len(given - wanted), len(wanted - given)
        parts = [f"{counted(extra, 'card')} should not be there"] * bool(extra)
        if lacking:
            parts.append(f"{counted(lacking, 'card')} {'is' if lacking == 1 else 'are'} missing")
        return WRONG.saying(f"Not yet: {', and '.join(parts)}.")

    def solution(self) -> Beat:
        cards = listed(self._cards)
        if self._which == "dead":
            text = f"{cards} cannot get home in this deal." if cards else "Every card can get home."
        elif self._which == "safe":
            text = f"{cards} can be built safely." if cards else "No build is safe at a glance."
        else:
            text = f"The answer is {cards or 'no card'}."
        return Beat(text, shapes=marked("better", *self._cards))


class _Estimating(Question):
    words = ("chance",)
    form = "chance"
    _chance: Estimate

    def __init__(self, source: Node, goal: str) -> None:
        super().__init__(source, goal)
        margin = goal[len("chance") :].strip()
        within = re.fullmatch(r"(?:within\s+([1-4]?[0-9])\s*%?)?", margin.lower())
        if not within or within[1] == "0":
            raise LucieError(f'write "chance" or "chance within 5", not {quoted(goal)}')
        self._margin = int(within[1] or _USUAL_MARGIN)
        self.goal = f"chance within {self._margin}" if within[1] else "chance"
        self.task = f"Estimate the win chance with best play (±{self._margin})."

    def preparing(self, budget: Budget) -> Work[None]:
        plan = yield from planning(self.start, budget)
        self._chance = plan.chance
        if plan.chance.value is None or not plan.proved:
            raise LucieError("the win chance here is not known well enough to ask for it")

    def tidy(self, answer: str) -> str:
        found = re.fullmatch(r"\s*([0-9]{1,3}(?:[.,][0-9]{1,9})?) ?%?\s*", answer)
        if not found or (percent := float(found[1].replace(",", "."))) > 100:
            raise LucieError(f"a chance is a percentage from 0 to 100, not {quoted(answer)}")
        return f"{round(percent, 1):g}%"

    def checked(self, answer: str) -> Reply:
        gap = float(answer.rstrip("%")) - round(100 * (self._chance.value or 0))
        if abs(gap) <= self._margin:
            return self._right()
        if gap > 0 and self._chance.kind == "lower-bound":
            return WRONG.saying(f"{answer} is higher than the coach can prove.")
        return WRONG.saying(f"{answer} is too {'high' if gap > 0 else 'low'}.")

    def solution(self) -> Beat:
        return Beat(f"The chance is {chance_phrase(self._chance)}.")


class _Choosing(Question):
    """A star marks each right answer. With none it is a prediction, and any answer will do."""

    words = ("choose",)
    form = "choose"
    task = "Choose an answer."

    def __init__(self, source: Node, goal: str) -> None:
        super().__init__(source, goal)
        written = [choice.strip() for choice in goal[len("choose") :].split("|")]
        self.choices = tuple(choice.removeprefix("*").strip() for choice in written)
        self._starred = [str(at) for at, choice in enumerate(written, 1) if choice.startswith("*")]
        self.goal = f"choose {' | '.join(written)}"
        if not 2 <= len(written) <= _MOST_CHOICES or not all(self.choices):
            example = '"choose Yes | *No", with a star on the right one'
            raise LucieError(f"list from 2 to {_MOST_CHOICES} answers, like {example}")

    def take_in(self, work: Game) -> None:
        """An answer is the choice that she saw under its number, wherever that now stands."""
        goal = work.tags.get("Goal", "").strip()
        if not goal.lower().startswith("choose"):
            return
        seen = [it.strip().removeprefix("*").strip() for it in goal[len("choose") :].split("|")]
        # A choice that is merely reworded keeps its place.
        is_reworded = len(seen) == len(self.choices)
        numbers = {
            f"answer {at}": f"answer {self.choices.index(choice) + 1}"
            if choice in self.choices
            else f"answer {at if is_reworded and self.choices[at - 1] not in seen else 'withdrawn'}"
            for at, choice in enumerate(seen, 1)
        }
        if tuple(seen) != self.choices:
            work.tags[TRIES] = "; ".join(numbers.get(it, it) for it in entries(work))

    def tidy(self, answer: str) -> str:
        if answer.strip() not in map(str, range(1, len(self.choices) + 1)):
            raise LucieError(f"a choice is from 1 to {len(self.choices)}, not {quoted(answer)}")
        return answer.strip()

    def label(self, answer: str) -> str:
        return self.choices[int(answer) - 1]

    def checked(self, answer: str) -> Reply:
        if not self._starred:
            return SOLVED.saying("Your answer is kept.")
        return self._right() if answer in self._starred else WRONG.saying("Not that one.")

    def solution(self) -> Beat:
        right = " or ".join(f"“{self.label(answer)}”" for answer in self._starred)
        return Beat(f"The answer is {right}." if right else "This question has no wrong answer.")
