"""What needs no search: a position's features, and the rules of thumb that the lessons teach."""
