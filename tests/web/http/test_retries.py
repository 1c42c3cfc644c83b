"""A request with an Idempotency-Key counts once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kiosk.party.rows import Receipt
from kiosk.store.problems import NotSaved
from tests.rig.api import HOST_KEY


def send(api, method, path, json=None, *, once="first", key=HOST_KEY):
    return api.call(method, path, json, key=key, headers={"Idempotency-Key": once})


def names(party):
    return [kid["name"] for kid in party.now()["kids"]]


def test_each_public_change_is_answered_the_same_after_a_restart(laptop, api):
    party = api.party(8)
    game = party.game()
    changes = [
        ("POST", "/api/parties", {"name": "Fair", "kids": ["Ada", "Ben"]}),
        ("POST", f"{party.path}/games", {"game": "mandala", "players": party.ids(2)}),
        ("POST", f"{party.path}/kids", {"name": "Noor"}),
        ("PATCH", f"{party.path}/kids/{party.ids()[2]}", {"name": "Noor"}),
        ("POST", "/api/keys/replace", {"key": party.keys["door"]}),
        ("POST", f"{game.path}/commands", {"type": "deal", "id": "tap"}),
        ("DELETE", f"{party.path}/kids/{party.add('Sam', 'expected')['id']}", None),
        ("DELETE", api.party().path, None),
    ]
    for change in changes:
        first = send(api, *change)
        assert first.ok, first.text
        before = party.now(), laptop.venue.parties()
        laptop.restart()
        second = send(api, *change)
        assert (second.status_code, second.text) == (first.status_code, first.text), change
        assert (party.now(), laptop.venue.parties()) == before


def test_a_retry_does_not_undo_what_happened_since_even_if_it_changed_nothing(api):
    party = api.party()
    ada = party.ids()[0]
    check_in = ("PATCH", f"{party.path}/kids/{ada}", {"presence": "here"})
    assert send(api, *check_in).ok
    party.change(ada, presence="break")
    assert send(api, *check_in).json()["presence"] == "break"


def test_tries_that_overlap_count_once(server):
    party = server.api.party(0)
    walk_in = ("POST", f"{party.path}/kids", {"name": "Noor"})
    with ThreadPoolExecutor(8) as phones:
        answers = list(phones.map(lambda _: send(server.api, *walk_in).json(), range(8)))
    assert answers == [answers[0]] * 8
    assert names(party) == ["Noor"]


def test_a_key_is_its_callers_own(api):
    party = api.party(0)
    for key in (HOST_KEY, party.keys["door"]):
        send(api, "POST", f"{party.path}/kids", {"name": "Noor"}, key=key)
    assert names(party) == ["Noor", "Noor 2"]


def test_a_key_that_is_used_for_other_content_is_refused(api):
    party = api.party(0)
    send(api, "POST", f"{party.path}/kids", {"name": "Noor"})
    refused = send(api, "POST", f"{party.path}/kids", {"name": "Omar"})
    assert (refused.status_code, refused.json()["error"]["code"]) == (409, "key_used")
    assert names(party) == ["Noor"]


@pytest.mark.parametrize(("length", "status"), [(0, 400), (64, 201), (65, 400)])
def test_a_key_has_up_to_64_characters(api, length, status):
    sent = send(api, "POST", "/api/parties", {"name": "Fair"}, once="k" * length)
    assert sent.status_code == status


def test_the_receipt_is_saved_with_the_change_or_not_at_all(laptop, api, monkeypatch):
    party = api.party(0)
    walk_in = ("POST", f"{party.path}/kids", {"name": "Noor"})
    saves = []

    def fail(put, _drop, _void):
        saves.append({type(row).__name__ for row in put})
        raise NotSaved("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(laptop.store, "save", fail)
        assert send(api, *walk_in).status_code == 503
    [together] = saves
    assert {"Guest", "Receipt"} <= together
    assert send(api, *walk_in).status_code == 201
    assert names(party) == ["Noor"]


def test_a_retry_brings_back_nothing_of_a_forgotten_kid(laptop, api):
    party = api.party(0)
    walk_in = ("POST", f"{party.path}/kids", {"name": "Quintessa"})
    kid = send(api, *walk_in).json()
    api.ok("DELETE", f"{party.path}/kids/{kid['id']}")

    retried = send(api, *walk_in)
    assert (retried.status_code, retried.json()["id"]) == (201, kid["id"])
    assert "Quintessa" not in retried.text
    assert kid["key"] not in retried.text
    assert names(party) == []
    files = [file for file in laptop.data.rglob("*") if file.is_file()]
    assert not [file for file in files if b"Quintessa" in file.read_bytes()]

    api.ok("DELETE", party.path)
    assert laptop.store.select(Receipt) == []
