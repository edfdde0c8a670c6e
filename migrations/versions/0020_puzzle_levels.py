"""A try at a new puzzle remembers its game and its turn, from which the player's level follows."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("puzzle_tries", sa.Column("game", sa.String(32), nullable=True))
    op.add_column("puzzle_tries", sa.Column("turn", sa.Integer(), nullable=True))
