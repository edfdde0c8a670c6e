"""Players, their devices and their preferences."""
