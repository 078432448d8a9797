"""Each number, and each claim about a position, that lesson 4 makes."""

import re
from itertools import permutations, product

from lucie_widget import Game, judge, redeal_odds, solve, win_chance
from lucie_widget.analysis.odds.chances import planning
from lucie_widget.analysis.work import Budget, finish
from tests.course.facts import answer, percent, rate, remark, text
from tests.course.lessons import chapters, lesson


def orders_won(cards):
    orders = [[*map(str, order)] for order in permutations(cards)]
    layouts = [" ".join(order[:3]) + " / " + " ".join(order[3:]) for order in orders]
    return sum(solve(Game.from_layout(layout)).winnable for layout in layouts), len(layouts)


def by_suit(position):
    return sorted((13 - height for height in position.foundations), reverse=True)


def odds_of(counts):
    cards = (
        rank + suit for suit, n in zip("SHDC", counts, strict=True) for rank in "KQJT98765432A"[:n]
    )
    return redeal_odds(Game.from_layout(" ".join(cards))).value


def test_redealing_too_soon():
    buried, average = chapters("04-early").values()
    assert all(fan[-1].rank > 1 for fan in buried.position.fans)
    assert str(buried.position.after("7D-8D").fan_of("AH")[-1]) == "AH"
    assert f"but {solve(buried).score} cards can get home" in remark(buried)
    at_once, played_out = redeal_odds(buried), rate("la-belle-lucie")
    assert f"about {percent(at_once)}%" in remark(buried)
    assert (0.4 < 1 - at_once.value / played_out < 0.5, answer(average)) == (True, "Nearly half")
    assert f"about {percent(at_once)} games in 100, not {100 * played_out:.0f}" in remark(average)


def test_the_count():
    three, four = chapters("04-count").values()
    assert (orders_won(three.position.cards), answer(three)) == ((1, 6), "1")
    assert (orders_won(four.position.cards), answer(four)) == ((8, 24), "Better")
    odds = {left: chance.value for left, chance in lesson("04").odds.items()}
    assert all(odds[left - 1] < odds[left] > odds[left + 1] for left in range(10, 40, 3))
    assert all(odds[left] > odds[left + 3] for left in range(5, 38))
    assert odds[5] - odds[10] > odds[10] - odds[40]


def test_the_spread():
    spread, one_suit, choice = chapters("04-spread").values()
    assert (by_suit(spread.position), by_suit(one_suit.position)) == ([3, 2, 2, 2], [9, 0, 0, 0])
    for game, chance in ((spread, 68), (one_suit, 13)):
        assert (game.status, game.position.redeals_left) == ("stuck", 2)
        assert percent(win_chance(game)) == chance
    drawn = [percent(each) for each in lesson("04").spreads.values()]
    hands = [Game.from_layout(cards).position for cards in lesson("04").left.values()]
    assert [(len(hand.cards), 4 - by_suit(hand).count(0)) for hand in hands] == [
        (9, suits) for suits in (4, 3, 2, 1)
    ]
    assert (drawn[0], drawn[-1], sorted(drawn, reverse=True)) == (68, 13, drawn)

    start = choice.position
    assert (text(sorted(start.legal_moves())), solve(start).winnable) == ("9S-TS TS-JS", False)
    end = start.after("9S-TS").after("JS-QS")
    assert (end.status, by_suit(end)) == ("stuck", [6, 2, 2, 1])
    assert "All 6 would be spades" in judge(start, "TS-JS").reason


def test_a_card_of_the_lagging_suit_is_worth_more_than_one_of_a_short_suit():
    for long, short in product(range(6, 10), (1, 2)):
        assert odds_of((long - 1, short, 2, 2)) > odds_of((long, short - 1, 2, 2))


def test_holding_back():
    seven, _, gain = chapters("04-holding").values()
    start, six = seven.position, seven.position.after("KS-F")
    assert (len(start.cards), solve(start).winnable, by_suit(six)) == (7, False, [3, 2, 1, 0])
    assert (judge(start, "KS-F").theme, answer(seven)) == ("hold-back", "No")
    assert all(f"{redeal_odds(each).value:.1%}" in remark(seven) for each in (start, six))
    assert f"wins {100 * rate('la-belle-lucie'):.0f} games" in gain.tags["Prompt"]
    assert answer(gain) == f"{100 * rate('free-redeals'):.0f}"
    order = rate("la-belle-lucie") - rate("la-belle-lucie", "greedy")
    assert order > 3 * (rate("free-redeals") - rate("la-belle-lucie"))


def test_covering_a_card_on_purpose():
    question, _ = chapters("04-covering").values()
    cover, safe = (
        finish(planning(question.position.after(it), Budget(5))) for it in ("JD-QD", "QD-KD")
    )
    assert [52 - plan.score for plan in (cover, safe)] == [10, 6]
    assert [plan.score - question.position.score for plan in (cover, safe)] == [1, 5]
    assert re.findall(r"(\d+)%", remark(question)) == [
        str(percent(it.chance)) for it in (safe, cover)
    ]
    assert f"wins {100 * rate('la-belle-lucie'):.1f} games in 100 with it" in lesson("04").prose


def test_in_fours_the_teeth_are_where_the_last_fan_is_one_card():
    made = lesson("04")
    odds = {count: redeal_odds(position, 60).value for count, position in made.ends.items()}
    teeth = [count for count in range(11, 19) if odds[count] > odds[count - 1]]
    assert teeth == [13, 17]
    assert "rises at 13 and at 17 cards" in made.prose
