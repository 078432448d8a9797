import base64
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from lucie_widget import VARIANTS, Estimate, LucieError, ParseError, chart, simulate
from lucie_widget.course import lessons
from lucie_widget.simulation.course.games import COURSES

SVG = "{http://www.w3.org/2000/svg}"
RATES = lessons.source() / "data" / "win-rates.csv"


def picture(thing):
    source = re.fullmatch(r'<img src="[^,]+,([^"]+)" alt="[^"<>]*"[^<>]*>', thing._repr_html_())
    return ElementTree.fromstring(base64.b64decode(source[1]))


def words(thing):
    return [text.text for text in picture(thing).iter(f"{SVG}text")]


def test_bars_and_intervals_are_drawn_to_one_scale():
    drawn = chart({"low": 0.1, "high": Estimate(0.4, 0.3, 0.5, "estimate")})
    _, low, high = (float(bar.get("width")) for bar in picture(drawn).iter(f"{SVG}rect"))
    (interval,) = picture(drawn).iter(f"{SVG}path")
    ends = map(float, re.search(r"M([\d.]+) [\d.]+H([\d.]+)", interval.get("d")).groups())
    assert [high, *ends] == pytest.approx([4 * low, 3 * low, 5 * low], abs=0.5)
    assert "low: 10.0%\nhigh: 40.0% (30.0% to 50.0%)" in repr(drawn)


def test_numbers_give_a_curve_in_their_order():
    drawn = chart({9: 0.25, 3: 1, 6: 0.5}, axis="Cards left")
    dots = [
        (float(dot.get("cx")), float(dot.get("cy"))) for dot in picture(drawn).iter(f"{SVG}circle")
    ]
    assert len(dots) == 3
    assert dots == sorted(dots) == sorted(dots, key=lambda dot: dot[1])
    assert "Cards left" in words(drawn)


def test_a_simulation_draws_its_win_rate_and_scores():
    result = simulate("trefoil", "careful", range(1, 21))
    wins = sum(row["won"] for row in result.rows)
    assert f"Won {wins} of 20: {wins / 20:.1%}" in words(result)
    shares = re.findall(r"(?m)^(?:\d+\+|Won): ([\d.]+)%", result._repr_html_())
    assert (sum(map(float, shares)), float(shares[-1])) == pytest.approx((100, 5 * wins))
    assert "Games won" in words(chart({"careful": result}))
    assert simulate("trefoil", "careful", [])._repr_html_() is None


@pytest.mark.parametrize("text", ['"><script>x</script>', "a & b", "]]> 日本語"])
def test_a_name_stays_text(text):
    assert words(chart({text: 0.5}, title=text)).count(text) == 2
    assert text in words(chart({1: 0, 2: 0}, axis=text))
    awkward = words(chart({"\0\ud800\n": 0, "": 1, "long " * 999: 0}))
    assert any("100" in word for word in filter(None, awkward))


def test_the_shipped_win_rates_are_drawn_for_one_game_or_all():
    assert {rules.title for rules in VARIANTS.values()} <= {*words(chart(RATES))}
    players = re.findall(r"(?m)^([\w-]+): \d", repr(chart(RATES, "the-fan")))
    assert (players[:2], players[-1]) == (["greedy", "careful"], "best")


def test_spaces_case_and_empty_rows_in_a_table_are_forgiven(tmp_path):
    table = "Variant, Strategy, win_rate, low, high\n,,,,\n trefoil , best ,0.2,0.1,0.3\n \n"
    (tmp_path / "rates.csv").write_text(table)
    assert "\nbest: 20.0% (10.0% to 30.0%)" in repr(chart(tmp_path / "rates.csv"))


def test_a_rule_is_drawn_as_its_sentence(tmp_path):
    rule = COURSES["trefoil"].RULES[0]
    table = f"variant,rule,worth,low,high\ntrefoil,{rule.name},0.012,-0.001,0.025\n"
    (tmp_path / "worth.csv").write_text(table)
    assert f"1. {rule.sentence}: +1.2 (-0.1 to +2.5)" in repr(
        chart(tmp_path / "worth.csv", "trefoil")
    )
    with pytest.raises(LucieError, match="no figures for the-fan"):
        chart(tmp_path / "worth.csv", "the-fan")


@pytest.mark.parametrize(
    ("results", "reason"),
    [
        ({}, "a dict of 1 to 500"),
        ([0.5], "a dict of 1 to 500"),
        ({"mine": -1}, "mine.*from 0 to 1"),
        ({"mine": float("nan")}, "mine.*from 0 to 1"),
        ({"mine": Estimate(None, 0, 1, "unknown")}, "mine.*unknown"),
    ],
)
def test_what_cannot_be_drawn_is_refused(results, reason):
    with pytest.raises(LucieError, match=reason):
        chart(results)


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ("variant,strategy,low,high\n", "line 1.*no column.*win_rate"),
        ("variant,strategy,win_rate,low,high\ntrefoil,best,20%,0,1\n", "line 2.*win_rate is a"),
        ("variant,strategy,win_rate,low,high\ntrefoil,best,0.2\n", "line 2.*low is a"),
    ],
)
def test_a_damaged_table_is_refused_with_its_line(table, reason, tmp_path):
    (tmp_path / "rates.csv").write_text(table)
    with pytest.raises(ParseError, match=f"rates.csv.*{reason}"):
        chart(tmp_path / "rates.csv")


def test_the_chart_library_is_loaded_only_to_draw():
    code = "import sys, lucie_widget; sys.exit('leather' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
