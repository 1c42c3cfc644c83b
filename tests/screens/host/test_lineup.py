import pytest

from tests.rig.host import Host, factions_of
from tests.rig.reading import refusal
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP

AREAS = ["Gym", "Lawn", "Hall"]


@pytest.fixture
def host(laptop):
    return Host(laptop)


def crowd(api, kids):
    return api.party([f"Kid {number}" for number in range(kids)])


def sizes(game):
    return sorted(map(len, factions_of(game).values()))


@pytest.mark.parametrize(("kids", "drawn"), [(11, [5, 6]), (26, [13, 13]), (27, [6, 7, 7, 7])])
def test_the_draw_suits_the_kids_who_are_here(host, api, kids, drawn):
    api.party(kids).add("Late", "expected")
    assert f"{kids} kids are ready to play" in host.reads("game")
    assert sizes(host.draws()) == drawn


def test_expected_kids_are_checked_in_with_one_button(host, api):
    party = api.party(kids=0)
    for name in ("Ada", "Ben", "Cleo", "Dan"):
        party.add(name, "expected")
    assert "Draw the factions" not in host.reads("game")
    host.presses("game", "Everyone is here")
    assert "Draw the factions" in host.reads("game")


def test_too_few_kids_get_a_way_out(host, api):
    api.party(kids=3)
    assert "A game needs at least 4 kids. Here now: 3." in host.reads("game")
    assert refusal(host.asks("POST", "lineup")) == (409, "too_few_kids")


def test_drawing_again_keeps_the_rules_and_the_links_and_leaves_no_trace(host, api):
    api.party(12)
    host.draws()
    keys = dict(host.party.keys)
    host.asks("PATCH", "lineup", settings={"mages": False})
    host.presses("game", "Make it 4 factions")
    host.presses("game", "Draw again")
    [game] = host.games()
    assert sizes(game) == [3, 3, 3, 3]
    assert not game.view()["settings"]["mages"]
    assert keys.items() <= host.party.keys.items()
    assert "made for factions of 5 kids or more" in host.reads("game")


def test_a_kid_is_moved_and_uneven_factions_get_a_warning(host, api):
    api.party(12)
    before = factions_of(host.draws())
    kid = min(before["spades"])
    assert "differ by more" not in host.reads("game")
    host.presses("game", "Move here", kids=[kid])
    assert factions_of(host.games()[0])["hearts"] == before["hearts"] | {kid}
    assert "differ by more than one kid" in host.reads("game")


def test_full_factions_take_a_swap_but_no_move(host, api):
    api.party(26)
    before = factions_of(host.draws())
    heart, spade = min(before["hearts"]), min(before["spades"])
    assert refusal(host.presses("game", "Move here", kids=[spade])) == (409, "faction_full")
    assert factions_of(host.games()[0]) == before
    host.presses("game", "Swap two kids", kids=[heart, spade])
    assert factions_of(host.games()[0])["hearts"] == before["hearts"] ^ {heart, spade}


def test_a_bad_pick_is_refused_and_changes_nothing(host, api):
    api.party(4)
    game = host.draws()
    hearts = list(factions_of(game)["hearts"])
    for label, kids, why in [
        ("Move here", [], "nobody_picked"),
        ("Move here", ["nobody"], "no_such_kid"),
        ("Move here", hearts[:1], "too_few_kids"),
        ("Swap two kids", hearts, "not_a_pair"),
        ("Swap two kids", hearts[:1] * 2, "not_a_pair"),
    ]:
        assert refusal(host.presses("game", label, nth=-1, kids=kids))[1] == why
    assert [each.id for each in host.games()] == [game.id]


def test_a_game_that_has_begun_keeps_its_rules(host, api):
    api.party()
    host.draws().do("deal")
    assert refusal(host.asks("PATCH", "lineup", settings={"mages": False})) == (409, "has_begun")
    assert "The game is on!" in host.reads("game")


def test_the_next_game_remembers_the_rules(host, api):
    api.party().game(piles="consecutive", starting_cones=2).do("end_game")
    rules = host.draws().view()["settings"]
    assert (rules["piles"], rules["starting_cones"]) == ("consecutive", 2)


def test_a_kid_who_finds_no_room_is_fitted_in_by_a_new_draw(host, api):
    party = api.party(26)
    host.draws()
    party.add("Late")
    assert "1 kid is here, but has no seat" in host.reads("game")
    host.presses("game", "Draw again")
    assert sizes(host.games()[0]) == [6, 7, 7, 7]


