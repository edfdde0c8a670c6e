"""Help that was shown, and daily deals that were earned."""

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    pass
