"""The searches, a folder each, and what they share."""
