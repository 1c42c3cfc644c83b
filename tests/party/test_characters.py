import shutil

import pytest

from kiosk.games.characters import CASTS, CHARACTERS, THEMES
from kiosk.screens.host.lineup.plan_routes import TEAM_NAMES
from kiosk.store.checking import FILE_NAME
from kiosk.web.render import words
from kiosk.web.render.language import LANGUAGES, gettext, speaking
from tests.rig.api import HOST_KEY
from tests.rig.laptop import Laptop
from tests.rig.reading import refusal, words_in
from tests.store.test_released import RELEASED


def characters(party):
    return [kid["character"] for kid in party.now()["kids"]]


def set_theme(party, theme):
    return party.api.call("PATCH", party.path, {"theme": theme})


def picks(party, kid, character, key=HOST_KEY):
    path = f"{party.path}/kids/{party.kids[kid]['id']}"
    return party.api.call("PATCH", path, {"character": character}, key=key)


def picks_on_a_phone(party, kid, character, key):
    path = f"/api/own-kids/{party.kids[kid]['id']}/character"
    return party.api.call("PUT", path, {"character": character}, key=key)


@pytest.mark.parametrize("theme", THEMES)
def test_no_two_of_52_kids_share_a_character_and_the_themes_own_come_first(api, theme):
    party = api.party(40)
    assert set_theme(party, theme).json()["theme"] == theme
    for late in range(12):
        party.add(f"Late {late}")
    assert sorted(characters(party)) == sorted(CHARACTERS)
    assert tuple(characters(party)[:13]) == CASTS[theme]


def test_a_forgotten_kids_character_is_free_again(api):
    party = api.party(6)
    api.ok("DELETE", f"{party.path}/kids/{party.kids[2]['id']}")
    assert party.add("Noor")["character"] == party.kids[2]["character"]


def test_a_newer_list_that_replaces_kids_of_a_full_party_leaves_no_doubles(api):
    party = api.party(51)
    rows = {str(row): {"fingerprint": f"new-{row}", "name": f"New {row}"} for row in range(3)}
    newer = {"ticket": "t", "seen": 0, "presence": "expected", "rows": rows}
    api.ok("POST", f"{party.path}/guest-lists", {**newer, "remove": {"here": party.ids(20, 22)}})
    assert sorted(characters(party)) == sorted(CHARACTERS)


def test_forgetting_one_of_53_kids_leaves_no_doubles(api):
    party = api.party(52)
    party.add("One too many")
    api.ok("DELETE", f"{party.path}/kids/{party.kids[30]['id']}")
    assert sorted(characters(party)) == sorted(CHARACTERS)


def test_a_pick_swaps_with_a_kid_who_has_not_picked_and_outlasts_a_theme_and_a_restart(laptop):
    party = laptop.api.party(4)
    assert picks(party, 0, "cat", party.keys["door"]).json()["character"] == "cat"
    assert characters(party) == ["cat", "bear", "rabbit", "fox"]
    assert refusal(picks(party, 1, "cat")) == (409, "character_taken")
    picks(party, 1, CASTS["sea"][0])
    set_theme(party, "sea")
    laptop.restart()
    assert characters(party) == ["cat", *CASTS["sea"][:3]]


def test_the_first_deal_fixes_its_kids_characters_but_not_a_latecomers(api):
    party = api.party(4)
    party.kids.append(party.add("Noor", "expected"))
    game = party.game()
    before = game.view()["version"]
    assert picks(party, 0, "shark").ok
    assert game.view()["version"] > before
    game.do("deal")
    assert refusal(picks(party, 0, "whale")) == (409, "dealt_in")
    assert refusal(picks(party, 4, "bear")) == (409, "character_taken")
    set_theme(party, "space")
    assert characters(party) == ["shark", "bear", "rabbit", "cat", CASTS["space"][0]]
    assert picks(party, 4, "whale").ok


def test_an_unknown_theme_or_character_is_refused_with_the_choices(api):
    party = api.party(4)
    for refused, choice in ((set_theme(party, "dino"), "dinosaurs"), (picks(party, 0, ""), "fox")):
        assert refused.status_code == 400
        assert choice in refused.json()["error"]["message"]
    assert picks(party, 0, "robot").status_code == 400


def test_a_phone_picks_for_its_own_kid_and_neither_names_nor_robs_one_who_has_come(laptop):
    party = laptop.api.party(4)
    party.change(party.kids[3]["id"], presence="expected")
    ada = party.kids[0]["key"]
    page = laptop.page(ada, "characters")
    assert ("character-cat" in page, "character-bear" in page) == (True, False)
    assert "Dario" not in laptop.page(ada, f"characters?kid={party.kids[3]['id']}")
    assert picks_on_a_phone(party, 1, "shark", ada).status_code == 403
    assert refusal(picks_on_a_phone(party, 0, "bear", ada)) == (409, "character_taken")
    assert picks_on_a_phone(party, 0, "cat", ada).ok
    assert characters(party) == ["cat", "bear", "rabbit", "fox"]
    assert "Bear Swap with Ben" in words_in(laptop.page(party.keys["door"], "characters"))


@pytest.mark.parametrize(
    "page", ["settings", "paper/badges", "paper/rules", "paper/list", "lesson"]
)
def test_the_theme_reaches_screens_and_sheets(laptop, page):
    party = laptop.api.party(4)
    laptop.page(HOST_KEY, page)
    set_theme(party, "dinosaurs")
    html = laptop.page(HOST_KEY, page)
    assert 'data-theme="dinosaurs"' in html
    assert CASTS["dinosaurs"][0] in html


@pytest.mark.parametrize("sheet", ["cones", "hats", "mats", "signs", "host", "certificates"])
def test_each_theme_draws_a_sheet_its_own_way(laptop, sheet):
    party = laptop.api.party(4)
    drawn = set()
    for theme in THEMES:
        set_theme(party, theme)
        drawn.add(laptop.page(HOST_KEY, f"paper/{sheet}").partition("<main")[2].split("</main")[0])
    assert len(drawn) == len(THEMES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_team_is_named_after_a_character(language):
    with speaking(language):
        teams = [gettext(name).casefold() for name in TEAM_NAMES]
        names = [words.character(character).casefold() for character in CHARACTERS]
    # Less its last letter, a name begins its plural in each of the languages.
    stems = {name: name[: max(3, len(name) - 1)] for name in names}
    assert [
        (team, name)
        for team in teams
        for name, stem in stems.items()
        if team.startswith(stem) and len(team) <= len(name) + 2
    ] == []


def test_a_stored_party_keeps_its_animals_and_its_next_kid_gets_a_free_one(tmp_path):
    shutil.copy(RELEASED / "format-2.mana", tmp_path / FILE_NAME)
    laptop = Laptop(tmp_path)
    path = f"/api/parties/{laptop.venue.newest_party().id}"
    party = laptop.api.ok("GET", path)
    had = {kid["character"] for kid in party["kids"]}
    assert (party["theme"], had <= set(CASTS["animals"])) == ("animals", True)
    assert laptop.api.ok("POST", f"{path}/kids", {"name": "Zed"})["character"] not in had
    laptop.store.close()
