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
REPORT_KEY = "/RollsheetReport"
OWN_LINK = "Rollsheet link "  # how the names of our links start

_DIGITS = 32
_ID = re.compile(rb"\[<([0-9a-f]{%d})><\1>\]" % _DIGITS)
_LAST_OFFSET = re.compile(rb"startxref\s+([0-9]{1,12})\s+%%EOF\s*\Z")


class Seal:
    """A seal is a digest of all the bytes of a file but its ID."""

    def __init__(self) -> None:
        self._digest = hashlib.sha256()

    def update(self, data: bytes | memoryview) -> None:
        self._digest.update(data)

    def id_before(self, rest: bytes) -> bytes:
        """Return the file's ID, given the bytes that will follow it."""
        self.update(rest)
        half = self._digest.hexdigest()[:_DIGITS].encode()
        return b"[<%s><%s>]" % (half, half)


def has_own_id(pdf: bytes) -> bool:
    """Tell whether the file's ID is still the digest of its other bytes."""
    last_offset = _LAST_OFFSET.search(pdf[-64:])
    if not last_offset:
        return False
    # The ID follows the cross-reference table, or heads the cross-reference stream.
    found = _ID.search(pdf, int(last_offset[1]))
    if not found:
        return False
    seal = Seal()
    seal.update(memoryview(pdf)[: found.start()])
    return seal.id_before(pdf[found.end() :]) == found[0]


def drawing_digest(content: bytes) -> bytes:
    return hashlib.sha256(b" ".join(content.split())).digest()


def page_digest(content: bytes, drawings: Iterable[bytes], shape: Iterable[float]) -> bytes:
    """Join a page's digests with its shape: its top right, its bottom left and its rotation."""
    # The thousandth makes a half round the same way, however a reader has rewritten it.
    numbers = ascii([round(float(number) + 0.001) for number in shape]).encode()
    return b"".join([content, *sorted(drawings), numbers])


def of_content(page_digests: Iterable[bytes], values: Iterable[tuple[str, str]]) -> str:
    digest = hashlib.sha256()
    for page in page_digests:
        digest.update(page)
    filled = sorted((name, value) for name, value in values if value)
    digest.update(ascii(filled).encode())
    return digest.hexdigest()[:_DIGITS]
