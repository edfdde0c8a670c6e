"""Players, their devices and their plays."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _owner() -> sa.Column[int]:
    return sa.Column(
        "player_id", ROW_ID, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False
    )


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", ROW_ID, primary_key=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("time_zone", sa.String(64), nullable=False),
        sa.Column("preferences", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        _owner(),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_devices_player_id", "devices", ["player_id"])
    op.create_table(
        "plays",
        sa.Column("id", ROW_ID, primary_key=True),
        _owner(),
        sa.Column("uid", sa.String(32), nullable=False),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("origin", sa.String(16), nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("cursor", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("last_click", sa.String(32)),
        sa.Column("undos", sa.Integer, nullable=False),
        sa.Column("restarts", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("saw_odds", sa.Boolean, nullable=False),
        sa.Column("seen_before", sa.Boolean, nullable=False),
        sa.Column("result", sa.String(16), nullable=False),
        sa.Column("given_up", sa.Boolean, nullable=False),
        sa.Column("cards_left", sa.Integer, nullable=False),
        sa.Column("clean_sweep", sa.Boolean, nullable=False),
        sa.Column("day", sa.Date),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("opened_at", sa.DateTime, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Column("finished_at", sa.DateTime),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_plays_uid", "plays", ["player_id", "uid"], unique=True)
    op.create_index("ix_plays_deal", "plays", ["player_id", "game", "number", "opened_at"])
    op.create_index("ix_plays_tally", "plays", ["player_id", "game", "result", "day"])
    op.create_index("ix_plays_started", "plays", ["player_id", "started_at"])
