"""The notebook widgets: thin shells round a session."""
