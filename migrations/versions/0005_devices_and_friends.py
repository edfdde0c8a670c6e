"""Devices that can be told apart, merges that resume, and friends' results."""

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    pass
