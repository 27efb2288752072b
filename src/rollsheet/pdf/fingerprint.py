"""Digests by which Rollsheet knows a PDF of its own that nobody has written in.

The file's ID is a digest of its bytes, which settles the usual case without parsing anything.
The fingerprint covers only what pages show, and values, so it outlives a reader's saving the file
unchanged.
"""

import hashlib
import re
from collections.abc import Iterable

MAKER = "Rollsheet"
KEY = "/RollsheetFingerprint"

_DIGITS = 32
BLANK_ID = b"[<%s><%s>]" % (b"0" * _DIGITS, b"0" * _DIGITS)
_ID = re.compile(rb"\[<[0-9a-f]{%d}><[0-9a-f]{%d}>\]" % (_DIGITS, _DIGITS))
_TRAILER_BYTES = 400


def with_own_id(pdf: bytes) -> bytes:
    """The PDF with a digest of everything else in place of its ID."""
    found = _ID.search(pdf, max(len(pdf) - _TRAILER_BYTES, 0))
    if not found:
        return b""
    before, after = memoryview(pdf)[: found.start()], pdf[found.end() :]
    digest = hashlib.sha256(before)
    digest.update(after)
    half = digest.hexdigest()[:_DIGITS].encode()
    return b"".join([before, b"[<%s><%s>]" % (half, half), after])


def has_own_id(pdf: bytes) -> bool:
    return bool(pdf) and with_own_id(pdf) == pdf


def drawing_digest(content: bytes) -> bytes:
    return hashlib.sha256(b" ".join(content.split())).digest()


def page_digest(content: bytes, drawings: Iterable[bytes], shape: Iterable[float]) -> bytes:
    """`shape` is the visible area's top right and bottom left corners, then the rotation."""
    numbers = ascii([round(float(number) + 0.001) for number in shape]).encode()
    return b"".join([drawing_digest(content), *sorted(drawings), numbers])


def of_content(page_digests: Iterable[bytes], values: Iterable[tuple[str, str]]) -> str:
    digest = hashlib.sha256()
    for page in page_digests:
        digest.update(page)
    digest.update(ascii(sorted(pair for pair in values if pair[1])).encode())
    return digest.hexdigest()[:_DIGITS]
