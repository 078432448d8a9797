"""What holds of every game's rules of thumb."""

import gc
import sys
from pathlib import Path

import pytest

import lucie_widget
from lucie_widget import VARIANTS, Game, LucieError, simulate
from lucie_widget.app.board.earlier import EarlierGames
from lucie_widget.app.board.new_game import menus
from lucie_widget.simulation.course.games import COURSES
from lucie_widget.simulation.runner import play_out
from tests.generate import at, house

every_game = pytest.mark.parametrize("variant", VARIANTS)


@every_game
def test_a_game_has_at_most_six_rules_of_a_sentence_each(variant):
    rules = COURSES[variant].RULES
    assert 1 <= len({rule.name for rule in rules}) == len(rules) <= 6
    assert all(rule.sentence.endswith(".") and ". " not in rule.sentence for rule in rules)


@every_game
def test_the_course_calls_no_solver(variant):
    files = set()
    gc.collect()  # or an earlier test's search, closed meanwhile, would count as called
    sys.setprofile(lambda frame, *_: files.add(frame.f_code.co_filename))
    try:
        play_out(VARIANTS[variant], "course", 1)
    finally:
        sys.setprofile(None)
    root = Path(lucie_widget.__file__).parent
    called = {Path(file).relative_to(root).parts for file in files if root in Path(file).parents}
    assert {parts[0] for parts in called} == {"model", "heuristics", "simulation"}


@every_game
def test_the_course_is_its_rules_and_nothing_more(variant):
    course, rules = COURSES[variant], VARIANTS[variant]
    knowing, ignorant = (play_out(rules, course.player(known), 2) for known in (course.RULES, ()))
    assert play_out(rules, "course", 2).moves == knowing.moves != ignorant.moves


@every_game
@pytest.mark.parametrize(
    "changes", [{"redeals": 1, "early_redeal": "never"}, {"redeals": 0, "aces_home": True}]
)
def test_house_rules_that_move_cards_alike_have_the_games_course(variant, changes):
    rules = house(variant, name="ours", **changes)
    own = COURSES[variant].player(COURSES[variant].RULES)
    assert play_out(rules, "course", 3).moves == play_out(rules, own, 3).moves


def test_a_position_is_played_by_its_own_games_rules():
    position = at("TH JH / QH KH", "three-shuffles-and-a-draw")
    assert [row["redeals"] for row in simulate(position, "course", [1]).rows] == [0]


def test_other_house_rules_are_refused_before_any_game():
    rules = house(build_suit="any")
    for start in (rules, Game(rules, 1)):
        with pytest.raises(LucieError, match=r"^the course has no rules of thumb for these house"):
            simulate(start, "course", [1])


def test_the_rules_dialog_is_sent_each_games_sentences():
    sent = menus(house(build_suit="any"), EarlierGames())
    assert sent["current"]["thumb"] == []
    assert {page["name"]: page["thumb"] for page in sent["games"]} == {
        name: [rule.sentence for rule in course.RULES] for name, course in COURSES.items()
    }
