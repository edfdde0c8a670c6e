"""How a circle's members did. It is read from their plays, so a click writes nothing for a circle.

Members meet on the date of a deal, whatever their own clocks say.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, case, exists, func, select
from sqlalchemy.orm import aliased

from app.engine import GAMES, Game
from app.records.db import damaged_rows
from app.records.db.database import db
from app.records.db.models.circles import Circle, CircleShare, Member, Reaction, Sign
from app.records.db.models.people import Player
from app.records.db.models.plays import TOUCHED, GameOfTheDay, Play, PlayColumns, Result
from app.records.db.models.shares import FriendResult, Share
from app.records.people.visitor import Visitor
from app.records.play.daily import ONE_DAY
from app.records.sharing import circles
from app.records.sharing.friends import rank

#: Of the cards that were shared, until somebody asks for more.
SHARES_SHOWN = 4
#: How far a member got with a day's game, from worst to best. As on the player's own pages, a game
#: that was given up is still to be finished, and one that was finished stays so after Undo.
_STANDINGS = ("none", "playing", "lost", "won")
_STANDING = case((Play.result == Result.WON, 3), (Play.done_on.is_not(None), 2), else_=1)


@dataclass
class Entry:
    """A member's result, for a day or for cards that they shared, and the signs that answer it."""

    member: Member
    nickname: str
    #: As in `Reaction.about`.
    about: str
    standing: str = "none"
    result: PlayColumns | None = None
    try_number: int = 1
    signs: dict[Member, Sign] = field(default_factory=dict)
    #: Of shared cards: how many results have been added, and when they were last put there.
    added: int = 0
    shared_at: datetime | None = None

    @property
    def has_ended(self) -> bool:
        """False if its player has taken it up again, so that its figures are not the end's."""
        return self.result is not None and (self.shared_at is not None or _has_ended(self.result))


@dataclass(frozen=True)
class Week:
    members: dict[Member, str]
    #: Seven days, ending with today. A day that nobody has opened has no game.
    games: dict[date, Game | None]
    entries: dict[Member, dict[date, Entry]]
    #: Newest first.
    shared: list[Entry]
    has_more_shared: bool
    #: Days in a row on which somebody finished the game, up to today or yesterday.
    streak: int


class Finisher(NamedTuple):
    nickname: str
    has_won: bool


class Company(NamedTuple):
    """A player's circles, and the others in them who have finished a day's game."""

    circles: list[Circle]
    finishers: list[Finisher]


def days_to(today: date) -> list[date]:
    return [today - ago * ONE_DAY for ago in range(6, -1, -1)]


def week_of(circle: Circle, today: date, chosen: date, shares: int = SHARES_SHOWN) -> Week:
    """Only the chosen day's entries get their `result`. The count of queries is fixed."""
    members = circles.members_of(circle)
    days = days_to(today)
    in_week = GameOfTheDay.day.between(days[0], today)
    known = dict(
        db.session.execute(select(GameOfTheDay.day, GameOfTheDay.game).where(in_week)).all()
    )
    entries = {
        member.id: {day: Entry(member, nickname, day.isoformat()) for day in days}
        for member, nickname in members.items()
    }
    tries = defaultdict[tuple[int, date], list[tuple[int, int]]](list)
    for member_id, day, play_id, standing in db.session.execute(
        select(Member.id, GameOfTheDay.day, Play.id, _STANDING)
        .where(Member.id.in_(entries), in_week, _is_seen_by_circle())
        .where(TOUCHED | Play.done_on.is_not(None))
        .where(Play.daily_on.between(days[0], today))  # For the index.
        .order_by(Play.started_at, Play.id)
    ):
        tries[member_id, day].append((play_id, standing))
    plays = damaged_rows.readable_plays(
        [id for (_member, day), theirs in tries.items() if day == chosen for id, _step in theirs]
    )
    for (member_id, day), theirs in tries.items():
        entry, best = entries[member_id][day], max(standing for _id, standing in theirs)
        entry.standing = _STANDINGS[best]
        ranked = [
            ((not _has_ended(plays[id]), *rank(plays[id])), number, plays[id])
            for number, (id, standing) in enumerate(theirs, 1)
            if id in plays and standing == best > 1
        ]
        if ranked:
            entry.try_number, entry.result = min(ranked)[1:]
    shared = _shared_with(circle, members, shares + 1)
    _add_signs([*shared, *(entry for week in entries.values() for entry in week.values())], members)
    return Week(
        members,
        games={day: GAMES.get(known.get(day, "")) for day in days},
        entries={member: entries[member.id] for member in members},
        shared=shared[:shares],
        has_more_shared=len(shared) > shares,
        streak=_streak(list(members), today),
    )


