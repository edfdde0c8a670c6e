"""Wishdeck: pairing solitaires in the browser."""

__version__ = "1.0.0"
