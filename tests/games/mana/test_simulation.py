from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from kiosk.games.mana import bots
from kiosk.games.mana.dragon import fair_steps
from kiosk.games.mana.length import expected_length
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.simulation import play_out, simulate
from kiosk.games.people import Viewer
from kiosk.games.rules import Trial
from kiosk.refusals import Refusal
from tests.games.mana.room import RULES, Room


def games_between(hearts, spades, count, kids=13, **settings):
    rng, sides = Random(1), {"hearts": hearts, "spades": spades}
    return [play_out(Room(kids, **settings).game, sides, rng)[0] for _ in range(count)]


@pytest.mark.parametrize(
    ("kids", "rounds", "ties"), [(10, 5.01, 0.82), (16, 5.17, 0.49), (26, 6.03, 0.42)]
)
def test_bots_agree_with_the_rules_simulation_table(kids, rounds, ties):
    figures = RULES.simulate(Trial(games=150, seed=1, kids=kids, factions=2))
    assert figures["mean_rounds"] == pytest.approx(rounds, abs=0.15)
    assert figures["tie_rate"] == pytest.approx(ties, abs=0.1)
    assert figures["fewest_rounds"] == 5


def test_kids_who_ignore_what_they_lack_play_three_times_as_long():
    def heedless(options, rng):
        return bots.plain(replace(options, cones=()), rng)

    games = games_between(heedless, heedless, 30)
    assert mean(game.round for game in games) == pytest.approx(18.7, abs=2)


@pytest.mark.parametrize(("kind", "wins"), [("plain", 0.15), ("stars", 1), ("slips", 0.95)])
def test_kids_who_play_snug_cards_beat_the_dragon(kind, wins):
    figures = simulate(Trial(games=80, seed=1, kids=12, bots=kind, settings={"dragon": 4}))
    assert figures["win_rate"] == pytest.approx(wins, abs=0.1)


def test_in_a_race_the_faction_that_plays_snug_cards_mostly_wins_alone():
    games = games_between(bots.stars, bots.plain, 60, kids=6, tie="stars")
    assert mean(game.winners == ("hearts",) for game in games) == pytest.approx(0.79, abs=0.14)


def test_a_seed_gives_the_same_figures_again():
    trial = Trial(games=3, seed=7, kids=11)
    assert RULES.simulate(trial) == RULES.simulate(trial)


@pytest.mark.parametrize(
    "asked",
    [{"games": 0}, {"kids": 0}, {"kids": 10**9}, {"factions": 3}, {"settings": {"tie": "none"}}],
)
def test_a_trial_that_cannot_be_played_is_refused(asked):
    with pytest.raises(Refusal):
        RULES.simulate(Trial(**{"games": 1, "seed": 1, **asked}))


@pytest.mark.parametrize(
    ("kids", "factions", "settings"),
    [
        (20, 2, {}),
        (52, 4, {"starting_cones": 3}),
        (18, 2, {"piles": "consecutive", "starting_cones": 2}),
        (28, 4, {"piles": "consecutive", "starting_cones": 4, "kid_cards": "real"}),
        (10, 2, {"table_cards": "real"}),
    ],
)
def test_the_expected_length_agrees_with_the_simulation(kids, factions, settings):
    figures = simulate(Trial(games=30, seed=1, kids=kids, factions=factions, settings=settings))
    length = expected_length(kids, factions, ManaSettings(**settings))
    assert length.rounds == pytest.approx(figures["mean_rounds"], rel=0.1)
    assert length.taps == pytest.approx(figures["mean_taps"] / factions, rel=0.15)


@pytest.mark.parametrize("cards", ["app", "real"])
def test_bots_at_the_tables_play_to_a_winner_though_a_kid_leaves(cards):
    rng = Random(1)
    room = Room(5, rng=rng, kid_cards=cards, table_cards=cards).deals()
    room.marks("h2", "gone")
    for faction in ["hearts", "spades"] * 200:
        if move := RULES.bot(room.view("table", faction), rng):
            room.take(move, Viewer("table", faction))
    assert room.view().winners
    assert RULES.bot(room.view(), rng) is None
    assert RULES.bot(room.view("board"), rng) is None


@pytest.mark.parametrize(
    ("kids", "factions", "settings"),
    [(12, 2, {}), (20, 2, {"starting_cones": 3}), (13, 4, {"piles": "consecutive"})],
)
def test_the_fair_dragon_is_the_nearest_that_small_kids_mostly_beat(kids, factions, settings):
    rules = ManaSettings(**settings)
    steps = fair_steps(kids, factions, rules)
    trial = Trial(games=60, seed=1, kids=kids, factions=factions, bots="plain")
    nearer, fair = (
        simulate(replace(trial, settings={**settings, "dragon": each}))
        for each in (steps - 1, steps)
    )
    assert nearer["win_rate"] < 0.9 <= fair["win_rate"] + 0.04
    slipping = simulate(replace(trial, games=40, bots="slips", settings={**settings, "dragon": 12}))
    length = expected_length(kids, factions, replace(rules, dragon=steps))
    assert length.rounds == pytest.approx(slipping["mean_rounds"], rel=0.12)
