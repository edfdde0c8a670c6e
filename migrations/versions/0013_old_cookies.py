"""A browser's second ids are no longer devices, but its older cookies still lead to it."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

# An alias whose device has gone is that browser's only row, so it stays as a device.
_MOVE_ALIASES = """
    INSERT INTO old_cookies (id, device_id)
    SELECT second.id, device.id FROM devices AS second JOIN devices AS device
    ON device.id = second.alias_of AND device.player_id = second.player_id
"""


def upgrade() -> None:
    op.create_table(
        "old_cookies",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column(
            "device_id",
            sa.String(32),
            sa.ForeignKey("devices.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
    )
    op.execute(_MOVE_ALIASES)
    op.execute("DELETE FROM devices WHERE id IN (SELECT id FROM old_cookies)")
    op.drop_column("devices", "alias_of")
