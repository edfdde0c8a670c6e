"""Turning records into pages: templating, the table's layout, and pictures."""
