"""Device links and spare keys are one table. A key is a link with no expiry."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

_ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_KEYS = """
    INSERT INTO access_links (digest, player_id, created_at)
    SELECT digest, player_id, created_at FROM spare_keys
"""
# When a device link was made was not kept, and is never shown.
_DEVICE_LINKS = """
    INSERT INTO access_links (digest, player_id, created_at, expires_at, used_by)
    SELECT digest, player_id, expires_at, expires_at, used_by FROM invitations
"""


def upgrade() -> None:
    op.create_table(
        "access_links",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column(
            "player_id",
            _ROW_ID,
            sa.ForeignKey("players.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("expires_at", sa.DateTime, index=True),
        sa.Column("used_by", sa.String(32)),
    )
    op.execute(_KEYS)
    op.execute(_DEVICE_LINKS)
    op.drop_table("spare_keys")
    op.drop_table("invitations")
