"""`wishdeck backup` and `wishdeck move`. Both carry the secret key, every player's way in."""

import shlex
import tempfile
from pathlib import Path
from typing import Any

import click

from app.cli.options import STORAGE, SiteCommand
from app.settings import (
    DATABASE_FILE,
    KEY_FILE,
    Settings,
    SetupError,
    parse_database_url,
    write_once,
)

_MOVED_SETTINGS = "postgres.env"


@click.command(cls=SiteCommand, params=[*STORAGE])
@click.argument("folder", type=click.Path(path_type=Path))
def backup(folder: Path, **options: Any) -> None:
    """Copy a live site and its secret key to a new FOLDER, which --data-dir can serve."""
    from app.records.db import backup

    settings = Settings(**options)
    key = _key_of_existing(settings)
    try:
        if folder.exists() and any(folder.iterdir()):
            raise SetupError(f"{folder} is not empty. Name a new folder for the backup.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The database gets its name last, so that a backup cut short never looks whole.
        with tempfile.TemporaryDirectory(dir=folder) as drafts:
            draft = Path(drafts, DATABASE_FILE)
            draft.touch(mode=0o600)
            backup.back_up(settings.database_url, draft)
            write_once(folder / KEY_FILE, key)
            draft.rename(folder / DATABASE_FILE)
    except OSError as error:
        raise SetupError(f"Cannot write the backup to {folder} ({error.strerror}).") from error
    click.echo(f"Backed up the database and the secret key to {folder}")


@click.command(cls=SiteCommand, params=[*STORAGE])
@click.argument("url", envvar="WISHDECK_MOVE_TO")
def move(url: str, **options: Any) -> None:
    """Copy a stopped SQLite site to the empty PostgreSQL database at URL."""
    from app.records.db import backup

    settings, target = Settings(**options), parse_database_url(url)
    if not settings.uses_sqlite or target.drivername == "sqlite":
        raise SetupError("A move goes from SQLite to PostgreSQL. For the way back, use backup.")
    key = _key_of_existing(settings)
    settings.prepare_data_dir()
    counts = backup.copy_site(settings.database_url, target)

    # In a private file, because a terminal's text tends to end up in logs.
    file = settings.data_dir / _MOVED_SETTINGS
    file.unlink(missing_ok=True)
    write_once(
        file, f"WISHDECK_DATABASE={shlex.quote(url)}\nWISHDECK_SECRET_KEY={shlex.quote(key)}"
    )
    click.echo("Moved " + ", ".join(f"{table}: {rows:,}" for table, rows in counts.items()))
    click.echo(f"Give every server the database and the secret key, which are in {file}")


def _key_of_existing(settings: Settings) -> str:
    """A mistyped folder must not become a new, empty site with a new key."""
    if settings.uses_sqlite:
        if not Path(file := settings.database_url.database or "").is_file():
            raise SetupError(f"There is no database at {file}. Name its folder with --data-dir.")
        if not (settings.secret_key or (settings.data_dir / KEY_FILE).exists()):
            raise SetupError(
                f"There is no secret key in {settings.data_dir}: set WISHDECK_SECRET_KEY."
            )
    return settings.load_secret_key()
