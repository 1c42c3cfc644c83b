"""A party in one file."""

import sqlite3
from io import BytesIO
from itertools import permutations

import gevent
import pytest

from kiosk.party.files.checks import Flawed, read_party_file
from kiosk.party.files.replacing import hold, undone_by
from kiosk.party.files.transfer import checked_file, save_party, store_party
from kiosk.party.guests.passes import holders_of, owed_passes
from kiosk.party.rows import PARTY_RECORDS, PartyRow
from kiosk.refusals import Illegal, Malformed
from kiosk.store.problems import Damaged
from tests.rig.api import HOST_KEY, with_id
from tests.rig.laptop import Laptop
from tests.rig.party_files import open_party
from tests.web.api.test_parties import files_with


@pytest.fixture
def spare(tmp_path_factory):
    spare = Laptop(tmp_path_factory.mktemp("spare"))
    yield spare
    spare.store.close()


@pytest.fixture
def saved(laptop, api):
    api.party(["Wilhelmina"])
    party = api.party(6)
    game = party.game()
    game.play_round()
    return party, game, save_party(laptop.venue.party(party.id))


def altered(file, statement):
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.deserialize(file)
    connection.execute(statement)
    return connection.serialize()


def test_a_spare_laptop_plays_on_with_the_same_keys(saved, spare):
    party, game, file = saved
    table = game.keys["tables"]["hearts"]
    guests, view = party.now(), game.view(table)
    open_party(spare.venue, file)
    party.api = game.api = spare.api
    assert (party.now(), game.view(table)) == (guests, view)
    assert game.play()["winners"]


def test_the_file_holds_no_other_party(saved):
    assert b"Wilhelmina" not in saved[2]


def test_a_party_that_is_here_is_replaced_only_on_request(laptop, saved):
    _, game, file = saved
    game.do("deal")
    with pytest.raises(Illegal):
        open_party(laptop.venue, file)
    assert game.view()["round"] == 2
    open_party(laptop.venue, file, overwrite=True)
    assert game.view()["round"] == 1


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda file: b"", "not_a_party_file"),
        (lambda file: b"Ada\nBen\n", "not_a_party_file"),
        (lambda file: file[: len(file) // 2], "not_a_party_file"),
        (lambda file: altered(file, "UPDATE journal SET events = '[{}]'"), "not_a_party_file"),
        (lambda file: altered(file, "DELETE FROM guests"), "not_a_party_file"),
        (lambda file: altered(file, "DELETE FROM parties"), "not_a_party_file"),
        (lambda file: altered(file, "CREATE VIEW extra AS SELECT 1"), "not_a_party_file"),
        (lambda file: altered(file, "PRAGMA user_version = 99"), "file_too_new"),
    ],
)
def test_a_bad_file_is_refused(saved, spoil, code):
    with pytest.raises(Malformed) as refusal:
        checked_file(spoil(saved[2]))
    assert refusal.value.code == code


A_KID = "id = (SELECT min(id) FROM guests)"


def test_an_edited_file_is_refused_with_the_part_that_is_to_blame(saved):
    for statement, part in {
        "UPDATE keys SET role = 'host' WHERE role = 'board'": "keys",
        "UPDATE keys SET secret = 'a/b' WHERE role = 'door'": "keys",
        "UPDATE keys SET id = 'host' WHERE role = 'door'": "keys",
        "DELETE FROM keys WHERE seat = (SELECT min(id) FROM guests)": "keys",
        "DELETE FROM keys WHERE role = 'table'": "keys",
        "UPDATE keys SET area_id = 'nowhere' WHERE role = 'board'": "keys",
        f"UPDATE guests SET character = 'unicorn' WHERE {A_KID}": "guests",
        f"""UPDATE guests SET together = '["nobody"]' WHERE {A_KID}""": "guests",
        f"UPDATE guests SET number = 9223372036854775807 WHERE {A_KID}": "guests",
        f"UPDATE guests SET name = hex(zeroblob(5000)) WHERE {A_KID}": "guests",
        "UPDATE parties SET created_at = created_at * 1000": "parties",
        "UPDATE parties SET settings = json_set(settings, '$.finish_by', 1e15)": "parties",
        "UPDATE parties SET settings = json_set(settings, '$.colours.fire', 'x')": "parties",
        "UPDATE games SET round_ends = '[1e13]'": "games",
        "UPDATE games SET ended_at = 5": "games",
        "UPDATE games SET kind = 'chess'": "journal",
        "UPDATE register SET at = -1e18": "register",
        "UPDATE areas SET side_table = 1": "areas",
    }.items():
        with pytest.raises(Flawed, match=part):
            read_party_file(altered(saved[2], statement))


