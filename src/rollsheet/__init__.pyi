# The public API. Type checkers read this file, and so does `__init__.py`.

from .api.build import BuildResult as BuildResult
from .api.build import build as build
from .api.build_book import build_book as build_book
from .api.check import CheckResult as CheckResult
from .api.check import check as check
from .api.coach import coach as coach
from .api.generate_maze import generate_maze as generate_maze
from .api.league import LeagueResult as LeagueResult
from .api.league import league as league
from .api.load import load as load
from .api.rolls import rolls as rolls
from .api.save import save as save
from .api.score import ScoredBoard as ScoredBoard
from .api.score import ScoreResult as ScoreResult
from .api.score import score as score
from .api.table import table as table
from .errors import RollsheetError as RollsheetError
from .games.custom.layout import CustomLayout as CustomLayout
from .games.dicolumns.layout import DiColumnsLayout as DiColumnsLayout
from .games.dicolumns.rules import Run as Run
from .games.domidice.layout import DomiDiceLayout as DomiDiceLayout
from .games.scorepad.layout import ScorePadLayout as ScorePadLayout
from .layout.messages import Finding as Finding
from .layout.model import Layout as Layout
from .playing.values import Remark as Remark
from .results.league.standings import LeaguePlayer as LeaguePlayer
from .results.played_board import FileError as FileError

__version__: str
