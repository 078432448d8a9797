"""What a screen does, on any host."""
