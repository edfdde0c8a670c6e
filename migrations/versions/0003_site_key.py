"""What the database knows of its secret key."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
