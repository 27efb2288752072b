"""`check` of a custom game, mostly on games so small that their figures can be worked out."""

import json

import pytest

import rollsheet
from rollsheet.games.custom.playtest import games
from rollsheet.games.registry import GAMES
from tests.support.custom_games import custom, hillside
from tests.support.programs import cli


def dice(*faces, count=1):
    """A die needs two faces, so a single one is there twice."""
    return [{"id": "die", "count": count, "faces": [*faces, *faces]}]


def grid(picture="###", **keys):
    return {"id": "grid", "map": picture, "takes": "die", **keys}


def track(*numbers, **keys):
    return {"id": "path", "numbers": list(numbers), "entry": "tick", "takes": "die", **keys}


def rows(**formulas):
    return [{"id": name, "label": name.title(), "formula": text} for name, text in formulas.items()]


def game(*areas, total="sum(grid)", **keys):
    usual = {"dice": dice(1, 2, 3, 4, 5, 6), "rows": rows(total=total)}
    return custom(*areas, **usual | keys, rules=[{"heading": "How to play", "text": "Write."}])


def analysis(layout, games=10):
    return GAMES["custom"].check(layout, games, 0, lambda games_over: None)


def said(layout, games=10):
    return "\n".join(analysis(layout, games).summary)


def notes(layout, games=10):
    return {note.key: note.message for note in analysis(layout, games).notes}


def test_a_game_without_chance_has_exact_figures():
    scoring = rows(plain="sum(grid)", ticks="10 * count(path)", total="plain + ticks")
    result = rollsheet.check(game(grid(), track(4), dice=dice(4), rows=scoring), games=5)
    assert (result.games, result.mean, result.p10, result.par, result.p90) == (5, 22, 22, 22, 22)
    for player in (result.greedy, result.random):
        assert set(player["turns"].values()) == {4}
        assert player["rows"] == {"plain": 12, "ticks": 10, "total": 22}
        assert (player["cut_off"], player["no_fit_rate"]) == (0, 0)
    assert (result.unused_spaces, result.notes) == ([], [])


def test_the_greedy_player_takes_the_higher_of_two_dice():
    result = rollsheet.check(game(grid("#"), dice=[{"id": "die", "count": 2}]))
    assert result.games == 1000
    assert result.mean == pytest.approx(161 / 36, abs=0.15)
    assert (result.p10, result.par, result.p90) == (2, 5, 6)
    assert result.random["score"]["mean"] == pytest.approx(3.5, abs=0.15)
    assert (result.random["score"]["least"], result.random["score"]["most"]) == (1, 6)


def test_waiting_for_one_side_of_a_coin_takes_two_turns():
    player = rollsheet.check(game(track(2), dice=dice(1, 2), total="sum(path)")).random
    assert player["turns"]["mean"] == pytest.approx(2, abs=0.15)
    assert player["no_fit_rate"] == pytest.approx(0.5, abs=0.04)


def test_both_players_throw_again_when_nothing_fits():
    layout = game(track(2), dice=dice(1, 2), turn={"rerolls": 1}, total="sum(path)")
    result = rollsheet.check(layout, games=500)
    for player in (result.greedy, result.random):
        assert player["no_fit_rate"] == pytest.approx(0.25, abs=0.05)


def test_the_greedy_player_holds_its_best_die_and_throws_the_other():
    """So it takes the best of three coins."""
    layout = game(grid("#"), dice=dice(0, 1, count=2), turn={"rerolls": 1})
    assert rollsheet.check(layout, games=600).mean == pytest.approx(7 / 8, abs=0.04)


def test_the_greedy_player_throws_a_poor_roll_again():
    layout = game(grid("#" * 10), dice=dice(1, 9), turn={"rerolls": 1})
    assert rollsheet.check(layout, games=40).mean > 60  # without rerolls, it is 50


