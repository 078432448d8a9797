"""The game as a Gymnasium environment."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from IPython.display import display
from numpy.typing import NDArray

from ..model import deals
from ..model.cards import SUITS, Card
from ..model.errors import LucieError, quoted
from ..model.moves import EMPTY, HOME, REDEAL, Move, Step, Target, parse_step
from ..model.position import Position
from ..model.rules import Rules, rules_for

Observation = dict[str, Any]
Info = dict[str, Any]


class LucieEnv(gymnasium.Env[Observation, np.int64]):
    """Each card home earns 1. `moves[action]` is the move that an action makes.

    Cards are numbered as in `rules.deck`. For each, `under` holds the card beneath it: or the size
    of the deck if it is a fan's bottom, and one more if it is home. `covers` counts the cards above
    it. A buried card's action is the merci. The last action redeals, or in the last deal gives up.
    An action that `action_mask` rules out changes nothing.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012 - Gymnasium's

    def __init__(
        self, variant: str | Rules = "la-belle-lucie", render_mode: str | None = None
    ) -> None:
        self.rules, self.render_mode = rules_for(variant), render_mode
        deck = self.rules.deck
        self.moves: list[Step] = [Move(it, to) for it in deck for to in self._targets(it)]
        self.moves.append(REDEAL)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._numbers = {card: number for number, card in enumerate(deck)}
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Dict(
            under=spaces.MultiDiscrete([len(deck) + 2] * len(deck)),
            covers=spaces.MultiDiscrete([len(deck)] * len(deck)),
            foundations=spaces.MultiDiscrete([self.rules.top_rank + 1] * len(SUITS)),
            in_hand=spaces.MultiDiscrete([self.rules.redeals + 1, 2]),
            action_mask=spaces.MultiBinary(len(self.moves)),
        )
        self._deal, self._is_given_up = 1, False
        self.position: Position = deals.opening(self.rules, self._deal)

    def _targets(self, card: Card) -> list[Target]:
        rules = self.rules
        fills: list[Target] = [EMPTY] if rules.kings_fill and card.rank == rules.top_rank else []
        return [
            HOME,
            *(it for it in rules.deck if it != card and rules.builds_on(card, it)),
            *fills,
        ]

    def action_of(self, move: Move | str) -> int:
        """The action that makes a move, or "redeal"."""
        step = parse_step(move)
        action = self._actions.get(step._replace(merci=False) if isinstance(step, Move) else step)
        if action is None:
            raise LucieError(f"no card ever moves like {quoted(move)} in {self.rules.title}")
        return action

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that is allowed now."""
        mask = np.zeros(len(self.moves), np.int8)
        mask[[*self._allowed()]] = 1
        return mask

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A fresh deal, whose number is never shown; or `options={"deal": 7}`."""
        super().reset(seed=seed)
        secret = int(self.np_random.integers(2**32, 2**63))
        self._deal = deals.deal_number((options or {}).get("deal", secret))
        self.position, self._is_given_up = deals.opening(self.rules, self._deal), False
        return self._observed()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        if not self.action_space.contains(action):
            raise LucieError(f"an action is a number below {len(self.moves)}, not {quoted(action)}")
        before, step = self.position, self._allowed().get(int(action))
        if isinstance(step, Move):
            self.position = before.after(step)
        elif step and before.redeals_left:
            self.position = deals.shuffled_redeal(before, self._deal)
        elif step:
            self._is_given_up = True
        observation, info = self._observed()
        is_over = self._is_given_up or self.position.status in ("won", "lost")
        reward = float(self.position.score - before.score)
        return observation, reward, is_over, False, info | {"illegal": step is None}

    def render(self) -> Any:
        if self.render_mode == "human":
            display(self.position)  # type: ignore[no-untyped-call]
        return repr(self.position) if self.render_mode == "ansi" else None

    def _allowed(self) -> dict[int, Step]:
        position = self.position
        steps: list[Step] = [*position.legal_moves()]
        if not position.redeal_is_early or position.rules.early_redeal == "free":
            steps.append(REDEAL)
        return {self.action_of(step): step for step in steps}

    def _observed(self) -> tuple[Observation, Info]:
        position, size = self.position, len(self._numbers)
        under, covers = np.full(size, size + 1, np.int64), np.zeros(size, np.int64)
        for fan in filter(None, position.fans):
            cards = [self._numbers[card] for card in fan]
            under[cards], covers[cards] = [size, *cards[:-1]], range(len(fan) - 1, -1, -1)
        if self.render_mode == "human":
            self.render()
        observation = {
            "under": under,
            "covers": covers,
            "foundations": np.array(position.foundations, np.int64),
            "in_hand": np.array([position.redeals_left, position.merci_left], np.int64),
            "action_mask": self.action_masks(),
        }
        info = {"position": position, "won": not position.cards, "action_mask": self.action_masks()}
        return observation, info
