"""What the person running Wishdeck can set. The command's options explain each one."""

import os
import secrets
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from app.engine import MAX_MOVES

if TYPE_CHECKING:
    from sqlalchemy import URL

DATABASE_FILE = "wishdeck.sqlite3"
KEY_FILE = "secret-key"
SHORTEST_KEY = 16

_DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "postgresql+psycopg": "postgresql+psycopg",
}


class SetupError(Exception):
    """Something that the person running Wishdeck must put right, said in one line."""


def default_data_dir() -> Path:
    return user_data_path("wishdeck", appauthor=False)


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    data_dir: Path = field(default_factory=default_data_dir)
    database: str | None = field(default=None, repr=False)
    secret_key: str | None = field(default=None, repr=False)

    public_url: str | None = None
    trusted_proxy: str | None = None
    proxy_count: int = 1
    threads: int = 4
    connections: int = 1000
    log_requests: bool = False
    keep_backups: int = 7

    max_request_bytes: int = 64 * 1024
    max_import_bytes: int = 32_000_000
    max_moves: int = MAX_MOVES
    # For each address, which a whole school may share.
    clicks_per_minute: int = 12_000
    searches_per_minute: int = 1200
    new_players_per_hour: int = 2000
    imports_per_hour: int = 120
    circles_per_hour: int = 120

    @property
    def database_url(self) -> "URL":
        if self.database:
            return parse_database_url(self.database)
        file = self.data_dir.absolute() / DATABASE_FILE
        return parse_database_url(f"sqlite:///{DATABASE_FILE}").set(database=str(file))

    @property
    def uses_sqlite(self) -> bool:
        return self.database_url.drivername == "sqlite"

    @property
    def sqlite_path(self) -> Path:
        return Path(self.database_url.database or "")

    @property
    def has_secret_key(self) -> bool:
        return bool(self.secret_key) or (self.data_dir / KEY_FILE).exists()

    @property
    def overrides_kept_key(self) -> bool:
        is_kept = (self.data_dir / KEY_FILE).exists()
        return bool(self.secret_key) and is_kept and self.secret_key != self._kept_key()

    @property
    def secret_key_source(self) -> str:
        return "WISHDECK_SECRET_KEY" if self.secret_key else str(self.data_dir / KEY_FILE)

    def prepare_data_dir(self) -> None:
        """Make the data folder, if anything is to be kept there."""
        if self.database and (self.secret_key or not self.uses_sqlite):
            return
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.data_dir).close()
        except OSError as error:
            raise SetupError(
                f"Cannot write to the data folder {self.data_dir} ({error.strerror}). "
                "Choose another with --data-dir."
            ) from error

    def load_secret_key(self) -> str:
        """The key that signs cookies: the one given, else the one kept in the data folder."""
        key = self.secret_key or self._kept_key()
        if len(key) < SHORTEST_KEY:
            fault = f"is shorter than {SHORTEST_KEY} characters" if key else "is empty"
            raise SetupError(
                f"The secret key in {self.secret_key_source} {fault}. Restore it from a backup, "
                "or remove it and run `wishdeck rekey`."
            )
        return key

    def _kept_key(self) -> str:
        if not self.uses_sqlite:
            raise SetupError(
                "PostgreSQL needs a secret key, the same for every process: set "
                "WISHDECK_SECRET_KEY, for a new site to the output of `openssl rand -hex 32`."
            )
        path = self.data_dir / KEY_FILE
        try:
            if not path.exists():
                write_once(path, secrets.token_hex(32))
            return path.read_text(encoding="utf-8", errors="replace").strip()
        except OSError as error:
            raise SetupError(f"Cannot use the secret key in {path} ({error.strerror}).") from error


def parse_database_url(text: str) -> "URL":
    # Imported late: every search worker imports the command, and would grow by 20 MB.
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.drivername])
    except (ArgumentError, KeyError, ValueError):
        url = None
    if url is None or (url.drivername == "sqlite" and url.database in (None, "", ":memory:")):
        # The text is not repeated, because it may hold a password.
        raise SetupError("The database must be postgresql://USER@HOST/NAME or sqlite:///FILE.")
    return url


def write_once(path: Path, text: str) -> None:
    """Readable by its owner alone, and whole or absent even if several processes start at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    try:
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
    finally:
        Path(draft).unlink(missing_ok=True)
