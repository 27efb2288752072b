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
    """A path as a person gave it. Windows, and quotes anywhere, leave `~` to the program."""
    return Path(_at_home(os.fspath(name)))


def matching(name: StrPath) -> list[str]:
    """The files that a name with wildcards stands for; if there are none, the name itself."""
    pattern = _at_home(os.fspath(name))
    if "\0" in pattern or exists(Path(pattern)):
        return [pattern]
    # In "class [2026]/*.pdf" the brackets are part of a name.
    found = glob.glob(pattern) or glob.glob(pattern.replace("[", "[[]"))  # noqa: PTH207
    return sorted(found) or [pattern]


def _at_home(name: str) -> str:
    # Not "~draft.pdf", which Windows would take for the folder of a user called that.
    is_home = "\0" not in name and re.match(r"~($|[^/\\]*[/\\])", name)
    return os.path.expanduser(name) if is_home else name  # noqa: PTH111


def written_to(path: Path) -> Path:
    """The file that `write_whole` replaces, however the path spells it. Links stay links."""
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
    """By the file's own mark. A rename would replace it whoever may write in it."""
    return exists(path) and not path.stat().st_mode & stat.S_IWUSR


def require_writable(path: Path) -> None:
    """Refuse now a place that `write_whole` would refuse after the work."""
    target = written_to(path)
    trial = _temporary_file_in(next(filter(exists, target.parents), target.parent))
    try:
        trial.touch(exist_ok=False)
        with suppress(FileNotFoundError):
            target.stat()  # fails for a name that is too long
    except OSError as error:
        raise _not_written(path, error, _ANOTHER_FOLDER) from None
    finally:
        with suppress(OSError):
            trial.unlink()


def read_limited(path: Path, limit: int, kind: str) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise RollsheetError(f"{path}: this is a folder. Name {kind} in it.")
        if status.st_size > limit:
            raise _too_large(path, limit, kind)
        with path.open("rb") as file:
            # A pipe has no size to go by.
            data = file.read() if stat.S_ISREG(status.st_mode) else file.read(limit + 1)
    except FileNotFoundError:
        raise no_such_file(path) from None
    except (OSError, ValueError) as error:
        raise _not_read(path, error) from None
    if len(data) > limit:
        raise _too_large(path, limit, kind)
    return data


def read_open_file(file: BinaryIO, name: StrPath, limit: int, kind: str) -> bytes:
    """All of it, from its start if it can seek. It is left open, and at the place where it was."""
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
        raise _too_large(name, limit, kind)
    return bytes(data)


def _too_large(name: StrPath, limit: int, kind: str) -> RollsheetError:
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


class _Waiting(NamedTuple):
    path: Path  # as it was given
    target: Path
    new: Path
    old: Path  # a copy of what it replaces, while others of its batch may still fail


class Batch:
    """Files that are written beside their targets, and all take their places at its end.

    After a failure or Ctrl-C, every target is as it was.
    """

    def __init__(self) -> None:
        self._waiting: list[_Waiting] = []
        self._new_folders: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            if kind is None:
                self._put_in_place()
        finally:
            for each in self._waiting:
                for file in (each.new, each.old):
                    with suppress(OSError):
                        file.unlink()
            for folder in reversed(self._new_folders):
                with suppress(OSError):
                    folder.rmdir()  # only an empty one goes

    @property
    def paths(self) -> list[Path]:
        return [each.path for each in self._waiting]

    def write(self, path: Path, data: bytes) -> None:
        with self.writing(path) as file:
            file.write(data)

    @contextmanager
    def writing(self, path: Path) -> Iterator[IO[bytes]]:
        target, advice = written_to(path), _ANOTHER_FOLDER
        new, old = (_temporary_file_in(target.parent) for _ in range(2))
        self._waiting.append(_Waiting(path, target, new, old))
        try:
            self._new_folders += [each for each in reversed(target.parents) if not exists(each)]
            target.parent.mkdir(parents=True, exist_ok=True)
            # This has no name, so a process that is killed during a long job leaves nothing behind.
            with SpooledTemporaryFile(4 * MEGABYTE, dir=str(target.parent)) as draft:
                advice = _MORE_SPACE
                yield draft
                draft.seek(0)
                advice = _ANOTHER_FOLDER
                with new.open("xb") as file:
                    advice = _MORE_SPACE
                    shutil.copyfileobj(draft, file)
                    file.flush()
                    os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, new)
        except OSError as error:
            raise _not_written(path, error, advice) from None

    def _put_in_place(self) -> None:
        is_several = len(self._waiting) > 1
        for each in self._waiting:
            if is_several and exists(each.target):
                with _explaining(each.path, _MORE_SPACE):
                    shutil.copy2(each.target, each.old)
        try:
            for each in self._waiting:
                with _explaining(each.path, _CLOSE_IT):
                    each.new.replace(each.target)
        except BaseException:
            if is_several:
                self._take_back()
            raise

    def _take_back(self) -> None:
        for each in (each for each in self._waiting if not exists(each.new)):
            with suppress(OSError):
                if exists(each.old):
                    each.old.replace(each.target)
                else:
                    each.target.unlink()


@contextmanager
def _explaining(path: Path, advice: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _not_written(path, error, advice) from None


def _temporary_file_in(folder: Path) -> Path:
    return folder / f".rollsheet-{os.urandom(6).hex()}.part"


def _not_written(path: Path, error: OSError, advice: str) -> RollsheetError:
    return RollsheetError(f"{path}: can't write this file: {reason(error)}. {advice}")


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, never raises for a name that the system refuses."""
    return os.path.exists(path)  # noqa: PTH110


def reason(error: Exception) -> str:
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a part of its path is a file, not a folder"
    return (getattr(error, "strerror", None) or str(error)).lower()
