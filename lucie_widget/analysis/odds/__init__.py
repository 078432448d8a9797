"""Win chances across redeals, their tables, and the tables' generator."""
