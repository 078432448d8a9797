"""Studies: chapters, and a learner's work on them."""
