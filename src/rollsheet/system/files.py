"""Reading users' files within a limit, and writing so that nothing is ever lost."""

import glob
import io
import os
import re
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, BinaryIO, NamedTuple, Self, TypeGuard

from rollsheet.errors import RollsheetError
from rollsheet.limits import MEGABYTE

StrPath = str | os.PathLike[str]

_ANOTHER_FOLDER = "Choose a folder that you can write in."
_CLOSE_IT = "If it is open in another program, close it there, or choose another name."
_MORE_SPACE = "Free some space, or choose another folder."


def is_path(value: object) -> TypeGuard[StrPath]:
    return isinstance(value, str | os.PathLike) and isinstance(os.fspath(value), str)


def user_path(name: StrPath) -> Path:
    """Make a path, and expand its `~`, which shells don't do on Windows or within quotes."""
    return Path(_expand_home(os.fspath(name)))


def matching(name: StrPath) -> list[str]:
    """List the files that a name with wildcards matches, or the name itself if none does."""
    pattern = _expand_home(os.fspath(name))
    if "\0" in pattern or exists(Path(pattern)):
        return [pattern]
    # In "class [2026]/*.pdf" the brackets are part of a name.
    found = glob.glob(pattern) or glob.glob(pattern.replace("[", "[[]"))  # noqa: PTH207
    return sorted(found) or [pattern]


def _expand_home(name: str) -> str:
    # Leave "~draft.pdf" alone. Windows would take it for the home of a user called "draft.pdf".
    is_home = "\0" not in name and re.match(r"~($|[^/\\]*[/\\])", name)
    return os.path.expanduser(name) if is_home else name  # noqa: PTH111


def written_to(path: Path) -> Path:
    """Find the file that `write_whole` would replace. It follows links, so they stay links."""
    if "\0" in str(path):
        raise RollsheetError(f"{str(path)!r}: can't write this file: no name may hold a null byte.")
    try:
        os.fsencode(path)
    except UnicodeEncodeError as error:
        raise RollsheetError(
            f"{path}: can't write this file: names on this computer are set to {error.encoding}, "
            "which lacks one of its characters. Set the variable PYTHONUTF8=1, or choose another "
            "name."
        ) from None
    return Path(os.path.realpath(path))


def is_read_only(path: Path) -> bool:
    """Check the file's read-only mark, which replacing it by a rename would ignore."""
    return exists(path) and not path.stat().st_mode & stat.S_IWUSR


def require_writable(path: Path) -> None:
    """Refuse now a place that `write_whole` would refuse after the work."""
    target = written_to(path)
    nearest_folder = next((folder for folder in target.parents if exists(folder)), target.parent)
    trial = _temporary_file_in(nearest_folder)
    try:
        with _explaining(path, _ANOTHER_FOLDER):
            trial.touch(exist_ok=False)
            with suppress(FileNotFoundError):
                target.stat()  # fails for a name that is too long
    finally:
        with suppress(OSError):
            trial.unlink()


def read_limited(path: Path, limit: int, kind: str) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise RollsheetError(f"{path}: this is a folder. Name {kind} in it.")
        if status.st_size > limit:
            raise too_large(path, limit, kind)
        with path.open("rb") as file:
            # A pipe has no size to go by.
            data = file.read() if stat.S_ISREG(status.st_mode) else file.read(limit + 1)
    except FileNotFoundError:
        raise no_such_file(path) from None
    except (OSError, ValueError) as error:
        raise _not_read(path, error) from None
    if len(data) > limit:
        raise too_large(path, limit, kind)
    return data


def read_open_file(file: BinaryIO, name: StrPath, limit: int, kind: str) -> bytes:
    """Read the file, from its start if it can seek. Leave it open, and at its old position."""
    data = bytearray()
    try:
        place = file.tell() if hasattr(file, "seekable") and file.seekable() else None
        if place:
            file.seek(0)
        while len(data) <= limit and (part := file.read(MEGABYTE)):
            if isinstance(part, str):
                raise ValueError("it was opened as text, and not with 'rb'")
            data += part
        if place is not None:
            file.seek(place)
    except io.UnsupportedOperation:
        raise _not_read(name, ValueError("it is not open for reading")) from None
    except MemoryError:
        raise
    except Exception as error:  # a file in a damaged archive fails in the archive's own ways
        raise _not_read(name, error) from None
    if len(data) > limit:
        raise too_large(name, limit, kind)
    return bytes(data)


