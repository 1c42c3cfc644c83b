import pytest

from tests.rig.api import HOST_KEY
from tests.rig.lists import Preview, names


def test_without_a_party_the_page_welcomes_and_a_new_party_can_be_asked_for(laptop, api):
    assert "Who is coming?" in laptop.page(HOST_KEY, "guests")
    api.party()
    assert "Who is coming?" not in laptop.page(HOST_KEY, "guests")
    assert "Who is coming?" in laptop.page(HOST_KEY, "guests?new=1")


def test_a_party_can_start_without_a_list_and_is_named_for_its_day(laptop, api):
    api.ok("POST", "/api/guest-lists/none", {"party": {"name": " "}})
    assert laptop.venue.parties()[0].name.startswith("Party on ")
    assert "Nobody is on the list yet." in laptop.page(HOST_KEY, "guests")


@pytest.mark.parametrize("language", ["en", "it", "es", "fr", "de"])
def test_the_export_imports_back_as_the_same_kids(api, language):
    odd = ["Ben", "Ben", "=1+1", "<b>Ada", "Marsh, Sofia", "Giulia Ma.", "李明", 'Jo "Jo"; Jr']
    party = api.party(odd, language=language)
    export = api.call("GET", f"/k/{HOST_KEY}/guests.xlsx?party={party.id}").content
    assert Preview(api, export, party).count == 0
    assert names(Preview(api, export).store()) == names(party)


def test_names_stay_text_on_the_page_in_the_preview_and_on_a_card(laptop, api):
    party = api.party(["<b>Ada", "Ben"])
    export = api.call("GET", f"/k/{HOST_KEY}/guests.xlsx").content
    cards = [api.ok("GET", f"{party.path}/kids/{kid}/card")["html"] for kid in party.ids()]
    for html in (laptop.page(HOST_KEY, "guests"), Preview(api, export).html, *cards):
        assert "&lt;b&gt;Ada" in html
        assert "<b>Ada" not in html


def test_a_sisters_brother_is_a_brother_and_a_pair_is_together_or_apart(laptop, api):
    party = api.party(3)
    ada, ben, chloe = party.ids()
    guests = laptop.venue.party(party.id).guests
    api.ok("POST", f"{party.path}/kids/{ada}/siblings", {"kid": ben})
    api.ok("POST", f"{party.path}/kids/{chloe}/siblings", {"kid": ben})
    assert guests[ada].family == guests[ben].family == guests[chloe].family
    api.ok("POST", f"{party.path}/kids/{ada}/together", {"kid": ben})
    api.ok("POST", f"{party.path}/kids/{ben}/apart", {"kid": ada})
    assert (guests[ada].together, guests[ada].apart) == (set(), {ben})
    api.ok("DELETE", f"{party.path}/kids/{ada}/apart/{ben}")
    assert guests[ben].apart == set()


def test_only_the_host_imports_and_exports(api):
    party = api.party()
    door = party.keys["door"]
    assert api.call("POST", "/api/guest-lists/preview", data="Ada", key=door).status_code == 403
    assert api.call("GET", f"/k/{door}/guests.xlsx").status_code == 403


def test_the_first_page_speaks_the_browsers_language_until_a_party_has_its_own(api):
    def welcome(query=""):
        headers = {"Accept-Language": "it-IT,it;q=0.9,en;q=0.8"}
        return api.call("GET", f"/k/{HOST_KEY}{query}", headers=headers).text

    assert '<option value="it" lang="it" selected>' in welcome()
    assert '<html lang="en"' in welcome("?lang=en")
    api.party()
    assert '<html lang="en"' in welcome()
