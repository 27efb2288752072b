"""The sheet options, which `build`, `maze` and the editor share."""

from dataclasses import dataclass

from rollsheet import limits
from rollsheet.document.imposition import PER_PAGE
from rollsheet.drawing.paper import paper_size
from rollsheet.drawing.theme import THEMES
from rollsheet.errors import require_choice, require_range
from rollsheet.files import StrPath

FORMS = ("smart", "plain", "none")


@dataclass(frozen=True)
class SheetOptions:
    paper: str = "letter"
    per_page: int | None = None
    boards: int | None = None
    mirror: bool = False
    players: int = 1
    rules: bool | None = None
    form: str = "smart"
    theme: str = "color"
    font: StrPath | None = None

    def __post_init__(self) -> None:
        paper_size(self.paper)
        if self.per_page is not None:
            require_range("per_page", self.per_page, min(PER_PAGE), max(PER_PAGE))
            require_choice("number of boards per page", str(self.per_page), map(str, PER_PAGE))
        if self.boards is not None:
            require_range("boards", self.boards, 1, limits.BOARDS)
        require_range("players", self.players, 1, limits.PLAYERS)
        require_choice("form", self.form, FORMS)
        require_choice("theme", self.theme, THEMES)
