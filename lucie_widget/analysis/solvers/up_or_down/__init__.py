"""The search for games that build up or down in suit. docs/analysis.md says why it is sound."""