def test_a_generated_column_is_never_read(saved):
    file = altered(saved[2], "ALTER TABLE guests DROP COLUMN fingerprint")
    bomb = "ALTER TABLE guests ADD COLUMN fingerprint TEXT AS (hex(zeroblob(50000000)))"
    with pytest.raises(Damaged) as refusal:
        read_party_file(altered(file, bomb))
    assert type(refusal.value) is Damaged


def test_a_copy_under_another_id_takes_nothing_from_the_party(laptop, saved):
    party, _, file = saved
    before = party.now()
    for shape in (PartyRow, *PARTY_RECORDS):
        column = "id" if shape is PartyRow else "party_id"
        file = altered(file, f"UPDATE {shape.table} SET {column} = '0123456789'")
    with pytest.raises(Malformed, match="another party"):
        open_party(laptop.venue, file)
    laptop.restart()
    assert party.now() == before


def test_replacing_says_what_it_undoes_and_revives_no_link_or_forgotten_kid(laptop, api, saved):
    party, game, file = saved
    forgotten, old_door = party.kids[2], party.keys["door"]
    new_door = api.ok("POST", "/api/keys/replace", {"key": old_door})["key"]
    api.ok("DELETE", f"{party.path}/kids/{forgotten['id']}")
    party.add("Latecomer")
    game.do("deal")

    sent = api.call("POST", "/api/party-files", data={"file": (BytesIO(file), "party.mana")})
    assert sent.status_code == 409
    question = " ".join(laptop.page(HOST_KEY, "parties").split())
    assert "1 added guest (<bdi>Latecomer</bdi>)" in question
    assert "taps at the tables" in question
    assert game.view()["round"] == 2

    api.ok("POST", "/api/party-files/held")
    assert game.view()["round"] == 1
    assert [kid["name"] for kid in party.now()["kids"]] == ["Ada", "Ben", "Dario", "Emil", "Fatima"]
    assert files_with(forgotten["name"], laptop.data) == []
    for key, status in ((old_door, 401), (forgotten["key"], 401), (new_door, 200)):
        assert api.call("GET", f"/k/{key}", key=None).status_code == status
    assert "will be undone" not in laptop.page(HOST_KEY, "parties")


def test_a_link_that_the_spare_replaced_is_void_when_the_party_comes_back(laptop, saved, spare):
    party, _, file = saved
    there = store_party(spare.venue, read_party_file(file), overwrite=False)
    new_door = spare.venue.replace_key(party.keys["door"]).secret
    store_party(laptop.venue, read_party_file(save_party(there)), overwrite=True)
    assert party.now()["keys"]["door"] == new_door


@pytest.mark.parametrize("taps_there", [0, 1, 2, 3])
def test_where_both_copies_were_played_on_the_taps_that_would_be_lost_are_counted(
    laptop, saved, spare, taps_there
):
    _, game, file = saved
    there = open_party(spare.venue, file)
    taps = [{"type": "deal"}, *({"type": "call", "table": t} for t in ("spades", "hearts"))]
    for tap in taps[:taps_there]:
        spare.api.ok("POST", f"{game.path}/commands", with_id(tap))
    game.do("deal")
    held = laptop.kiosk.held_file = hold(laptop.venue, read_party_file(save_party(there)))
    assert undone_by(held, laptop.venue.party(there.id)).taps == 1
    game.do("call", table="hearts")
    assert "2 taps at the tables" in laptop.page(HOST_KEY, "parties")


