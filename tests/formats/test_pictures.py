import xml.etree.ElementTree as ET

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import Game, export_svg, loads, review
from tests.generate import any_rules, deal_numbers

SVG = "{http://www.w3.org/2000/svg}"


def cards_in(picture):
    return {use.get("data-card") for use in picture.iter(f"{SVG}use")} - {None}


@given(any_rules, deal_numbers)
def test_a_position_draws_every_card_from_its_own_definitions(rules, number):
    position = Game(rules, number).position
    picture = ET.fromstring(position._repr_svg_())
    assert cards_in(picture) >= set(map(str, position.cards))
    defined = {f"#{group.get('id')}" for group in picture.iter(f"{SVG}g")}
    assert {use.get("href") for use in picture.iter(f"{SVG}use")} <= defined


@given(st.text(st.characters(codec="utf-8")))
def test_no_title_breaks_a_picture(title):
    game = Game.from_layout("QC KC")
    game.tags["Title"] = f"<script>{title}"
    picture = ET.fromstring(game._repr_svg_())
    assert picture.find(f"{SVG}title").text.startswith("<script>")


def test_an_exported_picture_has_the_arrows_and_marks(tmp_path):
    game = Game.from_layout("JC QC / KC")
    game.annotate(arrows=["QC-KC", "JC-F"], marks=["JC"])
    export_svg(game, tmp_path / "slide.svg")
    picture = ET.parse(tmp_path / "slide.svg").getroot()
    assert len(picture.findall(".//*[@class='arrow']")) == 2
    assert len(picture.findall(f".//{SVG}rect[@stroke='#ffb400']")) == 1


@pytest.mark.parametrize(
    "title", ["Week three: why the higher card must move first " * 3, "王" * 90]
)
def test_a_long_title_is_drawn_whole(title):
    game = Game.from_layout("QC KC")
    game.tags["Title"] = title
    texts = [text.text or "" for text in ET.fromstring(game._repr_svg_()).iter(f"{SVG}text")]
    assert title.replace(" ", "") in "".join(texts).replace(" ", "")
    assert max(len(text.encode("gbk", "replace")) for text in texts) <= 80


def test_a_reviews_drawing_is_in_its_record_and_its_picture():
    reviewed = review(loads('[Layout "KC 9S QS / KS KD TS / JS"] [RedealsLeft "0"] JS-QS'))
    picture = ET.fromstring(loads(reviewed.dumps())._repr_svg_())
    parts = picture.findall(".//*[@data-role]")
    drawn = {(part.get("class"), part.get("data-role")) for part in parts}
    assert drawn >= {("badge", "culprit"), ("badge", "victim"), ("arrow", "wait")}
