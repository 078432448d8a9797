"""The search for any rules. See docs/how-it-works.md."""
