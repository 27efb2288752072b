"""What the host's screen shows, as screen/screen.js takes it."""

import math
from datetime import date
from typing import Any

from rollsheet.drawing.sheet import Style
from rollsheet.games.interface import Context
from rollsheet.hosting import words
from rollsheet.hosting.room import Room
from rollsheet.hosting.scoreboard import Scoreboard
from rollsheet.hosting.scoring import Result
from rollsheet.system.ports import LOOPBACK
from rollsheet.wording.phrases import in_one_line


def players_address(room: Room) -> str:
    return f"http://{room.evening.ip}:{room.evening.port}/{room.evening.code}/"


def screen_address(room: Room) -> str:
    return f"http://{LOOPBACK}:{room.evening.port}/host/{room.evening.key}/"


def screen_data(room: Room, scoreboard: Scoreboard) -> dict[str, Any]:
    evening, say = room.evening, room.program.language.say
    with room.lock:
        series = Context(style=Style(room.program.language), dice=room.round.dice).series_name
        is_old = room.round.day != date.today()
        notices = list(scoreboard.scores.errors)
        if is_old:
            notices.append(say(words.BEGAN_EARLIER, date=room.round.day.isoformat()))
        joined = room.joined
        seated = {name for table in room.tables[-1] for name in table.names}
        return {
            "round": room.number,
            "heading": scoreboard.heading(room.number),
            "title": in_one_line(room.round.blank.title, series),
            "folder": str(room.folder.path / room.round.folder),
            "address": players_address(room),
            "isShared": evening.ip != LOOPBACK,
            "isDecided": scoreboard.is_decided(room.number),
            "isOver": evening.is_over,
            "mayBeginAnew": is_old or evening.is_over or room.is_resumed,
            "news": scoreboard.news(),
            "notices": notices,
            "joined": say(words.JOINED, count=len(joined)),
            "games": _games(room, scoreboard.results_of(room.number)),
            "missing": [name for name in room.program.names if name not in joined | seated],
            "standings": scoreboard.standings(),
        }


def _games(room: Room, results: list[Result]) -> list[dict[str, Any]]:
    """List the ranked games. The other tables follow in their order, and so keep their places."""
    by_file = {each.file: each for each in results}
    games = []
    for table in room.tables[-1]:
        game = _game(room, table.names, by_file.pop(table.path.name, None))
        game["mayClear"] = table.is_begun and not table.is_shared
        if table.lacks_players:
            game["result"] = room.program.language.say(words.LACKS_PLAYERS)
        if game["players"]:
            games.append(game)
    games += [_game(room, [each.who], each) for each in by_file.values()]  # such as on paper
    return sorted(games, key=lambda game: game["rank"] or math.inf)


def _game(room: Room, names: list[str], result: Result | None) -> dict[str, Any]:
    players = [_player(room, name) for name in names if name]
    if not result:
        return {"players": players, "rank": None, "result": "", "progress": 0}
    said = result.words if result.state == "playing" else result.outcome
    return {"players": players, "rank": result.rank, "result": said, "progress": result.progress}


def _player(room: Room, name: str) -> dict[str, Any]:
    has_phone = name in room.joined
    return {"name": name, "hasPhone": has_phone, "isAway": has_phone and room.is_away(name)}
