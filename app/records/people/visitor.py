"""Who is asking. There is no sign-up: a player is made when there is first something to keep."""

from collections.abc import Callable
from datetime import date

from sqlalchemy import bindparam, select, update
from sqlalchemy.exc import IntegrityError

from app.records.db.database import db, read_row
from app.records.db.models.people import Device, Player
from app.records.errors import Stale
from app.records.people import days
from app.records.people.preferences import Preferences

_PLAYER_OF_DEVICE = (
    select(Player.id, Player.time_zone, Player.preferences)
    .join(Device)
    .where(Device.id == bindparam("device"))
)


class Visitor:
    """A device, and the player it belongs to if it has one yet."""

    player_id: int | None
    zone: str
    preferences: Preferences

    def __init__(
        self, device_id: str, told_zone: str = "", admit: Callable[[], None] = lambda: None
    ) -> None:
        """`admit` is called before a new player is made, and may refuse by raising."""
        self.device_id = device_id
        self._admit = admit
        self._told_zone = told_zone if told_zone and days.is_zone(told_zone) else None
        self.reload()

    @property
    def today(self) -> date:
        return days.day_of(days.now(), self.zone)

    def reload(self) -> None:
        row = read_row(_PLAYER_OF_DEVICE, device=self.device_id)
        self.player_id, zone, stored = row or (None, days.DEFAULT_ZONE, None)
        self.zone = self._told_zone or (zone if days.is_zone(zone) else days.DEFAULT_ZONE)
        self.preferences = Preferences.from_json(stored)

    def lock(self) -> int:
        """The player's id, with their other writers held off until this transaction ends.

        A newcomer becomes a player first, in a transaction of its own, so call this before
        changing anything.
        """
        if self.player_id is None:
            self._enrol()
        # An UPDATE locks the row in PostgreSQL and takes the write lock in SQLite.
        touch = update(Player).where(Player.id == self.player_id).values(time_zone=self.zone)
        player_id: int | None = db.session.scalar(touch.returning(Player.id))
        if player_id is None:
            raise Stale  # Deleted, or merged into another player, since this request began.
        return player_id

    def save_preferences(self, changes: dict[str, object]) -> None:
        """Change the named preferences and keep the others."""
        player_id = self.lock()
        self.reload()
        merged = self.preferences.to_json()
        for name, value in changes.items():
            merged[name] = merged[name] | value if isinstance(value, dict) else value
        self.preferences = Preferences.from_json(merged)
        db.session.execute(
            update(Player)
            .where(Player.id == player_id)
            .values(preferences=self.preferences.to_json())
        )
        db.session.commit()

    def _enrol(self) -> None:
        self._admit()
        player = Player(created_at=days.now(), time_zone=self.zone)
        try:
            db.session.add(player)
            db.session.flush()
            db.session.add(Device(id=self.device_id, player_id=player.id, created_at=days.now()))
            db.session.commit()
        except IntegrityError:
            db.session.rollback()  # A racing request from the same device got there first.
        self.reload()
