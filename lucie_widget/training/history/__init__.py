"""A learner's games, mistakes and puzzles, and all that is derived from them."""
