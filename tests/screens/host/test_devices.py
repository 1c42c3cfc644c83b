import re

import pytest

from kiosk.web.frame import renderer_for
from kiosk.web.visit import Visit
from tests.rig.api import HOST_KEY, MANAS
from tests.rig.reading import code_of, codes

SECRET = "a-long-secret-that-the-tv-made"


def page(laptop):
    return laptop.page(HOST_KEY, "devices")


def ask(api, secret=SECRET):
    return api.ok("POST", "/api/pairing/ask", {"secret": secret}, key=None)


def give(api, digits, station, **options):
    return api.call("POST", "/api/pairing/give", {"digits": digits, "key": station}, **options)


def kids_by_heading(html):
    groups = re.findall(r"devices-faction.*?<h3>(.*?)</h3>(.*?)</section>", html, re.DOTALL)
    return {re.sub("<.*?>", "", title): set(codes(tiles)) for title, tiles in groups}


def test_every_station_and_kid_has_the_code_of_its_own_link(laptop, api):
    party = api.party(8)
    keys = party.game(4).keys

    assert codes(page(laptop)) == {
        **{f"table:{faction}": code_of(key) for faction, key in keys["tables"].items()},
        **{f"mage:{mana}": code_of(keys["mages"][mana]) for mana in MANAS},
        "board": code_of(keys["board"]),
        "door": code_of(party.keys["door"], secure=True),
        "join": code_of(party.keys["join"]),
        **{f"kid:{kid['id']}": code_of(kid["key"]) for kid in party.kids},
    }


def test_a_game_without_mages_shows_none(laptop, api):
    api.party().game(mages=False)
    assert not [mark for mark in codes(page(laptop)) if mark.startswith("mage")]


def test_with_no_game_the_page_leads_to_setting_one_up(laptop, api):
    assert f'button-main" href="/k/{HOST_KEY}/game"' in page(laptop)
    party = api.party(["Ada"])

    assert "There is no game yet" in page(laptop)
    assert set(codes(page(laptop))) == {"door", "join", f"kid:{party.ids()[0]}"}


def test_kids_are_listed_once_by_area_and_faction(laptop, api):
    party = api.party(9)

    def start(first, **order):
        factions = {
            "hearts": party.ids(first, first + 2),
            "spades": party.ids(first + 2, first + 4),
        }
        return party.start(game="mana", factions=factions, **order)

    gym, garden = start(0, area_name="<b>Gym"), start(4)
    gym.do("end_game")
    garden.do("end_game")
    start(2, area=garden.area)

    def marks(*where):
        return {f"kid:{kid}" for kid in party.ids(*where)}

    assert kids_by_heading(page(laptop)) == {
        "Hearts · Area 2": marks(2, 4),
        "Spades · Area 2": marks(4, 6),
        "Hearts · &lt;b&gt;Gym": marks(0, 2),
        "Not in a game": marks(6, 9),
    }


def test_a_replaced_link_redraws_only_its_own_tile(laptop, api):
    party = api.party(26)
    party.game()
    kid = party.kids[3]
    visit = Visit(laptop.kiosk, laptop.venue.host_key, "devices")

    def body():
        return laptop.screens.render(visit).body

    before = body()
    assert list(renderer_for(visit).changes(before, body())) == []
    new = api.ok("POST", "/api/keys/replace", {"key": kid["key"]})["key"]

    [(_path, html)] = renderer_for(visit).changes(before, body())
    assert codes(html) == {f"kid:{kid['id']}": code_of(new)}


def test_the_hosts_own_code_is_tucked_away(laptop, api):
    api.party().game()
    assert code_of(HOST_KEY, secure=True) not in page(laptop)
    assert code_of(HOST_KEY, secure=True) in laptop.page(HOST_KEY, "host-link")


@pytest.mark.parametrize(("address", "is_laptop"), [("127.0.0.1", True), ("192.168.1.9", False)])
def test_the_short_address_never_leads_to_the_hosts_page(laptop, api, address, is_laptop):
    api.party().game()
    front = laptop.client.get("/", environ_base={"REMOTE_ADDR": address})

    assert front.status_code == 200
    assert "/k/" not in front.text
    assert ("Are you the host?" in front.text) == is_laptop


def test_the_short_address_speaks_the_browsers_language(laptop):
    assert '<html lang="it"' in laptop.client.get("/", headers={"Accept-Language": "it-CH"}).text


def test_the_host_gives_a_station_to_the_device_that_shows_the_digits(api):
    board = api.party().game().keys["board"]
    digits = ask(api)["digits"]

    assert give(api, digits, board).status_code == 204

    assert "link" not in ask(api, "the-secret-of-someone-who-saw-the-digits")
    assert ask(api) == {"link": f"/k/{board}"}


def test_a_refused_gift_leaves_the_device_waiting(api):
    party = api.party()
    door, digits = party.keys["door"], ask(api)["digits"]

    assert give(api, digits, door, key=None).status_code == 401
    assert give(api, digits, door, key=door).status_code == 403
    assert give(api, digits, HOST_KEY).status_code == 403
    assert give(api, digits, party.kids[0]["key"]).status_code == 403
    assert give(api, digits, "no-such-key").status_code == 404
    assert give(api, "0000", door).status_code == 404
    assert ask(api) == {"digits": digits}
