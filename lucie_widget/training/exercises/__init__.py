"""The `Attempt`, and a file for each kind of exercise."""
