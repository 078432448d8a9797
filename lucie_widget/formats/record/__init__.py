"""The `.lucie` record, which docs/records.md describes."""
