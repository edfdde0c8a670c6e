"""One operation, one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.orm.exc import StaleDataError

from app.records.db.database import db
from app.records.errors import Stale


@contextmanager
def transaction() -> Iterator[None]:
    """Commit at the end, or write nothing. Losing a race on a revision raises `Stale`."""
    try:
        yield
        db.session.commit()
    except BaseException as error:
        db.session.rollback()
        if isinstance(error, StaleDataError):
            raise Stale from error
        raise
