"""A device's kind is two names, such as "Safari/iPhone", and no longer an English phrase."""

from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.execute("UPDATE devices SET kind = replace(replace(kind, ' on ', '/'), ' or iPad', '')")
