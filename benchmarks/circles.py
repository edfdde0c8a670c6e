"""What a full circle costs: its page as it grows old, and a click for one of its members.

The sites run in this process, so that their queries can be counted.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from math import ceil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from sqlalchemy import event, insert, select

from app.engine import GAMES, Deal
from app.records.db.database import db
from app.records.db.models.circles import Circle, Member, Reaction, Sign
from app.records.db.models.people import Player
from app.records.db.models.plays import DailyDeal, GameOfTheDay, Origin, Play
from app.records.people import days
from app.records.play.daily import ONE_DAY
from app.records.play.plays import result_of
from app.records.sharing.circles import MAX_MEMBERS
from app.settings import Settings
from app.web import create_app
from benchmarks.report import Figure, benchmark, ms
from scripts.client import Client, Refused
from scripts.driving import serving
from scripts.hands import first_moves

_TOKEN = "c" * 32
_HAND = first_moves(Deal(GAMES["cunning-draw"], 1))


class Family:
    """A full circle whose members have played, and sent a sign, on each of so many days."""

    def __init__(self, port: int, age: int) -> None:
        self.member, self.outsider = (Client(port, {}) for _ in range(2))
        self.age, self.queries = age, 0
        for client in (self.member, self.outsider):
            client.open("/cunning-draw/2")
            client.click(do="draw")
        today = days.day_of(days.now(), days.DEFAULT_ZONE)
        _fill([today - ago * ONE_DAY for ago in range(age)])
        event.listen(db.engine, "before_cursor_execute", self._count)

    def page(self) -> tuple[float, int]:
        """Its processor time and its queries."""
        began, before = time.process_time(), self.queries
        answer = self.member.open(f"/circles/{_TOKEN}")
        if f'data-circle-streak="{self.age}"' not in answer.text:
            raise Refused("The page does not count every day.")
        return time.process_time() - began, self.queries - before

    def play_todays_game(self, client: Client) -> list[tuple[float, int]]:
        """The same, for each click of a new try."""
        client.open("/today")
        if 'data-status="playing"' not in client.page:
            client.click(do="restart")
        costs, began, before = [], time.process_time(), self.queries
        for _answer in client.play_on():
            costs.append((time.process_time() - began, self.queries - before))
            began, before = time.process_time(), self.queries
        return costs

    def _count(self, *_statement: object) -> None:
        self.queries += 1


def _fill(dates: list[date]) -> None:
    """The first player joins 29 new ones, who have played on all those dates."""
    now, deal = days.now(), _HAND.deal
    new = [{"created_at": now, "time_zone": "UTC", "nickname": "Cousin"}] * (MAX_MEMBERS - 1)
    players = db.session.scalars(insert(Player).returning(Player.id), new).all()
    circle = db.session.scalar(insert(Circle).values(token=_TOKEN, name="All").returning(Circle.id))
    joined = [
        {"circle_id": circle, "player_id": id, "joined_on": dates[-1]} for id in (1, *players)
    ]
    db.session.execute(insert(Member), joined)
    first, *others = db.session.scalars(select(Member.id).order_by(Member.id))
    db.session.add(DailyDeal(day=dates[0], game=deal.game.id, number=deal.number))
    play = {
        **{"game": deal.game.id, "number": deal.number, "origin": Origin.DAILY, "revision": 1},
        **{"moves": _HAND.notation, "cursor": _HAND.cursor, "result": result_of(_HAND)},
        **dict.fromkeys(("started_at", "opened_at", "updated_at", "finished_at"), now),
        "cards_left": deal.game.cards_left(_HAND.table),
    }
    for day in dates:
        db.session.add(GameOfTheDay(day=day, game=deal.game.id))
        dated = play | dict.fromkeys(("day", "daily_on", "done_on"), day)
        plays = [dated | {"player_id": id, "uid": secrets.token_hex(16)} for id in players]
        db.session.execute(insert(Play), plays)
        sign = {"giver_id": first, "about": str(day), "sign": Sign.HEART}
        db.session.execute(insert(Reaction), [sign | {"receiver_id": id} for id in others])
    db.session.commit()


@contextmanager
def family(age: int) -> Iterator[Family]:
    with TemporaryDirectory() as folder:
        app = create_app(Settings(data_dir=Path(folder), clicks_per_minute=10**7))
        with serving(app) as address:
            with app.app_context():
                made = Family(urlsplit(address).port or 0, age)
            yield made


def _compared(
    what: str, target: float, more: list[tuple[float, int]], less: list[tuple[float, int]]
) -> Iterator[Figure]:
    longer, shorter = (median(seconds for seconds, _queries in costs) for costs in (more, less))
    yield Figure(f"{what}: time", longer / shorter, target, detail=f"{ms(longer)}, {ms(shorter)}")
    many, few = (sum(queries for _, queries in costs) / len(costs) for costs in (more, less))
    yield Figure(f"{what}: queries", many / few, 1, detail=f"{many:.1f}, {few:.1f}")


@benchmark
def main(size: float) -> Iterator[Figure]:
    """Measure the page of a circle of 30, and its members' clicks."""
    with family(365) as old, family(7) as young:
        pages = [(old.page(), young.page()) for _ in range(2 + ceil(30 * size))][2:]
        year, week = map(list, zip(*pages, strict=True))
        yield from _compared("The page after a year, to after a week", 2, year, week)

        rounds = [
            (old.play_todays_game(old.member), old.play_todays_game(old.outsider))
            for _ in range(2 + int(5 * size))
        ][1:]
        inside, outside = (
            [c for game in games for c in game] for games in zip(*rounds, strict=True)
        )
        # The tenth allows for noise.
        yield from _compared("A member's click, to anybody else's", 1.1, inside, outside)


if __name__ == "__main__":
    main()
