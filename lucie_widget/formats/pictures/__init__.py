"""Positions and games drawn: frames, SVG and the exported page."""
