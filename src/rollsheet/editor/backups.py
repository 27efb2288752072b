"""A second copy of each tab's work, for when the browser's own is gone or is for another port."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from rollsheet.system.files import write_whole

Backup = dict[str, Any]

_SAVED_WORK_SECONDS = 30 * 24 * 60 * 60


class Backups:
    """Keeps the backups of one layout file, each as the page sent it."""

    def __init__(self, folder: Path, key: str) -> None:
        self._folder, self._key = folder, key

    def all(self) -> list[Backup]:
        """List those that can be read, the newest first."""
        found = [_read(path) for path in self._files(f"{self._key}.*.json")]
        return sorted(filter(None, found), key=lambda backup: backup["time"], reverse=True)

    def last_port(self) -> int | None:
        return next((backup.get("port") for backup in self.all()), None)

    def keep(self, tab: str, backup: Backup) -> None:
        with suppress(OSError):  # If this fails, write_whole says why.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(self._path(tab), json.dumps(backup).encode())

    def drop(self, tab: str, last_seen: int) -> None:
        """Delete a tab's backup, unless the tab has come back and worked on."""
        with suppress(OSError):
            if _read(self._path(tab)).get("time", last_seen) <= last_seen:
                self._path(tab).unlink()

    def drop_old(self) -> None:
        """Delete the old backups of every layout file. Unsaved work is kept for good."""
        for path in self._files("*.json"):
            with suppress(OSError):
                is_old = path.stat().st_mtime < time.time() - _SAVED_WORK_SECONDS
                if is_old and not _read(path).get("hasWork"):
                    path.unlink()

    def _path(self, tab: str) -> Path:
        return self._folder / f"{self._key}.{tab}.json"

    def _files(self, pattern: str) -> list[Path]:
        with suppress(OSError):
            return list(self._folder.glob(pattern))
        return []


def _read(path: Path) -> Backup:
    with suppress(OSError, ValueError):
        backup = json.loads(path.read_bytes())
        if isinstance(backup, dict) and isinstance(backup.get("time"), int):
            return backup
    return {}
