"""A player's history. Every figure is counted from the plays, and reading one runs no search."""
