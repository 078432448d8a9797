"""The rules of thumb that the lessons teach, a module for each game, and their player."""
