"""The search for games that build up or down in suit. See docs/how-it-works.md."""
