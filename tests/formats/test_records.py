import dataclasses
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lucie_widget import VARIANTS, Game, LucieError, ParseError, Position, Rules
from lucie_widget.formats.record.records import dumps, loads
from lucie_widget.formats.text.limits import MAX_BYTES, MAX_DEPTH, MAX_MOVES
from lucie_widget.model import deals
from lucie_widget.storage.documents import load
from tests.formats.games import contents, games, texts
from tests.manual import blocks

FIXTURE = Path(__file__).parent / "data" / "format-1.lucie"
HEAD = '[Layout "QC JC / TC KC / KD QD"]\n'
TYPED = (
    '[Title "Two ways"]\n[Variant "la-belle-lucie"]\n[Layout "QC JC / TC KC / KD QD"]\n\n'
    "{Which card first?} 1. QD-F! {Café\nrule. [%arrow TC-F] [%mark TC]}"
    " (1. redeal?! <KD QC JC / TC KC QD> {Too soon.}) 2. KD-F\n"
)
# J♣ can go back and forth for ever between the two Queens.
SHUTTLE = '[Variant "shamrocks"]\n[Layout "TC QC JC / KD QD / KC"]\n'
SHUTTLE_MOVES = ("JC-QD", "JC-QC")


@settings(max_examples=200)
@given(games())
def test_any_game_survives_writing_and_reading(game):
    record = dumps(game)
    assert contents(loads(record)) == contents(game)
    assert dumps(loads(record)) == record


@settings(max_examples=400)
@given(texts)
def test_any_text_survives_in_every_place(text):
    game = Game(Rules(name=f"{text}x{text}"), 1)
    game.tags["Title"] = text
    game.annotate(text, hint=text, marks="AS")
    assert contents(loads(dumps(game))) == contents(game)


