"""Which of the script's clicks a play has saved already.

A click's id names the page that made it, and ends in a serial number. So one id for each page
stands for all of that page's earlier clicks.
"""

from collections.abc import Sequence

from app.records.db.models.plays import Play

_PAGE_ID_LENGTH = 16
_MAX_PAGES = 16


def note(play: Play, ids: Sequence[str]) -> None:
    """The last of these clicks has changed the play, and the others came before it."""
    by_page: dict[str, str] = {}
    for id in (*(play.receipts or "").split(), *ids):
        page = id[:_PAGE_ID_LENGTH]
        by_page[page] = max(id, by_page.pop(page, ""))
    play.receipts = " ".join(list(by_page.values())[-_MAX_PAGES:])


def count_saved(play: Play, ids: Sequence[str]) -> int:
    """How many of these clicks, from the first, the play has dealt with."""
    saved = (*(play.receipts or "").split(), play.last_click or "")
    latest = {id[:_PAGE_ID_LENGTH]: id for id in sorted(saved)}
    counts = (n for n, id in enumerate(ids, 1) if id and id <= latest.get(id[:_PAGE_ID_LENGTH], ""))
    return max(counts, default=0)
