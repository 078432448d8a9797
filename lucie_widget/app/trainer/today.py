"""Today: a deal, the mistakes that are due and a few puzzles, and then an end."""

from __future__ import annotations

from datetime import date

from ...coach.wording import counted
from ...formats.pictures import frames
from ...model.game import Game
from ...training.daily.days import daily
from ...training.history import plan
from ...training.history.ledger import Counted, Ledger
from ...training.history.outcomes import identity
from ...training.puzzles.finding import themes_of
from ..protocol import messages
from ..protocol.trainer import Errand, Item
from ..protocol.views import Common, TodayView
from .drills import DailyDrill, DueMistakes
from .figures import result_text
from .first_steps import FirstSteps
from .tab import TabHost, TabScreen, on_tab


class TodayTab(TabScreen):
    way_back = "Back to Today"

    def __init__(self, home: TabHost) -> None:
        super().__init__(home)
        self.on(messages.Begin, self._begin, refuse_if_stale=False)

    def view(self, common: Common) -> TodayView:
        ledger, day, picker = self.learner.ledger, self.learner.today, self.picker()
        deal, repeats = daily(picker["variant"], day), plan.repeats_on(ledger, day)
        items = [
            self._deal_item(deal, ledger.counted(identity(deal))),
            self._mistakes_item(repeats, day),
            _puzzles_item(ledger, picker["variant"], day),
        ]
        is_done = all(item["isDone"] for item in items)
        return {
            **on_tab(common, self.home, "today"),
            **picker,
            "mode": "today",
            "title": "Deal of the day",
            "subtitle": f"Deal {deal.deal}",
            "date": (f"{day:%A} {day.day} {day:%B}", f"{day.day} {day:%b}"),
            "streak": ledger.streak(day).current,
            "frame": frames.frame(deal, deal.root),
            "items": items,
            "closing": "That is all for today. Come back tomorrow for a new deal." * is_done,
            "isNewcomer": self.home.is_newcomer,
            "question": "" if self._is_in_hand(deal) else self.leaving_question(),
        }

    def _is_in_hand(self, deal: Game) -> bool:
        return identity(deal) == identity(self.home.current.game)

    def _deal_item(self, deal: Game, known: Counted | None) -> Item:
        title = "Today's deal"
        if known and known.result != "abandoned":
            return _item("deal", title, f"{result_text(known)}.", "Review", is_done=True)
        is_begun = known or (self._is_in_hand(deal) and self.home.current.is_under_way)
        how = " with no redeal" * bool(deal.rules.redeals)
        detail = f"The same for everyone, and it can be won{how}."
        return _item("deal", title, detail, "Go on" if is_begun else "Start")

    def _mistakes_item(self, repeats: plan.Repeats, day: date) -> Item:
        title = "Your mistakes"
        if repeats.left:
            detail = f"{counted(len(repeats.left), 'mistake')} to put right."
            return _item("mistakes", title, detail, "Solve")
        if self.learner.is_reviewing:
            return _item("mistakes", title, "Looking through your last game…")
        said = f"{repeats.done} tried today." if repeats.done else "None is due."
        if repeats.next_day:
            days = (repeats.next_day - day).days
            said += f" The next comes back {f'in {days} days' if days > 1 else 'tomorrow'}."
        else:
            said += " The errors in your games will come back here."
        has_begun = bool(self.learner.ledger.reviews)  # a newcomer has done nothing yet
        return _item("mistakes", title, said, is_done=has_begun)

    def _begin(self, message: messages.Begin) -> None:
        ledger, day, variant = self.learner.ledger, self.learner.today, self.picker()["variant"]
        if self.home.is_newcomer and message.errand in ("learn", "skip-learning"):
            self.home.end_welcome()
        if message.errand == "learn":
            FirstSteps(self.stage).serve(messages.Next())
        elif message.errand == "mistakes":
            DueMistakes(self.stage, self.learner).serve(messages.Next())
        elif message.errand == "puzzles":
            theme, _ = plan.weakest_theme(ledger, variant)
            DailyDrill(self.stage, self.learner, variant, theme).serve(messages.Next())
        elif message.errand == "deal":
            deal = daily(variant, day)
            known = ledger.counted(identity(deal))
            if known and known.result != "abandoned":
                self.review(known)
            elif self._is_in_hand(deal):
                self.home.turn_to("play")
            else:
                self.home.play(deal)


def _puzzles_item(ledger: Ledger, variant: str, day: date) -> Item:
    title, done = "Fresh puzzles", plan.puzzles_on(ledger, day)
    if done >= plan.PUZZLES_A_DAY:
        return _item("puzzles", title, f"{done} tried today. Practice has more.", is_done=True)
    theme, is_weak = plan.weakest_theme(ledger, variant)
    left, level = plan.PUZZLES_A_DAY - done, plan.level_for(ledger, variant, theme)
    about = themes_of(variant)[theme].lower() + ", your weakest theme," * is_weak
    return _item(
        "puzzles", title, f"{left}{' more' * bool(done)} on {about} at level {level}.", "Try"
    )


def _item(errand: Errand, title: str, detail: str, action: str = "", is_done: bool = False) -> Item:
    return {"errand": errand, "title": title, "detail": detail, "action": action, "isDone": is_done}
