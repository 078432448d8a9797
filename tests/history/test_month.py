"""A month in the Trainer. Every figure and date here was worked out before it was run."""

from datetime import date

from lucie_widget import History
from lucie_widget.storage.store import FolderStore
from lucie_widget.training.history.schedule import schedule
from tests.history.learner import CYCLE, LOCK, LOSSES, WINS, Calendar, Learner, game, lost, won


def due_days(page):
    return {due.mistake.theme: due.day for due in schedule(page.ledger, date.max)}


def repeat(page, fails=()):
    """Do today's mistakes, failing those of some themes. Returns the themes."""
    themes = {due.posed()[0].position: due for due in schedule(page.ledger, date.max)}
    page.tab("today")
    page.send("begin", errand="mistakes")
    met = []
    while page["mode"] == "exercise":
        due = themes[page.game.position]
        met.append(due.mistake.theme)
        page.play(due.posed()[1]) if met[-1] in fails else page.solve()
        page.send("next")
    return sorted(met)


def test_a_month(tmp_path):
    calendar = Calendar()
    history = History(tmp_path, clock=calendar)
    games = {
        3: won(deal=3),
        4: won(deal=4, Hints=1),
        5: game(LOCK, "TS-JS", deal=5),  # abandoned
        10: lost(deal=10),
        11: won(deal=10),  # the same game again
        12: game("QC KC", deal=12),  # lost as dealt
        30: won(deal=30),
        31: won(deal=30),
    }
    met = {}
    for day in range(1, 32):
        calendar.set(day)
        page = Learner(calendar, store=FolderStore(tmp_path))
        if day == 1:
            page.deal(LOCK, LOSSES[LOCK])
            page.deal(CYCLE, LOSSES[CYCLE])
        if day in games:
            history.add(games[day])
        assert len(history.due()) == len(history.due(on=date(2027, 1, day)))
        if themes := repeat(page, fails=["cycle"] * (day == 1)):
            met[day] = themes
        if day == 1:  # the failed card returns sooner than the known one
            assert due_days(page) == {"cycle": date(2027, 1, 2), "lock": date(2027, 1, 3)}
        page.session.close()

    # FSRS-6 puts a known card off by 2, 11 and 46 days; one failed at first by 1, 2, 6 and 17.
    assert met == {
        1: ["cycle", "lock"],
        2: ["cycle"],
        3: ["lock"],
        4: ["cycle"],
        10: ["cycle"],
        14: ["lock"],
        27: ["cycle"],
    }
    assert due_days(page)["lock"] == date(2027, 3, 1)
    stats = history.stats("la-belle-lucie")
    assert (stats.played, stats.won, stats.expected) == (8, 4, 7)
    assert (stats.clean, stats.helped, stats.retried, stats.abandoned) == (2, 1, 1, 1)
    assert stats.errors == {"lock": 2, "cycle": 1}
    assert history.stats("the-fan").played == 0
    # Active on 1 to 4, 10 to 12, 14, 27 and 30. The game of the 31st was no new one.
    assert page.ledger.streak(date(2027, 1, 31)) == (1, 4)
    figures = Learner(calendar, store=FolderStore(tmp_path)).tab("progress")["figures"]
    assert figures["trends"][0]["points"] == [100, 100, 0, 0, 100, 0, 0]
    assert figures["verdict"] == "Too few games to tell: 8 of 20."


def test_the_day_is_the_local_one_and_no_later_clock_rewrites_it():
    calendar = Calendar()
    page = Learner(calendar)
    for day, hour, zone, layout in [(1, 23, -8, "KC"), (2, 23, -8, "KD"), (3, 0, -8, "KH")]:
        calendar.set(day, hour, zone)  # in UTC the last two are on one day
        page.deal(layout)
    for day, zone, current in [(3, 13, 3), (4, 0, 3), (2, -11, 3), (5, 0, 0), (-400, 0, 0)]:
        calendar.set(day, zone=zone)
        assert page.tab("today")["streak"] == current
        assert page.tab("progress")["figures"]["streaks"].endswith("Longest: 3.")


def test_midnight_turns_the_day_in_an_open_window_by_the_pages_clock():
    page = Learner()
    before_midnight = 1_798_815_590  # 23:59:50 on 1 January 2027 in Tokyo
    page.send("time", seconds=before_midnight, offset=540)
    page.deal(LOCK, WINS[LOCK])
    first = page.tab("today")
    page.send("time", seconds=before_midnight + 20, offset=540)
    assert (first["date"][0], page["date"][0]) == ("Friday 1 January", "Saturday 2 January")
    assert first["frame"]["fans"] != page["frame"]["fans"]
    assert page.ledger.days == {date(2027, 1, 1)}
