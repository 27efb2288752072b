"""Form values out of a stranger's PDF, with pypdf.

Page tools and some readers break the form's field tree, so only the pages' annotations are used.
"""

import io
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from pypdf import PageObject, PasswordType, PdfReader, apply_configuration
from pypdf.errors import LimitReachedError
from pypdf.generic import ByteStringObject, DictionaryObject, NullObject, StreamObject

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.limits import MEGABYTE
from rollsheet.pdf import fingerprint
from rollsheet.pdf.file_ends import ASK_AGAIN, UnreadableError, pdf_within

# Without a handler, Python would print pypdf's remarks on each damaged file.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_TOO_BIG = "this PDF unpacks to far more than any sheet does, past the limit for a file its size."
_DEEPEST_FIELD = 8
_TEXT_PAGES = 2
_MOST_TEXT = 400 * MEGABYTE
_MOST_OBJECTS = 2 * limits.FIELDS + 100 * limits.BOARDS  # a widget has a tag, a board some more
_SPARE_MEMORY = 4 * MEGABYTE
_OBJECTS_KEPT = 6_000  # more than any object stream of ours holds, so none is parsed twice

Rectangle = tuple[float, float, float, float]


@dataclass(frozen=True)
class Widget:
    name: str  # as it was built, if that can be told
    field_name: str  # as readers now see it: widgets of one field show one value
    value: str
    rectangle: Rectangle


@dataclass(frozen=True)
class FormPage:
    widgets: list[Widget] = field(default_factory=list)
    # Where text, ink or stamps were added with a reader's own tools.
    notes: list[Rectangle] = field(default_factory=list)


class PdfFile:
    def __init__(self, reader: PdfReader, budget: int) -> None:
        self._reader = reader
        self._budget = budget
        self._text_budget = _MOST_TEXT
        # A file could have the same objects parsed over and over; then they are better kept.
        self._left_to_forget = 3 * (len(reader.xref_objStm) + sum(map(len, reader.xref.values())))
        self._digests: dict[int, bytes] = {}

    def info(self, key: str) -> str:
        with _ignoring_damage():  # the values matter, whatever became of the metadata
            return _text(_entry(self._reader.metadata, key))
        return ""

    def pages(self) -> Iterator[FormPage]:
        """One at a time, so that a thick book is never in memory all at once."""
        for stream in {number for number, _ in self._reader.xref_objStm.values()}:
            if isinstance(packed := self._reader.get_object(stream), StreamObject):
                self._unpacked(packed)
            self._reader.resolved_objects.pop((0, stream), None)
        # Not a generator, whose closing needs memory when there may be none left.
        return map(self._page_by_number, range(len(self._reader.pages)))

    def opening_text(self) -> str:
        with _ignoring_damage():  # only used to choose between messages
            return " ".join(page.extract_text() for page in self._reader.pages[:_TEXT_PAGES])
        return ""

    def is_as_built(self) -> bool:
        if not (built := self.info(fingerprint.KEY)):
            return False
        digests, values = [], []
        for page, form in zip(self._reader.pages, self.pages(), strict=True):
            names = [_text(_entry(each.get_object(), "/NM")) for each in page.annotations or []]
            if sum(not name.startswith(fingerprint.OWN_LINK) for name in names) > len(form.widgets):
                return False
            digests.append(self._page_digest(page))
            values += [(widget.name, widget.value) for widget in form.widgets if widget.value]
        return not self._reader.attachments and fingerprint.of_content(digests, values) == built

    def _page_digest(self, page: PageObject) -> bytes:
        contents = _entry(page, "/Contents")
        if not isinstance(contents, StreamObject):  # none, or several
            contents = page.get_contents() or StreamObject()
        drawings = _entry(_entry(page, "/Resources"), "/XObject") or {}
        return fingerprint.page_digest(
            self._drawing_digest(contents),
            [self._drawing_digest(each.get_object()) for each in drawings.values()],
            [*page.cropbox.upper_right, *page.cropbox.lower_left, page.rotation],
        )

    def _drawing_digest(self, drawing: StreamObject) -> bytes:
        reference = getattr(drawing, "indirect_reference", None)
        if reference is None:
            return fingerprint.drawing_digest(self._unpacked(drawing))
        if reference.idnum not in self._digests:  # pages share them
            self._digests[reference.idnum] = fingerprint.drawing_digest(self._unpacked(drawing))
        return self._digests[reference.idnum]

    def _page_by_number(self, number: int) -> FormPage:
        parsed = self._reader.resolved_objects
        if 0 < (excess := len(parsed) - _OBJECTS_KEPT) <= self._left_to_forget:
            self._left_to_forget -= excess
            for oldest in list(parsed)[:excess]:
                del parsed[oldest]
        return self._page(self._reader.pages[number])

    def _page(self, page: DictionaryObject) -> FormPage:
        found = FormPage()
        annotations = _entry(page, "/Annots")
        for reference in annotations if isinstance(annotations, list) else []:
            self._spend(100)  # pages may all share one long list
            try:
                annotation = reference.get_object()
                left, low, right, high = (float(edge.get_object()) for edge in annotation["/Rect"])
                rectangle = left, low, right, high
                if annotation["/Subtype"] == "/Widget":
                    names = _names(annotation)
                    found.widgets.append(Widget(*names, self._value(annotation), rectangle))
                elif annotation["/Subtype"] != "/Link":
                    found.notes.append(rectangle)
            except (LimitReachedError, UnreadableError, MemoryError):
                raise
            except Exception:  # a lost widget spoils only its own board
                continue
        return found

    def _value(self, widget: DictionaryObject) -> str:
        value = _entry(widget, "/V")
        if value is None:
            with _ignoring_damage():  # the parent may be missing, or point at nothing
                value = _entry(_entry(widget, "/Parent"), "/V")
        text = _text(self._unpacked(value) if isinstance(value, StreamObject) else value)
        self._text_budget -= len(text)  # fields may all share one long value
        if self._text_budget < 0:
            raise UnreadableError(_TOO_BIG)
        return sys.intern(text)

    def _unpacked(self, stream: StreamObject) -> bytes:
        data = stream.get_data()
        self._spend(len(data))
        return data

    def _spend(self, size: int) -> None:
        self._budget -= size
        if self._budget < 0:
            raise UnreadableError(_TOO_BIG)


