"""Devices that can be told apart, merges that resume, and friends' results."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
COUNTS = ("number", "cursor", "undos", "restarts", "hints", "cards_left", "go")
FLAGS = ("saw_odds", "seen_before", "was_shown", "given_up", "clean_sweep")

NUMBER_THE_GOES = """
UPDATE shares SET go = 1 + (
    SELECT count(*) FROM plays shared JOIN plays earlier USING (player_id, game, number)
    WHERE shared.id = shares.play_id
    AND (earlier.started_at, earlier.id) < (shared.started_at, shared.id)
    AND (earlier.moves <> '' OR earlier.hints > 0)
)
"""


def upgrade() -> None:
    op.add_column("devices", sa.Column("kind", sa.String(40)))
    op.add_column("invitations", sa.Column("used_by", sa.String(32)))
    op.add_column("imports", sa.Column("upload", sa.String(64)))
    op.create_table(
        "departures",
        sa.Column(
            "player_id",
            ROW_ID,
            sa.ForeignKey("players.id", ondelete="CASCADE"),
            primary_key=True,
            autoincrement=False,
        ),
        sa.Column("heir_id", ROW_ID, sa.ForeignKey("players.id", ondelete="SET NULL")),
    )

    op.add_column("shares", sa.Column("go", sa.Integer, nullable=False, server_default="1"))
    op.add_column("shares", sa.Column("nickname", sa.String(20), nullable=False, server_default=""))
    op.execute(NUMBER_THE_GOES)
    op.create_table(
        "friend_results",
        sa.Column("id", ROW_ID, primary_key=True),
        sa.Column(
            "token",
            sa.String(32),
            sa.ForeignKey("shares.token", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("play_id", ROW_ID, sa.ForeignKey("plays.id", ondelete="CASCADE"), nullable=False),
        sa.Column("nickname", sa.String(20), nullable=False),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("result", sa.String(16), nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in COUNTS),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in FLAGS),
        sqlite_autoincrement=True,
    )
    for column in ("token", "play_id"):
        op.create_index(f"ix_friend_results_{column}", "friend_results", [column])
