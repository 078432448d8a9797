"""Verdicts, hints and reviews, and the claims behind their words."""
