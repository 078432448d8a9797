"""A whole game, annotated by the coach."""
