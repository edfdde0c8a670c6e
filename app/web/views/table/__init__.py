"""The table: its routes, its form, and what it shows and says."""
