"""Find fresh puzzles."""
