"""A table's page says when it was drawn, so that moves made on it with no connection can be dated.

The time is signed. Otherwise anybody could claim a game for a day that they had missed.
"""

from datetime import UTC, datetime

from flask import current_app
from itsdangerous import BadData, Signer

from app.engine import Deal
from app.records.people import days


def make(deal: Deal) -> str:
    return _signer(deal).sign(f"{days.now().timestamp():.0f}").decode()


def read(deal: Deal, stamp: str) -> datetime | None:
    try:
        return datetime.fromtimestamp(int(_signer(deal).unsign(stamp)), UTC)
    except BadData:
        return None


def _signer(deal: Deal) -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt=f"table/{deal.game.id}/{deal.number}")
