"""Each number, and each claim about a position, that lesson 5 makes."""

from dataclasses import replace

from lucie_widget import VARIANTS, Game, Study, solve
from lucie_widget.simulation.course.games import COURSES
from tests.course.facts import rate, text, winning
from tests.course.lessons import chapters, lesson
from tests.widgets.page import Page

NEW = ["the-fan", "three-shuffles-and-a-draw", "shamrocks", "super-flower-garden"]


def test_trefoil():
    deal = Game("trefoil", 1).position
    assert (deal.foundations, [*map(len, deal.fans)]) == ((1, 1, 1, 1), [3] * 16)
    assert len(Game().position.fans) - len(deal.fans) == 2
    assert [round(100 * rate(name)) for name in ("la-belle-lucie", "trefoil")] == [21, 22]
    assert "*About 22" in chapters("05-trefoil")["A good bargain?"].tags["Goal"]
    assert replace(deal.rules, name="la-belle-lucie", aces_home=False) == Game().rules
    study = Study(chapters("05-trefoil").values())
    study.chapter = 3
    assert "coach" not in Page(study)["hide"]
    assert COURSES["trefoil"] is COURSES["la-belle-lucie"]


def test_the_same_lost_cards_are_won_under_each_new_rule():
    lost, *won = (game.position for game in chapters("05-four-ways-out").values())
    assert (len(lost.cards), solve(lost).winnable) == (7, False)
    assert [position.rules.name for position in won] == NEW
    assert {str(position) for position in won} == {str(lost)}
    assert all(solve(position).winnable and not position.redeals_left for position in won)
    _, merci, shamrocks, garden = won
    follows = ["-F" in text(merci.after(draw).legal_moves()) for draw in ("*TD-F", "*JS-F")]
    assert (follows, winning(merci, ["*TD-F", "*JS-F"])) == ([True, False], "*TD-F")
    assert (text(shamrocks.legal_moves()), winning(garden)) == ("QD-JD", "QD-JD")


def test_the_table_of_games_and_how_often_each_is_won():
    for name in NEW:
        rules, prose = VARIANTS[name], lesson("05").prose
        row = prose[prose.index(f"| **{rules.title}** |") :].split("|")
        assert row[3].strip() == {0: "none", 2: "two"}[rules.redeals]
        assert rate(name) > 2 * rate("la-belle-lucie")
        assert rate(name, "greedy") < 0.1
    starred = VARIANTS[max(VARIANTS, key=rate)].title
    assert f"*{starred}" in chapters("05-which-is-easiest")["Your guess"].tags["Goal"]