@contextmanager
def opened(data: bytes) -> Iterator[PdfFile]:
    """The PDF, within limits. Whatever pypdf can't get past becomes an `UnreadableError`."""
    data = pdf_within(data)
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
                yield PdfFile(_unlocked(data), budget)
            finally:
                del spare_memory
    except (RollsheetError, MemoryError):
        raise
    except LimitReachedError:
        raise UnreadableError(_TOO_BIG) from None
    except Exception:  # damage surfaces from pypdf as almost any exception
        raise UnreadableError(f"this PDF is damaged and can't be read. {ASK_AGAIN}") from None


def _unlocked(data: bytes) -> PdfReader:
    reader = PdfReader(io.BytesIO(data), xref_stream_maximum_entries=_MOST_OBJECTS)
    if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
        raise UnreadableError(
            "this PDF is locked with a password. Ask for a copy saved without one."
        )
    return reader


@contextmanager
def _ignoring_damage() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except Exception:
        return


def _entry(dictionary: Any, key: str) -> Any:
    if not isinstance(dictionary, DictionaryObject) or key not in dictionary:
        return None
    value = dictionary[key]
    return None if isinstance(value, NullObject) else value


def _names(widget: DictionaryObject) -> tuple[str, str]:
    parts: list[str] = []
    node: Any = widget
    with _ignoring_damage():  # the parent may be missing, or point at nothing
        while node is not None and len(parts) < _DEEPEST_FIELD:
            parts.insert(0, _text(_entry(node, "/T")))
            node = _entry(node, "/Parent")
    now, built = ".".join(filter(None, parts)), _text(_entry(widget, "/NM"))
    # Some programs put a name of their own in /NM.
    is_ours = "." in built and built.rpartition(".")[2] == (now or built).rpartition(".")[2]
    return built if is_ours else now, now


def _text(value: object) -> str:
    if isinstance(value, bytes | ByteStringObject):
        utf16 = value.startswith((b"\xfe\xff", b"\xff\xfe"))
        return value.decode("utf-16" if utf16 else "utf-8-sig", "replace")
    return str(value) if isinstance(value, str | int | float) else ""
