"""Reading the form values out of a stranger's PDF, with pypdf.

Page tools and some readers break the form's field tree, so only the pages' annotations are used.
"""

import io
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from pypdf import PageObject, PasswordType, PdfReader, apply_configuration
from pypdf.errors import DependencyError, LimitReachedError
from pypdf.generic import DictionaryObject, IndirectObject, NullObject, PdfObject, StreamObject

from rollsheet import limits
from rollsheet.drawing.fields import ECHO_MARK
from rollsheet.errors import RollsheetError
from rollsheet.limits import MEGABYTE
from rollsheet.pdf import fingerprint

# Without a handler, Python would print pypdf's remarks on each damaged file.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_ASK_AGAIN = "Ask for it to be saved and sent again."
_TOO_BIG = "this PDF unpacks to far more than any sheet does, past the limit for a file its size."
# The library that pypdf needs for AES doesn't run in a browser.
_NO_AES = (
    "this PDF is encrypted, and only the installed Rollsheet can read it. Score it there, or ask "
    "for a copy saved without protection."
)
_NOT_PDFS = {
    rb"\Z": "is empty, not a PDF. Ask for the PDF that was played in.",
    rb"PK\x03\x04": "is a zip file or an office document, not a PDF. Unpack it, or ask again.",
    rb"(?i)\s*<(!doctype|html)": "is a web page, not a PDF. Download the file, not its link.",
    rb"": "is not a PDF. Ask for the PDF that was played in.",
}
# The closing %%EOF holds nothing, so a save is whole even if that is cut.
_END_OF_A_SAVE = re.compile(rb"startxref\s+\d+(?:\s+%%EOF|\s+%{0,2}E?O?(?=\s*\Z)|%%EOF)")
_START_OF_A_SAVE = re.compile(
    rb"[\0\s]*+(?:%[^\r\n]*+[\0\s]++)*+(?:\d+\s+\d+\s+obj|xref\b|[\d\s]{1,24}(?:ob?)?\Z)"
)
_LONGEST_PREFIX = 16_384
_DEEPEST_FIELD = 8
_TEXT_PAGES = 2
_MOST_TEXT = 400 * MEGABYTE
_MOST_OBJECTS = 2 * limits.FIELDS + 100 * limits.BOARDS  # a widget has a tag, a board some more
_SPARE_MEMORY = 4 * MEGABYTE
_OBJECTS_KEPT = 6_000  # more than any object stream of ours holds, so none is parsed twice
_MOST_TIMES_FORGOTTEN = 3  # on average, for each object
_BYTES_PER_ANNOTATION = 100
# When no memory at all is left, Python may lose its MemoryError, and raise a SystemError instead.
_OUT_OF_MEMORY = (MemoryError, SystemError)

Rectangle = tuple[float, float, float, float]  # left, bottom, right, top


@dataclass(frozen=True)
class Widget:
    name: str  # as it was built, if that can be told
    field_name: str  # as readers now see it: widgets of one field show one value
    value: str
    rectangle: Rectangle
    is_echo: bool = False  # it is a further place of an earlier widget's field


@dataclass(frozen=True)
class FormPage:
    widgets: list[Widget] = field(default_factory=list)
    # Text, ink or stamps were added at these places with a reader's own tools.
    notes: list[Rectangle] = field(default_factory=list)


class _RefusedError(BaseException):
    """Ends the reading. It is no `Exception`, so no handler for slight damage swallows it."""


class _BoundedReader(PdfReader):
    """Unpacks only so many bytes, and can forget what it has parsed.

    pypdf keeps every object that it parses, which takes gigabytes for a thick book, and to start
    again with a fresh reader takes seconds. So its public methods for caching use our own store.
    """

    def __init__(self, data: bytes, budget: int) -> None:
        self._bytes_left = budget
        self._recent: dict[tuple[int, int], PdfObject | None] = {}  # by generation and number
        self._ever_parsed: set[tuple[int, int]] = set()
        self._forgotten_count = 0
        super().__init__(io.BytesIO(data), xref_stream_maximum_entries=_MOST_OBJECTS)

    def get_object(self, indirect_reference: int | IndirectObject) -> PdfObject | None:
        if isinstance(indirect_reference, int):
            indirect_reference = IndirectObject(indirect_reference, 0, self)
        key = indirect_reference.generation, indirect_reference.idnum
        return self._recent[key] if key in self._recent else super().get_object(indirect_reference)

    def cache_get_indirect_object(self, generation: int, idnum: int) -> PdfObject | None:
        return self._recent.get((generation, idnum))

    def cache_indirect_object(
        self, generation: int, idnum: int, obj: PdfObject | None
    ) -> PdfObject | None:
        key = generation, idnum
        self._recent[key] = obj
        if obj is not None:
            obj.indirect_reference = IndirectObject(idnum, generation, self)
        if key not in self._ever_parsed:
            self._ever_parsed.add(key)
            if isinstance(obj, StreamObject) and obj.get("/Type") == "/ObjStm":
                self._count_object_stream(obj)
        return obj

    def _count_object_stream(self, stream: StreamObject) -> None:
        """Unpack it before pypdf does. If that fails, whole boards would go missing unnoticed."""
        try:
            self.unpack(stream)
        except _OUT_OF_MEMORY:
            raise
        except Exception as error:
            raise _RefusedError(_why_unreadable(error)) from None

    def forget_old_objects(self) -> None:
        """Drop all but the latest objects, unless the file has them parsed over and over."""
        if self._forgotten_count < _MOST_TIMES_FORGOTTEN * len(self._ever_parsed):
            for key in list(self._recent)[:-_OBJECTS_KEPT]:
                del self._recent[key]
                self._forgotten_count += 1

    def unpack(self, stream: StreamObject) -> bytes:
        data = stream.get_data()
        self.spend(len(data))
        return data

    def spend(self, size: int) -> None:
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise _RefusedError(_TOO_BIG)


