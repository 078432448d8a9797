"""The search for Shamrocks, where a fan holds three cards. See docs/how-it-works.md."""
