"""The coach’s pages: guides, reviews and the odds."""
