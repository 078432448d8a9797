"""The parts of a board's screen."""
