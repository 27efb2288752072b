"""A league's standings for the wall: a chart, and a table with a column for each round."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rollsheet.document.compose import Composition
from rollsheet.document.imposition import Imposition
from rollsheet.document.model import Document, Page
from rollsheet.drawing import parts
from rollsheet.drawing.full_page import FullPage
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import HAIRLINE, Group, Paint, Rect, Shape, Text, disc, tagged
from rollsheet.drawing.sheet import Sheet, Style
from rollsheet.locale.language import Language, Plural, message
from rollsheet.options import SheetOptions
from rollsheet.results.league.chart import chart
from rollsheet.results.league.standings import LeaguePlayer, Rounds, round_cells
from rollsheet.results.marked_board import LONGEST_NAME
from rollsheet.results.ranking_pages import ACCENT, PODIUM
from rollsheet.results.report import REPORT_SUBJECT, report_fonts, report_language
from rollsheet.wording.phrases import in_one_line, shown

_MOST_COLUMNS = 20  # of rounds. More go on further pages
_ROW, _TALLEST_ROW = 4.8, 14.0
_LEAST_CHART, _TALLEST_CHART = 52.0, 130.0
_HEADING = 9.0
_WIDEST_COLUMN, _UPRIGHT_COLUMN = 24.0, 13.0
_SCORING = message(
    "A finished game earns 1 point, and 1 more for each player that it beats. "
    "A dash is a round not played."
)
# Translators: the points of a round that is not among a player's best.
_LEFT_OUT = message("Points in brackets don't count.")


class _League(NamedTuple):
    rounds: Sequence[str]
    players: Sequence[LeaguePlayer]
    best: int | None
    page: FullPage
    language: Language


class _Part(NamedTuple):
    """Holds as much of the table as fills one page."""

    rounds: range
    players: Sequence[LeaguePlayer]
    is_first: bool  # it has the chart


def compose_league_report(
    names: Sequence[str],
    rounds: Rounds,
    players: Sequence[LeaguePlayer],
    best: int | None,
    top: int | None,
    options: SheetOptions,
) -> Composition:
    language = report_language((board for boards in rounds for board in boards), options)
    # All who share the last of the first places are named.
    named = [each for each in players if top is None or each.rank <= top]
    say = language.say
    if best and best >= len(names):
        best = None  # every round counts
    # Translators: the title of a league's table.
    title = say("Standings") if options.title is None else options.title
    subtitles = [
        say(Plural("{count} player", "{count} players"), count=len(players)),
        say(Plural("{count} round", "{count} rounds"), count=len(names)),
    ]
    foot = say(_SCORING)
    if best:
        # Translators: of each player's rounds.
        subtitles.append(
            say(Plural("The best {count} counts", "The best {count} count"), count=best)
        )
        foot += " " + say(_LEFT_OUT)
    page = FullPage(ACCENT, title, in_one_line(*subtitles), (6, 6), foot, Style(language))
    league = _League(names, named, best, page, language)
    imposition = Imposition(options.paper.size, 1, 1)
    pages = [
        Page(partial(_draw, league, part), bookmark=title if part.is_first else "")
        for part in _parts(league, page.body(imposition.room))
    ]
    subject = say(REPORT_SUBJECT)
    texts = [*(each.player for each in named), title, *names]
    fonts, notes = report_fonts(texts, [], language, options)
    document = Document(
        title or subject, subject, pages, fonts, language=language.code, is_report=True
    )
    return Composition(document, imposition, [*language.notes, *notes])


def _parts(league: _League, body: Box) -> Iterator[_Part]:
    count = len(league.rounds)
    pages_across = math.ceil(count / _MOST_COLUMNS)
    columns = math.ceil(count / pages_across)
    for start in range(0, count, columns):
        rounds, rest = range(start, min(start + columns, count)), league.players
        while rest:
            is_first = start == 0 and rest is league.players
            rows = max(int(_room_for_rows(body, rounds, is_first) / _ROW), 1)
            yield _Part(rounds, rest[:rows], is_first)
            rest = rest[rows:]


def _column_width(body: Box, rounds: range) -> float:
    return min(body.width * 0.6 / len(rounds), _WIDEST_COLUMN)


def _head_height(body: Box, rounds: range) -> float:
    return 11 if _column_width(body, rounds) >= _UPRIGHT_COLUMN else 19


def _room_for_rows(body: Box, rounds: range, has_chart: bool) -> float:
    room = body.height - _head_height(body, rounds)
    return room - (_LEAST_CHART + _HEADING) if has_chart else room


def _draw(league: _League, part: _Part, room: Size) -> Sheet:
    body, shapes = league.page.body(room), list[Shape]()
    spare = _room_for_rows(body, part.rounds, part.is_first)
    # A small league has taller rows, and a taller chart.
    extra = (spare - _ROW * len(part.players)) * (0.7 if part.is_first else 1)
    row = min(_ROW + extra / len(part.players), _TALLEST_ROW)
    if part.is_first:
        height = min(_LEAST_CHART + spare - row * len(part.players), _TALLEST_CHART)
        panel, body = body.cut_top(_HEADING + height)
        heading, area = panel.inset(3, 1.5).cut_top(_HEADING - 2)
        words = league.language.say("Points after each round")
        shapes += [
            Rect(panel, parts.CORNER, None, Paint.SOFT_ACCENT, HAIRLINE),
            tagged("H2", Text(heading, words, 13, Paint.ACCENT, "title")),
            chart(area, league.rounds, league.players, league.best, league.language),
        ]
    top, body = body.cut_top(_head_height(body, part.rounds))
    boxes = body.cut_top(row * len(part.players))[0].rows(len(part.players))
    placed = zip(part.players, boxes, strict=True)
    rows = [_row(league, part.rounds, player, box) for player, box in placed]
    head = _head(league, part.rounds, top)
    table = tagged("Table", tagged("THead", head), tagged("TBody", *rows))
    return league.page.draw(room, [*shapes, table], goes_on=not part.is_first)


def _columns(row: Box, rounds: range) -> tuple[Box, list[Box], Box]:
    """Cut a row into room for the rank and the name, for each round, and for the sum."""
    points, rest = row.cut_right(20)
    all_rounds, name = rest.cut_right(_column_width(row, rounds) * len(rounds))
    return name, all_rounds.columns(len(rounds)), points


def _head(league: _League, rounds: range, box: Box) -> Shape:
    name, columns, points = _columns(box.inset(0, 1), rounds)

    def label(cell: Box, text: str, is_name: bool = False) -> Shape:
        if cell.width < _UPRIGHT_COLUMN:
            turned = Text(Box(0, 0, cell.height, cell.width), text, 8, Paint.MUTED, "bold")
            return tagged("TH", Group((turned,), (cell.x, cell.bottom), angle=-90))
        room = cell.cut_bottom(7)[0].inset(0.6, 0)
        return tagged(
            "TH", Text(room, text, 9, Paint.MUTED, "bold", "left" if is_name else "center")
        )

    say = league.language.say
    return tagged(
        "TR",
        # Translators: this and the next head the columns of a league's table.
        label(name.cut_left(13.4)[1], say("Player"), is_name=True),
        *(label(cell, shown(league.rounds[n])) for n, cell in zip(rounds, columns, strict=True)),
        label(points, say("Points")),
    )


def _row(league: _League, rounds: range, player: LeaguePlayer, box: Box) -> Shape:
    box, is_on_podium = box.inset(0, 0.25), player.rank <= PODIUM and player.points > 0
    start, columns, points = _columns(box, rounds)
    badge, name = start.cut_left(13, gap=1)
    size, side = min(box.height * 2.1, 15), box.height - 0.6
    shapes: list[Shape] = [Rect(box, 2, Paint.TINT if is_on_podium else None, Paint.TINT, 0.3)]
    if is_on_podium:
        paint = Paint.HIGHLIGHT if player.rank == 1 else Paint.PAPER
        shapes.append(disc(badge.centered(side, side), paint))
    cells = round_cells(player, league.best, "–")

    def cell(number: int, room: Box) -> Shape:
        text = cells[number]
        paint = Paint.INK if text.isdecimal() else Paint.MUTED
        fitting = min(size * 0.9, room.width * 1.45)  # or neighbors would read as one number
        return tagged("TD", Text(room.inset(0.2, 0), text, fitting, paint, align="center"))

    return tagged(
        "TR",
        *shapes,
        tagged(
            "TH",
            Text(badge, str(player.rank), size * 0.9, face="bold", align="center"),
            Text(name, shown(player.player, LONGEST_NAME), size, face="bold"),
        ),
        *(cell(number, room) for number, room in zip(rounds, columns, strict=True)),
        tagged("TD", Text(points, str(player.points), size * 1.05, Paint.ACCENT, "bold", "center")),
    )
