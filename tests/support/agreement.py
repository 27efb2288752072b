"""The check that a board's spaces, totals and status line agree with `rollsheet score`."""

import re
from functools import lru_cache

import rollsheet
from rollsheet.document.hidden_layout import read_hidden_layout
from rollsheet.games.registry import GAMES
from rollsheet.playing.values import Values
from tests.support.layouts import for_a_game
from tests.support.pdfs import values_in

# Until the first move, on asking before New or Roll, and on listing the keys, it tells no story.
_ASIDES = re.compile(r"If nothing happens|again to clear|again to start|again to roll|^Keys:")
# On a pad, the reason for a refusal may take the whole line.
_REFUSALS = re.compile(" here|not in play")
_HARMLESS = ("half-filled", "too-large", "blank-box", "played-on", "unchecked-dice")
_STANDINGS = "leads|In the lead|Tied|wins? with|Score:"


def board_values(values, board="b1."):
    return {k.removeprefix(board): v for k, v in values.items() if k.startswith(board)}


def saved_game(path):
    """The file's first board as it is scored, which must be what the sheet itself says."""
    score = assert_one_story(board_values(values_in(path)))
    result = rollsheet.score(path)
    assert (result.errors, result.boards[0].state) == ([], score.state)
    return result.boards[0]


@lru_cache(maxsize=1)  # A random game asks after every move, and its layout never changes.
def _layout_and_context(hidden_layout):
    stored, players, dice = read_hidden_layout(hidden_layout)
    layout, context = for_a_game(stored, players)
    return layout, context._replace(dice=dice)


def assert_one_story(values, may_be_invalid=False):
    """`values` are one board's, by the fields' own names. Returns how it is scored."""
    layout, context = _layout_and_context(values["layout"])
    score = GAMES[layout.game].score(layout, context, Values(values))
    status = values["status"]
    says = (lambda words: True) if _ASIDES.search(status) else (lambda words: words in status)
    if re.search("If nothing happens|If no totals appear", status):
        assert score.state == "empty"

    if score.state == "invalid" and layout.game == "scorepad":
        # A pad takes an entry that fails a check, or that closes a box which is written in.
        assert may_be_invalid or all(each.code != "bad-value" for each in score.problems)
        assert says("Correct it") or _REFUSALS.search(status)
        assert not re.search(_STANDINGS, status)
        assert score.totals.items() <= values.items()
        return score
    if score.state == "invalid":
        assert may_be_invalid, score.problems
        assert says("Correct")
        if layout.game == "custom":
            assert not re.search("Score:|you scored", status)
        else:
            assert values.get("total", "") == values.get("turns", "") == ""
        return score
    assert "Correct" not in status
    for name, right in score.totals.items():
        assert (values[name] or "0") == str(right), name
    for note in score.notes:
        assert note.code in _HARMLESS or note.message.startswith("The zeros take"), note
    _CHECKS[layout.game](values, score, context.players, status, says)
    return score


def _called(names, unnamed="Player"):
    """What the status line calls each player. Namesakes get their numbers."""
    lower = [(name or "").lower() for name in names]
    return [
        f"{unnamed} {n}" if not name else f"{name} ({n})" if lower.count(name.lower()) > 1 else name
        for n, name in enumerate(names, 1)
    ]


def _dicolumns(values, score, players, status, says):
    points = score.details.score
    assert score.state == "finished" or "you scored" not in status
    if score.state == "finished":
        assert says(f"you scored {points} points")
        assert not values["die1"]
    elif values["die1"]:
        assert says(f"You rolled {values['die1']}.")
    elif score.state == "playing":
        assert says(f"Score: {points}.")


def _domidice(values, score, players, status, says):
    figures, dice = vars(score.details), (values["die1"], values["die2"])
    assert score.state == "finished" or not re.search("Finished|wins", status)
    assert score.state == "blocked" or "is blocked" not in status
    if score.state in ("finished", "blocked"):
        assert not any(dice)
    if score.state == "blocked":
        assert says("is blocked")
    elif score.state == "finished" and players == 1:
        assert says(f"Finished in {figures['turns']} turn")
        assert not any("zeros" in note.message for note in score.notes) or says("Each 0 takes")
    elif score.state == "finished":
        names = _called(figures["players"])
        fewest = ", ".join(names[n - 1] for n in figures["toll_winners"] or [])
        assert says(f"{names[figures['winner'] - 1]} completed" if figures["winner"] else "Winner")
        assert says(f"Fewest Tolls: {fewest}." if fewest else "type an owner")
    elif not all(dice):
        assert not re.search(r"takes the|fits nowhere\.", status)
    else:
        told = re.search(r"takes the (.); its mate gets the (.)|(.)-(.) fits nowhere\.", status)
        assert not told or tuple(filter(None, told.groups())) == dice
    if players > 1 and score.state == "playing":
        player = figures["turns"] % players
        assert says(f"{_called(figures['players'])[player]}'s turn")
        assert not any(values[f"tolls{n}"] for n in range(1, players + 1))


def _scorepad(values, score, players, status, says):
    names, totals, winners = vars(score.details).values()
    shown = {name for name, text in values.items() if re.match(r"p\d_", name) and text}
    used = {name.split("_")[0] for name in shown - score.totals.keys()}
    taking_part = used | {f"p{n}" for n, name in enumerate(names, 1) if name}
    assert {name.split("_")[0] for name in shown} <= taking_part  # no zeros in a blank column
    assert score.state == "finished" or not re.search("wins? with|Every box|is over", status)
    assert winners or not re.search(_STANDINGS, status)
    if not winners or _REFUSALS.search(status):
        return
    has_teams = "player1_2" in values
    called = _called(names, "Team" if has_teams else "Player")
    ahead = ", ".join(called[n - 1] for n in winners)
    told = re.search(r"(?:with|Tied at|Score:) (-?\d+(?:\.\d+)?)", status)
    best = told and told[1]
    assert says(str(best))
    assert not told or float(best) == totals[winners[0] - 1]
    is_finished = score.state == "finished"
    if len(taking_part) == 1:
        assert says(f"Score: {best}.")
    elif winners[1:]:
        assert says(f"A shared win with {best}: {ahead}!" if is_finished else f"{best}: {ahead}.")
    elif has_teams:
        assert says(f"A win with {best}: {ahead}!" if is_finished else f"{best}: {ahead}.")
    else:
        assert says(f"{ahead} wins with {best}!" if is_finished else f"{ahead} leads with {best}.")


def _custom(values, score, players, status, says):
    told = re.search(r"(?:Score:|you scored) (-?\d+(?:\.\d+)?)", status)
    assert not told or float(told[1]) == score.details.score
    assert score.state == "finished" or "you scored" not in status
    if score.state == "finished":
        assert says("The game is over")


_CHECKS = {
    "dicolumns": _dicolumns,
    "domidice": _domidice,
    "scorepad": _scorepad,
    "custom": _custom,
}
