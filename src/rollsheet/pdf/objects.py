"""The structure of a PDF file: numbered objects, packed into object streams as they come."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, repeat
from operator import and_, sub
from struct import Struct
from typing import Literal

from rollsheet.pdf.fingerprint import Seal

# Objects that are alike pack better together, and `score` need not parse the tags.
Kind = Literal["pages", "fields", "tags", "shared"]

_STREAM_OBJECTS = 2000  # a reader unpacks a whole stream to get at any one
_STREAM_EFFORT = 4  # zlib's usual 6 takes twice as long, to save a tenth
# A cross-reference: 1, an offset and 0; or 2, an object stream's number and a place in it.
_ENTRY = Struct(">BIH")
_PNG_UP = 2  # the predictor that stores each row's difference from the row above


class ObjectWriter:
    """Keeps only the streams that are not yet full, and seven bytes for each object."""

    def __init__(self, write: Callable[[bytes], object]) -> None:
        self._write = write
        self._seal = Seal()
        self._offset = 0
        self._entries = bytearray(_ENTRY.pack(0, 0, 65535))
        self._waiting: dict[Kind, dict[int, str]] = {}
        self._shared: dict[str, int] = {}
        self._emit(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    @property
    def next_number(self) -> int:
        return len(self._entries) // _ENTRY.size

    def reserve(self, count: int = 1) -> int:
        """The first of so many numbers, for objects that others refer to before they are put."""
        first = self.next_number
        self._entries += bytes(_ENTRY.size * count)
        return first

    def put(self, number: int, syntax: str, kind: Kind) -> None:
        self.put_all(number, [syntax], kind)

    def put_all(self, first: int, objects: Iterable[str], kind: Kind) -> None:
        waiting = self._waiting.setdefault(kind, {})
        waiting.update(enumerate(objects, first))
        if len(waiting) >= _STREAM_OBJECTS:
            self._pack(self._waiting.pop(kind))

    def add(self, syntax: str, kind: Kind) -> int:
        self.put(number := self.reserve(), syntax, kind)
        return number

    def share(self, syntax: str) -> int:
        """An object that is written only once, however often it is asked for."""
        if syntax not in self._shared:
            self._shared[syntax] = self.add(syntax, "shared")
        return self._shared[syntax]

    def add_stream(self, entries: str, data: bytes, effort: int = 6) -> int:
        number = self.reserve()
        self.put_stream(number, f"{entries}/Filter/FlateDecode", zlib.compress(data, effort))
        return number

    def put_stream(self, number: int, entries: str, encoded: bytes) -> None:
        header = f"<<{entries}/Length {len(encoded)}>>".encode("ascii")
        self._put_unpacked(number, b"%s\nstream\n%s\nendstream" % (header, encoded))

    def add_unpacked(self, content: bytes) -> int:
        self._put_unpacked(number := self.reserve(), content)
        return number

    def finish(self, catalog: str, info: str) -> None:
        for waiting in self._waiting.values():
            self._pack(waiting)
        root, about = (self.add_unpacked(each.encode("ascii")) for each in (catalog, info))
        number, start = self.next_number, self._offset
        self._entries += _ENTRY.pack(1, start, 0)
        packed = zlib.compress(self._differences())
        self._emit(
            f"{number} 0 obj\n<</Type/XRef/Size {number + 1}/W[1 4 2]/Root {root} 0 R"
            f"/Info {about} 0 R/Filter/FlateDecode/Length {len(packed)}"
            f"/DecodeParms<</Predictor 12/Columns {_ENTRY.size}>>/ID".encode("ascii")
        )
        rest = b">>\nstream\n%s\nendstream\nendobj\nstartxref\n%d\n%%%%EOF\n" % (packed, start)
        self._write(self._seal.id_before(rest) + rest)

    def _put_unpacked(self, number: int, content: bytes) -> None:
        _ENTRY.pack_into(self._entries, number * _ENTRY.size, 1, self._offset, 0)
        self._emit(b"%d 0 obj\n%s\nendobj\n" % (number, content))

    def _pack(self, objects: dict[int, str]) -> None:
        offsets = accumulate([len(syntax) + 1 for syntax in objects.values()], initial=0)
        index = "".join([f"{number} {at} " for number, at in zip(objects, offsets, strict=False)])
        data = (index + "\n".join(objects.values())).encode("ascii")
        entries = f"/Type/ObjStm/N {len(objects)}/First {len(index)}"
        stream = self.add_stream(entries, data, _STREAM_EFFORT)
        for place, number in enumerate(objects):
            _ENTRY.pack_into(self._entries, number * _ENTRY.size, 2, stream, place)

    def _differences(self) -> bytearray:
        width = _ENTRY.size
        rows = bytearray([_PNG_UP]) * (self.next_number * (width + 1))
        for column in range(width):
            own = self._entries[column::width]
            differences = map(and_, map(sub, own, b"\0" + own), repeat(255))
            rows[column + 1 :: width + 1] = bytes(differences)
        return rows

    def _emit(self, data: bytes) -> None:
        self._write(data)
        self._seal.update(data)
        self._offset += len(data)


def references(numbers: Iterable[int]) -> str:
    return f"[{' '.join([f'{number} 0 R' for number in numbers])}]"


def numbers_array(numbers: Sequence[float]) -> str:
    return f"[{' '.join(f'{round(number, 2):.7g}' for number in numbers)}]"


def pdf_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
