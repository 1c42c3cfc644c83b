import re

from kiosk.web.frame import renderer_for
from kiosk.web.visit import Visit
from tests.rig.api import NAMES
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


def card(party, kid):
    return party.api.ok("GET", f"{party.path}/kids/{kid}/card", key=party.keys["door"])["html"]


def tiles_resent(laptop, party, change):
    def drawn():
        visit = Visit(laptop.kiosk, laptop.venue.key(party.keys["door"]))
        return renderer_for(visit), laptop.screens.render(visit).body

    _, before = drawn()
    change()
    renderer, after = drawn()
    return sum(html.count("data-kid=") for _, html in renderer.changes(before, after))


def test_the_door_counts_who_is_in_care_expected_and_gone_home(laptop, api):
    party = api.party(7)
    for kid, presence in zip(party.ids(), ["expected", "break", "gone"], strict=False):
        party.change(kid, presence=presence)
    counts = re.findall(r"<b>(\d+)</b> ([\w ]+)", laptop.page(party.keys["door"]))
    assert counts == [
        ("7", "Everyone"),
        ("5", "In our care"),
        ("1", "Expected"),
        ("1", "Gone home"),
    ]


def test_a_check_in_resends_one_tile_and_a_walk_in_one_letter(laptop, api):
    party = api.party(52)
    kid = party.add("Noor", "expected")["id"]
    assert tiles_resent(laptop, party, lambda: party.change(kid, presence="here")) == 1
    with_m = sum(name.startswith("M") for name in NAMES)
    assert tiles_resent(laptop, party, lambda: party.add("Milo")) == with_m + 1


def test_a_card_shows_the_character_and_once_drawn_the_faction_and_area(api):
    party = api.party(8)
    ids = party.ids()
    assert "Fox" in card(party, ids[0])
    assert "Spades" not in card(party, ids[0])
    party.start(game="mana", factions={"spades": ids[:4], "hearts": ids[4:]}, area_name="Garden")
    assert "Spades" in card(party, ids[0])
    assert "Garden" in card(party, ids[0])


def test_a_card_says_when_no_faction_has_room(api):
    party = api.party(26)
    party.game(factions=2)
    assert "No faction has room" not in card(party, party.ids()[0])
    assert "No faction has room" in card(party, party.add("Late")["id"])


def test_a_card_offers_the_siblings_who_are_expected_and_none_of_the_hosts_tools(api):
    party = api.party(3)
    ada, ben, chloe = party.ids()
    party.change(ada, siblings=[ben, chloe])
    party.change(ben, presence="expected")
    assert re.findall(r"Check in (\w+) too", card(party, ada)) == ["Ben"]
    assert "Forget" not in card(party, ada)


def test_a_door_sees_no_card_of_another_party(api):
    party, other = api.party(), api.party()
    for path, status in ((other.path, 403), (party.path, 404)):
        asked = api.call("GET", f"{path}/kids/{other.ids()[0]}/card", key=party.keys["door"])
        assert asked.status_code == status
