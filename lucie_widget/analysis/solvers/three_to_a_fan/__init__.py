"""The search for Shamrocks, where a fan holds three cards. docs/analysis.md gives its argument."""
