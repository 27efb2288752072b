"""The plates that say who is who: a player's number, and a blank for each name."""

from collections.abc import Sequence

from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.large_print import LINE
from rollsheet.drawing.shapes import OUTLINE, Paint, Rect, Text
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.scorepad.paper.boxes import CORNER, line_under
from rollsheet.pads.pad import name_fields

NUMBER_TAB = 5.2  # the width of a player's number, where it is beside the name

_HIGHEST_NAME = 9  # a reader would set a short name as large as its field allows
_AMPERSAND = 5
_WIDE_NAME = 26  # partners' names stand side by side if each gets this much


def lines_of_names(team_size: int, width: float) -> int:
    return 1 if width >= team_size * _WIDE_NAME else team_size


class NamePlates:
    """Adds the plates of all of a pad's tables. A name is typed once, and shows in each of them."""

    def __init__(self, sheet: Sheet, team_size: int) -> None:
        self._sheet, self._team_size = sheet, team_size
        self._boxes: dict[str, list[Box]] = {}  # by the name of their field

    def add(self, player: int, tab: Box, blank: Box) -> None:
        sheet = self._sheet
        sheet.draw(Rect(tab.joined(blank), CORNER, Paint.ACCENT_AREA, Paint.ACCENT_AREA))
        sheet.draw(Rect(blank.inset(OUTLINE * 1.5), CORNER - 0.3, Paint.PAPER))
        names = name_fields(player, self._team_size)
        with sheet.tagging("TH"):
            sheet.draw(Text(tab, str(player), 8.5, Paint.ON_ACCENT, "bold", "center"))
            boxes = self._divided(blank.inset(0.6))
            for member, (name, room) in enumerate(zip(names, boxes, strict=True), 1):
                box = room.centered(room.width, min(room.height, _HIGHEST_NAME))
                if name not in self._boxes:
                    field = Field(name, box, self._tooltip(player, member), 10, Role.PLAYER_NAME)
                    sheet.add_field(field._replace(shrinks=not sheet.large))
                self._boxes.setdefault(name, []).append(box)

    def add_echoes(self) -> None:
        """Add the later tables' names last, or Tab would lead a score into a name in mid-game."""
        for name, (_, *later) in self._boxes.items():
            self._sheet.add_echoes(name, later)

    def _divided(self, blank: Box) -> Sequence[Box]:
        """Cut the blank into one for each partner, and draw what stands between them."""
        if lines_of_names(self._team_size, blank.width + 1.3) > 1:
            boxes = blank.rows(self._team_size)
            self._sheet.draw(*map(line_under, boxes[:-1]))
        else:
            # With a plain line between them, each name would seem to head the parts under it.
            boxes = blank.columns(self._team_size, _AMPERSAND)
            for box in boxes[:-1]:
                gap = box._replace(x=box.right, width=_AMPERSAND).centered(_AMPERSAND, LINE)
                self._sheet.draw(Text(gap, "&", 10, Paint.MUTED, "bold", "center"))
        return boxes

    def _tooltip(self, player: int, member: int) -> str:
        say = self._sheet.language.say
        if self._team_size == 1:
            return say("Name of player {number}", number=player)
        # Translators: screen readers say this of a name over a team's column on a score pad.
        return say("Name of player {member} in team {number}", member=member, number=player)
