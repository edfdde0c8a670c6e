"""Draws every picture in static/art. Run it with `python -m art`."""
