"""Finding, starting and changing plays."""

import secrets
from datetime import datetime, timedelta
from functools import cache
from itertools import islice

from sqlalchemy import Select, bindparam, exists, select, tuple_
from sqlalchemy.orm import aliased

from app.engine import GAMES, Deal, EngineError, Game, Status, Timeline
from app.records.db import damaged_rows
from app.records.db.database import db, read_row
from app.records.db.models.plays import TOUCHED, Origin, Play, PlayColumns, Result
from app.records.db.transactions import transaction
from app.records.errors import DamagedPlay, Stale
from app.records.people import days
from app.records.people.visitor import Visitor
from app.records.play import daily, room, shown

RESULT_OF = {Status.PLAYING: Result.UNFINISHED, Status.WON: Result.WON, Status.STUCK: Result.LOST}
#: Candidates read beyond those wanted, in case some are damaged.
_SPARE = 10
_FORGOTTEN_AFTER = timedelta(days=3)

OPENED_LAST = Play.opened_at.desc(), Play.id.desc()

_later = aliased(Play)
#: The play is not the one that its deal's address shows.
SUPERSEDED = exists().where(
    _later.player_id == Play.player_id,
    _later.game == Play.game,
    _later.number == Play.number,
    tuple_(_later.opened_at, _later.id) > tuple_(Play.opened_at, Play.id),
)

_LATEST = (
    select(Play)
    .filter_by(player_id=bindparam("player"), game=bindparam("game"), number=bindparam("number"))
    .order_by(*OPENED_LAST)
    .limit(1)
)
_ONE_TOUCHED = (
    select(Play.id)
    .filter_by(player_id=bindparam("player"), game=bindparam("game"))
    .where(TOUCHED)
    .limit(1)
)


def latest_play(visitor: Visitor, deal: Deal) -> Play | None:
    """The play that the deal's address shows."""
    if visitor.player_id is None:
        return None
    keys = {"player": visitor.player_id, "game": deal.game.id, "number": deal.number}
    return db.session.scalar(_LATEST, keys)


def plays_of(visitor: Visitor, deal: Deal) -> list[Play]:
    """The one that was opened last comes first."""
    keys = {"player": visitor.player_id, "game": deal.game.id, "number": deal.number}
    return list(db.session.scalars(_LATEST.limit(None), keys))


def latest_game(visitor: Visitor) -> Play | None:
    """The play in hand, unless it was left days before the last one began. Else that last one."""
    touched = select(Play.id).filter_by(player_id=visitor.player_id).where(TOUCHED)
    last = _sound(touched.order_by(Play.started_at.desc(), Play.id.desc()), 1)
    in_hand = unfinished_plays(visitor, list(GAMES.values()), 1)
    if in_hand and last and last[0].started_at - in_hand[0].updated_at > _FORGOTTEN_AFTER:
        return last[0]
    return next(iter(in_hand + last), None)


def has_played(visitor: Visitor, game: Game) -> bool:
    return bool(read_row(_ONE_TOUCHED, player=visitor.player_id, game=game.id))


def last_started(visitor: Visitor, game: Game) -> Deal | None:
    """The deal of the newest play of this game, touched or not."""
    query = select(Play.number).filter_by(player_id=visitor.player_id, game=game.id)
    number = db.session.scalar(query.order_by(Play.started_at.desc(), Play.id.desc()).limit(1))
    return Deal(game, number) if number else None


def unfinished_plays(visitor: Visitor, games: list[Game], limit: int) -> list[Play]:
    """Unfinished plays that their deal's address shows, the one touched last first."""
    query = (
        select(Play.id)
        .filter_by(player_id=visitor.player_id, result=Result.UNFINISHED)
        .where(Play.game.in_([game.id for game in games]), TOUCHED, ~SUPERSEDED)
        .order_by(Play.updated_at.desc())
    )
    return _sound(query, limit)


def _sound(query: Select[int], limit: int) -> list[Play]:
    """The first plays among these ids that are not damaged."""
    ids = db.session.scalars(query.limit(limit + _SPARE)).all()
    sound = (play for id in ids for play in damaged_rows.sound_plays([id]).values())
    return list(islice(sound, limit))


def result_of(timeline: Timeline) -> Result:
    """A deal that is stuck before any move was made has not been lost by anybody."""
    return RESULT_OF[timeline.status] if timeline.moves else Result.UNFINISHED


