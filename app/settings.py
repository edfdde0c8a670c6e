"""What the person running Wishdeck can set."""

import os
import secrets
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL


def default_data_dir() -> Path:
    return user_data_path("wishdeck", appauthor=False)


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    data_dir: Path = field(default_factory=default_data_dir)
    database: str | None = field(default=None, repr=False)
    secret_key: str | None = field(default=None, repr=False)

    most_request_bytes: int = 64 * 1024
    most_import_bytes: int = 32 * 1024 * 1024
    # For each address, which a whole school may share.
    clicks_per_minute: int = 12_000
    searches_per_minute: int = 1200
    new_players_per_hour: int = 2000
    imports_per_hour: int = 120

    @property
    def database_url(self) -> str:
        file = self.data_dir.absolute() / "wishdeck.sqlite3"
        return self.database or URL.create("sqlite", database=str(file)).render_as_string()

    def load_secret_key(self) -> str:
        """The key that signs cookies: the one given, else the one kept in the data folder."""
        if self.secret_key:
            return self.secret_key
        path = self.data_dir / "secret-key"
        if not path.exists():
            _write_once(path, secrets.token_hex(32))
        return path.read_text(encoding="utf-8").strip()


def _write_once(path: Path, text: str) -> None:
    """Readable by its owner alone, and whole or absent even if several processes start at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        file.write(text + "\n")
        file.flush()
        os.fsync(descriptor)
    try:
        os.link(draft, path)
    except FileExistsError:
        pass
    except OSError:  # A file system without hard links.
        Path(draft).replace(path)
    Path(draft).unlink(missing_ok=True)
