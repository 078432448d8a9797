"""The fast search for games that build down in suit. docs/analysis.md says why it is sound."""
