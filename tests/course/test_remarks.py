"""What the shipped studies, games and homework say of the cards."""

from pathlib import Path

import pytest

import lucie_widget as lucie
from lucie_widget.course import lessons
from tests.course.remarks import false_remarks, unchecked_remarks

FILES = {
    f"{folder}/{file.name}": file
    for folder in ("studies", "games", "homework")
    for file in sorted((lessons.source() / folder).glob("*.lucie"))
}
UNCHECKED = Path(__file__).with_name("remarks-unchecked.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("name", FILES)
def test_every_stock_phrase_is_true(name):
    assert false_remarks(lucie.load_all(FILES[name])) == []


def test_every_other_statement_is_listed_as_unchecked():
    unchecked = {
        f"{name}: {sentence}"
        for name, file in FILES.items()
        for sentence in unchecked_remarks(lucie.load_all(file))
    }
    assert unchecked == {line for line in UNCHECKED if not line.startswith("#")}


def test_a_false_remark_is_found_and_so_is_one_that_no_phrase_covers():
    game = lucie.loads(
        '[Title "T"] [Layout "JH QH / KH"] {K♥ is under Q♥. J♥ is next, and red. Why?}'
        " QH-KH {This uncovers K♥. J♥ sits beside K♥.}"
    )
    assert false_remarks([game]) == [("T", "K♥ is under Q♥"), ("T", "This uncovers K♥")]
    assert unchecked_remarks([game]) == {"J♥ is next, and red.", "J♥ sits beside K♥."}
