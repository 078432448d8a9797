"""Many games played by one strategy."""
