"""The Trainer through a plain session, with nothing but a store behind it."""

from datetime import date

import pytest

from lucie_widget import VARIANTS, daily, solve
from lucie_widget.training.history import plan
from lucie_widget.training.history.entries import Drilled, Played, Reviewed
from lucie_widget.training.history.journal import Journal
from tests.app.page import Clock
from tests.history.learner import CYCLE, LOCK, LOSSES, WINS, Calendar, Learner, won


def test_progress_lists_the_latest_game_first():
    page = Learner(Calendar())
    page.deal(LOCK, WINS[LOCK])
    page.deal(CYCLE, LOSSES[CYCLE])
    assert [past["kind"] for past in page.tab("progress")["games"]] == ["lost", "clean"]


def test_a_day_has_three_steps_and_an_end():
    page = Learner(Calendar(5))
    assert (page["mode"], page["closing"], page["streak"]) == ("today", "", 0)
    page.send("begin", errand="deal")
    assert page.game.deal == daily(on=date(2027, 1, 5)).deal
    page.play(*solve(page.game).moves)
    assert page.item("deal")["detail"] == "Won unaided."
    page.deal(LOCK, LOSSES[LOCK])
    assert page.item("mistakes")["detail"] == "1 mistake to put right."
    page.send("begin", errand="mistakes")
    page.solve()
    assert page["next"] == "Done"
    page.send("next")
    assert page.item("mistakes")["detail"] == "1 tried today. The next comes back in 2 days."
    assert page.item("puzzles")["detail"] == "3 on locked cards, your weakest theme, at level 1."
    page.send("begin", errand="puzzles")
    for _ in range(3):
        page.solve()
        page.send("next")
    assert [drill.level for drill in plan.drills_of(page.ledger, "la-belle-lucie")] == [1, 1, 2]
    assert (page["closing"][:22], page["streak"]) == ("That is all for today.", 1)


def test_a_repeat_wears_other_suits_and_only_its_first_result_counts():
    calendar = Calendar()
    page, seen = Learner(calendar), []
    page.deal(LOCK, LOSSES[LOCK])
    for day, ask in [(1, "reveal"), (2, "hint"), (9, "ping")]:
        calendar.set(day)
        page.tab("today")
        page.send("begin", errand="mistakes")
        seen.append(page.game.position)
        page.send(ask)
        if ask == "reveal":
            page.send("back")
        page.solve()
    assert (str(seen[0]), len({frozenset(each.fans) for each in seen})) == (LOCK, 3)
    [repeats] = page.ledger.repeats.values()
    assert [repeat.outcome for repeat in repeats] == ["failed", "hinted", "clean"]


@pytest.mark.parametrize(
    ("script", "result"),
    [
        ("TS-JS KD-F QS-KS", "clean"),
        ("TS-JS KD-F QS-KS finish undo finish review back restart JS-QS TS-JS KD-F", "clean"),
        ("TS-JS RESUME KD-F QS-KS RESUME finish", "clean"),
        ("hint TS-JS KD-F QS-KS", "helped"),
        ("TS-JS undo RESUME TS-JS KD-F QS-KS", "helped"),
        ("TS-JS review back KD-F QS-KS", "helped"),
        ("COACH TS-JS KD-F QS-KS", "helped"),
        ("TS-JS restart TS-JS KD-F QS-KS", "retried"),
        ("JS-QS TS-JS KD-F undo undo undo TS-JS KD-F QS-KS", "retried"),
        ("JS-QS TS-JS KD-F AGAIN TS-JS KD-F QS-KS", "retried"),
        ("JS-QS TS-JS KD-F restart TS-JS next-deal", "lost"),
        ("TS-JS next-deal", "abandoned"),
        ("TS-JS AGAIN KD-F QS-KS", "clean"),
    ],
)
def test_a_game_counts_once_however_it_is_played(script, result):
    calendar = Calendar()
    page = Learner(calendar)
    page.deal(LOCK)
    for word in script.split():
        if word == "RESUME":
            page = Learner(calendar, store=page.store)
            page.tab("play")
        elif word == "AGAIN":
            page.send("next-deal")
            page.deal(LOCK)
        elif word == "COACH":
            page.send("coach", on=True)
        else:
            page.send(word) if word.islower() else page.play(word)
    assert page.results == [result]
    assert not [name for name in page.store.names() if name.startswith("in-hand-")]


def test_it_resumes_the_game_in_hand_and_an_abandoned_one_can_be_taken_up():
    page = Learner()
    page.deal(LOCK, "TS-JS")
    page = Learner(store=page.store)
    assert (page["mode"], page["step"]["depth"], page.results) == ("play", 1, [])
    assert "abandoned" in page.tab("today")["question"]
    page.send("begin", errand="deal")
    [past] = page.tab("progress")["games"]
    assert past["title"] == "Abandoned"
    page.send("revisit", past=past["game"], resume=True)
    page.play("KD-F", "QS-KS")
    assert page.results == ["clean"]


