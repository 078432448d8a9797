"""Verdicts, reviews, puzzles, strategies and simulation."""
