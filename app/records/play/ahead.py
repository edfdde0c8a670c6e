"""Dealing ahead, so that a browser has its next games when it has no connection."""

from collections.abc import Iterable

from sqlalchemy import exists, select

from app.engine import GAMES, Deal, Game
from app.records.db.database import db
from app.records.db.models.plays import TOUCHED, Handout, Origin, Play, Result
from app.records.db.transactions import transaction
from app.records.people.visitor import Visitor
from app.records.play import dealing, handouts

DEALS_AHEAD = 5


def has_ended_a_game(visitor: Visitor) -> bool:
    ended = exists().where(Play.player_id == visitor.player_id, Play.result != Result.UNFINISHED)
    return bool(db.session.scalar(select(ended)))


def games_played(visitor: Visitor) -> list[Game]:
    plays = select(Play.id).filter_by(player_id=visitor.player_id).where(TOUCHED).limit(1)
    return [game for game in GAMES.values() if db.session.scalar(plays.filter_by(game=game.id))]


def still_waiting(visitor: Visitor, game: Game, numbers: Iterable[int]) -> list[Deal]:
    """Those that were handed to this player, who has not played them since."""
    numbers = list(dict.fromkeys(numbers))[:DEALS_AHEAD]
    is_played = exists().where(
        *(Play.player_id == Handout.player_id, Play.game == Handout.game),
        *(Play.number == Handout.number, Play.updated_at >= Handout.handed_at),
    )
    query = select(Handout.number).filter_by(player_id=visitor.player_id, game=game.id)
    waiting = set(db.session.scalars(query.where(Handout.number.in_(numbers), ~is_played)))
    return [Deal(game, number) for number in numbers if number in waiting]


def top_up(visitor: Visitor, game: Game, held: list[Deal]) -> list[Deal]:
    """The held deals and then new ones, of which only the handouts are stored."""
    found: dict[Deal, Origin] = {}
    for _ in range(2 * DEALS_AHEAD):  # A short list of deals may give the same one twice.
        if len(held) + len(found) < DEALS_AHEAD:
            deal, origin = dealing.new_deal(visitor, game)
            if deal not in held:
                found[deal] = origin
    asked = dealing.ORIGINS[visitor.preferences.deal_kind(game)]
    facts = [
        {"game": game.id, "number": deal.number, "origin": origin}
        | {"is_substitute": asked.is_chosen and origin is not asked}
        | {"left_game": None, "left_number": None}
        for deal, origin in found.items()
    ]
    with transaction():
        handouts.add(visitor.lock(), facts)
    return [*held, *found]


def note_handed(visitor: Visitor, deal: Deal) -> None:
    """For a deal that says itself what it is, such as today's. The earliest time stands."""
    if visitor.player_id is not None and not handouts.find(visitor.player_id, deal):
        with transaction():
            handouts.add(visitor.lock(), [{"game": deal.game.id, "number": deal.number}])
