"""Search and odds."""
