"""The search for any rules, which Shamrocks uses. docs/analysis.md describes it."""
