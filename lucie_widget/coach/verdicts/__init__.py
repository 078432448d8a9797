"""What a move costs, and why."""
