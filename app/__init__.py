"""Wishdeck: five pairing solitaires in the browser."""
