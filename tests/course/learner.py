"""Work through a lesson's exercises by the page's own messages."""

import lucie_widget as lucie
from tests.widgets.page import Page


def work_through(widget):
    """Solve all that a widget sets. Returns how many exercises that was."""
    page = Page(widget)
    if isinstance(widget, lucie.Puzzle):
        _solve(page)
        assert widget.solved
        return 1
    if not isinstance(widget, lucie.Study):
        return 0
    solved = 0
    for number in range(1, len(widget.games) + 1):
        widget.chapter = number
        if page["mode"] == "exercise":
            _solve(page)
            solved += 1
    return solved


def takes_an_answer(widget):
    if isinstance(widget, lucie.Study):
        return any(game.tags.keys() & {"Goal", "Mode"} for game in widget.games)
    return isinstance(widget, lucie.Puzzle)


def _solve(page):
    form = page.view.get("form")
    if form in ("point", "chance", "choose"):
        _answer(page, form)
    else:
        _follow_the_hints(page)
    assert page["outcome"] == "solved", (page["prompt"], page["reply"])


def _follow_the_hints(page):
    for _ in range(500):
        if page["outcome"] not in ("", "right"):
            return
        if page["next"] == "Go on":
            assert page.send("next") == ""
            continue
        for _ in range(6):
            page.send("hint")
        if page.advised:
            page.play(page.advised)
        else:
            assert page.send("redeal") == "", page["prompt"]


def _answer(page, form):
    """Try each choice or percentage in turn; cards are those that the question worked out."""
    if form == "point":
        question = page.widget._session.screens[0].exercise
        answers = [" ".join(str(shape.card) for shape in question.solution().shapes) or "none"]
    else:
        answers = range(1, len(page["choices"]) + 1) if form == "choose" else range(0, 101, 2)
    for answer in answers:
        if page["isAsking"]:
            assert page.send("answer", answer=str(answer)) == ""
