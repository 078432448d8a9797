"""The fast search for games that build down in suit. See docs/how-it-works.md."""