@pytest.mark.parametrize(
    ("turn", "ends", "turns", "score"),
    [
        ({"moves": 3, "use_up": False}, None, 2, 6),
        ({"moves": 3, "use_up": True}, None, 3, 6),
        ({"moves": 4, "use_up": False}, None, 2, 6),
        ({"moves": 2}, "turns >= 2", 2, 4),
        ({"moves": 2}, "count(grid) = 3", 2, 3),
        ({"moves": 2}, "total >= 5", 3, 5),
    ],
)
def test_moves_and_the_end_decide_how_long_a_game_takes(turn, ends, turns, score):
    layout = game(grid("######"), dice=dice(1, count=2), turn=turn, ends=ends)
    result = rollsheet.check(layout, games=1)
    assert (result.greedy["turns"]["mean"], result.mean) == (turns, score)


@pytest.mark.parametrize(("may_pass", "worst"), [(True, 0), (False, -3)])
def test_the_greedy_player_passes_a_loss_only_if_it_may(may_pass, worst):
    layout = game(grid(), dice=dice(-1, 1), turn={"may_pass": may_pass}, ends="turns >= 3")
    result = rollsheet.check(layout, games=60)
    assert (result.greedy["score"]["least"], result.random["score"]["least"]) == (worst, -3)
    assert result.greedy["no_fit_rate"] == 0


def test_the_greedy_player_skips_no_space_for_nothing():
    layout = game(track(*[1] * 6, rules=["in-order"]), dice=dice(1), total="count(path)")
    result = rollsheet.check(layout, games=20)
    assert result.mean == 6
    assert result.random["score"]["mean"] < 4


@pytest.mark.parametrize("rule", ["ascending", "descending"])
def test_the_greedy_player_leaves_room_in_an_ordered_row(rule):
    result = rollsheet.check(game(grid("######", rules=[rule]), total="count(grid)"), games=10)
    assert result.mean == 6


def test_greedy_beats_random():
    layout = game(grid("####\n" * 4), total="sum(each(runs(grid), size(it)))")
    result = rollsheet.check(layout, games=10)
    assert result.p10 > result.random["score"]["median"]


def test_a_seed_repeats_and_another_differs():
    first, again, other = (rollsheet.check(hillside(), games=8, seed=seed) for seed in (5, 5, 6))
    assert first == again
    assert first.greedy != other.greedy


def test_scores_keep_their_decimals():
    result = rollsheet.check(game(grid(), dice=dice(1), total="sum(grid) * 0.25"), games=1)
    assert (result.mean, result.par) == (0.75, 0.75)


def test_spaces_that_are_never_used_are_named():
    layout = game(grid("#####", rules=["no-skipping"]), ends="turns >= 3")
    assert rollsheet.check(layout, games=5).unused_spaces == ["grid_r1c4", "grid_r1c5"]
    assert "Never used in Grid: r1c4 and r1c5." in said(layout)
    assert list(analysis(layout).for_editor["use"].values()) == [1, 1, 1, 0, 0]


def test_an_unused_area_and_a_row_without_points_get_notes():
    late = track(1, 2, allow="full(grid)")
    scoring = rows(late="count(path)", total="sum(grid) + late")
    found = notes(game(grid(), late, rows=scoring, ends="turns >= 2"))
    assert found.keys() == {("areas", 1), ("rows", 0)}
    assert "neither player wrote in Path, in 10 games each" in found["areas", 1]
    assert "Late came to 0 for both players" in found["rows", 0]


def test_what_the_players_leave_blank_is_said_and_not_blamed():
    bonus = {"id": "bonus", "map": "##", "entry": "tick", "free": True}
    scoring = [
        {"id": "race", "label": "Race"},
        *rows(extra="count(bonus)", won="2 * race", total="sum(grid) + extra + won"),
    ]
    layout = game(grid(), bonus, rows=scoring, ends="extra = 2")
    assert notes(layout) == {}
    assert rollsheet.check(layout, games=1).unused_spaces == []
    for words in ("nothing in a free area: Bonus", "boxes in the rows blank", "may be shorter"):
        assert words in said(layout)
        assert words not in said(hillside(), games=1)


def test_a_game_that_need_not_end_is_cut_off():
    layout = game(grid(), turn={"may_pass": True}, total="-sum(grid)")
    result = rollsheet.check(layout, games=2)
    assert (result.greedy["cut_off"], result.greedy["turns"], result.mean) == (2, None, 0)
    assert (result.random["cut_off"], result.random["turns"]["mean"]) == (0, 3)
    assert "2 of 4 games did not end" in result.notes[-1].message


