from random import Random

import pytest
from msgspec.structs import replace

from kiosk.games.mana.lottery import split_crowd
from kiosk.games.mana.settings import CHOICES, ManaSettings
from kiosk.games.mana.sizes import is_outside_authors_ranges
from kiosk.games.people import Candidate
from kiosk.refusals import Illegal, Malformed, Missing
from tests.games.mana.room import RULES, Room
from tests.games.refusals import refused


def crowd(count, **changes):
    kids = {f"k{number}": Candidate(f"k{number}", str(number % 13)) for number in range(count)}
    return kids | {kid: replace(kids[kid], **change) for kid, change in changes.items()}


def factions(candidates, seed=0, **order):
    first = RULES.set_up("g", order, candidates, Random(seed))
    return {faction: [seat.kid for seat in seats] for faction, seats in first.factions.items()}


@pytest.mark.parametrize(
    ("kids", "sizes"),
    [(4, [2, 2]), (25, [12, 13]), (26, [13, 13]), (27, [6, 7, 7, 7]), (52, [13] * 4)],
)
def test_the_draw_makes_even_factions_with_no_character_twice(kids, sizes):
    candidates = crowd(kids)
    for seed in range(10):
        drawn = factions(candidates, seed).values()
        assert sorted(map(len, drawn)) == sizes
        assert sorted(len({candidates[kid].character for kid in each}) for each in drawn) == sizes


def test_the_draw_is_random():
    assert len({tuple(factions(crowd(26), seed)["hearts"]) for seed in range(10)}) == 10


def test_the_draw_takes_only_free_kids_who_are_here_and_asked_for():
    candidates = crowd(8, k0={"busy": True}, k1={"presence": "break"})
    drawn = factions(candidates, factions=2, kids=[f"k{number}" for number in range(6)])
    assert sorted(drawn["hearts"] + drawn["spades"]) == ["k2", "k3", "k4", "k5"]


@pytest.mark.parametrize("seed", range(10))
def test_the_draw_keeps_kids_together_or_apart(seed):
    candidates = crowd(
        26,
        k0={"together": frozenset({"k13", "k1"}), "apart": frozenset({"k2", "k3"})},
        k4={"together": frozenset({"k5", "not here"}), "apart": frozenset({"k2"})},
    )
    (friends,) = [set(kids) for kids in factions(candidates, seed).values() if "k0" in kids]
    assert friends >= {"k1", "k13", "k4", "k5"}
    assert not friends & {"k2", "k3"}


def test_even_sizes_outweigh_wishes():
    candidates = crowd(6, k0={"together": frozenset({"k1", "k2", "k3", "k4"})})
    assert list(map(len, factions(candidates).values())) == [3, 3]


def test_a_crowd_is_split_into_even_games_with_siblings_together():
    pairs = {f"k{n}": {"together": frozenset({f"k{n + 1}"})} for n in range(0, 60, 2)}
    candidates = crowd(130, **pairs)
    games = split_crowd(list(candidates.values()), Random(1))
    assert list(map(len, games)) == [44, 43, 43]
    game_of = {kid: index for index, kids in enumerate(games) for kid in kids}
    assert game_of.keys() == candidates.keys()
    assert all(game_of[f"k{n}"] == game_of[f"k{n + 1}"] for n in range(0, 60, 2))


@pytest.mark.parametrize(
    ("kids", "asked", "way_out"),
    [(3, None, "Check more"), (53, 4, "several games"), (27, 2, "Choose 4"), (7, 4, "Choose 2")],
)
def test_too_few_or_too_many_kids_get_a_way_out(kids, asked, way_out):
    with pytest.raises(Illegal, match=way_out):
        factions(crowd(kids), factions=asked)


@pytest.mark.parametrize(
    ("spades", "code", "kind"),
    [
        (["k2", "nobody"], "no_such_kid", Missing),
        (["k2", "k0"], "kid_twice", Malformed),
        (["k2"], "too_few_kids", Malformed),
        ([f"k{number}" for number in range(2, 16)], "too_many_kids", Malformed),
        (["k2", "k18"], "kid_busy", Illegal),
        (["k2", "k19"], "kid_gone", Illegal),
        ("k2", "not_understood", Malformed),
    ],
)
def test_named_kids_must_be_able_to_play(spades, code, kind):
    candidates = crowd(20, k18={"busy": True}, k19={"presence": "gone"})
    with refused(code, kind):
        factions(candidates, factions={"hearts": ["k0", "k1"], "spades": spades})


@pytest.mark.parametrize("asked", [3, {}, {"hearts": ["k0", "k1"], "clubs": ["k2", "k3"]}])
def test_a_game_has_hearts_and_spades_or_all_four_suits(asked):
    with refused("bad_factions", Malformed):
        factions(crowd(12), factions=asked)


def test_a_named_kid_who_is_still_expected_holds_a_seat():
    order = {"game": "mana", "factions": {"hearts": ["k0", "k1"], "spades": ["k2", "k3"]}}
    game = RULES.open(RULES.set_up("g", order, crowd(4, k0={"presence": "expected"}), Random(0)))
    assert "k0" in RULES.seated(game)
    assert game.tables["hearts"].present == ["k1"]


@pytest.mark.parametrize(
    ("settings", "choices"),
    [
        ({"speed": 1}, "piles, tie"),
        ({"piles": "random"}, '"ascending", "consecutive"'),
        ({"starting_cones": 5}, "0, 1, 2, 3, 4"),
        ({"starting_cones": True}, "0, 1, 2, 3, 4"),
        ({"mages": 1}, "true, false"),
    ],
)
def test_a_bad_setting_is_refused_with_the_choices(settings, choices):
    with pytest.raises(Malformed, match=choices):
        Room(**settings)


def test_each_setting_lists_its_default_first():
    assert tuple(CHOICES) == ManaSettings.__struct_fields__
    assert ManaSettings(**{name: choices[0] for name, choices in CHOICES.items()}) == ManaSettings()


def test_starting_cones_are_drawn_for_each_kid():
    hands = {kid.cones for kid in Room(13, rng=Random(1), starting_cones=2).view().kids.values()}
    assert len(hands) > 1
    assert {len(set(hand)) for hand in hands} == {2}


def test_the_mages_keep_their_stations_when_they_are_off():
    roles = [viewer.role for viewer in RULES.stations(Room(mages=False).game)]
    assert roles == ["table"] * 2 + ["mage"] * 5 + ["board"]


@pytest.mark.parametrize(
    ("sizes", "outside"),
    [([5, 5], False), ([13, 12, 13, 13], False), ([4, 5], True), ([6, 8], True)],
)
def test_the_host_is_warned_outside_the_authors_ranges(sizes, outside):
    assert is_outside_authors_ranges(sizes) is outside
