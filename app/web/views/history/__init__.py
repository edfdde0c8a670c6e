"""The history page: its routes, and the geometry of its pictures."""