def test_a_file_that_was_only_played_further_loses_no_tap(laptop, saved, spare):
    _, game, file = saved
    there = open_party(spare.venue, file)
    spare.api.ok("POST", f"{game.path}/commands", with_id({"type": "deal"}))
    laptop.kiosk.held_file = hold(laptop.venue, read_party_file(save_party(there)))
    assert "The file has every guest, game and tap" in laptop.page(HOST_KEY, "parties")


@pytest.mark.parametrize("order", list(permutations(["file", "forget", "link"])))
def test_a_forget_and_a_new_link_that_race_a_party_file_both_stay(laptop, api, saved, order):
    party, _, file = saved
    kid, old_door = party.kids[2], party.keys["door"]
    laptop.kiosk.held_file = hold(laptop.venue, read_party_file(file))
    requests = {
        "file": ("POST", "/api/party-files/held"),
        "forget": ("DELETE", f"{party.path}/kids/{kid['id']}"),
        "link": ("POST", "/api/keys/replace", {"key": old_door}),
    }
    with laptop.venue.party(party.id).lock:  # as a tap that is being saved, so that they queue
        racers = []
        for name in order:
            racers.append(gevent.spawn(api.ok, *requests[name]))
            gevent.sleep(0.03)
    gevent.joinall(racers, raise_error=True)
    assert kid["id"] not in [each["id"] for each in party.now()["kids"]]
    assert files_with(kid["name"], laptop.data) == []
    assert party.now()["keys"]["door"] == racers[order.index("link")].value["key"]
    assert api.call("GET", party.path, key=old_door).status_code == 401


def test_a_void_link_stays_void_even_if_the_party_was_forgotten_meanwhile(laptop, api, saved):
    party, _, file = saved
    api.ok("POST", "/api/keys/replace", {"key": party.keys["door"]})
    api.ok("DELETE", party.path)
    open_party(laptop.venue, file)
    assert party.now()["keys"]["door"] != party.keys["door"]
    assert party.now()["keys"]["join"] == party.keys["join"]


def test_a_forgotten_kid_stays_so_though_the_file_has_them_in_care(laptop, api):
    party = api.party(["Wilhelmina", "Ben"], safe_pick_up=True)
    kid, file = party.ids()[0], save_party(laptop.venue.party(party.id))
    api.ok("POST", f"{party.path}/pick-ups", {"kids": [kid], "to": "Aunt May"})
    api.ok("DELETE", f"{party.path}/kids/{kid}")
    open_party(laptop.venue, file, overwrite=True)
    assert [each["name"] for each in party.now()["kids"]] == ["Ben"]


def test_an_older_file_leaves_safe_pick_up_on_and_the_door_is_told_of_new_passes(laptop, api):
    party = api.party()
    older = save_party(laptop.venue.party(party.id))
    api.ok("PATCH", party.path, {"safe_pick_up": True})
    replaced = open_party(laptop.venue, older, overwrite=True)
    assert replaced.settings.safe_pick_up
    assert owed_passes(replaced) == party.ids()


def test_an_older_file_takes_no_warning_away_and_joins_no_family_that_was_split(laptop, api):
    party = api.party(safe_pick_up=True)
    ada, ben = party.ids(2)
    party.change(ada, siblings=[ben])
    older = save_party(laptop.venue.party(party.id))
    party.change(ada, siblings=[], details={"alert": "Peanuts", "barred": "Gary Pike"})
    replaced = open_party(laptop.venue, older, overwrite=True)
    details = replaced.guests[ada].details
    assert (details.alert, details.barred) == ("Peanuts", "Gary Pike")
    assert owed_passes(replaced) == [ada, ben]
    code = api.ok("POST", f"{party.path}/kids/{ben}/pass", {})["code"]
    assert [kid.id for kid in holders_of(replaced, code)] == [ben]
