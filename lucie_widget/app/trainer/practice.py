"""Practice: a game's puzzle themes, each at the learner's level."""

from __future__ import annotations

from ...training.history import plan
from ...training.puzzles.finding import themes_of
from ..lesson_links import lesson_link
from ..protocol import messages
from ..protocol.trainer import DrillRow
from ..protocol.views import Common, PracticeView
from .tab import TabHost, TabScreen, on_tab


class PracticeTab(TabScreen):
    way_back = "Back to Practice"

    def __init__(self, home: TabHost) -> None:
        super().__init__(home)
        self.on(messages.Train, self.train, refuse_if_stale=False)

    def view(self, common: Common) -> PracticeView:
        ledger, picker = self.learner.ledger, self.picker()
        variant = picker["variant"]
        weakest = plan.weakest_theme(ledger, variant)
        drills: list[DrillRow] = []
        for theme, title in themes_of(variant).items():
            tries = [drill.outcome for drill in plan.drills_of(ledger, variant, theme)]
            record = f"{tries.count('clean')} of {len(tries)} solved at the first try, unaided."
            drills.append(
                {
                    "theme": theme,
                    "lesson": lesson_link(theme, variant),
                    "title": title,
                    "level": plan.level_for(ledger, variant, theme),
                    "detail": record if tries else "Not tried yet.",
                    "isWeakest": weakest == (theme, True),
                }
            )
        tab = on_tab(common, self.home, "practice")
        return {**tab, **picker, "mode": "practice", "drills": drills}
