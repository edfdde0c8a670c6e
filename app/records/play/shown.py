"""The layouts whose cards or moves a player has been shown, which makes a later win aided."""

from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy import bindparam, select

from app.engine import GAMES, LAST_DEAL, Deal
from app.records.db.database import db, read_row, upsert
from app.records.db.models.plays import ShownDeal
from app.records.db.transactions import transaction
from app.records.people import days
from app.records.people.visitor import Visitor

#: A game's family and a deal's number.
Layout = tuple[str, int]

_LAYOUTS = select(ShownDeal.family, ShownDeal.number)
_ONE = _LAYOUTS.filter_by(
    player_id=bindparam("player"), family=bindparam("family"), number=bindparam("number")
)


def was_shown(player_id: int | None, deal: Deal) -> bool:
    return bool(read_row(_ONE, player=player_id, family=deal.game.family, number=deal.number))


def note(visitor: Visitor, deals: Iterable[Deal]) -> None:
    new = [(d.game.family, d.number) for d in deals if not was_shown(visitor.player_id, d)]
    if new:
        with transaction():
            add(visitor.lock(), new)


def layouts_of(player_id: int | None) -> list[Layout]:
    """The oldest first."""
    query = _LAYOUTS.filter_by(player_id=player_id).order_by(ShownDeal.shown_at)
    return [(family, number) for family, number in db.session.execute(query)]


def add(player_id: int, layouts: Iterable[Layout]) -> None:
    """The caller holds the player's lock, and commits."""
    now = days.now()
    rows = [
        {"family": family, "number": number, "shown_at": now + timedelta(microseconds=n)}
        for n, (family, number) in enumerate(dict.fromkeys(layouts))
    ]
    if rows:
        query = upsert(ShownDeal).values(player_id=player_id).on_conflict_do_nothing()
        db.session.execute(query, rows)


def from_json(stored: object) -> list[Layout]:
    """What `layouts_of` gave, after a trip through a file. Anything else is passed over."""
    families = {game.family for game in GAMES.values()}
    layouts = []
    for item in stored if isinstance(stored, list) else ():
        match item:
            case [str(family), int(number)] if family in families and 1 <= number <= LAST_DEAL:
                layouts.append((family, int(number)))
    return layouts
