"""What the sheets say, and what they must not give away."""

import re
from html import unescape

import pytest

from kiosk.paper.catalogue import SHEETS
from kiosk.paper.shapes import FINGER_CONE, HAT
from tests.rig.api import HOST_KEY
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


def printed(laptop, name):
    """Each page's HTML, without the bar, which only a screen shows."""
    html = unescape(laptop.page(HOST_KEY, f"paper/{name}"))
    return re.findall(r'<section class="paper-page.*?</section>', html, re.S)


def test_only_the_code_sheets_hold_an_address_and_none_spells_out_a_key(laptop):
    party = laptop.api.party(6, wifi_name="Garden")
    party.game()
    secrets = [HOST_KEY, *(key.secret for key in laptop.venue.party(party.id).keys.values())]
    for sheet in (each for each in SHEETS if each.need != "passes"):
        holds_codes = sheet.name in ("join", "stations", "kid-codes")
        pages = printed(laptop, sheet.name)
        assert pages
        for page in pages:
            clues = (laptop.kiosk.reach.address, "“Garden”", "crispEdges")
            assert [clue in page for clue in clues] == [holds_codes] * 3, sheet.name
            assert not [secret for secret in secrets if secret in page]


def test_only_the_host_may_open_a_sheet(laptop):
    party = laptop.api.party(4)
    for key in (party.keys["door"], party.keys["join"], party.key_of(party.ids()[0])):
        assert laptop.api.call("GET", f"/k/{key}/paper/kit", key=None).status_code == 404


def test_codes_warn_when_the_laptop_is_on_no_network(laptop):
    laptop.api.party(4)
    assert "no phone can open these codes" in laptop.page(HOST_KEY, "paper/join")
    assert "no phone can open these codes" not in laptop.page(HOST_KEY, "paper/badges")


def test_a_game_without_mages_has_no_codes_for_them(laptop):
    laptop.api.party(4).game(mages=False)
    titles = re.findall(r'aria-label="QR code: (.*?)"', "".join(printed(laptop, "stations")))
    assert titles == ["Hearts table", "Spades table", "Board"]


def test_with_no_wifi_name_the_join_sign_has_lines_to_write_on(laptop):
    laptop.api.party(4)
    [sign] = printed(laptop, "join")
    assert (sign.count("crispEdges"), sign.count("paper-blank")) == (1, 2)
    assert "stay connected, or turn mobile data off" in sign


def test_names_stay_text(laptop):
    laptop.api.party(["<b>Ada", "Ben"], name="<i>Fair", wifi_name="<u>Net", wifi_password="<s>1")
    kit = laptop.page(HOST_KEY, "paper/kit") + laptop.page(HOST_KEY, "paper/join")
    for typed in ("<b>Ada", "<i>Fair", "<u>Net", "<s>1"):
        assert typed not in kit
        assert typed in unescape(kit)


@pytest.mark.parametrize("practice", [False, True])
def test_every_kid_gets_a_certificate_and_real_winners_a_trophy(laptop, practice):
    party = laptop.api.party(4)
    game = party.game(practice=practice)
    view = game.play_round()
    hearts = {kid["name"] for kid in view["kids"].values() if kid["faction"] == "hearts"}
    for kid in party.ids():
        if view["kids"][kid]["faction"] == "spades":
            party.change(kid, presence="gone")
    game.do("end_game")
    pages = printed(laptop, "certificates")
    has_trophy = {
        kid["name"]: "Winning faction" in page
        for kid in party.kids
        for page in pages
        if f">{kid['name']}<" in page
    }
    assert has_trophy == {kid["name"]: kid["name"] in hearts and not practice for kid in party.kids}


def test_the_rules_sheet_follows_the_house_rules(laptop):
    party = laptop.api.party(4)
    assert "Gaps are fine" in printed(laptop, "rules")[0]
    party.game(piles="consecutive", tie="first")
    rules, _other_table = printed(laptop, "rules")
    assert "Only neighbours" in rules
    assert "The first faction to pass wins" in rules


def test_black_paper_gets_advice_since_black_ink_will_not_show(laptop):
    laptop.api.party(4, colours="safe")
    advised = ["white pen" in page for page in printed(laptop, "cones")]
    assert advised == [False, False, False, False, True]


def test_the_deck_has_each_of_the_18_cards_once(laptop):
    cards = re.findall(r'aria-label="(.*?Goal.*?)"', "".join(printed(laptop, "hands-up")[:2]))
    assert len(cards) == len(set(cards)) == 18


def test_the_finger_cone_is_a_fifth_of_a_circle_and_the_hat_a_quarter():
    assert (2 * FINGER_CONE.half_degrees, 2 * HAT.half_degrees) == pytest.approx((72, 90))
