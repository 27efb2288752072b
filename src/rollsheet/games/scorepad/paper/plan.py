"""A pad's plan: its frame, and its tables, which run down the page or across it."""

from rollsheet.drawing.frame import FrameWords, plan_frame
from rollsheet.games.interface import Context
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.layout import ScorePadLayout, pad_of
from rollsheet.games.scorepad.paper.across_plan import AcrossPlan, plan_across
from rollsheet.games.scorepad.paper.down_plan import DownPlan, plan_down
from rollsheet.games.scorepad.paper.setting import Setting
from rollsheet.games.scorepad.paper.spread import WANTED, Spreader
from rollsheet.games.scorepad.reminder import reminder_of
from rollsheet.limits import COMFORTABLE_SPACE_MM

_DATE_WIDTH, _LARGE_DATE_WIDTH = 29, 44
_AMPLE_SPACE_MM = 10
_CRAMPED, _FOR_A_LEVEL = 1.5, 0.2
_ONE_LINE = 90  # letters of the reminder


def space_mm(layout: ScorePadLayout, context: Context) -> float:
    """Measure the smallest box, up to a limit. The paper is turned the way that gives the most."""
    merit = plan(layout, context).merit
    # Larger spaces are no reason to turn the paper, still less to split the table.
    if merit.is_simplest:
        return min(merit.usable_space, _AMPLE_SPACE_MM)
    # But if it is split either way, long numbers should get their room, and parts their labels.
    level = min(max(merit.level, _CRAMPED), WANTED)
    for_room = (level - _CRAMPED) * (_FOR_A_LEVEL if merit.has_captions else _FOR_A_LEVEL / 3)
    return min(merit.usable_space, COMFORTABLE_SPACE_MM + for_room)


def plan(layout: ScorePadLayout, context: Context) -> DownPlan | AcrossPlan:
    pad, say = pad_of(layout), context.language.say
    how_to = reminder_of(layout, context.language)
    who_wins = say(words.WINNER[layout.winner]) if pad.total else ""
    if who_wins in how_to:
        who_wins = ""
    between = "\n" if len(how_to) < _ONE_LINE and not context.large else " "
    reminder = between.join(filter(None, [how_to, who_wins]))
    credit, roll = say(words.CREDIT), layout.labels.roll
    frame = plan_frame(
        context.room,
        FrameWords(layout.title, layout.subtitle, reminder, credit, layout.author, roll),
        context.style,
        name_rows=0,
        beside_title=_LARGE_DATE_WIDTH if context.large else _DATE_WIDTH,
    )
    team_size, spreader = layout.team_size or 1, Spreader(pad, frame)
    setting = Setting(frame, pad, context.players, team_size, layout.labels.name, spreader)
    return plan_across(setting) if layout.across else plan_down(setting)
