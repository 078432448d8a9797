"""Explanations, knots and hints."""
