"""Playing: a visitor's seat at a deal, clicks, plays, dealing, tallies and the daily deal."""
