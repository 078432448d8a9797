"""Each game's rules of thumb."""
