"""A device may have several players, and a player has a picture."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

_ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
# Nobody knows yet when a device was last used.
_FIRST_PLAYERS = """
    INSERT INTO device_players (device_id, tag, player_id, joined_at)
    SELECT id, 'first', player_id, created_at FROM devices
"""


def upgrade() -> None:
    op.create_table(
        "device_players",
        sa.Column(
            "device_id",
            sa.String(32),
            sa.ForeignKey("devices.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column(
            "player_id",
            _ROW_ID,
            sa.ForeignKey("players.id", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        sa.Column("tag", sa.String(16), nullable=False),
        sa.Column("joined_at", sa.DateTime, nullable=False),
        sa.Column("last_used_at", sa.DateTime),
    )
    op.execute(_FIRST_PLAYERS)
    op.drop_column("devices", "created_at")
    op.add_column("players", sa.Column("picture", sa.String(16), nullable=False, server_default=""))
