"""The pictures on the tarot cards."""
