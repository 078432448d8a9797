"""Practice: a game's puzzle themes, each at the learner's level."""

from __future__ import annotations

from ...training.history import plan
from ...training.puzzles import themes_of
from ..protocol import messages
from ..protocol.trainer import Drill
from ..protocol.views import Common, PracticeView
from .drills import Fresh
from .tab import Page, Tabs, on_tab


class PracticeTab(Page):
    way_back = "Back to Practice"

    def __init__(self, home: Tabs) -> None:
        super().__init__(home)
        self.on(messages.Train, lambda it: train(self, it), is_timely=False)

    def view(self, common: Common) -> PracticeView:
        ledger, picker = self.learner.ledger, self.picker()
        variant = picker["variant"]
        weakest = plan.weakest_theme(ledger, variant)
        drills: list[Drill] = []
        for theme, title in themes_of(variant).items():
            tries = [drill.outcome for drill in plan.drills_of(ledger, variant, theme)]
            record = f"{tries.count('clean')} of {len(tries)} solved at the first try, unaided."
            drills.append(
                {
                    "theme": theme,
                    "title": title,
                    "level": plan.level_for(ledger, variant, theme),
                    "detail": record if tries else "Not tried yet.",
                    "isWeakest": weakest == (theme, True),
                }
            )
        tab = on_tab(common, self.home, "practice")
        return {**tab, **picker, "mode": "practice", "drills": drills}


def train(page: Page, message: messages.Train) -> None:
    Fresh(page, page.picker()["variant"], message.theme).serve(messages.Next())
