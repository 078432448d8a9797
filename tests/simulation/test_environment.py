"""The Gymnasium environment."""

import subprocess
import sys
import warnings

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import given, settings

import lucie_widget as lucie
from tests.generate import any_rules, deal_numbers

NAME = "lucie_widget.gym:Lucie-v0"


@pytest.mark.parametrize("variant", [*lucie.VARIANTS, lucie.Rules(top_rank=4, wrap=True)])
def test_it_passes_gymnasiums_own_check_with_no_warning(variant):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, variant=variant, render_mode="ansi").unwrapped)


@settings(max_examples=30)
@given(any_rules, deal_numbers)
def test_it_plays_the_same_game_as_a_game(rules, deal):
    env, game = gymnasium.make(NAME, variant=rules), lucie.Game(rules, deal)
    observation, info = env.reset(seed=1, options={"deal": deal})
    env.action_space.seed(deal)
    for _ in range(60):
        position, deck = game.position, rules.deck
        assert info["position"] == position
        assert observation in env.observation_space
        for fan in position.fans:
            below = [len(deck), *map(deck.index, fan)][:-1]
            assert [observation["under"][deck.index(card)] for card in fan] == below
        moves = {env.unwrapped.action_of(move): move for move in position.legal_moves()}
        assert {*observation["action_mask"][:-1].nonzero()[0]} == moves.keys()
        action = env.action_space.sample(observation["action_mask"])
        observation, reward, is_over, _, info = env.step(action)
        if action in moves or position.redeals_left:
            game.play(moves[action]) if action in moves else game.redeal(early=True)
        assert reward == game.score - position.score
        assert is_over == (game.status in ("won", "lost") or game.position is position)
        if is_over:
            break


def test_it_shows_nothing_of_a_coming_shuffle_and_ignores_a_masked_action():
    env = gymnasium.make(NAME)
    observation, info = env.reset(seed=5)
    assert info.keys() == {"position", "won", "action_mask"}
    assert env.reset(seed=5)[1]["position"] == info["position"] != env.reset()[1]["position"]
    env.reset(seed=5)
    again, reward, is_over, _, info = env.step(observation["action_mask"].argmin())
    assert data_equivalence(again, observation)
    assert (reward, is_over, info["illegal"]) == (0, False, True)


def test_the_package_imports_nothing_that_only_these_tools_need():
    code = "import sys, lucie_widget; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "gymnasium", "pynisher", "cloudpickle"} & {*loaded.stdout.split()}
