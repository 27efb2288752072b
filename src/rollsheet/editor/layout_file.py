"""The one file that the editor may write: the one named on the command line."""

import hashlib
import os
import threading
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
    def __init__(self, layout: str | None) -> None:
        may_be_new = layout is not None and layout.lower().endswith(".toml")
        path = None if layout is None else user_path(layout) if may_be_new else layout_path(layout)
        self._path = path and written_to(path)  # what is read must be what Save replaces
        self._lock = threading.Lock()
        self.name = path.name if path else None
        self.can_save = layout is not None and not built_in_name(layout)
        # The only place where the layout's logo and fonts are looked for.
        self.folder = self._path.parent if self._path and self.can_save else None
        # Tells this file's unsaved work from another's, without giving the page a path.
        self.key = _version(os.fsencode(self._path) if self._path else b"")
        self._read()  # so that a folder or a huge file is refused before the page opens

    def open(self) -> dict[str, Any] | None:
        """The file as it is now; None if there is none yet, or an empty one."""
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
            if b"\r\n" in present and b"\r" not in content:  # a text that didn't come from it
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
        except RollsheetError as error:  # no Undo could bring it back
            raise RollsheetError(f"{error} Save won't replace it. {_INSTEAD}") from None
        is_own = found["version"] == version
        if overwrite or (is_own and not found["note"]):
            return None if is_own else found
        if is_own:
            raise AskFirstError(f"{found['note']} They will be saved as you see them, in UTF-8.")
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