@given(
    games(),
    st.sampled_from(["\r\n", "\r", " \t\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
)
def test_any_game_survives_an_editor(game, line_end, encoding):
    trimmed = [line.rstrip() for line in dumps(game).splitlines()]
    assert contents(loads(line_end.join(trimmed).encode(encoding))) == contents(game)


def test_format_1_opens():
    game = load(FIXTURE)
    assert dict(game.tags) == {"Title": 'Café "Lucie" [no. 1]', "Club": "Tuesday\nnights"}
    three_shuffles = VARIANTS["three-shuffles-and-a-draw"]
    assert game.rules == dataclasses.replace(three_shuffles, redeals=3, early_redeal="free")
    assert (game.deal, game.root.position.redeals_left) == (12345678901234567890, 2)
    assert (game.path, str(game.position)) == ((1, 0), "KD QC JC / TC KC")
    assert [f"{node.move}{node.note.glyph}" for node in game.root.walk()][1:] == [
        *["QD-F!", "KD-F", "redeal?", "QD-F", "*TC-F!?", "*TC-F"]
    ]
    first, redeal, _ = (node.note for node in game.root.children)
    assert game.root.note.hint == "Look at the diamonds [sic]."
    assert first.comment == "Always look for these.\nA set is written {like this}."
    assert (str(first.arrows), str(first.marks)) == ("(KD-F, *TC-F)", "(KD, QC)")
    assert redeal.comment == "Too soon. "
    assert [node.note.chance for node in game.root.main_line()] == [None, None, 0.2031]


def test_the_writer_still_writes_format_1():
    assert dumps(load(FIXTURE)) == FIXTURE.read_text(encoding="utf-8")


def test_the_example_in_the_manual_opens():
    (_, record), *_ = blocks("docs/reference/formats.md", "text")
    game = loads(record)
    assert (game.tags["Title"], len(game.root.children)) == ("Two ways to start", 2)


@pytest.mark.parametrize(
    "resaved",
    [
        TYPED.encode("cp1252"),
        TYPED.replace("\n", "\r\r\n") + "\x1a",
        "\ufeff\ufeff" + TYPED,
        f"```text\n{TYPED}```\n",
        TYPED.replace(' "', " “").replace('"]', "”]").replace("-", "–").encode("cp1252"),
        TYPED.replace(' "', " „").replace('"]', "“ ]"),
        TYPED.replace(' "', " «\xa0").replace('"]', "\xa0»]"),
        TYPED.replace('"', "'"),
        TYPED.replace('"', ""),
        TYPED.replace("]\n", "] "),
        TYPED.replace("Title", "title").replace("Layout", "LAYOUT").replace("QD-F", "qd-f"),
        TYPED.replace("la-belle-lucie", "La Belle Lucie").replace("redeal", "REDEAL"),
        TYPED.replace("TC", "10♣️").replace("QD", "Q ♢"),
        TYPED.replace("-F", " — F").replace("!", " !").replace("? !", "⁈"),
        TYPED.replace("-F", "->F").replace("1. ", "").replace(" 2. ", ", 2…"),
        TYPED.replace("1. ", "1.\xa0\u200b").replace(" / ", "\n"),
        TYPED.replace("?! <KD QC JC / TC KC QD>", " <KD QC JC/TC KC QD>?!"),
        TYPED.replace("[%arrow ", "[%Arrows: ").replace("[%mark TC]", "[%mark 10c,tc]"),
        "{Which card first?}\n" + TYPED.replace("{Which card first?}", ""),
        TYPED.replace("QD", "Queen of diamonds").replace("TC", "ten clubs"),
        TYPED.replace("QD", "♦Q").replace("KD", "♦K").replace("TC", "C10").replace("2. ", ""),
        TYPED.replace("QD", "🃍").replace("TC", "🃚").replace("-F", "-home"),
        TYPED.replace("1. QD-F!", "１．ＱＤ－Ｆ！").replace("JC / TC", "ＪＣ／１０Ｃ"),
        TYPED.replace("F!", "F $1").replace("?!", " $6"),
        TYPED.replace("{Which card first?}", "; Which card first?\n") + "*",
        TYPED.replace("{Too soon.}", ";Too soon.\n").replace("KD-F", "KD-F *"),
        "> " + TYPED.replace("\n", "\n> "),
        "On 2026-12-25, Ada <ada@example.org> wrote:\n\n> > " + TYPED.replace("\n", "\n>> "),
        TYPED.replace(" {Too soon.}", "").replace("(", "({Too soon.} "),
    ],
)
def test_resavings_read_as_the_clean_record(resaved):
    assert contents(loads(resaved)) == contents(loads(TYPED))


@pytest.mark.parametrize(
    "text", ['[Layout "QD KC / KD"]\n1. KC-F ; easy\n*', '> [Layout "QD KC / KD"]\n> 1. KC-F']
)
def test_pgns_habits_and_an_e_mail_give_one_move(text):
    assert list(map(str, loads(text).moves)) == ["KC-F"]


@pytest.mark.parametrize("remark", ["easy", "KD-F is next (or not) }", "*"])
def test_a_remark_is_kept_as_a_comment(remark):
    assert loads(f"{HEAD}QD-F ; {remark}\nKD-F").root.children[0].note.comment == remark


@pytest.mark.parametrize("margin", ["", "> "])
def test_signs_inside_a_comment_are_only_text(margin):
    comment = "She said:\n> wait; then *\n>> ＱＣ！\n* ; KD-F"
    record = f"{{{comment}}}\n{HEAD}redeal <KD QC JC / TC KC QD\n> {{{comment}}}"
    game = loads("\n".join(margin + line for line in record.split("\n")))
    assert game.root.note.comment == game.node.note.comment == comment


def test_a_record_opens_at_the_end_of_its_main_line_unless_it_says_otherwise():
    assert loads(TYPED).path == (0, 0)
    assert loads('[Current "0"]' + TYPED).path == ()
    assert loads('[Current "1 1:1"]' + TYPED).moves == ["redeal"]


def test_a_deal_stands_in_for_the_layout():
    assert loads('[Deal "7"]', "trefoil").position == Game("trefoil", 7).position
    assert loads('[Variant "the-fan"][Deal 7]', "trefoil").position == Game("the-fan", 7).position


def test_a_typed_redeal_is_deliberate_and_shuffles_as_the_game_does():
    game = Game(deal=1)
    game.redeal(early=True)
    assert loads('[Deal "1"] redeal').position == game.position


def test_a_written_record_needs_no_shuffler(monkeypatch):
    game = Game(deal=1)
    game.redeal(early=True)
    record = dumps(game)
    monkeypatch.delattr(deals, "shuffled_redeal")
    monkeypatch.delattr(deals, "opening")
    assert loads(record).position == game.position


def test_a_move_given_twice_keeps_all_its_notes():
    game = loads(HEAD + "QD-F {One. [%mark KD]} (QD-F! {Two. [%mark TC]} KD-F {Three.})")
    (step,) = game.root.children
    assert (step.note.comment, step.note.glyph) == ("One.\nTwo.", "!")
    assert str(step.note.marks) == "(KD, TC)"
    assert step.children[0].note.comment == "Three."


@pytest.mark.parametrize("written", ["0.2031", ".2031", "0,2031", "20.31 %", "0.20312"])
def test_a_chance_is_read_to_four_places(written):
    assert loads(HEAD + f"{{[%chance {written}]}}").root.note.chance == 0.2031


def test_typed_text_needs_few_escapes():
    game = loads('[Title "The "best" [1] way"]' + HEAD + r"{C:\new [sic] (a) [%mark KD] \ud800}")
    assert game.tags["Title"] == 'The "best" [1] way'
    assert game.root.note.comment == r"C:\new [sic] (a) \ud800"


def test_a_start_with_every_card_home_survives():
    assert loads(dumps(Game.from_position(Position.of([], Rules())))).status == "won"


def test_a_bare_layout_takes_its_rules_from_the_caller():
    game = loads("JC QC / KC", "three-shuffles-and-a-draw", redeals_left=1, merci_left=False)
    assert (game.position.redeals_left, game.position.merci_left) == (1, False)
    assert loads("JC QC / KC").rules == Rules()


@pytest.mark.parametrize(
    ("text", "place", "reason"),
    [
        (HEAD + "1. QD-F 2. TC-F", (2, 12), "TC-F cannot be played: 10♣ is under the K♣"),
        (HEAD + "QD-F\r\n  9X-F", (3, 3), "'9X' is not a card"),
        (HEAD + "QD-F KD", (2, 6), "'KD' is not a move"),
        (HEAD + "QD-F {oops KD-F {next}", (2, 6), "no }"),
        (HEAD + "1. QD-F; 2. KD-F;", (2, 8), "makes a remark of these moves"),
        (HEAD + "QD-F * 2. KD-F", (2, 11), "ends the game"),
        (f"> {HEAD}>  QD-F 9X-F", (2, 9), "'9X' is not a card"),
        (f"QD-F\n> {HEAD}", (1, 1), "needs a tag"),
        (HEAD + "QD-F }", (2, 6), "closes no comment"),
        (HEAD + "QD-F (redeal", (2, 6), "no closing )"),
        (HEAD + "QD-F)", (2, 5), "closes no variation"),
        (HEAD + "QD-F ({why})", (2, 6), "has no move"),
        (HEAD + "(QD-F)", (2, 1), "must follow the move"),
        (HEAD + "! QD-F", (2, 1), "must follow the move"),
        (HEAD + "QD-F!!!", (2, 5), "a glyph is one of"),
        (HEAD + "QD-F! (QD-F?)", (2, 12), "both ! and ?"),
        (HEAD + "QD-F <KD>", (2, 6), "must follow the word redeal"),
        (HEAD + "redeal <KD", (2, 8), "no closing >"),
        (HEAD + "redeal <QC JC TC / KC KD>", (2, 20), "Q♦ is missing"),
        (HEAD + "redeal <QC JC\nTX>", (3, 1), "'TX' is not a card"),
        (HEAD + "redeal redeal redeal", (2, 15), "no redeal is left"),
        (HEAD + "{[%mark KD 1C]}", (2, 12), "an Ace or a Ten"),
        (HEAD + "{[%arrow KD]}", (2, 10), "not a move"),
        (HEAD + "{[%hint open}", (2, 2), "no closing ]"),
        (HEAD + "{[%chance 20]}", (2, 2), "from 0 to 1"),
        (HEAD + "{[%chance nan]}", (2, 2), "from 0 to 1"),
        (HEAD + "{[%chance 0][%chance 1]}", (2, 13), "two chances"),
        (HEAD + 'QD-F [Deal "2"]', (2, 6), "open it with load_all"),
        (HEAD + '[layout "KS"]', (2, 1), "open it with load_all"),
        (HEAD + '[Title "A"] [title "B"]', (2, 13), "given twice"),
        (HEAD + '[Current "2"] QD-F', (2, 11), "no move '2'"),
        (HEAD + '[Current "1 1:1"] QD-F', (2, 11), "no move"),
        (HEAD + '[Current "end"]', (2, 11), "a move's number"),
        (HEAD + '[RedealsLeft "3"]', (2, 15), "from 0 to 2"),
        (HEAD + '[MerciLeft "yes"]', (2, 13), "there is no merci"),
        (HEAD + '[Variant "tripod!"] [Rules "redeals=1"]', (2, 11), "is not a game"),
        (HEAD + '[Rules "redeal=1"]', (2, 9), "not a rule"),
        (HEAD + '[Rules "redeals=1 redeals=2"]', (2, 9), "set twice"),
        (HEAD + '[Rules "merci=often"]', (2, 9), "merci must be one of"),
        (HEAD + '[Rules "early_redeal=never"] redeal', (2, 30), "only when no move remains"),
        ('[Title "open]\n' + HEAD, (1, 1), 'does not end with "]'),
        ('[Deal "1', (1, 1), "cannot be read"),
        ('[Deal "0"]', (1, 8), "a deal number"),
        ('[Layout "TC QC 9C / KC"]', (1, 21), "J♣ is missing"),
        ('[Layout ""]', (1, 1), "no cards"),
        ('[Title "x"] QD-F', (1, 1), "needs a tag like"),
        ('[Format "4"] @@ new syntax', (1, 10), "upgrade"),
        ('[Format "one"]' + HEAD, (1, 10), "not a format"),
        ((HEAD + "{♠é").encode() + b"\xff}", (2, 4), "damaged"),
        (HEAD + "{\ud800}", (2, 2), "not plain text"),
    ],
)
def test_faults_are_reported_with_their_place(text, place, reason):
    with pytest.raises(ParseError) as caught:
        loads(text)
    assert reason in caught.value.reason
    assert (caught.value.line, caught.value.column) == place


def test_load_names_the_file(tmp_path):
    path = tmp_path / "bad.lucie"
    path.write_text(HEAD + "TC-F")
    with pytest.raises(ParseError) as caught:
        load(path)
    assert str(pickle.loads(pickle.dumps(caught.value))).startswith(f"{path}, line 2, column 1: ")


def test_loads_takes_only_text():
    with pytest.raises(LucieError, match=r"not PosixPath|not WindowsPath"):
        loads(FIXTURE)


def test_the_most_moves_are_read_and_written_and_no_more():
    longest = SHUTTLE + " ".join(SHUTTLE_MOVES * (MAX_MOVES // 2))
    game = loads(longest)
    assert f"\n{MAX_MOVES}. JC-QC\n" in dumps(game)
    game.play("JC-QD")
    with pytest.raises(LucieError, match=r"cannot be saved.*100,000 moves"):
        dumps(game)
    with pytest.raises(ParseError, match="100,000 moves"):
        loads(longest + " JC-QD")


def test_the_deepest_variations_are_read_and_written_and_no_deeper():
    def nested(depth):
        turns = "".join(f"KC-QD ({SHUTTLE_MOVES[0]} {SHUTTLE_MOVES[1]} " for _ in range(depth))
        return SHUTTLE + turns + ")" * depth

    game = loads(nested(MAX_DEPTH))
    assert contents(loads(dumps(game))) == contents(game)
    game.goto(list(game.root.walk())[-1])
    game.play("KC-QD")
    game.undo()
    game.play("JC-QD")
    with pytest.raises(LucieError, match=r"cannot be saved.*200 deep"):
        dumps(game)
    with pytest.raises(ParseError, match="200 deep"):
        loads(nested(MAX_DEPTH + 1))


def test_the_size_limit_counts_bytes(tmp_path):
    game = Game(deal=1)
    game.annotate("♠" * (MAX_BYTES // 3))
    with pytest.raises(LucieError, match=r"cannot be saved.*5 MB"):
        dumps(game)
    path = tmp_path / "large.lucie"
    path.write_text(HEAD + " " * MAX_BYTES)
    with pytest.raises(ParseError, match=r"large\.lucie: .*5 MB"):
        load(path)


def test_a_start_with_too_many_fans_is_not_written():
    position = Position.of([()] * 52 + list(loads("KS").position.fans), Rules())
    with pytest.raises(LucieError, match=r"cannot be saved.*52 fans"):
        dumps(Game.from_position(position))