def test_a_long_wait_for_the_last_turn_is_not_cut_off():
    layout = game(grid(), turn={"may_pass": True}, total="-sum(grid)", ends="turns >= 400")
    assert rollsheet.check(layout, games=1).greedy["turns"]["mean"] == 400


def test_games_that_dice_do_not_steer_say_what_was_assumed():
    free_choice = {"id": "grid", "map": "###", "max": 7}
    for keys, words in [({"dice": None}, "has no dice"), ({}, "ignored the dice")]:
        layout = game(free_choice, **keys)
        result = rollsheet.check(layout, games=2)
        assert (result.mean, result.greedy["turns"]["mean"]) == (21, 3)
        assert words in said(layout)
    assert "what they liked in Grid" in said(game(free_choice, track(1, 2)))


def test_a_game_without_a_score_still_has_a_length():
    result = rollsheet.check(game(grid(), rows=None), games=2)
    assert (result.mean, result.par, result.greedy["turns"]["mean"]) == (None, None, 3)
    assert "no score" in result.notes[0].message


def test_a_score_that_is_too_large_is_left_out_with_a_note():
    layout = game(grid(), dice=dice(999), total="sum(grid) ^ 4")
    assert rollsheet.check(layout, games=2).mean is None
    assert "in 4 of 4 games, this gave no score" in notes(layout, games=2)["rows", 0]


def test_a_slow_game_is_played_less_often_and_says_so(monkeypatch):
    monkeypatch.setattr(games, "_USUAL_WORK", 20_000)
    usual = analysis(hillside(), games=None)
    assert 1 < usual.details.games < 20
    assert "fewer than 1,000" in usual.summary[1]
    assert analysis(hillside(), games=None) == usual
    assert analysis(hillside(), usual.details.games).details == usual.details
    assert analysis(hillside(), games=20).details.games == 20
    assert "fewer" not in said(hillside())


def test_a_game_that_is_too_slow_is_given_up_unless_it_is_asked_for(monkeypatch):
    monkeypatch.setattr(games, "_MOST_WORK", 10_000)
    layout = game(grid("\n".join(["#" * 11] * 11)))
    usual = analysis(layout, games=None)
    assert (usual.details.games, usual.details.mean, usual.details.unused_spaces) == (0, None, [])
    assert "use --games 1" in usual.summary[0]
    assert usual.notes == []
    assert "tried at most 82 moves" in said(layout, games=1)


def test_a_check_can_be_stopped_within_a_game():
    seen = []

    def watch(games_over):
        seen.append(games_over)
        if len(seen) == 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        GAMES["custom"].check(game(grid("\n".join(["#" * 20] * 20))), 1, 0, watch)
    assert seen == [0, 0, 0]


def test_the_command_shows_a_table_and_gives_json():
    scoring = rows(plain="sum(grid)", total="plain + 1")
    layout = game(
        grid("####", rules=["no-skipping"]), dice=dice(4), rows=scoring, ends="turns >= 3"
    )
    rollsheet.save(layout, "fours.toml")
    assert cli("check fours.toml --games 5").stdout.splitlines() == [
        "fours.toml: ok",
        "  A greedy and a random player each played 5 games.",
        "",
        "                              Greedy      Random",
        "  Mean score                    13.0        13.0",
        "    Give or take                 0.0         0.0",
        "    8 games in 10                 13          13",
        "    Worst and best         13 and 13   13 and 13",
        "  Mean turns                     3.0         3.0",
        "    8 games in 10                  3           3",
        "  Rolls that fit nowhere          0%          0%",
        "  Mean points",
        "    Plain                       12.0        12.0",
        "  Mean spaces filled",
        "    Grid, of 4                   3.0         3.0",
        "",
        "  Never used in Grid: r1c4.",
    ]
    [figures] = json.loads(cli("check fours.toml --games 5 --format json").stdout)["layouts"]
    assert (figures["games"], figures["par"], figures["unused_spaces"]) == (5, 13, ["grid_r1c4"])
    assert figures["random"] == rollsheet.check(layout, games=5).random