def shares_down_to(circle: Circle, token: str) -> int:
    """How many shared cards the page must show for these to be among them."""
    theirs = select(CircleShare.shared_at).filter_by(token=token).scalar_subquery()
    newer = select(func.count()).where(
        CircleShare.circle_id == circle.id, CircleShare.shared_at >= theirs.correlate(None)
    )
    return max(db.session.scalar(newer) or 0, SHARES_SHOWN)


def company_of(visitor: Visitor) -> Company:
    """Today's. Somebody who is in several of the circles counts once."""
    own = aliased(Member)
    best = select(func.max(_STANDING)).where(
        GameOfTheDay.day == visitor.today, _is_seen_by_circle()
    )
    rows = db.session.execute(
        select(Circle, Player.id, Player.nickname, best.scalar_subquery())
        .select_from(own)
        .join(Circle, Circle.id == own.circle_id)
        .join(Member, Member.circle_id == Circle.id)
        .join(Player, Player.id == Member.player_id)
        .where(own.player_id == visitor.player_id)
        .order_by(own.id, Member.id)
    ).all()
    done = [row for row in rows if row[1] != visitor.player_id and (row[3] or 0) > 1]
    finishers = {id: Finisher(name, _STANDINGS[best] == "won") for _circle, id, name, best in done}
    return Company(list(dict.fromkeys(row[0] for row in done or rows)), list(finishers.values()))


def _has_ended(play: PlayColumns) -> bool:
    return play.result is not Result.UNFINISHED and not play.given_up


def _is_seen_by_circle() -> ColumnElement[bool]:
    """The play is the member's, of a day's one game, and no older day was caught up with."""
    is_sqlite = db.engine.dialect.name == "sqlite"
    next_day = func.date(GameOfTheDay.day, "+1 day") if is_sqlite else GameOfTheDay.day + ONE_DAY
    return and_(
        Play.player_id == Member.player_id,
        # As a condition of its own, the day of joining would make SQLite scan all plays since.
        Play.daily_on == case((GameOfTheDay.day >= Member.joined_on, GameOfTheDay.day)),
        Play.game == GameOfTheDay.game,
        func.coalesce(Play.done_on, func.date(Play.started_at)) <= next_day,
    )


def _streak(members: list[Member], today: date) -> int:
    is_played = exists().where(
        Member.id.in_([member.id for member in members]),
        _is_seen_by_circle(),
        Play.done_on.is_not(None),
    )
    first = min((member.joined_on for member in members), default=today)
    query = select(GameOfTheDay.day).where(GameOfTheDay.day.between(first, today), is_played)
    played = set(db.session.scalars(query))
    last = day = today if today in played else today - ONE_DAY
    while day in played:
        day -= ONE_DAY
    return (last - day).days


def _shared_with(circle: Circle, members: dict[Member, str], most: int) -> list[Entry]:
    by_player = {member.player_id: member for member in members}
    added = select(func.count()).where(FriendResult.token == Share.token).scalar_subquery()
    rows = db.session.execute(
        select(Share, Play.player_id, added, CircleShare.shared_at)
        .join(CircleShare, CircleShare.token == Share.token)
        .join(Play, Play.id == Share.play_id)
        .where(CircleShare.circle_id == circle.id)
        .order_by(CircleShare.shared_at.desc())
        .limit(most)
    )
    return [
        Entry(
            member,
            members[member],
            share.token,
            share.result,
            share,
            share.go,
            added=count,
            shared_at=at,
        )
        for share, player_id, count, at in rows
        if (member := by_player.get(player_id))
    ]


def _add_signs(entries: list[Entry], members: dict[Member, str]) -> None:
    by_id = {member.id: member for member in members}
    by_key = {(entry.member.id, entry.about): entry for entry in entries}
    for receiver, about, giver, sign in db.session.execute(
        select(Reaction.receiver_id, Reaction.about, Reaction.giver_id, Reaction.sign)
        .where(Reaction.receiver_id.in_(by_id), Reaction.about.in_({e.about for e in entries}))
        .order_by(Reaction.giver_id)
    ):
        if giver in by_id and (entry := by_key.get((receiver, about))):
            entry.signs[by_id[giver]] = sign
