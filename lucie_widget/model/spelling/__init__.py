"""Cards and games, as people write them."""
