"""The notebook widgets: messages in, view state out."""
