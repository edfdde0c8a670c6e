"""Finding, starting and changing plays."""

import secrets
from datetime import datetime, timedelta

from sqlalchemy import bindparam, exists, select
from sqlalchemy.orm import aliased

from app.engine import GAMES, Deal, EngineError, Game, Status, Timeline
from app.records.db.database import db
from app.records.db.models.plays import Origin, Play, PlayColumns, Result
from app.records.db.transactions import transaction
from app.records.errors import DamagedPlay, Stale
from app.records.people import days
from app.records.people.visitor import Visitor
from app.records.play import daily

RESULT_OF = {Status.PLAYING: Result.UNFINISHED, Status.WON: Result.WON, Status.STUCK: Result.LOST}

LATEST = (
    select(Play)
    .where(
        Play.player_id == bindparam("player"),
        Play.game == bindparam("game"),
        Play.number == bindparam("number"),
    )
    .order_by(Play.opened_at.desc(), Play.id.desc())
    .limit(1)
)


def latest_play(visitor: Visitor, deal: Deal) -> Play | None:
    """The play that the deal's address shows."""
    if visitor.player_id is None:
        return None
    keys = {"player": visitor.player_id, "game": deal.game.id, "number": deal.number}
    return db.session.scalars(LATEST, keys).first()


def unfinished_plays(visitor: Visitor, games: list[Game], limit: int) -> list[Play]:
    """Unfinished plays that their deal's address shows, the one touched last first."""
    later = aliased(Play)
    superseded = exists().where(
        later.player_id == Play.player_id,
        later.game == Play.game,
        later.number == Play.number,
        later.opened_at > Play.opened_at,
    )
    query = (
        select(Play)
        .filter_by(player_id=visitor.player_id, result=Result.UNFINISHED)
        .where(Play.game.in_([game.id for game in games]), ~superseded)
        .order_by(Play.updated_at.desc())
        .limit(limit)
    )
    return list(db.session.scalars(query))


def timeline_of(play: PlayColumns) -> Timeline:
    try:
        return Timeline.parse(play.deal, play.moves, play.cursor)
    except (EngineError, KeyError, TypeError) as error:
        raise DamagedPlay from error


def start_play(visitor: Visitor, timeline: Timeline, origin: Origin, after: Play | None) -> Play:
    """Add a play of the deal, provided that `after` is still the latest one."""
    deal = timeline.deal
    if origin is Origin.LINK and daily.is_daily(deal, visitor.today):
        origin = Origin.DAILY  # A friend's link to today's deal is as good as the front door.
    player_id = visitor.lock()
    if latest_play(visitor, deal) is not after:
        raise Stale  # Two racing first moves make one play.
    same_layout = [game.id for game in GAMES.values() if game.family == deal.game.family]
    earlier = exists().where(
        Play.player_id == player_id, Play.game.in_(same_layout), Play.number == deal.number
    )
    play = Play(
        player_id=player_id,
        uid=secrets.token_hex(16),
        game=deal.game.id,
        number=deal.number,
        origin=origin,
        seen_before=db.session.scalar(select(earlier)),
        started_at=days.now(),
        opened_at=_later_than(after),
    )
    record(visitor, play, timeline)
    db.session.add(play)
    db.session.flush()
    return play


def record(visitor: Visitor, play: Play, timeline: Timeline) -> None:
    """Store the moves, and let the position decide the result."""
    game = timeline.deal.game
    play.moves, play.cursor = timeline.notation, timeline.cursor
    play.cards_left = game.cards_left(timeline.table)
    play.clean_sweep = game.is_clean_sweep(timeline.table)
    play.updated_at = days.now()
    result = RESULT_OF[timeline.status]
    # Drawing on at a stuck table is the same loss, and stays on its day.
    if result is not play.result or play.given_up:
        _set_result(visitor, play, result)
        play.given_up = False


def give_up(visitor: Visitor, play: Play) -> None:
    play.updated_at = days.now()
    play.given_up = True
    _set_result(visitor, play, Result.LOST)


def resume(visitor: Visitor, play: Play) -> None:
    """Make this the play that its deal's address shows."""
    with transaction():
        visitor.lock()
        latest = latest_play(visitor, play.deal)
        if latest is not play:
            play.opened_at = _later_than(latest)


def play_on(visitor: Visitor, play: Play, cursor: int) -> None:
    """Start a new play from the position after `cursor` of this one's moves; 0 is Play Again."""
    played = timeline_of(play).played
    timeline = Timeline.replay(play.deal, played[:cursor], cursor)
    if timeline.status is not Status.PLAYING:
        return  # A finished position would add a result that nobody played for.
    with transaction():
        latest = latest_play(visitor, play.deal)
        untouched = latest and latest.result is Result.UNFINISHED and latest.moves
        if untouched != timeline.notation:  # Else the same press came twice.
            start_play(visitor, timeline, play.origin, latest)


def _set_result(visitor: Visitor, play: Play, result: Result) -> None:
    play.result = result
    play.finished_at = None if result is Result.UNFINISHED else play.updated_at
    play.day = play.finished_at and days.day_of(play.finished_at, visitor.zone)


def _later_than(play: Play | None) -> datetime:
    """Now, unless another server's clock or an import has put that play in the future."""
    return max(days.now(), play.opened_at + timedelta(microseconds=1)) if play else days.now()
