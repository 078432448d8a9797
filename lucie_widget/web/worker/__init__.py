"""Lucie in a web worker. Nothing here needs a disk, a thread or Jupyter."""
