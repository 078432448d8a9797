"""A class's strategies, each in a process of its own, on the same secret deals."""
