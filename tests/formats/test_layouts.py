import pytest
from hypothesis import given

from lucie_widget import VARIANTS, Game, ParseError, Rules
from lucie_widget.formats.layout.layouts import read_fans, read_position
from lucie_widget.formats.record.records import loads
from tests.formats.games import games

CLEAN = "TC QC 9C / JC KC"
PRINTED = (
    "--- Foundations ---------\n9C\tKH\tKS\tKD\t\n"
    "--- Tableau Piles -------\nQC\t10C\t\nJC\tKC\t\n========="
)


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


@pytest.mark.parametrize(
    "text",
    [
        "Fan 1\tFan 2\nQC\t10C\nJC\tKC",
        "Tuesday\n\nPile A;Pile B;notes\nQC;10C;as dealt\n;;\nJC;KC",
        ",Fan 0,Fan 1\ntop,JC,KC\nbottom,QC,TC\nnotes,locked,",
        "fan,1,2\nbottom,QC,TC\ntop,JC,KC",
        "Fan 1 Fan 2\nQC 10C\nJC KC",
        "Fan 10,Fan 9\nTC,QC\nKC,JC",
        PRINTED,
        PRINTED.expandtabs(),
        f"[info] Attempting to solve\nDeal:\n{PRINTED}\nStates Searched: 4".replace("\n", "\n  "),
        "fan,top,bottom\n1,JC,QC\n2,KC,TC",
        "#;Top card;Bottom card\n1;JC;QC\n2;KC;TC",
        "fan top bottom\n1 JC QC\nKC TC",
        "top,bottom,middle\nJC,QC,\nKC,,TC",
        "top,between,bottom,notes\nJC,QC,,\n,,,so far so good\nKC,,TC",
        "card 1 (top),card 2\nJC,QC\nKC,TC",
        'fan,cards (top first)\n1,"JC, QC"\n2,KC TC',
        "| fan | top | bottom |\n|---|---|---|\n| 1 | JC | QC |\n| 2 | KC | TC |",
        "| fan | bottom | top |\n|---|---|---|\n| 1 | QC | JC |\n| 2 | TC | KC |",
        "fan,bottom,top,notes\n1,QC,JC,locked\n2,TC,KC,",
        'who,bottom,top,notes\n\'tis Ada\'s,QC,JC,"9C is home, ""so""\nwait"\nBo,TC,KC,KC',
        "fan,bottom,top\n1.0,QC,JC\n,TC,KC",
        'fan;bottom;top\n1,0;QC;JC\n"Fan 7";TC;KC',
        ",fan,bottom,top\n0,1,QC,JC\n1,2,TC,KC",
        "fan,bottom,top\n1 QC JC\n2 TC KC",
        "fan,card\n1,QC\n1,JC\n2,TC\n2,KC",
        "fan,position,card\n1,top,JC\n2,2,KC\n1,bottom,QC\n2,1,TC",
        "1.0,QC,JC\n2.0,TC,KC",
        "🃝 🃛 / 🃚 🃞",
        "🃝🃛\n🃚🃞",
        "Q♣J♣\n10♣K♣",
        "Queen of clubs, Jack of Clubs\nthe ten of clubs, K of ♣",
        "CQ CJ\nC10 CK",
        "1 ♣Q ♣J\n2 ♣10 ♣K",
        "Q C J C / 10 C K C",
        "ＱＣ　ＪＣ\n１０Ｃ，ＫＣ",
        "Room D4, the Queen of hearts club\nQC JC\nTC KC",
        "Lucie's Queen of Hearts\nQC JC\nTC KC",
        "\x1b[1;30mQ♣\x1b[0m J♣\n10♣ K♣",
        "fan,top,bottom\n1E+00,JC,QC\nNaN,KC,TC",
        '// by hand\n{"tableau piles": [["QC", "JC"], ["TC", "KC"],],}',
        "Ada wrote:\n> QC JC\n>\n> TC KC",
        '[["queen_of_clubs", "Jack of clubs"], ["C10", "🃞"]]',
    ],
)
def test_tables_and_spellings_read_the_same(text):
    assert str(loads(text).position) == "QC JC / TC KC"


@pytest.mark.parametrize(
    "text",
    [
        "Fan 1\tFan 2\nKC\tJC\n\tQC",
        "Fan 1  Fan 2\nKC     JC\n       QC",
        "--- Tableau Piles ---\nKC\tJC\t[]\t\n\tQC\t\t",
        "top,middle,bottom\nKC\nQC,JC",
        "top,bottom\nKC\nQC,,JC",
    ],
)
def test_fans_in_a_table_may_differ_in_length(text):
    assert str(loads(text).position) == "KC / JC QC"


