"""How a player came by a deal."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "handouts",
        sa.Column(
            "player_id", ROW_ID, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("handed_at", sa.DateTime, nullable=False),
        sa.Column("origin", sa.String(16)),
        sa.Column("is_substitute", sa.Boolean),
        sa.Column("left_game", sa.String(32)),
        sa.Column("left_number", sa.Integer),
        sa.Column("friend", sa.String(32)),
    )
