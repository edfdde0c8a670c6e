"""A circle's old links, what its members have yet to see, and room for names in any script."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

ROW_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")

_NAMES = {
    "players": "nickname",
    "shares": "nickname",
    "friend_results": "nickname",
    "circles": "name",
}
# Nothing from before the upgrade is news.
_NOTE_SEEN = """
    UPDATE members SET seen_until = (
        SELECT max(shared_at) FROM circle_shares WHERE circle_id = members.circle_id
    )
"""


def upgrade() -> None:
    op.create_table(
        "old_circle_links",
        sa.Column("token", sa.String(32), primary_key=True),
        sa.Column(
            "circle_id",
            ROW_ID,
            sa.ForeignKey("circles.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
    )
    op.add_column("members", sa.Column("seen_until", sa.DateTime))
    op.execute(_NOTE_SEEN)
    op.add_column(
        "reactions", sa.Column("is_news", sa.Boolean, nullable=False, server_default=sa.false())
    )
    if op.get_bind().dialect.name != "sqlite":  # SQLite holds text of any length in any column.
        for table, column in _NAMES.items():
            op.alter_column(table, column, type_=sa.Text)
