"""A play remembers each page's last click, so that one that comes late is not a second game."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("plays", sa.Column("receipts", sa.Text(), nullable=True))
