import pytest

from lucie_widget import Compare, Game, LucieError, loads
from tests.widgets.page import Page

START = '[Layout "KC 9S QS / KS KD TS / JS"]'


def lines(*games):
    return [(line["title"], len(line["steps"])) for line in Page(Compare(*games))["lines"]]


def test_lines_are_named_by_their_titles_else_by_where_they_part():
    one, other = loads(f"{START} JS-QS"), loads(f"{START} TS-JS KD-F")
    assert lines(one, other) == [("J♠ on Q♠ first", 2), ("10♠ on J♠ first", 3)]
    one.tags["Title"] = "Hasty"
    assert lines(one, other, Game(deal=4))[::2] == [("Hasty", 2), ("La Belle Lucie, Deal 4", 1)]


def test_one_game_gives_the_lines_at_its_first_fork():
    game = loads(f"{START} TS-JS KD-F (redeal) QS-KS")
    assert lines(game) == [("K♦ home first", 3), ("Redeal first", 2)]


@pytest.mark.parametrize("games", [(), (Game(deal=1),), ("game.lucie", Game(deal=1))])
def test_there_must_be_lines_to_compare(games):
    with pytest.raises(LucieError, match=r"two or more games|lucie\.load reads a file"):
        Compare(*games)


def test_without_the_widget_each_line_has_a_picture_and_its_comments():
    data, _ = Compare(loads(f"{START} JS-QS {{<b>}} (TS-JS)"))._repr_mimebundle_()
    assert data["text/html"].count('<img src="data:image/svg') == 2
    assert "&lt;b&gt;" in data["text/html"]
