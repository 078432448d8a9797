"""Records, layouts, and pictures and pages of games."""