@pytest.mark.parametrize("heading", ["", "Foundations: H-0 C-0 D-0 S-0\n"])
def test_a_missing_card_is_reported_on_the_line_that_lacks_it(heading):
    fans = Game(deal=1).position.fans
    for line, fan in enumerate(fans[:-1], 1 + bool(heading)):
        for gone in (card for card in fan if heading or card.rank > 1):
            lines = (" ".join(str(card) for card in fan if card != gone) for fan in fans)
            with pytest.raises(ParseError, match=f"line {line}, .*{gone.label} is missing"):
                loads(heading + "\n".join(lines))


@pytest.mark.parametrize("text", ["KS / - / KH", ": KS\n:\n: KH", "[0] KS\n[1]\n[2] KH"])
def test_an_empty_fan_keeps_its_place(text):
    assert [len(fan) for fan in read_fans(text, Rules())] == [1, 0, 1]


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
        ("TC QC 9C / KC", (1, 12), "J♣ is missing, and cannot be home while 9♣ is not"),
        ("TC QC 9X / JC KC", (1, 7), "'9X' is not a card"),
        ("1C QC 9C / JC KC", (1, 1), "could be an Ace or a Ten"),
        ("Foundations: C-9\nTC QC 9C\nJC KC", (2, 7), "9♣ is both home and in a fan"),
        ("Foundations: C-7\nTC QC 9C\nJC KC", (3, 1), "8♣ is missing"),
        ("Foundations: H-0\nKC", (1, 14), "A♥ is missing"),
        ("Freecells: QC\nKC", (1, 12), "free cell"),
        ("QC KC\nthe end", (2, 1), "'the' is not a card"),
        ("TC QC, 9C\nJC KC", (1, 8), "one fan or several"),
        ("See Fan 1 - Fan 2\nTC JC\nQC KC", (1, 1), "in columns"),
        ("the top,the bottom\nQC,TC\nKC,JC", (1, 1), "bottom card first"),
        ("TC QC\n9C\nKC", (1, 1), "it could belong anywhere"),
        ("Fan 1 Fan 2\nQC 10C\nKC", (3, 1), "under no one fan"),
        ("Fan 1,Fan 2\nQC,JC,TC\nKC", (2, 7), "under no fan's header"),
        ("Fan 1,Fan 2\nQC,JC\nKC,9X", (3, 4), "'9X' is not a card"),
        ("fan,bottom,top,notes\n1,QC,KC,JC", (2, 9), "J♣ is under no header of cards"),
        ('top,bottom,notes\nKC,,"x\nQC,,"', (3, 1), "Q♣ is under no header of cards"),
        ("fan,top,bottom\nJC,QC,KC", (2, 1), "not a fan's number"),
        ("top,bottom\nKC too,QC", (2, 4), "'too' is not a card"),
        ("top,bottom\nJC QC,KC", (2, 1), "either way"),
        ("fan,top,bottom\n-,-,-\n1,QC,KC", (2, 1), "not a fan's number"),
        ("fan,depth,card\n1,1,QC\n1,2,KC", (3, 3), 'name it "position"'),
        ("top,bottom,spare\nKC,QC,(JC)", (2, 8), "J♣ is under no header of cards"),
        ("Fan 1,Fan 2\nQC TC\nJC KC", (2, 1), "either way"),
        ("Fan 1,Fan 2\nQC,KC,JX", (2, 7), "under no fan's header"),
        ("fan,card\n1,QC\n,KC", (3, 1), "which fan"),
        ("1,2\nQC,TC\nJC,KC", (1, 1), "'1' is not a card"),
        ("first Queen of clubs\nKing of clubs", (1, 7), "Q♣ is in a title"),
        ("first CQ\nCK", (1, 7), "Q♣ is in a title"),
        ("🃜 🃞", (1, 1), "is not a card"),
        ("C1 CK", (1, 1), "an Ace or a Ten"),
        ("> QC\n> KC 9X", (2, 6), "'9X' is not a card"),
        (PRINTED.replace("9C", "8C"), (4, 1), "9♣ is missing"),
        (PRINTED.replace("KH", "[]"), (2, 1), "A♥ is missing"),
        (f"{PRINTED}\n{PRINTED}", (8, 1), "outside the one position"),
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
    ["QX", "Q", "12C", "QCC", "Queen of", "first QC", "qc here", "1 QC"],
)
def test_a_mistyped_first_fan_is_not_taken_for_a_title(first):
    with pytest.raises(ParseError, match=r"line 1, .* is not a card"):
        read_fans(f"{first}\nKC", Rules())


def test_a_fan_is_held_to_the_rules():
    with pytest.raises(ParseError, match="line 1, column 10: a fan of 4 cards"):
        read_position("TC QC 9C JC / KC", VARIANTS["shamrocks"])
