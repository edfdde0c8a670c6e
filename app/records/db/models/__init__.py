"""The tables. A change here needs a migration; a test holds the two equal."""

from app.records.db.models import circles, people, plays, practice, shares, site, wishes

# Importing any model brings in every table, so the metadata is always whole.
__all__ = ["circles", "people", "plays", "practice", "shares", "site", "wishes"]
