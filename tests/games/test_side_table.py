"""What holds for both side-table games."""

from random import Random

import pytest

from kiosk.games import side_table
from kiosk.games.hands_up.rules import HandsUpRules
from kiosk.games.mandala.rules import MandalaRules
from kiosk.games.people import BOARD, HOST, Candidate
from kiosk.games.rules import Trial
from kiosk.refusals import Forbidden, Malformed, Missing
from tests.games.refusals import refused
from tests.games.side_table import CANDIDATES, WATCHERS, SideTable


@pytest.fixture(params=[HandsUpRules(), MandalaRules()], ids=lambda rules: rules.kind)
def rules(request):
    return request.param


@pytest.fixture
def game(rules):
    return SideTable(rules)


def set_up(rules, **order):
    return rules.set_up("g1", order, CANDIDATES, Random(0))


def test_players_sit_in_the_order_given_even_if_away_or_busy(rules):
    candidates = {"a": Candidate("a", "fox", "gone"), "b": Candidate("b", "owl", busy=True)}
    state = rules.open(rules.set_up("g1", {"players": ["b", "a"]}, candidates, Random(0)))
    assert (rules.kids(state), state.turn) == (("b", "a"), "b")


def test_an_unknown_player_is_missing(rules):
    with refused("no_such_kid", Missing):
        set_up(rules, players=["ada", "nobody"])


def test_a_player_cannot_take_two_seats(rules):
    with refused("player_twice", Malformed):
        set_up(rules, players=["ada", "ada"])


def test_a_lone_player_is_told_to_add_a_bot(rules):
    with refused("too_few_players", Malformed) as refusal:
        set_up(rules, players=["ada"])
    assert "at least 2 players. Add a friend or a bot" in str(refusal.value)


@pytest.mark.parametrize(("rules", "most"), [(HandsUpRules(), 6), (MandalaRules(), 2)])
def test_one_player_too_many_is_told_how_many_fit(rules, most):
    with refused("too_many_players", Malformed) as refusal:
        SideTable(rules, most + 1)
    assert f"room for {most} players" in str(refusal.value)


@pytest.mark.parametrize(
    "order", [{}, {"players": "ada"}, {"players": [1, 2]}, {"players": [], "settings": []}]
)
def test_an_order_of_the_wrong_shape_is_not_understood(rules, order):
    with refused("not_understood", Malformed):
        set_up(rules, **order)


def test_an_unknown_setting_is_answered_with_the_known_ones():
    with refused("unknown_setting", Malformed) as refusal:
        SideTable(HandsUpRules(), speed="fast")
    assert '"speed". Its settings are: win, recycle, open_hand' in str(refusal.value)


def test_mandala_has_no_settings():
    with refused("unknown_setting", Malformed):
        SideTable(MandalaRules(), win="end")


@pytest.mark.parametrize(
    ("setting", "choices"),
    [({"win": "never"}, '"end", "start"'), ({"open_hand": 1}, "false, true")],
)
def test_an_unknown_value_is_answered_with_the_choices(setting, choices):
    with refused("unknown_value", Malformed) as refusal:
        SideTable(HandsUpRules(), **setting)
    assert choices in str(refusal.value)


@pytest.mark.parametrize("watcher", WATCHERS)
def test_those_who_watch_have_no_moves_and_may_send_none(game, watcher):
    assert game.view(watcher).moves == ()
    with refused("not_a_player", Forbidden):
        game.send(watcher, **game.json("ada")["moves"][0])


def test_a_move_out_of_turn_is_refused(game):
    assert game.view("ben").moves == ()
    with refused("not_your_turn"):
        game.send("ben", **game.json("ada")["moves"][0])


@pytest.mark.parametrize("sender", ["ada", BOARD])
def test_only_the_host_calls_a_game_off(game, sender):
    with refused("host_only", Forbidden):
        game.send(sender, "end_game")


def test_a_game_that_is_called_off_has_no_winner(game):
    game.send(HOST, "end_game")
    view = game.view("ada")
    assert (view.status, view.winners, view.moves, view.ending) == ("over", (), (), "called_off")
    assert game.replayed() == game.state


def test_a_game_that_is_over_takes_no_command(game):
    move = game.json("ada")["moves"][0]
    game.send(HOST, "end_game")
    with refused("game_over"):
        game.send("ada", **move)
    with refused("game_over"):
        game.send(HOST, "end_game")


def test_a_game_begins_with_its_first_move(rules, game):
    assert [rules.has_begun(game.state) for _ in game.random_play(1)] == [False, True]


def test_moves_carry_a_stamp_that_names_the_game_and_never_comes_back(rules, game):
    passed = set()
    for _ in game.random_play(30):
        for move in game.view(game.state.turn).moves:
            assert move.at == rules.stamp(game.state, move)
        assert game.state.stamp.startswith("g1:")
        assert game.state.stamp not in passed
        passed.add(game.state.stamp)


def test_a_bot_waits_for_its_turn(rules, game):
    assert rules.bot(game.view("ben"), Random(0)) is None
    assert rules.bot(game.view("ada"), Random(0)) in game.view("ada").moves


def test_a_trial_repeats_with_its_seed(rules):
    first, again, other = (rules.simulate(Trial(games=5, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert sum(first["seat_win_rates"]) == pytest.approx(1)


def test_a_trial_stops_games_at_the_cap(monkeypatch):
    monkeypatch.setattr(side_table, "TURN_CAP", 4)
    figures = MandalaRules().simulate(Trial(games=3, seed=1))
    assert (figures["capped_games"], figures["mean_turns"]) == (3, 4)
    assert figures["seat_win_rates"] == [0, 0]


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"games": 0}, "no_games"),
        ({"factions": 2}, "no_factions"),
        ({"kids": 0}, "too_few_players"),
        ({"kids": 26}, "too_many_players"),
        ({"settings": {"opponent": "cat"}}, "unknown_value"),
        ({"settings": {"piles": "ascending"}}, "unknown_setting"),
    ],
)
def test_a_trial_that_makes_no_sense_is_refused(rules, asked, code):
    with refused(code, Malformed):
        rules.simulate(Trial(**{"games": 1, "seed": 1, **asked}))
