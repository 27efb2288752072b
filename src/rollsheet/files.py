"""Reading users' files within a limit, and writing so that nothing is ever lost."""

import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from rollsheet.errors import RollsheetError
from rollsheet.limits import MEGABYTE

StrPath = str | os.PathLike[str]


def read_limited(path: Path, limit: int, kind: str) -> bytes:
    too_large = f"{path}: this file is over {limit // MEGABYTE} MB, the limit for {kind}."
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise RollsheetError(f"{path}: this is a folder. Name {kind} in it.")
        if status.st_size > limit:
            raise RollsheetError(too_large)
        with path.open("rb") as file:
            # A pipe has no size to go by.
            data = file.read() if stat.S_ISREG(status.st_mode) else file.read(limit + 1)
    except FileNotFoundError:
        raise no_such_file(path) from None
    except (OSError, ValueError) as error:
        raise RollsheetError(f"{path}: can't read this file: {reason(error)}.") from None
    if len(data) > limit:
        raise RollsheetError(too_large)
    return data


def no_such_file(name: StrPath) -> RollsheetError:
    return RollsheetError(f"{name}: there is no such file. Check its name.")


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the target and rename, so that a failure leaves the old file as it was."""
    if "\0" in str(path):
        raise RollsheetError(f"{str(path)!r}: can't write this file: no name may hold a null byte.")
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".rollsheet-{os.urandom(6).hex()}.part")
    advice = "Choose a folder that you can write in."
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            advice = "Free some space, or choose another folder."
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        advice = "If it is open in another program, close it there, or choose another name."
        draft.replace(target)
    except OSError as error:
        raise RollsheetError(f"{path}: can't write this file: {reason(error)}. {advice}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, never raises for a name that the system refuses."""
    return os.path.exists(path)  # noqa: PTH110


def reason(error: Exception) -> str:
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "a part of its path is a file, not a folder"
    return (getattr(error, "strerror", None) or str(error)).lower()
