"""The host's and the door's keys work only over https, or on the laptop itself."""

import pytest

from tests.rig.api import HOST_KEY
from tests.rig.reading import refusal, words_in

PLAIN = {"environ_base": {"REMOTE_ADDR": "192.168.1.9"}}
HTTPS = {**PLAIN, "base_url": "https://localhost"}
SECRET = "a-devices-own-long-secret"


@pytest.fixture
def party(api):
    return api.party()


def test_another_device_is_refused_in_clear_and_told_the_https_address(api, party):
    for key in (HOST_KEY, party.keys["door"]):
        refused = api.call("GET", party.path, key=key, **PLAIN)
        assert refusal(refused) == (403, "needs_https")
        assert "https://127.0.0.1:7877" in refused.json()["error"]["message"]
        page = api.call("GET", f"/k/{key}", key=None, **PLAIN)
        assert page.status_code == 403
        assert "https://127.0.0.1:7877" in words_in(page.text)
        assert key not in page.text
        assert api.call("GET", party.path, key=key, **HTTPS).ok
        assert api.call("GET", party.path, key=key).ok


def test_a_header_cannot_claim_https_but_can_own_up_to_http(api, party):
    for scheme, sender in (("https", PLAIN), ("http", {})):
        said = {"X-Forwarded-Proto": scheme, "X-Forwarded-For": "127.0.0.1"}
        assert api.call("GET", party.path, headers=said, **sender).status_code == 403


def test_a_proxy_on_the_laptop_that_names_no_scheme_has_the_public_addresses(laptop, api, party):
    said = {"X-Forwarded-For": "192.168.1.9"}
    assert api.call("GET", party.path, headers=said).status_code == 403
    laptop.kiosk.reach.public_url = "https://party.example.org"
    assert api.call("GET", party.path, headers=said).ok


def test_behind_a_proxy_that_is_not_trusted_the_page_names_the_cause_and_stays(laptop, api):
    laptop.kiosk.reach.public_url = "https://party.example.org"
    page = api.call("GET", f"/k/{HOST_KEY}", headers={"X-Forwarded-Proto": "https"}, **PLAIN)
    assert "--trusted-proxy" in words_in(page.text)
    assert "secure.js" not in page.text  # which would open this same address, over and over


def test_a_volunteer_who_waits_for_the_door_is_refused_in_clear_too(api, party):
    joiner = {"name": "Sam", "job": {"role": "door"}}
    key = api.ok("POST", f"{party.path}/crew", joiner, key=party.keys["crew"])["key"]
    assert api.call("GET", f"/k/{key}", **PLAIN).status_code == 403
    assert api.call("GET", f"/k/{key}", **HTTPS).ok


def test_every_other_role_stays_on_plain_http(api, party):
    keys = party.game().keys
    others = [keys["board"], keys["tables"]["hearts"], keys["mages"]["fire"], party.keys["join"]]
    for key in (*others, party.kids[0]["key"]):
        assert api.call("GET", f"/k/{key}", key=None, **PLAIN).ok


def test_only_another_device_is_shown_the_warning(api):
    assert "will warn you" in api.call("GET", "/secure", key=None, **PLAIN).text
    assert "will warn you" not in api.call("GET", "/secure", key=None).text


def ask(api, secret, way):
    return api.call("POST", "/api/pairing/ask", {"secret": secret}, key=None, **way).json()


@pytest.mark.parametrize(("first", "then"), [(PLAIN, PLAIN), (PLAIN, HTTPS), (HTTPS, PLAIN)])
def test_the_door_is_never_given_to_a_secret_that_was_sent_in_clear(api, party, first, then):
    giving = {"digits": ask(api, SECRET, first)["digits"], "key": party.keys["door"]}
    assert api.call("POST", "/api/pairing/give", giving).status_code == (
        409 if first is PLAIN else 204
    )
    assert ask(api, SECRET, then) == {"link": "/secure"}


def test_the_door_is_given_by_digits_over_https(api, party):
    door = party.keys["door"]
    api.ok("POST", "/api/pairing/give", {"digits": ask(api, SECRET, HTTPS)["digits"], "key": door})
    assert ask(api, SECRET, HTTPS) == {"link": f"/k/{door}"}
