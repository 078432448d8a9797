"""Exercises, puzzle finding, marking, and copying the course."""
