"""A database knows its secret key, because under any other no player's cookie would open."""

import hmac
import logging
import secrets

from sqlalchemy import Connection, Engine, delete, insert, inspect, select

from app.records.db import batching, schema
from app.records.db.database import db
from app.records.db.models.people import Device
from app.records.db.models.site import SiteKey
from app.settings import KEY_FILE, Settings, SetupError

_WAY_ON = "If it is truly lost, `wishdeck rekey` takes a new one, and every player starts afresh."
_TWO_KEYS = (
    "WISHDECK_SECRET_KEY differs from %s, and players are known by only one of them. "
    "Remove the other."
)
_log = logging.getLogger(__name__)


def settle(engine: Engine, settings: Settings) -> str:
    """The site's key. A database that knows none yet learns it, unless there are two."""
    with schema.exclusive(engine) as connection:
        key = checked(connection, settings)
        if _known_digest(connection) is not None:
            return key
        if _has_devices(connection) and settings.overrides_kept_key:
            _log.warning(_TWO_KEYS, settings.data_dir / KEY_FILE)
        else:
            connection.execute(insert(SiteKey).values(digest=_digest(key)))
    return key


def checked(connection: Connection, settings: Settings) -> str:
    """The key that the settings give, if the database has no reason to doubt it."""
    known = _known_digest(connection)
    if not settings.has_secret_key and (known or _has_devices(connection)):
        raise SetupError(
            f"The secret key is missing. Put back {settings.data_dir / KEY_FILE}, "
            f"or set WISHDECK_SECRET_KEY. {_WAY_ON}"
        )
    key = settings.load_secret_key()
    if known and known != _digest(key):
        raise SetupError(
            f"The secret key in {settings.secret_key_source} is not this database's. "
            f"Put the right one back. {_WAY_ON}"
        )
    return key


def replace(engine: Engine, key: str) -> bool:
    """Returns whether the database knew another key, or none."""
    with schema.exclusive(engine) as connection:
        known = _known_digest(connection)
        connection.execute(delete(SiteKey))
        connection.execute(insert(SiteKey).values(digest=_digest(key)))
    return known != _digest(key)


def try_a_write() -> None:
    """Commit a change that leaves nothing behind. It raises whatever saving a move would."""
    digest = secrets.token_hex(32)
    with batching.turn():
        db.session.execute(insert(SiteKey).values(digest=digest))
        db.session.execute(delete(SiteKey).filter_by(digest=digest))


def _has_devices(connection: Connection) -> bool:
    return connection.scalar(select(Device.id).limit(1)) is not None


def _known_digest(connection: Connection) -> str | None:
    # A backup is made before an upgrade, so it may meet a database without the table.
    has_table = inspect(connection).has_table(SiteKey.__tablename__)
    return connection.scalar(select(SiteKey.digest)) if has_table else None


def _digest(key: str) -> str:
    return hmac.new(key.encode(), b"wishdeck site key", "sha256").hexdigest()
