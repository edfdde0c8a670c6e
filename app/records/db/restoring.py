"""Putting a sound database in the place of a stopped SQLite site's. Nothing is deleted."""

import shlex
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from app.records.db import backup, daily_backups, faults, salvage, site_lock, sqlite_file
from app.settings import DATABASE_FILE, KEY_FILE, Settings, SetupError, write_once


def restore(settings: Settings, folder: Path | None, salvages: bool) -> list[str]:
    """From the folder given, else the latest sound backup, else by salvage. Says what it did."""
    file = settings.sqlite_path
    if folder and not sqlite_file.has_content(folder / DATABASE_FILE):
        raise SetupError(f"{folder} is not a backup: it has no {DATABASE_FILE}.")
    backups = [folder] if folder else daily_backups.newest_first(settings)
    if not backups and not sqlite_file.has_content(file):
        raise SetupError(
            f"There is no database at {file}, and no backup in {daily_backups.folder_of(settings)}."
            " Check --data-dir, or name a backup: `wishdeck restore FOLDER`."
        )
    with (
        _data_dir_on_trial(settings),
        site_lock.held(settings, site_lock.RESTORING),
        tempfile.TemporaryDirectory(dir=file.parent, prefix=".restoring-") as drafts,
    ):
        if sqlite_file.has_content(file) and sqlite_file.is_in_use(file):
            raise SetupError("The database is in use. Stop the other Wishdeck first.")
        if folder and salvages:
            return list(_salvage(settings, folder / DATABASE_FILE, folder, Path(drafts)))
        if not folder and not salvages and not _is_sound(file) and salvage.mend(file):
            return ["Only a cache or an index was damaged. It is mended, and no game was lost."]
        said = []
        for source in [] if salvages else backups:
            if _is_sound(draft := _copy(source / DATABASE_FILE, Path(drafts))):
                said.append(f"Restored {source}. Games in it: {_games_in(draft):,}.")
                return [*said, *_put_in_place(settings, draft, source)]
            said.append(f"The backup {source} is damaged.")
        if folder:
            raise SetupError(f"{said[0]} To save what is left: `wishdeck restore --salvage FOLDER`")
        if not salvages and _is_sound(file):
            return [*said, "There is no backup to restore, and the database is not damaged."]
        return [*said, *_salvage(settings, file, None, Path(drafts))]


@contextmanager
def _data_dir_on_trial(settings: Settings) -> Iterator[None]:
    """A folder that was made for a restore goes again if nothing was put in it."""
    is_new = not settings.data_dir.exists()
    settings.prepare_data_dir()
    try:
        yield
    finally:
        if is_new and not (settings.data_dir / DATABASE_FILE).exists():
            with suppress(OSError):
                (settings.data_dir / f"{DATABASE_FILE}-lock").unlink(missing_ok=True)
                settings.data_dir.rmdir()


def _salvage(settings: Settings, file: Path, folder: Path | None, drafts: Path) -> Iterator[str]:
    try:
        is_whole = salvage.salvage(_copy(file, drafts), draft := drafts / "salvaged")
    except (sqlite3.Error, FileNotFoundError) as error:
        raise SetupError(
            f"Nothing can be salvaged from {file} ({error}), and nothing was changed. "
            "If you have a backup elsewhere, name it: `wishdeck restore FOLDER`."
        ) from error
    loss = "Nothing was lost." if is_whole else "What could not be read is left out."
    yield f"Salvaged {file}. Games saved: {_games_in(draft):,}. {loss}"
    yield from _put_in_place(settings, draft, folder)


def _put_in_place(settings: Settings, draft: Path, source: Path | None) -> Iterator[str]:
    file, key = settings.sqlite_path, settings.data_dir / KEY_FILE
    old = [path for end in ("", "-wal", "-shm") if (path := Path(f"{file}{end}")).exists()]
    prefix = f"set-aside-{datetime.now(UTC):%Y-%m-%d}-"
    backup.flush(draft)
    if old:
        aside = Path(tempfile.mkdtemp(dir=file.parent, prefix=prefix))
        for path in old:
            path.rename(aside / path.name.replace(file.name, DATABASE_FILE))
        if key.exists():
            shutil.copy(key, aside)
        yield f"The files that were there are now in {aside}"
        if source:
            options = ["--salvage", str(aside), "--data-dir", str(settings.data_dir)]
            options += ["--database", settings.database] if settings.database else []
            yield (
                "They may hold later games. To use what can be read of them instead, run "
                f"`wishdeck restore {shlex.join(options)}`"
            )
    draft.rename(file)
    if source and not settings.secret_key and sqlite_file.has_content(source / KEY_FILE):
        text = (source / KEY_FILE).read_text(encoding="utf-8").strip()
        key.unlink(missing_ok=True)
        write_once(key, text)


def _copy(file: Path, drafts: Path) -> Path:
    """A private copy with its log, because SQLite may write to what it opens."""
    copy = Path(tempfile.mkdtemp(dir=drafts), DATABASE_FILE)
    copy.touch(mode=0o600)
    shutil.copyfile(file, copy)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{file}-wal", f"{copy}-wal")
    return copy


def _is_sound(file: Path) -> bool:
    with suppress(faults.DamagedDatabase):
        if sqlite_file.has_content(file):
            backup.verify(file)
            return True
    return False


def _games_in(file: Path) -> int:
    with closing(sqlite3.connect(file)) as connection:
        return int(connection.execute("SELECT count(*) FROM plays").fetchone()[0])
