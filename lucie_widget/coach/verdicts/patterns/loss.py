"""What the patterns are given to explain."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ....analysis.solution import Goal, Home
from ....heuristics.features import beneath, played
from ....model.cards import Card
from ....model.moves import Move
from ....model.position import Position
from ...beats import Beat, marked
from ...claims import Can, Cannot, Plays, Sound
from ...move_order import Dependencies
from ...wording import timing


@dataclass(frozen=True)
class Loss:
    """A move that puts out of reach a `goal` which the better `line` meets.

    `dead` holds, suit by suit, the lowest card that the line brings home and that now cannot get
    there. `merci_aside` is set when the player has a merci which the line keeps for later, and
    which `before` therefore leaves out.
    """

    before: Position
    move: Move
    line: tuple[Move, ...]
    goal: Goal
    dead: tuple[Card, ...]
    merci_aside: bool

    @cached_property
    def after(self) -> Position:
        return self.before.after(self.move)

    @cached_property
    def end(self) -> Position:
        """Where the better line leads."""
        return played(self.before, self.line)

    @property
    def victim(self) -> Card:
        """The dead card to name: one that the move has just buried is the easiest to check."""
        return min(set(self.dead) & set(beneath(self.after, self.move.card)) or self.dead)

    def plays(self, move: Move) -> Plays:
        """The claim that the better line includes a move."""
        return Plays(self.before, self.line, move, self.end.score)

    def lead_up(self, move: Move) -> tuple[Move, ...]:
        index = self.line.index(move)
        return Dependencies(self.before, self.line[: index + 1]).lead_up(index)

    def when(self, move: Move) -> Beat:
        """The words for when the better line makes a move, which may not be sound yet."""
        lead = self.lead_up(move)
        return Beat(timing(lead), (Sound(self.before, (*lead, move), self.goal),))

    def strands(self, card: Card) -> Beat:
        """The clause which says that a dead card was not dead before."""
        unaided = " without the merci" if self.merci_aside else ""
        return Beat(
            f"{card.label} can no longer get home in this deal{unaided}",
            (Can(self.before, Home(card)), Cannot(self.after, Home(card))),
            shapes=marked("victim", card),
        )

    def explained(
        self, theme: str, cause: Beat, spoiler_free: str = "", joint: str = ". Now "
    ) -> Beat:
        """End a cause's open sentence, going on to a card that it strands if one is known.

        `spoiler_free` stands in for a cause that gives the better move away.
        """
        beat = Beat("", (), theme, marked("culprit", self.move.card)).then(cause)
        if self.dead:
            beat = beat.then(self.strands(self.victim), joint)
        beat = beat.then(Beat("."), "")
        return (
            beat.with_spoiler_free(self.explained(theme, Beat(spoiler_free), "", joint))
            if spoiler_free
            else beat
        )
