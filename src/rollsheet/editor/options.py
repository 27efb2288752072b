"""Options as the page has them: by the names on its boxes, and with faults at those boxes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from rollsheet.drawing.paper import PAPERS
from rollsheet.errors import RollsheetError
from rollsheet.phrases import listed

_BOXES = {"per_page": "Boards on a page", "players": "Players on a board"}


class BoxError(RollsheetError):
    def __init__(self, box: str, message: str) -> None:
        super().__init__(message)
        self.box = box


@contextmanager
def at_box(box: str) -> Iterator[None]:
    """A mistake made in here belongs at the box with this name."""
    try:
        yield
    except BoxError:
        raise
    except RollsheetError as error:
        raise BoxError(box, str(error)) from None


def as_boxes(options: Mapping[str, object]) -> str:
    return listed([_as_box(name, value) for name, value in options.items()])


def _as_box(name: str, value: object) -> str:
    if name == "paper":
        return f"{value} paper" if value in PAPERS else f"a size of {value}"
    box = f"“{_BOXES.get(name, name.capitalize())}”"
    return box if value is None else f"{box} at {value}"
