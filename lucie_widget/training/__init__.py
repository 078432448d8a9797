"""Exercises, puzzles, studies, marking and histories."""
