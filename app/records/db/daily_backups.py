"""An SQLite site's own backups: a whole data folder for each day, named by its date in UTC."""

import errno
import shutil
from datetime import UTC, datetime
from pathlib import Path

from app.records.db import backup, site_lock
from app.settings import DATABASE_FILE, Settings

#: A backup leaves so much free, and as much again as the database takes.
SPARE_BYTES = 50 * 2**20
_DRAFT = ".unfinished"


def folder_of(settings: Settings) -> Path:
    """Databases that the host names may share a data folder, so each has its backups beside it."""
    if settings.database:
        return Path(f"{settings.database_url.database}-backups")
    return settings.data_dir / "backups"


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def newest_first(settings: Settings) -> list[Path]:
    """One that a wrong clock dated in the future counts as old."""
    files = folder_of(settings).glob(f"{'[0-9]' * 4}-[0-9][0-9]-[0-9][0-9]/{DATABASE_FILE}")
    folders = (file.parent for file in files)
    return sorted(folders, key=lambda folder: (folder.name <= today(), folder.name), reverse=True)


def make(settings: Settings, key: str) -> None:
    """Make today's, unless it is there. Old ones go only once the database has proved sound."""
    folder = folder_of(settings) / today()
    with site_lock.held(settings, site_lock.BACKING_UP):
        if (folder / DATABASE_FILE).exists():
            return
        folder.parent.mkdir(mode=0o700, exist_ok=True)
        draft = folder.with_name(_DRAFT)
        shutil.rmtree(draft, ignore_errors=True)
        _make_room(settings)
        try:
            backup.write_folder(settings.database_url, key, draft)
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        for old in newest_first(settings)[settings.keep_backups :]:
            _remove(old)


def _make_room(settings: Settings) -> None:
    """On a small disk, fewer are kept. The newest stays until there is a newer one."""
    file = settings.sqlite_path
    lacking = 2 * file.stat().st_size + SPARE_BYTES - shutil.disk_usage(folder_of(settings)).free
    if lacking <= 0:
        return
    older = {old: (old / DATABASE_FILE).stat().st_size for old in newest_first(settings)[1:]}
    if sum(older.values()) < lacking:
        raise OSError(errno.ENOSPC, "the disk is nearly full")
    backup.verify(file)
    while lacking > 0:
        oldest, size = older.popitem()
        _remove(oldest)
        lacking -= size


def _remove(folder: Path) -> None:
    """It loses its date first, so that half of it is never taken for a backup."""
    shutil.rmtree(folder.rename(folder.with_name(_DRAFT)))