def test_130_kids_are_split_into_named_areas(host, api):
    crowd(api, 130)
    assert "Area 1 44 kids Area 2 43 kids Area 3 43 kids" in host.reads("game")
    assert "Area 5 26 kids" in host.reads("game?games=5")
    host.draws(areas=AREAS)
    assert [sum(sizes(game)) for game in host.games()] == [44, 43, 43]
    assert all(f"{area} Ready to deal" in host.reads("play") for area in AREAS)


def test_a_split_that_cannot_work_starts_no_game(host, api):
    crowd(api, 105)
    for areas, why in [
        (AREAS[:2], "too_many_kids"),
        (["Gym", "gym", "Hall"], "same_area_name"),
        (["Gym", " ", "Hall"], "bad_name"),
        ([f"Room {number}" for number in range(27)], "too_few_kids"),
    ]:
        assert refusal(host.asks("POST", "lineup", areas=areas))[1] == why
    assert host.games() == []


def test_a_smaller_split_closes_the_area_that_is_left_over(host, api, laptop):
    crowd(api, 60)
    host.draws(areas=AREAS)
    host.draws(areas=AREAS[:2])
    laptop.restart()
    assert [area.name for area in host.party.areas.values()] == AREAS[:2]
    assert {key.area_id for key in host.party.keys.values()} == {None, *host.party.areas}
    assert [sum(sizes(game)) for game in host.games()] == [30, 30]


def test_two_kids_swap_areas(host, api):
    crowd(api, 54)
    host.draws(areas=AREAS[:2])
    kids = [min(factions_of(game)["hearts"]) for game in host.games()]
    host.presses("game", "Swap two kids", kids=kids)
    gym, lawn = (factions_of(game)["hearts"] for game in host.games())
    assert kids[1] in gym
    assert kids[0] in lawn


@pytest.mark.parametrize("to_its_end", [False, True])
def test_a_practice_leaves_no_trace_and_keeps_the_factions(host, api, to_its_end):
    api.party(4)
    factions = factions_of(host.draws())
    host.asks("PATCH", "lineup", settings={"practice": True})
    [practice] = host.games()
    practice.play() if to_its_end else practice.do("deal")
    assert "Hooray" not in host.reads("results")
    assert "Practice round" in host.reads("play")
    host.presses("play", "Start the real game")
    [real] = host.games()
    view = real.view()
    assert (view["round"], view["practice"], factions_of(real)) == (0, False, factions)
    assert not any(kid["cones"] for kid in view["kids"].values())


def test_only_the_host_may_set_games_up(api):
    party = api.party()
    assert api.call("POST", f"{party.path}/lineup", {}, key=party.keys["door"]).status_code == 403


def test_a_race_is_proposed_and_each_other_way_is_one_tap_away(host, api):
    api.party(26)

    def chooses(**wish):
        assert host.asks("PATCH", "lineup", **wish).ok
        rules = host.games()[-1].view()["settings"]
        return rules["tie"], rules["dragon"]

    assert host.draws().view()["way"] == "race"
    assert chooses(way="dragon") == ("shared", 8)
    assert chooses(settings={"starting_cones": 3}) == ("shared", 5)
    assert chooses(settings={"dragon": 9}) == chooses(settings={"starting_cones": 0})
    assert "Fair for these kids: 8." in host.reads("game")
    assert chooses(way="author") == ("shared", 0)
    assert chooses(way="race") == ("stars", 0)
    assert refusal(host.asks("PATCH", "lineup", way="duel")) == (400, "not_understood")


def test_a_new_rule_leaves_each_areas_practice_as_it_is_and_a_table_starts_the_real_game(host, api):
    party = api.party(8)
    order = {"game": "mana", "settings": {"practice": True}}
    gym, barn = (party.start(**order, kids=party.ids(at, at + 4)) for at in (0, 4))

    def starts(game, at):
        key = at.keys["tables"]["hearts"]
        return api.call("POST", f"{party.path}/real-game", {"game": game.id}, key=key)

    gym.play()
    barn.do("deal")
    assert refusal(starts(barn, barn)) == (409, "round_open")
    assert starts(gym, barn).status_code == 403
    assert starts(gym, gym).ok
    assert starts(gym, gym).ok
    host.asks("PATCH", "lineup", settings={"mages": False})
    assert (barn.view()["round"], barn.view()["mages"]) == (1, True)
    barn.play()
    starts(barn, barn)
    views = [game.view() for game in host.games()]
    assert [(v["practice"], v["mages"], v["round"]) for v in views] == [(False, False, 0)] * 2