class PdfFile:
    def __init__(self, reader: _BoundedReader) -> None:
        self._reader = reader
        self._text_left = _MOST_TEXT
        self._digests: dict[int, bytes] = {}

    def info(self, key: str) -> str:
        with _IgnoringDamage():  # the values matter, whatever became of the metadata
            return _text(_entry(self._reader.metadata, key))
        return ""

    def pages(self) -> Iterator[FormPage]:
        """Read the pages one at a time, so that a thick book is never in memory all at once."""
        # This is no generator, as closing one needs memory when there may be none left.
        return map(self._read_page, range(len(self._reader.pages)))

    def opening_text(self) -> str:
        with _IgnoringDamage():  # the text only serves to choose between messages
            return " ".join(page.extract_text() for page in self._reader.pages[:_TEXT_PAGES])
        return ""

    def is_as_built(self) -> bool:
        """Tell whether Rollsheet built this file, and nobody has added anything to it."""
        built = self.info(fingerprint.KEY)
        if not built:
            return False
        digests, values = [], []
        for page, form in zip(self._reader.pages, self.pages(), strict=True):
            names = [_text(_entry(each.get_object(), "/NM")) for each in page.annotations or []]
            not_our_links = [name for name in names if not name.startswith(fingerprint.OWN_LINK)]
            if len(not_our_links) > len(form.widgets):
                return False
            digests.append(self._page_digest(page))
            values += [(widget.name, widget.value) for widget in form.widgets if widget.value]
        return not self._reader.attachments and fingerprint.of_content(digests, values) == built

    def _page_digest(self, page: PageObject) -> bytes:
        contents = _entry(page, "/Contents")
        if not isinstance(contents, StreamObject):  # the page has none, or several
            contents = page.get_contents() or StreamObject()
        drawings = _entry(_entry(page, "/Resources"), "/XObject") or {}
        return fingerprint.page_digest(
            self._drawing_digest(contents),
            [self._drawing_digest(each.get_object()) for each in drawings.values()],
            [*page.cropbox.upper_right, *page.cropbox.lower_left, page.rotation],
        )

    def _drawing_digest(self, drawing: StreamObject) -> bytes:
        reference = getattr(drawing, "indirect_reference", None)
        if reference and reference.idnum in self._digests:  # pages share their drawings
            return self._digests[reference.idnum]
        digest = fingerprint.drawing_digest(self._reader.unpack(drawing))
        if reference:
            self._digests[reference.idnum] = digest
        return digest

    def _read_page(self, number: int) -> FormPage:
        self._reader.forget_old_objects()
        page = FormPage()
        annotations = _entry(self._reader.pages[number], "/Annots")
        if not isinstance(annotations, list):
            return page
        for reference in annotations:
            self._reader.spend(_BYTES_PER_ANNOTATION)  # pages may all share one long list
            try:
                annotation = reference.get_object()
                left, low, right, high = [float(edge.get_object()) for edge in annotation["/Rect"]]
                rectangle = left, low, right, high
                if annotation["/Subtype"] == "/Widget":
                    name, field_name = _names(annotation)
                    value = self._value(annotation)
                    is_echo = ECHO_MARK in _text(_entry(annotation, "/NM"))
                    page.widgets.append(Widget(name, field_name, value, rectangle, is_echo))
                elif annotation["/Subtype"] != "/Link":
                    page.notes.append(rectangle)
            except (DependencyError, LimitReachedError, *_OUT_OF_MEMORY):
                raise
            except Exception:  # a lost widget spoils only its own board
                continue
        return page

    def _value(self, widget: DictionaryObject) -> str:
        value = _entry(widget, "/V")
        if value is None:
            with _IgnoringDamage():  # the parent may be missing, or point at nothing
                value = _entry(_entry(widget, "/Parent"), "/V")
        text = _text(self._reader.unpack(value) if isinstance(value, StreamObject) else value)
        self._text_left -= len(text)  # fields may all share one long value
        if self._text_left < 0:
            raise _RefusedError(_TOO_BIG)
        return sys.intern(text)  # a book's boards have the same long hidden layout


