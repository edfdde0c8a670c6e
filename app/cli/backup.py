"""`wishdeck backup`, `restore`, `move` and `rekey`: care of a database and its secret key."""

import shlex
from pathlib import Path
from typing import Any

import click

from app.cli.options import STORAGE, SiteCommand
from app.settings import Settings, SetupError, parse_database_url, write_once

_MOVED_SETTINGS = "postgres.env"


@click.command(cls=SiteCommand, params=[*STORAGE])
@click.argument("folder", type=click.Path(path_type=Path))
def backup(folder: Path, **options: Any) -> None:
    """Copy a live site and its secret key to a new FOLDER, which --data-dir can serve."""
    from app.records.db import backup, salvage

    settings = Settings(**options)
    key = _key_of_existing(settings)
    try:
        if folder.exists() and any(folder.iterdir()):
            raise SetupError(f"{folder} is not empty. Name a new folder for the backup.")
        salvage.mending(settings, lambda: backup.write_folder(settings.database_url, key, folder))
    except OSError as error:
        raise SetupError(f"Cannot write the backup to {folder} ({error.strerror}).") from error
    click.echo(f"Backed up the database and the secret key to {folder}")


@click.command(cls=SiteCommand, params=[*STORAGE])
@click.argument("folder", type=click.Path(path_type=Path), required=False)
@click.option("--salvage", is_flag=True, help="Save what can be read of the damaged database.")
def restore(folder: Path | None, salvage: bool, **options: Any) -> None:
    """Give a stopped site its latest backup, or the one in FOLDER. Its files are set aside."""
    from app.records.db import restoring

    settings = Settings(**options)
    if not settings.uses_sqlite:
        raise SetupError(
            "On PostgreSQL, restore into an empty database: with pg_restore, "
            "or with `wishdeck move --data-dir BACKUP URL`."
        )
    try:
        click.echo("\n".join(restoring.restore(settings, folder, salvage)))
    except OSError as error:
        raise SetupError(f"Cannot restore the database ({error}).") from error


@click.command(cls=SiteCommand, params=[*STORAGE])
@click.argument("url", envvar="WISHDECK_MOVE_TO")
def move(url: str, **options: Any) -> None:
    """Copy a stopped SQLite site to the empty PostgreSQL database at URL."""
    from app.records.db import backup, sqlite_file

    settings, target = Settings(**options), parse_database_url(url)
    if not settings.uses_sqlite or target.drivername == "sqlite":
        raise SetupError("A move goes from SQLite to PostgreSQL. For the way back, use backup.")
    key = _key_of_existing(settings)
    if sqlite_file.is_in_use(settings.sqlite_path):
        raise SetupError("The database is in use. Stop the server first, or moves would be lost.")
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


@click.command(cls=SiteCommand, params=[*STORAGE])
@click.option("--yes", is_flag=True, help="Do not ask first.")
def rekey(yes: bool, **options: Any) -> None:
    """Make a stopped site take the secret key given, or a new one, in place of a lost key."""
    from app.records.db import backup, schema, site_key

    settings = Settings(**options)
    _check_exists(settings)
    if not yes:
        click.confirm(
            "Under a new key no browser is recognised, so every player starts afresh. Nothing is "
            "deleted. Spare keys still work, and bring their histories back. The other histories "
            "open again if you go back to the old key. Go on?",
            abort=True,
        )
    key = settings.load_secret_key()
    with backup.opened(settings.database_url) as engine:
        schema.migrate(engine)
        is_new = site_key.replace(engine, key)
    verb = "now uses" if is_new else "already uses"
    click.echo(f"The database {verb} the secret key in {settings.secret_key_source}")


def _check_exists(settings: Settings) -> None:
    """A mistyped folder must not become a new, empty site with a new key."""
    from app.records.db.sqlite_file import has_content

    if settings.uses_sqlite and not has_content(file := settings.sqlite_path):
        raise SetupError(
            f"There is no database at {file}. Name its folder with --data-dir, "
            "or, if it is lost, run `wishdeck restore`."
        )


def _key_of_existing(settings: Settings) -> str:
    """A copy with the wrong key would open for nobody."""
    from app.records.db import backup, faults, site_key

    _check_exists(settings)
    if settings.uses_sqlite and not settings.has_secret_key:
        raise SetupError(f"There is no secret key in {settings.data_dir}: set WISHDECK_SECRET_KEY.")
    with (
        backup.opened(settings.database_url) as engine,
        faults.explained(engine),
        engine.connect() as connection,
    ):
        return site_key.checked(connection, settings)
