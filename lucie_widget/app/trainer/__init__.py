"""The Trainer: four tabs over a learner's history."""
