import pytest

from lucie_widget import LucieError, Replay, loads
from tests.widgets.page import Page

RECORD = '[Layout "QC JC / TC KC / KD QD"] {Start.} QD-F {<b>Good</b>} (redeal) KD-F'


def test_a_replay_opens_at_the_start_and_python_can_step_it():
    replay = Replay(loads(RECORD))
    assert (replay.step, replay.position.score) == (0, 46)
    replay.step = -1
    assert (replay.step, replay.position.score) == (2, 48)
    with pytest.raises(LucieError, match="steps 0 to 2, not '3'"):
        replay.step = 3


def test_python_follows_the_page_into_a_variation():
    replay = Replay(loads(RECORD))
    (redeal,) = (step for step in replay._scoresheet["steps"] if step.get("isRedeal"))
    Page(replay).send("at", step=redeal["id"], by="page")
    assert (replay.step, replay.position.redeals_left) == (1, 1)


def test_playing_from_a_step_changes_no_record():
    game = loads(RECORD)
    replay = Replay(game)
    page, before = Page(replay), (game.dumps(), replay._scoresheet["steps"])
    page.send("play-from", step=1)
    page.send("redeal")
    page.send("back")
    assert (game.dumps(), replay._scoresheet["steps"]) == before


def test_python_steps_along_the_main_line_once_out_of_a_variation():
    replay = Replay(loads(RECORD))
    Page(replay).send("at", step=replay._scoresheet["steps"][-1]["id"], by="page")
    replay.step = 0
    replay.step = -1
    assert replay.position.score == 48


def test_the_fallback_lists_the_comments_as_text():
    data, _ = Replay(loads(RECORD))._repr_mimebundle_()
    assert "&lt;b&gt;Good&lt;/b&gt;" in data["text/html"]
