"""The exercises of the programming lessons, and what marks them."""
