import io

import pytest
from werkzeug.http import parse_options_header

from tests.rig.api import HOST_KEY
from tests.rig.laptop import Laptop


def save(api, party):
    return api.call("GET", f"/k/{HOST_KEY}/party.mana?party={party.id}")


def open_file(api, content):
    form = {"file": (io.BytesIO(content), "party.mana")}
    return api.call("POST", "/api/party-files", data=form)


def test_the_page_lists_every_party_and_says_where_the_data_lives(laptop, api):
    assert "There is no party yet" in laptop.page(HOST_KEY, "parties")
    old, _new = api.party(name="<i>Old"), api.party(name="New")
    page = laptop.page(HOST_KEY, "parties")
    assert "&lt;i&gt;Old" in page
    assert f'href="/k/{HOST_KEY}?party={old.id}"' in page
    assert str(laptop.store.folder) in page


def test_a_saved_party_opens_on_another_laptop_with_its_games_and_keys(api, tmp_path_factory):
    party = api.party(8)
    game = party.game()
    view = game.do("deal")
    spare = Laptop(tmp_path_factory.mktemp("spare"))
    assert open_file(spare.api, save(api, party).content).json() == {"id": party.id}
    assert spare.api.ok("GET", game.path) == view
    assert spare.api.ok("GET", party.path, key=party.keys["door"])["kids"] == party.now()["kids"]
    assert spare.api.ok("GET", party.path) == party.now()
    spare.store.close()


def test_a_party_that_is_here_is_replaced_only_by_choice(api):
    party = api.party(2)
    file = save(api, party).content
    party.add("Noor")
    assert open_file(api, file).status_code == 409
    assert len(party.now()["kids"]) == 3
    assert api.call("POST", "/api/party-files/held").ok
    assert len(party.now()["kids"]) == 2


def test_what_is_no_party_file_is_refused_with_the_cause(api):
    assert open_file(api, b"Ada\nBen").json()["error"]["code"] == "not_a_party_file"
    assert api.call("POST", "/api/party-files").json()["error"]["code"] == "no_file"


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ('../a"; b\r\nX: y', "mana-a-b-X-y.mana"),
        ("Zoë's 生日", "mana-Zoë-s-生日.mana"),
        ("🎉", "mana.mana"),
    ],
)
def test_any_partys_name_makes_a_safe_file_name(api, name, file):
    header = save(api, api.party(name=name)).headers["Content-Disposition"]
    assert header.isascii()
    assert parse_options_header(header) == ("attachment", {"filename": file})


def test_a_forgotten_partys_link_never_saves_another_party(api):
    forgotten, _other = api.party(), api.party()
    api.ok("DELETE", forgotten.path)
    assert save(api, forgotten).status_code == 404
