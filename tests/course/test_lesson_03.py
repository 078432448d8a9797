"""Each number, and each claim about a position, that lesson 3 makes."""

from lucie_widget import judge, solve
from tests.course.facts import rate, text, under, winning
from tests.course.lessons import lesson


def test_move_order_traps():
    made = lesson("03")
    traps = {"lock": ("JS-QS", "TS-JS"), "order": ("TC-JC", "JC-QC"), "cycle": ("JC-QC", "QC-KC")}
    for theme, (wrong, right) in traps.items():
        game = getattr(made, theme)
        position = game.position
        assert text(node.move for node in game.root.children) == f"{wrong} {right}"
        for node in game.root.children:
            assert [*node.main_line()][-1].position.score == solve(node.position).score
        assert (judge(position, wrong).theme, winning(position, [wrong, right])) == (theme, right)
    order = made.order.position
    assert winning(order.after("JC-QC"), ["TC-JC"])
    assert order.after("TC-JC").after("7D-F").score == order.score + 1
    assert [card for card in under(made.cycle.position, "QC").split() if card[1] == "C"] == []
    for greedy, careful, best in (
        [estimate.value for estimate in made.rates.values()],
        [rate("la-belle-lucie", player) for player in made.rates],
    ):
        assert best > 3 * greedy
        assert careful - greedy > (best - greedy) / 2
