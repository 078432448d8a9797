import codecs
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lucie_widget import Game, LucieError, ParseError, export_html, load, load_all, loads, save_all
from lucie_widget.formats.record.records import dumps_all, loads_all
from tests.formats.games import contents, games

ROOT = Path(__file__).parents[2]
RECORDS = [*ROOT.glob("notebooks/games/*.lucie"), *ROOT.glob("tests/[fw]*/data/*.lucie")]
ENCODINGS = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]


@settings(max_examples=30)
@given(st.lists(games(), min_size=1, max_size=3), st.sampled_from(["", "\n\n", "\ufeff", "\x1a"]))
def test_a_study_comes_back_whole_whether_saved_or_joined(study, joint):
    wanted = [contents(game) for game in study]
    for text in (dumps_all(study), joint.join(game.dumps() for game in study)):
        assert [contents(game) for game in loads_all(text.encode())] == wanted


@pytest.mark.parametrize("first", ENCODINGS)
@pytest.mark.parametrize("second", ENCODINGS)
def test_files_of_any_encodings_may_be_joined(first, second):
    texts = ['[Title "Zoë"]\r\n[Deal "1"]\r\n', '[Title "李"]\r\n[Deal "2"]\r\n']
    pairs = zip((first, second), texts, strict=True)
    data = b"".join(mark + text.encode(name) for (mark, name), text in pairs)
    assert [(game.tags["Title"], game.deal) for game in loads_all(data)] == [("Zoë", 1), ("李", 2)]


def told(game):
    return game.tags.get("Title", ""), len(game.moves), game.root.note.comment


SAVED = '[Format "1"]\n[Variant "la-belle-lucie"]\n[Layout "KC"]\n'


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('[Deal "1"][Deal "2"]', [("", 0, ""), ("", 0, "")]),
        ('[Deal "1"] 7D-8D *[Title "B"][Deal "1"] *', [("", 1, ""), ("B", 0, "")]),
        ('[Deal "1"] * [Title "B"] [Layout "KC"]', [("", 0, ""), ("B", 0, "")]),
        ('[Deal "1"]\n\n[Title "B"]\n[Deal "2"]', [("", 0, ""), ("B", 0, "")]),
        ('[Deal "1"]\n[Title "A"]\n\n[Layout "KC"] KC-F', [("A", 0, ""), ("", 1, "")]),
        ('[Title "A"]\n\n[Deal "1"]\n\n[Layout "KC"]', [("A", 0, "")]),
        ('[Deal "1"] {One} [Title "B"] [Deal "2"]', [("", 0, "One"), ("B", 0, "")]),
        ('[Deal "1"]\n\ufeff{Two}\n[Deal "2"]', [("", 0, ""), ("", 0, "Two")]),
        ('[Deal "1"] 7D-8D\n\n; Two\n[Deal "2"]', [("", 1, ""), ("", 0, "Two")]),
        ('[Deal "1"] {\n[Deal "2"]\n}', [("", 0, '[Deal "2"]')]),
        (SAVED + '[Title "B"]\n[Deal "2"]', [("", 0, ""), ("B", 0, "")]),
        (SAVED + '[Title "A"]\n' + SAVED, [("A", 0, ""), ("", 0, "")]),
        ('[Deal "1"]\n' + SAVED, [("", 0, ""), ("", 0, "")]),
        ("QC KC", [("", 0, "")]),
    ],
)
def test_typed_records_are_told_apart(text, wanted):
    assert [told(game) for game in loads_all(text)] == wanted


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_a_record_is_a_study_of_one_chapter(path):
    assert [contents(game) for game in load_all(path)] == [contents(load(path))]


def test_a_record_with_a_gap_between_its_tags_is_still_one_to_load():
    assert loads('[Deal "7"]\n\n[Layout "KC"]').deal == 7


def test_load_says_to_use_load_all_and_an_export_spares_the_study(tmp_path):
    save_all([Game(deal=1), Game(deal=2)], tmp_path / "week")
    with pytest.raises(ParseError, match=r"line 6.*a study of 2 chapters.*load_all"):
        load(tmp_path / "week")
    with pytest.raises(LucieError, match="would be lost"):
        export_html(Game(), tmp_path / "week")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('[Deal "1"]\n\n[Deal "2"]\nKS-F', "line 4, column 1: KS-F cannot"),
        ('[Deal "1"] 7D-8D\n[Title "B"] AH-F', "line 2, column 1: .* needs a Deal or Layout"),
        ('[Deal "1"] * 1. AH-F', "only comments may follow"),
        ('[Deal "1"]\n' * 501, "line 501, column 1: a study holds at most 500 chapters"),
    ],
)
def test_a_fault_is_placed_in_the_whole_file(text, complaint):
    with pytest.raises(ParseError, match=complaint):
        loads_all(text)


@pytest.mark.parametrize(
    ("study", "complaint"),
    [([], "needs a chapter"), ([Game()] * 501, "at most 500"), (["a.lucie"], "cannot hold a str")],
)
def test_what_would_not_open_is_not_saved(tmp_path, study, complaint):
    with pytest.raises(LucieError, match=complaint):
        save_all(study, tmp_path / "week.lucie")
    assert not [*tmp_path.iterdir()]
