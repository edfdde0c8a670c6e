"""What the database knows about the site that it serves."""

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from app.records.db.database import Base


class SiteKey(Base):
    """One row, by which the secret key is recognised. The key cannot be worked out from it."""

    __tablename__ = "site_key"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
