"""DomiDice, as the rest of Rollsheet sees it."""

from collections.abc import Generator, Sequence

from rollsheet.drawing.shapes import PLAYER_PAINTS
from rollsheet.games.domidice import answer, check, draw, rules_page, score, series, turns, words
from rollsheet.games.domidice.layout import DomiDiceLayout, as_first_released, maze_key, mirrored
from rollsheet.games.interface import DiceGame, EditorControls, Puzzle


class DomiDice(DiceGame[DomiDiceLayout], Puzzle[DomiDiceLayout]):
    title = "DomiDice"
    credit = words.CREDIT
    model = DomiDiceLayout
    most_players = len(PLAYER_PAINTS)
    takes_turns = True
    paper_column = "turns"
    paper_advice = "Type each player's turns under turns, or blocked if the maze was blocked."
    can_be_blocked = True
    called_reminder = words.CALLED_REMINDER
    called_rules = words.CALLED_RULES
    check_details = check.CheckDetails

    space_mm = staticmethod(draw.space_mm)
    draw = staticmethod(draw.draw)
    highlights = staticmethod(score.highlights)
    score_on_paper = staticmethod(score.score_on_paper)
    note_on_target = staticmethod(score.note_on_par)
    score = staticmethod(score.score)
    may_move = staticmethod(turns.may_move)
    progress = staticmethod(turns.progress)
    rolls = staticmethod(series.rolls)
    check = staticmethod(check.check)
    rules = staticmethod(rules_page.rules)
    mirror = staticmethod(mirrored)
    board_key = staticmethod(maze_key)
    as_first_released = staticmethod(as_first_released)
    answer = staticmethod(answer.answer)

    def level(self, layout: DomiDiceLayout) -> str | None:
        return layout.level

    def difficulty(self, layout: DomiDiceLayout) -> float:
        return layout.par or 0

    # The generator and the editor bring libraries that `build` has no use for.

    def stand_in(self, level: str) -> DomiDiceLayout:
        from rollsheet.games.domidice.generate.batch import stand_in

        return stand_in(level)

    def generate(
        self, wanted: Sequence[tuple[str, int]], jobs: int | None
    ) -> Generator[tuple[DomiDiceLayout, str], None, None]:
        from rollsheet.games.domidice.generate.batch import at_levels

        return at_levels(wanted, jobs)

    def editor(self) -> EditorControls:
        from rollsheet.games.domidice.editor.routes import CONTROLS

        return CONTROLS


GAME = DomiDice()
