"""What each address opens."""

import pytest

from lucie_widget import Game, load_all, loads
from lucie_widget.formats.links import deal_link, game_link, study_link
from tests.studies.week import WEEK
from tests.web.tab import Tab

PAGE = {"stem": "week1", "text": WEEK.read_text(encoding="utf-8")}


@pytest.mark.parametrize(
    ("fragment", "tab"), [("", "today"), ("#progress", "progress"), ("#top", "today")]
)
def test_the_front_page_is_the_trainer(fragment, tab):
    page = Tab().go(fragment)
    assert (page["mode"], page.address["fragment"]) == (tab, f"#{tab}")


def test_a_move_is_stored_before_any_time_passes():
    page = Tab().go("#deal=la-belle-lucie.1")
    page.play("TH-JH")
    assert [*map(str, loads(page.files["in-hand.lucie"]).moves)] == ["TH-JH"]


def test_a_deal_link_is_taken_in_hand_once_however_often_it_is_opened():
    page = Tab().go("#deal=la-belle-lucie.1")
    assert page.address["fragment"] == "#play"
    page.play("TH-JH")
    again = Tab(page.files).go("#deal=la-belle-lucie.1")
    assert (again["step"]["depth"], again["notice"]) == (1, "")


def test_the_game_that_a_deal_link_displaces_can_be_taken_up_again():
    page = Tab().go("#deal=la-belle-lucie.1")
    page.play("TH-JH")
    page.go("#deal=trefoil.2")
    assert (page["title"], page["subtitle"]) == ("Trefoil", "Deal 2")
    assert "abandoned until you finish it" in page["notice"]
    assert page.go("#deal=la-belle-lucie.1")["step"]["depth"] == 1


def test_what_share_gives_opens_as_it_says():
    page = Tab().go(deal_link(Game.from_layout("KC 9S QS / KS KD TS / JS")))
    start = page["frame"]["fans"]
    page.play("TS-JS")
    page.send("link", kind="deal")
    assert Tab().go(page.delivery["text"])["frame"]["fans"] == start
    page.send("link", kind="game")
    replay = Tab().go(page.delivery["text"])
    assert (replay["mode"], replay.address["fragment"]) == ("replay", page.delivery["text"])
    assert (len(replay.scoresheet["steps"]), replay.files) == (2, {})


def test_back_closes_the_screen_on_top_and_forward_opens_it_again():
    link = game_link(Game(deal=1))
    page = Tab().go(link)
    page.send("play-from", step=0)
    over = page.address["screens"]
    assert page["mode"] == "play"
    assert page.go(link)["mode"] == "replay"
    assert page.go(link, screens=over)["mode"] == "play"


@pytest.mark.parametrize("by_link", [True, False])
def test_homework_outlasts_a_reload_and_a_correction(by_link):
    def opened(games, files=None, chapter=0):
        text = "\n".join(game.dumps() for game in games)
        if by_link:
            return Tab(files).go(study_link(games), chapter)
        return Tab(files).go("", chapter, study=PAGE | {"text": text})

    games = load_all(WEEK)
    page = opened(games, chapter=3)
    page.send("sign", name="Ada")
    page.send("answer", answer="1")
    games[1].tags["Title"] = "Cards that are dead"
    again = opened(games[:4], page.files, chapter=6)
    assert (again["study"]["homework"]["name"], again["study"]["done"]) == ("Ada", 1)
    assert again.address["chapter"] == 1


def test_a_bad_link_is_refused_and_the_trainer_still_opens():
    page = Tab().go("#deal=la-belle-lucie.1")
    page.play("TH-JH")
    assert "damaged" in page.go(study_link(load_all(WEEK))[:-20]).refusal
    impossible = loads('[Goal "win"] [Layout "QC KC"] [RedealsLeft "0"]')
    assert page.go(study_link([impossible])).refusal.startswith("Chapter 1: ")
    assert (page.go("#play").refusal, page["step"]["depth"]) == (None, 1)
