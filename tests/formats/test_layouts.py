import pytest
from hypothesis import given

from lucie_widget import VARIANTS, Game, ParseError, Rules
from lucie_widget.formats.layout.layouts import read_fans, read_position
from lucie_widget.formats.record.records import loads
from tests.formats.games import games

CLEAN = "TC QC 9C / JC KC"


@pytest.mark.parametrize(
    "text",
    [
        "10C QC 9C\nJC KC\n",
        "tc, qc, 9c\r\n\r\njc, kc\r\n",
        "tc, qc, 9c\r\n\r\njc, kc\r\n".encode("utf-8-sig"),
        "10♣ Q♣ 9♣\rJ♣ K♣".encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        "10♣ Q♣️ 9♧ / J♣ K♣",
        "10 ♣\xa0Q ♣ 9 ♣ /\nJ ♣ K ♣.",
        "[ 0] 10♣ Q♣ 9♣\n[ 1] J♣ K♣",
        "Foundations: H-K C-8 D-K S-K\nFreecells:\n: TC QC 9C\n: JC KC",
        "Foundations: K♥ 8♣\nFreecells: - -\nTC QC 9C\nJC KC",
        "Tuesday's deal\n1. TC QC 9C\n2. JC KC",
        "Tuesday’s café deal, as dealt\n25/12/2026\n1) TC QC 9C 2) JC KC".encode("cp1252"),
        "周二\nFan 1: TC QC 9C\nFan 2: JC KC\n# all correct",
        "• TC QC 9C\n- JC KC",
        "10C;QC;9C\nJC;KC;",
        '"10C"\t"QC"\t"9C"\n\t\t\n"JC"\t"KC"\t""',
        "sep=,\nfan,bottom,middle,top\n1,TC,QC,9C\n2,JC,KC,-\n,,,",
        "TC QC 9C, JC KC",
        "TC QC 9C | JC KC",
        "TC, QC, 9C / JC, KC",
        '{"tableau piles": [["10C","QC","9C"],["JC","KC"]]}',
        '```json\n{"tableau piles": [["10C","QC","9C"],["JC","KC"]]}\n```',
        '{"name": "Ada\'s", "foundations": ["7C", "8C"], "stock": [],\n'
        ' "tableau piles": [["10C","QC","9C"],["JC","KC"]]}',
        "{“tableau piles”: [[“10C”,“QC”,“9C”],[“JC”,“KC”]]}",
        "[['TC', 'QC', '9C'], ['JC', 'KC']]",
    ],
)
def test_every_form_reads_the_same(text):
    assert str(loads(text).position) == str(Game.from_layout(text).position) == CLEAN


@pytest.mark.parametrize("text", ["KS / - / KH", ": KS\n:\n: KH", "[0] KS\n[1]\n[2] KH"])
def test_an_empty_fan_keeps_its_place(text):
    assert [len(fan) for fan in read_fans(text)] == [1, 0, 1]


@given(games())
def test_a_printed_position_reads_back(game):
    position = game.position if game.score < 52 else game.root.position
    read = read_position(str(position), game.rules, position.redeals_left, position.merci_left)
    assert read == position


@pytest.mark.parametrize(
    ("text", "place", "reason"),
    [
        ("", (1, 1), "no cards"),
        ("Just a title\n-", (1, 1), "no cards"),
        ("KS KS", (1, 4), "K♠ appears twice"),
        ("TC QC 9C / KC", (1, 7), "J♣ is missing, and cannot be home while 9♣ is not"),
        ("TC QC 9X / JC KC", (1, 7), "'9X' is not a card"),
        ("1C QC 9C / JC KC", (1, 1), "could be an Ace or a Ten"),
        ("Foundations: C-9\nTC QC 9C\nJC KC", (2, 7), "9♣ is both home and in a fan"),
        ("Foundations: C-7\nTC QC 9C\nJC KC", (1, 14), "8♣ is missing"),
        ("Foundations: H-0\nKC", (1, 14), "A♥ is missing"),
        ("Freecells: QC\nKC", (1, 12), "free cell"),
        ("QC KC\nthe end", (2, 1), "'the' is not a card"),
        ("TC QC, 9C\nJC KC", (1, 8), "one fan or several"),
        ("Fan 1,Fan 2\nTC,JC\nQC,KC", (1, 1), "in columns"),
        ("top,middle,bottom\n9C,QC,TC\nKC,JC", (1, 1), "bottom card first"),
        ("- / " * 52 + "KS", (1, 209), "at most 52 fans"),
        ('{"tableau piles": [["KC"],\n ["9X"]]}', (2, 4), "'9X' is not a card"),
        ('{"tableau piles": [["KC"]', (1, 26), "not valid JSON"),
        ('{"tableau piles": ["KC"]}', (1, 3), "expected a list"),
        ('{"tableau piles": [["KC", 12]]}', (1, 3), "a list of cards"),
        ('{"tableau piles": [["KC"]], "stock": ["QC"]}', (1, 30), "no 'stock'"),
        ("[" * 100_000, (1, 1), "nested too deep"),
        (b"PK\x03\x04", (None, None), "not plain text"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_faults_are_reported_with_their_place(text, place, reason):
    with pytest.raises(ParseError) as caught:
        read_position(text, Rules())
    assert reason in caught.value.reason
    assert (caught.value.line, caught.value.column) == place


@pytest.mark.parametrize(
    "first",
    ["QX", "Q", "12C", "QCC", "JCQC", "Q♣J♣", "Queen of clubs", "first QC", "qc here", "1 QC"],
)
def test_a_mistyped_first_fan_is_not_taken_for_a_title(first):
    with pytest.raises(ParseError, match=r"line 1, .* is not a card"):
        read_fans(f"{first}\nKC")


def test_a_fan_is_held_to_the_rules():
    with pytest.raises(ParseError, match="line 1, column 10: a fan of 4 cards"):
        read_position("TC QC 9C JC / KC", VARIANTS["shamrocks"])
