"""Help that was shown, daily deals that were earned, and untouched deals that were no loss."""

from datetime import date, timedelta
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
HELP = ["undos", "restarts", "hints", "saw_odds", "seen_before", "was_shown"]
BATCH = 1000

plays = sa.table(
    "plays",
    *map(sa.column, ("id", "game", "number", "origin", "moves", "hints", "result", "day")),
    *map(sa.column, ("started_at", "finished_at", "done_on")),
    sa.column("given_up", sa.Boolean),
    sa.column("daily_on", sa.Date),
)


def upgrade() -> None:
    op.create_table(
        "shown_deals",
        sa.Column(
            "player_id", ROW_ID, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("family", sa.String(32), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("shown_at", sa.DateTime, nullable=False),
    )
    for table in ("plays", "shares"):
        op.add_column(
            table, sa.Column("was_shown", sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.add_column("plays", sa.Column("daily_on", sa.Date))
    op.add_column("plays", sa.Column("done_on", sa.Date))

    untouched = plays.update().where(plays.c.moves == "", plays.c.hints == 0)
    op.execute(untouched.values(result="unfinished", given_up=False, day=None, finished_at=None))
    _date_the_daily_deals()
    ended = plays.update().where(plays.c.daily_on.is_not(None), ~plays.c.given_up)
    op.execute(ended.values(done_on=plays.c.day))

    for name, columns in (
        ("ix_plays_figures", ["finished_at", "id", "result", "clean_sweep"]),
        ("ix_plays_luck", ["result", "number", "origin"]),
    ):
        op.drop_index(name, "plays")
        op.create_index(name, "plays", ["player_id", "game", *columns, *HELP])
    op.create_index(
        "ix_plays_daily", "plays", ["player_id", "daily_on", "done_on", "game", "result"]
    )


def _date_the_daily_deals() -> None:
    connection, last = op.get_bind(), 0
    some = (
        sa.select(plays.c.id, plays.c.game, plays.c.number, plays.c.started_at)
        .where(plays.c.origin == "daily", plays.c.id > sa.bindparam("last"))
        .order_by(plays.c.id)
        .limit(BATCH)
    )
    dating = plays.update().where(plays.c.id == sa.bindparam("play"))
    while rows := connection.execute(some, {"last": last}).all():
        dates = [{"play": id, "daily_on": _date_of(*deal)} for id, *deal in rows]
        connection.execute(dating, dates)
        last = rows[-1].id


def _date_of(game: str, number: int, started_at: object) -> date | None:
    """The day near the play's start that has this number in its frozen sequence."""
    try:
        started = date.fromisoformat(str(started_at)[:10])
        near = [started + timedelta(days=days) for days in (0, -1, 1, -2, -3)]
    except (ValueError, OverflowError):
        return None  # A damaged row is left as it is.
    for k in range(32):
        for day in near:
            digest = sha256(f"daily:{game}:{day.isoformat()}:{k}".encode()).digest()
            if int.from_bytes(digest, "big") % 999_999_999 + 1 == number:
                return day
    return None