@contextmanager
def opened(data: bytes) -> Iterator[PdfFile]:
    """Open a PDF within limits. Any fault becomes a `RollsheetError` that doesn't name the file."""
    data = _pdf_within(data)
    # Our forms pack about 10 : 1, and at most 60 : 1; a file made to explode packs 1,000 : 1.
    budget = min(MEGABYTE + 100 * len(data), 1500 * MEGABYTE)
    one_stream = min(budget, 50 * MEGABYTE)
    try:
        with apply_configuration(
            zlib_maximum_output_length=one_stream,
            zlib_maximum_recovery_input_length=MEGABYTE // 4,
            lzw_maximum_output_length=min(one_stream, MEGABYTE),
            run_length_maximum_output_length=one_stream,
            brotli_maximum_output_length=one_stream,
            array_based_stream_maximum_output_length=one_stream,
            stream_decoding_work_maximum_length=2 * one_stream,
            stream_parsing_work_maximum_count=100_000,
            xform_maximum_invocations_per_extraction=20,
            page_tree_maximum_entries=min(1000 + len(data) // 4, 100_000),  # a page takes bytes
            jbig2dec_binary=None,
        ):
            # With no memory at all, Python can crash or hang as it leaves a `with`.
            spare_memory = bytes(min(8 * len(data), _SPARE_MEMORY))
            try:
                yield PdfFile(_unlocked(_BoundedReader(data, budget)))
            finally:
                del spare_memory
    except RollsheetError:
        raise
    except _OUT_OF_MEMORY:
        raise MemoryError from None
    except _RefusedError as refusal:
        raise RollsheetError(str(refusal)) from None
    except Exception as error:
        raise RollsheetError(_why_unreadable(error)) from None


def _why_unreadable(error: Exception) -> str:
    """Put an error from pypdf in words. Damage surfaces there as almost any exception."""
    if isinstance(error, LimitReachedError):
        return _TOO_BIG
    if isinstance(error, DependencyError) and "AES" in str(error):
        return _NO_AES
    return f"this PDF is damaged and can't be read. {_ASK_AGAIN}"


def _pdf_within(data: bytes) -> bytes:
    """Cut off whatever mail or a download has put before or after the PDF."""
    start = data.find(b"%PDF-", 0, _LONGEST_PREFIX)
    if start < 0:
        what = next(words for pattern, words in _NOT_PDFS.items() if re.match(pattern, data))
        raise RollsheetError(f"this file {what}")
    end = _end_of_the_last_save(data)
    # A save that was cut short would otherwise read as the earlier, empty file.
    if end is None or _START_OF_A_SAVE.match(data, end.end()):
        raise RollsheetError(f"this PDF was cut short while being saved or sent. {_ASK_AGAIN}")
    if start == 0 and end[0].endswith(b"%%EOF") and not data[end.end() :].strip():
        return data  # a copy could take 200 MB
    return data[start : end.start()] + end[0].rstrip(b"%EOF") + b"\n%%EOF\n"


def _end_of_the_last_save(data: bytes) -> re.Match[bytes] | None:
    position = len(data)
    while (position := data.rfind(b"startxref", 0, position)) >= 0:
        if found := _END_OF_A_SAVE.match(data, position):
            return found
    return None


def _unlocked(reader: _BoundedReader) -> _BoundedReader:
    if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
        raise RollsheetError(
            "this PDF is locked with a password. Ask for a copy saved without one."
        )
    return reader


class _IgnoringDamage:
    """Swallows any error but a lack of memory. As a generator, it would need memory to close."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        return isinstance(error, Exception) and not isinstance(error, _OUT_OF_MEMORY)


def _entry(dictionary: Any, key: str) -> Any:
    if not isinstance(dictionary, DictionaryObject) or key not in dictionary:
        return None
    value = dictionary[key]
    return None if isinstance(value, NullObject) else value


def _names(widget: DictionaryObject) -> tuple[str, str]:
    """Return the name that the widget was built with, and the name that its field has now."""
    parts: list[str] = []
    node: Any = widget
    with _IgnoringDamage():  # the parent may be missing, or point at nothing
        while node is not None and len(parts) < _DEEPEST_FIELD:
            parts.insert(0, _text(_entry(node, "/T")))
            node = _entry(node, "/Parent")
    field_name = ".".join(filter(None, parts))
    # We put the full name in /NM, but some programs put a name of their own there.
    built = _text(_entry(widget, "/NM")).partition(ECHO_MARK)[0]
    ends_alike = not field_name or built.rpartition(".")[2] == field_name.rpartition(".")[2]
    if "." in built and ends_alike:
        return built, field_name
    return field_name, field_name


def _text(value: object) -> str:
    if isinstance(value, bytes):
        is_utf16 = value.startswith((b"\xfe\xff", b"\xff\xfe"))
        return value.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")
    return str(value) if isinstance(value, str | int | float) else ""
