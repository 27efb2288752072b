"""The one file that the editor may write: the one named on the command line."""

import hashlib
import os
import threading
from pathlib import Path
from typing import Any

from rollsheet import limits
from rollsheet.api.load import built_in_name, layout_path
from rollsheet.editor.drafts import open_draft
from rollsheet.errors import RollsheetError
from rollsheet.system.files import (
    exists,
    is_read_only,
    read_limited,
    user_path,
    write_whole,
    written_to,
)

_INSTEAD = "Use Download layout instead."


class AskFirstError(RollsheetError):
    """Saving would replace something that the person may not know is there."""


class LayoutFile:
    def __init__(self, layout: str | None, chosen_fonts: Path | None = None) -> None:
        """The website has no file, but it has a folder of the fonts that were chosen there."""
        if layout is None:
            path = None
        elif layout.lower().endswith(".toml"):  # It need not exist yet.
            path = user_path(layout)
        else:
            path = layout_path(layout)
        self._path = written_to(path) if path else None  # What is read must be what Save replaces.
        self._lock = threading.Lock()
        self.name = path.name if path else None
        self.can_save = layout is not None and not built_in_name(layout)
        # The layout's logo and fonts are looked for only here.
        self.folder = self._path.parent if self._path and self.can_save else chosen_fonts
        # The key tells this file's unsaved work from another's, without giving the page a path.
        self.key = _version(os.fsencode(self._path) if self._path else b"")
        self._read()  # This refuses a folder or a huge file before the page opens.

    def open(self) -> dict[str, Any] | None:
        """Read the file as it is now. Give None if it is empty, or doesn't exist yet."""
        content = self._read()
        return self._described(content) if content else None

    def version(self) -> str | None:
        content = self._read()
        return _version(content) if content else None

    def save(self, text: str, key: str, version: str | None, overwrite: bool) -> dict[str, Any]:
        """Write the text. `version` is that of the file which the text came from, if it did.

        Anything else is replaced only with `overwrite`, and is then handed back for Undo.
        """
        if self._path is None or not self.can_save or key != self.key:
            raise RollsheetError(f"This page has no file to save to. {_INSTEAD}")
        if is_read_only(self._path):
            raise RollsheetError(f"{self.name} is read-only. {_INSTEAD}")
        with self._lock:
            present = self._read()
            content = text.encode()
            if b"\r\n" in present and b"\r" not in content:  # Keep the file's line endings.
                content = content.replace(b"\n", b"\r\n")
            replaced = None
            if present and present != content:
                replaced = self._to_be_replaced(present, version, overwrite)
            write_whole(self._path, content)
        return {"text": text, "version": _version(content), "replaced": replaced}

    def _to_be_replaced(
        self, present: bytes, version: str | None, overwrite: bool
    ) -> dict[str, Any] | None:
        try:
            found = self._described(present)
        except RollsheetError as error:  # No Undo could bring it back.
            raise RollsheetError(f"{error} Save won't replace it. {_INSTEAD}") from None
        if found["version"] == version:
            if found["note"] and not overwrite:
                advice = "They will be saved as you see them, in UTF-8."
                raise AskFirstError(f"{found['note']} {advice}")
            return None
        if overwrite:
            return found
        if version is None:
            raise AskFirstError(f"This layout didn't come from {self.name}.")
        raise AskFirstError(f"{self.name} has changed since this layout came from it.")

    def _described(self, content: bytes) -> dict[str, Any]:
        return open_draft(content, str(self.name)) | {"version": _version(content)}

    def _read(self) -> bytes:
        if self._path is None or not exists(self._path):
            return b""
        return read_limited(self._path, limits.LAYOUT_BYTES, "a layout file")


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
