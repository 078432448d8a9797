"""Importing this registers the environment: `gymnasium.make("lucie_widget.gym:Lucie-v0")`."""

import gymnasium

gymnasium.register(
    "Lucie-v0", "lucie_widget.simulation.environment:LucieEnv", max_episode_steps=2_000
)
