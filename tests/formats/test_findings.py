"""Format 2: the coach's findings in a record. The fixture never changes."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import Card, Game, ParseError, loads
from lucie_widget.model.cards import DECK
from lucie_widget.model.findings import FAULT_GLYPHS, ROLES, Finding, Shape

SAVED = (Path(__file__).parent / "data/format-2.lucie").read_text(encoding="utf-8")
CARDS = st.sampled_from(DECK)
TEXTS = st.text() | st.text("ab\n ]")
SHAPES = st.builds(Shape, st.sampled_from(ROLES), CARDS, CARDS | st.sampled_from([None, "F", "E"]))
FINDINGS = st.builds(
    Finding,
    st.sampled_from(["", *FAULT_GLYPHS]),
    st.none() | st.integers(0, 52),
    st.booleans(),
    st.lists(SHAPES, unique=True, max_size=5).map(tuple),
    TEXTS,
)


def test_format_2_opens_whole_and_is_written_the_same():
    game = loads(SAVED)
    note, jack, nine = game.node.note, Card(11, "S"), Card(9, "S")
    words = "Blunder. This locks 9♠ under J♠ [for good]."
    shapes = Shape("culprit", jack), Shape("victim", nine), Shape("wait", jack, nine)
    assert note.finding == Finding("blunder", 46, False, shapes, words, True, True)
    assert note.comment == f"My own words.\n{words}"
    assert game.root.children[1].note.finding.is_coach_line
    assert game.dumps() == SAVED


def test_a_record_with_no_finding_stays_in_format_1():
    game = loads(SAVED)
    for node in game.root.walk():
        node.note = node.note.without_finding()
    assert game.dumps().startswith('[Format "1"]')
    assert "1. JS-QS {My own words. [%chance 0.0000]}\n  (1. TS-JS!)" in game.dumps()


def test_what_an_author_rewrites_is_the_authors():
    game = loads(SAVED)
    game.annotate("Blunder, they say.", glyph="?", marks=["KD"])
    own = loads(game.dumps()).node.note.without_finding()
    assert (own.comment, own.glyph, str(own.marks)) == ("Blunder, they say.", "?", "(KD,)")


@given(TEXTS, FINDINGS, TEXTS)
def test_any_finding_survives_and_comes_off_cleanly(comment, finding, afterthought):
    game = Game(deal=1)
    game.play("7D-8D")
    game.annotate(comment)
    own = game.node.note
    game.node.note = own.with_finding(finding, DECK[:2])
    assert game.node.note.without_finding() == own
    assert loads(game.dumps()).node.note == game.node.note
    game.annotate(f"{game.node.note.comment}\n{afterthought}")
    assert loads(game.dumps()).node.note == game.node.note


@pytest.mark.parametrize(
    ("note", "reason"),
    [
        ("[%found best=53]", "not 'best=53'"),
        ("[%found howler]", "not 'howler'"),
        ("[%found blunder] [%found mistake]", "both blunder and mistake"),
        ("[%found best=0 best=1]", "both 0 and 1"),
        ("[%wait JS-9X]", "'9X' is not a card"),
    ],
)
def test_a_finding_that_cannot_be_read_is_refused(note, reason):
    with pytest.raises(ParseError, match=reason):
        loads(f'[Deal "1"] {{{note}}}')