def timeline_of(play: PlayColumns, *, is_live: bool = False) -> Timeline:
    """`is_live` is for a play at the table, which will be asked for again at the next click."""
    try:
        return (Timeline.resume if is_live else Timeline.parse)(play.deal, play.moves, play.cursor)
    except (EngineError, KeyError, TypeError) as error:
        raise DamagedPlay from error


def start_play(visitor: Visitor, timeline: Timeline, origin: Origin, after: Play | None) -> Play:
    """Add a play of the deal, provided that `after` is still the latest one."""
    deal = timeline.deal
    daily_on = (after and after.daily_on) or daily.date_of(deal, visitor.today)
    player_id = visitor.lock()
    if latest_play(visitor, deal) is not after:
        raise Stale  # Two racing first moves make one play.
    play = Play(
        player_id=player_id,
        uid=secrets.token_hex(16),
        game=deal.game.id,
        number=deal.number,
        origin=Origin.DAILY if daily_on else origin,
        daily_on=daily_on,
        started_at=visitor.now,
        opened_at=_later_than(after),
    )
    record(visitor, play, timeline)
    db.session.add(play)
    db.session.flush()
    if play.id > room.MAX_PLAYS:  # Until the whole site has so many, no player has.
        room.check_room(player_id, plays=0)
    return play


def record(visitor: Visitor, play: Play, timeline: Timeline) -> None:
    """Store the moves, and let the position decide the result."""
    game = timeline.deal.game
    play.moves, play.cursor = timeline.notation, timeline.cursor
    play.cards_left = game.cards_left(timeline.table)
    play.clean_sweep = game.is_clean_sweep(timeline.table)
    play.updated_at = visitor.now
    result = result_of(timeline)
    # Drawing on at a stuck table is the same loss, and stays on its day.
    if result is not play.result or play.given_up:
        _set_result(visitor, play, result)
        play.given_up = False
        if play.daily_on and not play.done_on:
            play.done_on = play.day


def give_up(visitor: Visitor, play: Play) -> None:
    play.updated_at = visitor.now
    play.given_up = True
    _set_result(visitor, play, Result.LOST)


def resume(visitor: Visitor, play: Play) -> None:
    """Make this the play that its deal's address shows."""
    with transaction():
        bring_forward(visitor, play)


def bring_forward(visitor: Visitor, play: Play) -> None:
    """`resume`, for a caller who commits."""
    visitor.lock()
    latest = latest_play(visitor, play.deal)
    if latest is not play:
        play.opened_at = _later_than(latest)
        db.session.flush()


def play_on(visitor: Visitor, play: Play, cursor: int) -> None:
    """Start a new play from the position after `cursor` of this one's moves; 0 is Play Again."""
    played = timeline_of(play).played
    timeline = Timeline.replay(play.deal, played[:cursor], cursor)
    if timeline.status is not Status.PLAYING:
        return  # A finished position would add a result that nobody played for.
    with transaction():
        latest = latest_play(visitor, play.deal)
        waiting = latest and latest.result is Result.UNFINISHED and latest.moves
        if waiting != timeline.notation:  # Else the same press came twice.
            room.check_room(visitor.lock(), plays=1, letters=len(timeline.notation))
            start_play(visitor, timeline, play.origin, latest)


def knows_layout(play: Play) -> bool:
    """From another play of it, in any game of its family. Being dealt it face up is enough."""
    query = _plays_that_show(play.deal.game)
    return bool(read_row(query, player=play.player_id, uid=play.uid, number=play.number))


@cache
def _plays_that_show(game: Game) -> Select[int]:
    family = [other for other in GAMES.values() if other.family == game.family]
    more_open = [other.id for other in family if game.hides_buried and not other.hides_buried]
    return (
        select(Play.id)
        .where(
            Play.player_id == bindparam("player"),
            Play.uid != bindparam("uid"),
            Play.game.in_([other.id for other in family]),
            Play.number == bindparam("number"),
            TOUCHED | Play.game.in_(more_open),
        )
        .limit(1)
    )


def _set_result(visitor: Visitor, play: Play, result: Result) -> None:
    # Asked only here, so a review does not change the loss that it shows, and a move costs no read.
    play.was_shown = play.was_shown or shown.was_shown(play.player_id, play.deal)
    play.seen_before = play.seen_before or knows_layout(play)
    play.result = result
    play.finished_at = None if result is Result.UNFINISHED else play.updated_at
    play.day = play.finished_at and days.day_of(play.finished_at, visitor.zone)


def _later_than(play: Play | None) -> datetime:
    """Now, unless another server's clock or an import has put that play in the future."""
    return max(days.now(), play.opened_at + timedelta(microseconds=1)) if play else days.now()
