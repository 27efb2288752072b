"""The one file that the editor may read and write: the one named on the command line."""

import hashlib
import os
import threading
from typing import Any

from rollsheet import limits
from rollsheet.api.loading import built_in_name, layout_path
from rollsheet.editor.drafts import open_draft
from rollsheet.errors import RollsheetError
from rollsheet.files import exists, is_read_only, read_limited, user_path, write_whole, written_to


class ChangedOnDiskError(RollsheetError):
    pass


class Document:
    def __init__(self, layout: str | None) -> None:
        may_be_new = layout is not None and layout.lower().endswith(".toml")
        path = None if layout is None else user_path(layout) if may_be_new else layout_path(layout)
        self._path = path and written_to(path)  # what is read must be what Save replaces
        self._lock = threading.Lock()
        self.name = path.name if path else None
        self.can_save = layout is not None and not built_in_name(layout)
        # Tells this file's unsaved work from another's, without giving the page a path.
        self.key = _version(os.fsencode(self._path) if self._path else b"")
        self._read()  # so that a folder or a huge file is refused before the page opens

    def open(self) -> dict[str, Any] | None:
        """The file as it is now; None if there is none yet."""
        content = self._read()
        return None if content is None else self._described(content)

    def save(self, text: str, key: str, version: str | None, overwrite: bool) -> str:
        """Write the text, unless the file is no longer the version that the page opened."""
        if self._path is None or not self.can_save or key != self.key:
            raise RollsheetError("This page has no file to save to. Use Download layout instead.")
        if is_read_only(self._path):
            raise RollsheetError(f"{self.name} is read-only. Use Download layout instead.")
        with self._lock:
            present = self._read()
            if not overwrite and present is not None and _version(present) != version:
                raise ChangedOnDiskError(f"{self.name} holds something that this page hasn't read.")
            content = text.replace("\n", "\r\n" if b"\r\n" in (present or b"") else "\n").encode()
            write_whole(self._path, content)
        return _version(content)

    def _described(self, content: bytes) -> dict[str, Any]:
        opened = open_draft(content, str(self.name))
        # What could not be shown at all is not replaced without asking.
        return opened | {"version": None if opened["text"] is None else _version(content)}

    def _read(self) -> bytes | None:
        if self._path is None or not exists(self._path):
            return None
        return read_limited(self._path, limits.LAYOUT_BYTES, "a layout file")


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
