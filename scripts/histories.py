"""Long histories of real plays, written straight into a site's database."""

from datetime import timedelta
from functools import cache
from itertools import cycle, islice, repeat
from random import Random
from typing import Any

from sqlalchemy import String, cast, func, insert, literal, select

from app.engine import GAMES, LAST_DEAL, Deal
from app.records.db import backup
from app.records.db.models.people import FIRST_TAG, Device, DevicePlayer, Player
from app.records.db.models.plays import Origin, Play
from app.records.people import days
from app.records.play.plays import result_of
from app.settings import Settings
from scripts.hands import first_moves

_BETWEEN_PLAYS = timedelta(days=1) / 100


def add_history(settings: Settings, plays: int, deals: int) -> None:
    """Give the newest player so many plays, of so many deals over and over."""
    with backup.opened(settings.database_url) as engine, engine.begin() as connection:
        owner = {"player_id": connection.scalar(select(func.max(Player.id)))}
        connection.execute(insert(Play), [row | owner for row in _rows(plays, deals)])


def add_players(settings: Settings, players: int, plays_each: int) -> None:
    """Give a site that has no players yet so many, each with the same plays."""
    with backup.opened(settings.database_url) as engine, engine.begin() as connection:
        player = {"created_at": days.now(), "time_zone": "UTC"}
        connection.execute(insert(Player), [player] * players)
        devices = select(cast(Player.id, String), Player.id)
        connection.execute(insert(Device).from_select(["id", "player_id"], devices))
        firsts = devices.add_columns(literal(FIRST_TAG), Player.created_at)
        columns = ["device_id", "player_id", "tag", "joined_at"]
        connection.execute(insert(DevicePlayer).from_select(columns, firsts))
        for row in _rows(plays_each, plays_each):
            values = (literal(value, Play.__table__.c[name].type) for name, value in row.items())
            for_all = select(Player.id, *values)
            connection.execute(insert(Play).from_select(["player_id", *row], for_all))
        if not settings.uses_sqlite:
            connection.exec_driver_sql("ANALYZE")  # As it would have done while a real site grew.


def plays_of_newest_player(settings: Settings) -> int | None:
    newest = select(func.max(Player.id)).scalar_subquery()
    with backup.opened(settings.database_url) as engine, engine.connect() as connection:
        return connection.scalar(select(func.count()).where(Play.player_id == newest))


def _rows(plays: int, deals: int) -> list[dict[str, Any]]:
    """Up to this moment."""
    dice, now, rows = Random(2), days.now(), []
    for number, play in enumerate(islice(cycle(_finished_plays(deals)), plays)):
        moment = now - _BETWEEN_PLAYS * (plays - number)
        times = dict.fromkeys(("started_at", "opened_at", "updated_at", "finished_at"), moment)
        rows.append(play | times | {"day": moment.date(), "uid": dice.randbytes(16).hex()})
    return rows


@cache
def _finished_plays(count: int) -> list[dict[str, Any]]:
    """Of different deals, evenly over the games. One in five had a hint."""
    dice, sample = Random(1), []
    for game in islice(cycle(GAMES.values()), count):
        timelines = (first_moves(Deal(game, dice.randint(1, LAST_DEAL))) for _ in repeat(None))
        timeline = next(timeline for timeline in timelines if timeline.moves)
        sample.append(
            {
                "game": game.id,
                "number": timeline.deal.number,
                "moves": timeline.notation,
                "cursor": timeline.cursor,
                "result": result_of(timeline),
                "cards_left": game.cards_left(timeline.table),
                "clean_sweep": game.is_clean_sweep(timeline.table),
                "hints": int(dice.random() < 0.2),
                "origin": Origin.FRESH,
                "revision": 1,
            }
        )
    return sample
