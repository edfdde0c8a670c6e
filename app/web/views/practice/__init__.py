"""Puzzles: "Find a better move" in a review, a player's own mistakes, and new ones."""