def too_large(name: StrPath, limit: int, kind: str) -> RollsheetError:
    return RollsheetError(
        f"{name}: this file is over {limit // MEGABYTE} MB, the limit for {kind}."
    )


def _not_read(name: StrPath, error: Exception) -> RollsheetError:
    return RollsheetError(f"{name}: can't read this file: {reason(error).removesuffix('.')}.")


def no_such_file(name: StrPath) -> RollsheetError:
    return RollsheetError(f"{name}: there is no such file. Check its name.")


def write_whole(path: Path, data: bytes) -> None:
    with Batch() as batch:
        batch.write(path, data)


class _PendingFile(NamedTuple):
    path: Path  # as it was given
    target: Path  # with links followed
    draft: Path  # the new content, until it takes the target's place
    backup: Path  # the old content, while other files of the batch may still fail


class Batch:
    """Writes files beside their targets, and puts them all in place when the block ends.

    After a failure or Ctrl-C, every target is as it was.
    """

    def __init__(self) -> None:
        self._pending: list[_PendingFile] = []
        self._new_folders: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            if kind is None:
                self._put_in_place()
        finally:
            for pending in self._pending:
                for file in (pending.draft, pending.backup):
                    with suppress(OSError):
                        file.unlink()
            for folder in reversed(self._new_folders):
                with suppress(OSError):
                    folder.rmdir()  # only an empty one goes

    @property
    def paths(self) -> list[Path]:
        return [pending.path for pending in self._pending]

    def write(self, path: Path, data: bytes) -> None:
        with self.writing(path) as file:
            file.write(data)

    @contextmanager
    def writing(self, path: Path) -> Iterator[IO[bytes]]:
        target = written_to(path)
        folder = target.parent
        draft, backup = _temporary_file_in(folder), _temporary_file_in(folder)
        self._pending.append(_PendingFile(path, target, draft, backup))
        self._new_folders += [parent for parent in reversed(target.parents) if not exists(parent)]
        with _explaining(path, _ANOTHER_FOLDER):
            folder.mkdir(parents=True, exist_ok=True)
        # This has no name, so a process that is killed during a long job leaves nothing behind.
        unnamed = SpooledTemporaryFile(4 * MEGABYTE, dir=str(folder))  # noqa: SIM115
        with _explaining(path, _MORE_SPACE), unnamed:
            yield unnamed
            unnamed.seek(0)
            with _explaining(path, _ANOTHER_FOLDER):
                file = draft.open("xb")
            with file:
                shutil.copyfileobj(unnamed, file)
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)

    def _put_in_place(self) -> None:
        is_several = len(self._pending) > 1
        for pending in self._pending:
            if is_several and exists(pending.target):
                with _explaining(pending.path, _MORE_SPACE):
                    shutil.copy2(pending.target, pending.backup)
        try:
            for pending in self._pending:
                with _explaining(pending.path, _CLOSE_IT):
                    pending.draft.replace(pending.target)
        except BaseException:
            if is_several:
                self._restore_targets()
            raise

    def _restore_targets(self) -> None:
        replaced = [pending for pending in self._pending if not exists(pending.draft)]
        for pending in replaced:
            with suppress(OSError):
                if exists(pending.backup):
                    pending.backup.replace(pending.target)
                else:
                    pending.target.unlink()


@contextmanager
def _explaining(path: Path, advice: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RollsheetError(f"{path}: can't write this file: {reason(error)}. {advice}") from None


def _temporary_file_in(folder: Path) -> Path:
    return folder / f".rollsheet-{os.urandom(6).hex()}.part"


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this never raises for a name that the system refuses."""
    return os.path.exists(path)  # noqa: PTH110


def reason(error: Exception) -> str:
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a part of its path is a file, not a folder"
    return (getattr(error, "strerror", None) or str(error)).lower()
