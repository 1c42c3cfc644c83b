"""The party routes."""

from contextlib import suppress

import pytest

from tests.rig.api import HOST_KEY


def refusal(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def files_with(text, folder):
    found = []
    for file in folder.rglob("*"):
        with suppress(FileNotFoundError):  # a backup that is being made moves its files
            if file.is_file() and text.encode() in file.read_bytes():
                found.append(file.name)
    return found


def test_a_party_has_its_kids_in_the_order_given_and_checked_in(api):
    created = api.call("POST", "/api/parties", {"name": "Fair", "kids": ["Zoë", "<b>Ada"]})
    assert created.status_code == 201
    party = api.ok("GET", f"/api/parties/{created.json()['id']}")
    assert party == created.json()
    assert [(kid["name"], kid["presence"]) for kid in party["kids"]] == [
        ("Zoë", "here"),
        ("<b>Ada", "here"),
    ]
    assert set(party["keys"]) == {"door", "join", "crew"}


def test_two_sofias_stay_two_and_are_told_apart(api):
    party = api.party(["Sofia", "Sofia", "Ben"])
    party.add("sofia")
    party.change(party.ids()[2], name="Sofia")
    assert [kid["name"] for kid in party.now()["kids"]] == [
        "Sofia",
        "Sofia 2",
        "Sofia 4",
        "sofia 3",
    ]


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "x" * 81, 7, None])
def test_a_name_has_1_to_80_characters(api, name):
    party = api.party(["x" * 80])
    before = party.now()
    assert api.call("POST", f"{party.path}/kids", {"name": name}).status_code == 400
    change = {"name": name, "presence": "gone"}
    assert api.call("PATCH", f"{party.path}/kids/{party.ids()[0]}", change).status_code == 400
    assert api.call("POST", "/api/parties", {"name": "Fair", "kids": [name]}).status_code == 400
    assert party.now() == before


def test_a_party_has_2000_guests_at_most(api):
    party = api.party(["Ada"] * 2000)
    assert refusal(api.call("POST", f"{party.path}/kids", {"name": "Ben"})) == (
        413,
        "too_many_guests",
    )


def test_the_door_keeps_its_own_party_and_no_other(api):
    party, other = api.party(), api.party()
    door = party.keys["door"]
    kid = api.ok("POST", f"{party.path}/kids", {"name": "Noor", "presence": "expected"}, key=door)
    change = {"name": "Nour", "presence": "break"}
    assert api.ok("PATCH", f"{party.path}/kids/{kid['id']}", change, key=door) == kid | change
    assert api.call("GET", other.path, key=door).status_code == 403
    assert api.call("PATCH", f"{party.path}/kids/{other.ids()[0]}", change).status_code == 404


def test_unknown_things_are_missing(api):
    assert refusal(api.call("GET", "/api/parties/nope")) == (404, "no_such_party")
    assert refusal(api.call("GET", "/api/games/nope")) == (404, "no_such_game")
    assert refusal(api.call("GET", "/api/nope")) == (404, "no_such_page")


def test_a_pair_is_kept_together_or_apart_both_ways_and_never_both(laptop, api):
    party = api.party()
    ada, ben = party.ids(2)
    party.change(ada, together=[ben])
    party.change(ben, apart=[ada])
    guests = laptop.venue.party(party.id).guests
    assert (guests[ada].together, guests[ada].apart) == (set(), {ben})
    assert (guests[ben].together, guests[ben].apart) == (set(), {ada})
    kids = party.game().view()["kids"]
    assert kids[ada]["faction"] != kids[ben]["faction"]


@pytest.mark.parametrize(
    ("settings", "choice"),
    [({"language": "xx"}, "it"), ({"colours": "neon"}, "safe"), ({"volume": 11}, "muted")],
)
def test_an_unknown_setting_is_refused_with_the_choices(api, settings, choice):
    response = api.call("PATCH", api.party().path, {"settings": settings})
    assert response.status_code == 400
    assert choice in response.json()["error"]["message"]


def test_a_replaced_key_opens_nothing_and_the_new_one_is_the_same_seat(laptop, api):
    game = api.party().game()
    old = game.keys["tables"]["hearts"]
    view = game.view(old)
    new = api.ok("POST", "/api/keys/replace", {"key": old})["key"]
    laptop.restart()
    assert api.call("GET", game.path, key=old).status_code == 401
    assert api.call("GET", f"/k/{old}", key=None).status_code == 401
    assert game.view(new) == view
    assert api.call("POST", "/api/keys/replace", {"key": old}).status_code == 404


def test_the_hosts_key_can_be_replaced_too(api):
    party = api.party()
    new = api.ok("POST", "/api/keys/replace", {"key": HOST_KEY})["key"]
    assert api.call("GET", party.path).status_code == 401
    assert api.call("GET", party.path, key=new).status_code == 200


def test_a_forgotten_kid_is_in_no_file_and_their_games_still_open(laptop, api):
    party = api.party(["Wilhelmina", "Ben", "Chloé", "Dario"])
    kid = party.kids[0]
    game = party.game()
    game.play()
    party.change(kid["id"], name="Philomena")
    laptop.store.back_up()
    (laptop.data / "damaged").mkdir()
    (laptop.data / "damaged" / "old.sqlite").write_text("Wilhelmina")
    before = game.view()

    assert api.call("DELETE", f"{party.path}/kids/{kid['id']}").status_code == 204

    assert files_with("Wilhelmina", laptop.data) == files_with("Philomena", laptop.data) == []
    assert len(files_with("Dario", laptop.data)) >= 2  # the data file, and a fresh backup
    laptop.restart()
    assert game.view()["kids"][kid["id"]]["name"] == "A guest"
    assert game.view()["winners"] == before["winners"]
    assert game.view()["version"] > before["version"]
    assert api.call("GET", game.path, key=kid["key"]).status_code == 401
    assert len(party.now()["kids"]) == 3
    assert api.call("DELETE", f"{party.path}/kids/{kid['id']}").status_code == 404


def test_a_forgotten_party_is_in_no_file_and_others_stay(laptop, api):
    kept = api.party(["Ada", "Ben", "Chloé", "Dario"]).game()
    party = api.party(["Wilhelmina", "Philomena", "Emil", "Hugo"], name="Secret garden")
    game = party.game()
    game.play_round()

    assert api.call("DELETE", party.path).status_code == 204

    for text in ("Wilhelmina", "Secret garden", party.keys["door"], game.id):
        assert files_with(text, laptop.data) == []
    assert api.call("GET", party.path).status_code == 404
    assert api.call("GET", game.path).status_code == 404
    assert api.call("GET", game.path, key=game.keys["board"]).status_code == 401
    assert kept.view()["status"] == "playing"


def test_erasing_that_a_crash_cut_short_is_finished_at_the_next_start(laptop, api, monkeypatch):
    party = api.party(["Wilhelmina", "Ben"])
    monkeypatch.setattr(laptop.venue.storage, "scrub", lambda: None)
    api.ok("DELETE", f"{party.path}/kids/{party.ids()[0]}")
    assert files_with("Wilhelmina", laptop.data)
    laptop.restart()
    assert files_with("Wilhelmina", laptop.data) == []