def test_an_error_that_was_taken_back_still_comes_back():
    page = Learner()
    page.deal(LOCK, "JS-QS")
    page.send("undo")
    page.play(*WINS[LOCK].split())
    assert page.results == ["helped"]
    assert [(it.move, it.goal) for _, it in page.ledger.mistakes().values()] == [("JS-QS", "win")]


def test_a_review_is_help_and_a_new_game_begun_from_it_is_counted():
    page = Learner(Calendar())
    page.deal(LOCK, "TS-JS")
    page.send("next-deal")
    page.send("revisit", past=page.tab("progress")["games"][0]["game"])
    page.send("play-from", step=0)
    page.play(*WINS[LOCK].split())
    assert page.results == ["abandoned"]
    page.send("open", text=LOCK, redeals=0)
    page.play("KD-F", "QS-KS")
    assert (page["tabs"]["tab"], page.results) == ("play", ["helped"])


def test_a_record_from_elsewhere_is_shown_and_not_counted():
    page = Learner()
    page.tab("play")
    assert "not counted" in page.send("open", text=won().dumps())
    assert (page["mode"], page.results) == ("replay", [])


def test_a_review_runs_in_slices_across_tabs_and_is_taken_up_after_a_restart():
    page = Learner(clock=Clock())
    page.deal(LOCK, LOSSES[LOCK])
    assert page.item("mistakes")["detail"] == "Looking through your last game…"
    page.session.close()
    page = Learner(store=page.store, clock=(clock := Clock()))
    assert page.tab("progress")["games"][0]["detail"].endswith("not yet reviewed")
    clock.run()
    assert page["games"][0]["detail"].endswith("1 error")


def test_progress_leads_to_reviews_lessons_and_drills_and_to_another_device():
    page, other = Learner(), Learner()
    page.deal(CYCLE, LOSSES[CYCLE])
    [past], [fault] = page.tab("progress")["games"], page["figures"]["faults"]
    page.send("revisit", past=past["game"])
    assert (page["mode"], page["mistakes"], page["back"]) == ("replay", 1, "Back to Progress")
    page.send("back")
    page.send("lesson", file=fault["lesson"]["file"])
    assert "## The cycle" in page.files.pop()["text"]
    page.send("export")
    text = page.files.pop()["text"]
    page.send("train", theme=fault["drill"])
    assert page["choice"]["theme"] == "cycle"
    other.deal(LOCK, WINS[LOCK])
    other.tab("progress")
    assert "damaged" in other.send("merge", text=text[:-9])
    for count in ("1 new game, and 1 other file", "0 new games, and 1 other file"):
        other.send("merge", text=text[:99], isLast=False)
        assert other.send("merge", text=text[99:], isFirst=False) == f"Merged: {count}."
    assert other["figures"]["played"] == 2


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_has_its_day_and_its_drills(variant):
    page = Learner()
    page.send("browse", variant=variant)
    assert page["subtitle"] == f"Deal {daily(variant).deal}"
    assert page.tab("practice")["drills"][-1]["theme"] == "mixed"
    assert page.tab("progress")["figures"]["played"] == 0


def test_the_level_follows_the_results():
    journal, levels = Journal(Learner().store), []
    outcomes = "clean clean clean hinted clean clean failed failed failed"
    for second, outcome in enumerate(outcomes.split()):
        at = f"2027-01-01T12:00:0{second}+00:00"
        journal.log(Drilled(at, "", "trefoil", "cycle", levels[-1] if levels else 1, outcome))
        levels.append(plan.level_for(journal.ledger(), "trefoil", "cycle"))
    assert levels == [1, 2, 2, 2, 2, 3, 2, 1, 1]
    assert plan.weakest_theme(journal.ledger(), "trefoil") == ("cycle", True)


@pytest.mark.parametrize(
    ("wins", "drop", "verdict", "trend"),
    [(18, 0.0, "within luck", "No clear change"), (10, 0.2, "10 wins behind", "Falling")],
)
def test_enough_games_tell_skill_from_luck(wins, drop, verdict, trend):
    """Forty even chances: 20 wins are expected, give or take 6.2."""
    page = Learner()
    for number in range(40):
        name, at = f"game-{number:016}-{0:012}.lucie", f"2027-01-01T12:00:{number:02}+00:00"
        result, lost = (
            "won" if number < wins else "lost",
            0.3 + number % 3 / 10 - drop * (number > 19),
        )
        Journal(page.store).log(
            Played(at, name, str(number), "trefoil", "1", result, 52, False, False),
            Reviewed(name, 0.5, False, lost, 0.05, ()),
        )
    figures = page.tab("progress")["figures"]
    assert verdict in figures["verdict"]
    assert figures["trends"][0]["remark"].startswith(trend)
    assert figures["trends"][1]["remark"] == "The shuffles have given you about 2.0 wins."
    page.send("browse", page=9)
    assert (page["page"], page["pages"], len(page["games"])) == (1, 2, 20)
