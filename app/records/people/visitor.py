"""Who is asking. There is no sign-up: a player is made when there is first something to keep."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import String, bindparam, select, update
from sqlalchemy.exc import IntegrityError

from app.i18n import _
from app.records.db.database import db, read_row
from app.records.db.models.people import FIRST_TAG, Device, DevicePlayer, Player
from app.records.errors import Refused, Stale
from app.records.people import days
from app.records.people.preferences import Preferences

_TAG = bindparam("tag", type_=String)
#: The player with that tag, or for an empty tag the one who is playing.
PLAYER_OF_DEVICE = (
    select(Player.id, Player.time_zone, Player.preferences, DevicePlayer.tag)
    .select_from(Device)
    .join(DevicePlayer)
    .join(Player, Player.id == DevicePlayer.player_id)
    .where(Device.id == bindparam("device"))
    .where(
        (DevicePlayer.tag == _TAG) | ((_TAG == "") & (DevicePlayer.player_id == Device.player_id))
    )
)


class _Stored(NamedTuple):
    player_id: int | None
    zone: str
    preferences: Preferences


class Visitor:
    """A device, and one of its players if it has any yet. That is read when first needed."""

    def __init__(
        self,
        device_id: str,
        told_zone: str = "",
        admit: Callable[[], None] = lambda: None,
        tag: str = "",
    ) -> None:
        """`admit` is called before a new player is made, and may refuse by raising.

        `tag` names the player. Without it, the visitor is whoever is playing at the first read.
        """
        self.device_id = device_id
        self.tag = tag
        self.admit = admit
        #: Set while a click that had to wait for a connection is applied.
        self.clicked_at: datetime | None = None
        self._told_zone = told_zone if told_zone and days.is_zone(told_zone) else None
        self._stored: _Stored | None = None

    @property
    def player_id(self) -> int | None:
        return (self._stored or self.reload()).player_id

    @property
    def zone(self) -> str:
        return self._told_zone or (self._stored or self.reload()).zone

    @property
    def preferences(self) -> Preferences:
        return (self._stored or self.reload()).preferences

    @property
    def now(self) -> datetime:
        """When the visitor did what is being saved."""
        return self.clicked_at or days.now()

    @property
    def today(self) -> date:
        return days.day_of(self.now, self.zone)

    @property
    def likely_today(self) -> date:
        """Without a read. It can be wrong only for a browser that does not tell its zone."""
        return days.day_of(days.now(), self._told_zone or days.DEFAULT_ZONE)

    def reload(self) -> _Stored:
        return self.load(read_row(PLAYER_OF_DEVICE, device=self.device_id, tag=self.tag))

    def become(self, tag: str) -> None:
        """Become the device's player who has that tag. It is nobody if there is none."""
        self.tag, self._stored = tag, None

    def follow_device(self) -> None:
        """Become whoever is playing on the device now."""
        self.become("")
        self.reload()

    def load(self, row: Sequence[Any] | None) -> _Stored:
        """Take the columns of `PLAYER_OF_DEVICE`, which a larger query may have read."""
        player_id, zone, preferences, self.tag = row or (None, days.DEFAULT_ZONE, None, self.tag)
        zone = zone if days.is_zone(zone) else days.DEFAULT_ZONE
        self._stored = _Stored(player_id, zone, Preferences.from_json(preferences))
        return self._stored

    def lock(self) -> int:
        """The player's id, with their other writers held off until this transaction ends.

        A newcomer becomes a player first, in a transaction of its own, so call this before
        changing anything.
        """
        if self.player_id is None and self.tag in ("", FIRST_TAG):
            self._enrol()
        if self.player_id is None:
            raise Refused(
                _("This page’s player is not on this device any more. Please open the page again.")
            )
        # An UPDATE locks the row in PostgreSQL and takes the write lock in SQLite.
        touch = update(Player).where(Player.id == self.player_id).values(time_zone=self.zone)
        player_id: int | None = db.session.scalar(touch.returning(Player.id))
        if player_id is None:
            raise Stale  # Deleted, or merged into another player, since this request began.
        return player_id

    def save_preferences(self, changes: dict[str, object]) -> None:
        """Change the named preferences and keep the others."""
        player_id = self.lock()
        stored = self.reload()
        merged = stored.preferences.to_json()
        for name, value in changes.items():
            merged[name] = merged[name] | value if isinstance(value, dict) else value
        self._stored = stored._replace(preferences=Preferences.from_json(merged))
        db.session.execute(
            update(Player)
            .where(Player.id == player_id)
            .values(preferences=self.preferences.to_json())
        )
        db.session.commit()

    def _enrol(self) -> None:
        self.admit()
        now = days.now()
        player = Player(created_at=now, time_zone=self.zone)
        try:
            db.session.add(player)
            db.session.flush()
            db.session.add(Device(id=self.device_id, player_id=player.id))
            db.session.flush()
            row = {"device_id": self.device_id, "player_id": player.id, "tag": FIRST_TAG}
            db.session.add(DevicePlayer(**row, joined_at=now, last_used_at=now))
            db.session.commit()
        except IntegrityError:
            db.session.rollback()  # A racing request from the same device got there first.
        self.reload()
