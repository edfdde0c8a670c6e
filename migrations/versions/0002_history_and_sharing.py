"""Shared results, verdicts, links for other devices, and imports."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
HELP = ["undos", "restarts", "hints", "saw_odds", "seen_before"]


def _belongs_to(name: str, table: str) -> sa.Column[int]:
    return sa.Column(name, ROW_ID, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False)


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]


def _flags(*names: str) -> list[sa.Column[bool]]:
    return [sa.Column(name, sa.Boolean, nullable=False) for name in names]


def upgrade() -> None:
    for name, columns in (
        ("ix_plays_figures", ["finished_at", "id", "result", "clean_sweep"]),
        ("ix_plays_luck", ["result", "number", "origin"]),
    ):
        op.create_index(name, "plays", ["player_id", "game", *columns, *HELP])
    op.create_table(
        "shares",
        sa.Column("token", sa.String(32), primary_key=True),
        _belongs_to("play_id", "plays"),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("result", sa.String(16), nullable=False),
        *_counts("number", "cursor", "undos", "restarts", "hints", "cards_left"),
        *_flags("saw_odds", "seen_before", "given_up", "clean_sweep"),
    )
    op.create_index("ix_shares_play_id", "shares", ["play_id"])
    op.create_table(
        "verdicts",
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("verdict", sa.String(16), nullable=False),
        sa.Column("chance", sa.Double),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "invitations",
        sa.Column("digest", sa.String(64), primary_key=True),
        _belongs_to("player_id", "players"),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_invitations_player_id", "invitations", ["player_id"])
    op.create_table(
        "imports",
        sa.Column("id", ROW_ID, primary_key=True),
        _belongs_to("player_id", "players"),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("total", sa.Integer),
        sa.Column("preferences", sa.JSON, nullable=False),
        sa.Column("first_damage", sa.Text),
        *_counts("checked", "damaged", "added", "updated", "known"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_imports_player_id", "imports", ["player_id"])
    op.create_table(
        "import_batches",
        _belongs_to("import_id", "imports"),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("plays", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("import_id", "position"),
    )
