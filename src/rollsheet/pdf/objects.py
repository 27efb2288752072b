"""The structure of a PDF file: numbered objects, packed into object streams as they come.

Neither ReportLab nor pypdf writes object streams, and without them a form is eight times as large.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence
from struct import Struct
from typing import Literal

from rollsheet.pdf.fingerprint import Seal

# Each kind has streams of its own. Objects that are alike compress better together, and `score`
# need not parse the tags.
Kind = Literal["pages", "fields", "tags", "shared"]

_OBJECTS_PER_STREAM = 2000  # a reader unpacks a whole stream to get at any one
_COMPRESSION_LEVEL = 4  # on object streams, zlib's usual 6 takes twice as long to save a tenth
# An entry of the cross-reference table says where an object is. It has one of two forms:
# _UNPACKED, an offset in the file and 0; or _PACKED, an object stream's number and a place in it.
_ENTRY = Struct(">BIH")
_FREE, _UNPACKED, _PACKED = 0, 1, 2
_PNG_UP = 2  # the predictor that stores each row's difference from the row above


class ObjectWriter:
    """Writes objects as they come, and keeps only seven bytes of each."""

    def __init__(self, write: Callable[[bytes], object]) -> None:
        self._write = write
        self._seal = Seal()
        self._offset = 0
        self._entries = bytearray(_ENTRY.pack(_FREE, 0, 65535))  # object 0 is never used
        self._waiting: dict[Kind, dict[int, str]] = {}
        self._shared: dict[str, int] = {}
        self._emit(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    def reserve(self, count: int = 1) -> int:
        """Reserve numbers for objects that are put later, and return the first."""
        first = len(self._entries) // _ENTRY.size
        self._entries += bytes(_ENTRY.size * count)
        return first

    def put(self, number: int, syntax: str, kind: Kind) -> None:
        self.put_all(number, [syntax], kind)

    def put_all(self, first: int, objects: Iterable[str], kind: Kind) -> None:
        waiting = self._waiting.setdefault(kind, {})
        waiting.update(enumerate(objects, first))
        if len(waiting) >= _OBJECTS_PER_STREAM:
            self._pack(self._waiting.pop(kind))

    def add(self, syntax: str, kind: Kind) -> int:
        number = self.reserve()
        self.put(number, syntax, kind)
        return number

    def share(self, syntax: str) -> int:
        """Add an object only once, however often it is asked for."""
        if syntax not in self._shared:
            self._shared[syntax] = self.add(syntax, "shared")
        return self._shared[syntax]

    def add_stream(self, entries: str, data: bytes) -> int:
        number = self.reserve()
        self.put_stream(number, entries, data)
        return number

    def put_stream(self, number: int, entries: str, data: bytes, level: int = 6) -> None:
        self.put_encoded_stream(number, f"{entries}/Filter/FlateDecode", zlib.compress(data, level))

    def put_encoded_stream(self, number: int, entries: str, encoded: bytes) -> None:
        header = f"<<{entries}/Length {len(encoded)}>>".encode("ascii")
        self._put_unpacked(number, b"%s\nstream\n%s\nendstream" % (header, encoded))

    def finish(self, catalog: str, info: str) -> None:
        """Write what still waits, and end the file with the cross-reference table."""
        for waiting in self._waiting.values():
            self._pack(waiting)
        catalog_number, info_number, table_number = self.reserve(), self.reserve(), self.reserve()
        self._put_unpacked(catalog_number, catalog.encode("ascii"))
        self._put_unpacked(info_number, info.encode("ascii"))
        start = self._offset
        self._set_entry(table_number, _UNPACKED, start, 0)
        table = zlib.compress(self._row_differences())
        self._emit(
            f"{table_number} 0 obj\n<</Type/XRef/Size {table_number + 1}/W[1 4 2]"
            f"/Root {catalog_number} 0 R/Info {info_number} 0 R"
            f"/Filter/FlateDecode/Length {len(table)}"
            f"/DecodeParms<</Predictor 12/Columns {_ENTRY.size}>>/ID".encode("ascii")
        )
        rest = b">>\nstream\n%s\nendstream\nendobj\nstartxref\n%d\n%%%%EOF\n" % (table, start)
        self._write(self._seal.id_before(rest) + rest)

    def _put_unpacked(self, number: int, content: bytes) -> None:
        self._set_entry(number, _UNPACKED, self._offset, 0)
        self._emit(b"%d 0 obj\n%s\nendobj\n" % (number, content))

    def _pack(self, objects: dict[int, str]) -> None:
        """Write an object stream. It starts with an index of its objects' numbers and offsets."""
        stream = self.reserve()
        index, offset = "", 0
        for place, (number, syntax) in enumerate(objects.items()):
            self._set_entry(number, _PACKED, stream, place)
            index += f"{number} {offset} "
            offset += len(syntax) + 1
        data = (index + "\n".join(objects.values())).encode("ascii")
        entries = f"/Type/ObjStm/N {len(objects)}/First {len(index)}"
        self.put_stream(stream, entries, data, _COMPRESSION_LEVEL)

    def _set_entry(self, number: int, form: int, where: int, place: int) -> None:
        _ENTRY.pack_into(self._entries, number * _ENTRY.size, form, where, place)

    def _row_differences(self) -> bytearray:
        """Give each entry as its difference from the one before, which compresses far better."""
        width = _ENTRY.size
        row_count = len(self._entries) // width
        rows = bytearray([_PNG_UP]) * (row_count * (width + 1))  # each starts with its predictor
        for column in range(width):
            values = self._entries[column::width]
            pairs = zip(values, b"\0" + values, strict=False)
            rows[column + 1 :: width + 1] = [(value - above) % 256 for value, above in pairs]
        return rows

    def _emit(self, data: bytes) -> None:
        self._write(data)
        self._seal.update(data)
        self._offset += len(data)


def references(numbers: Iterable[int]) -> str:
    return f"[{' '.join(f'{number} 0 R' for number in numbers)}]"


def numbers_array(numbers: Sequence[float]) -> str:
    return f"[{' '.join(f'{round(number, 2):.7g}' for number in numbers)}]"


def pdf_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{utf16_hex(text)}>"


def utf16_hex(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()
