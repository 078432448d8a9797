"""A study round a session's screens: its chapters, its homework and its editing."""
