"""What a page tells of a history before it asks to delete it, or to join it to another."""

from typing import NamedTuple

from sqlalchemy import func, select

from app.records.db.database import db
from app.records.db.models.plays import TOUCHED, Play
from app.records.people import devices, linking
from app.records.people.digests import digest
from app.records.people.visitor import Visitor
from app.records.sharing import circles, nicknames


class Summary(NamedTuple):
    player_id: int | None
    nickname: str
    plays: int
    devices: list[devices.Linked]
    keys: linking.Keys
    circles: list[str]

    @property
    def stamp(self) -> str:
        """The form sends it back, so that an answer holds only for what the page showed."""
        handles = sorted(device.handle for device in self.devices)
        return digest(repr((self.player_id, self.plays, handles, self.keys.stamp, self.circles)))


def summary_of(visitor: Visitor) -> Summary:
    player_id = visitor.player_id
    return Summary(
        player_id,
        nicknames.nickname_of(player_id),
        count_plays(player_id),
        devices.devices_of(visitor),
        linking.keys_of(player_id),
        sorted(circle.name for circle in circles.circles_of(player_id)),
    )


def count_plays(player_id: int | None) -> int:
    return db.session.scalar(select(func.count()).where(Play.player_id == player_id, TOUCHED)) or 0
