"""The `.lucie` record, which docs/reference/formats.md describes."""
