"""Details stay with the host and the door, stay text, and can be erased."""

import io
import json
import re
import time
import unicodedata

import openpyxl
import pytest

from kiosk.network.qr import qr_svg
from kiosk.party.details import is_no_alert
from kiosk.party.files.checks import read_party_file
from kiosk.party.files.replacing import hold
from kiosk.party.files.transfer import save_party, store_party
from kiosk.party.guests.phones import dialable
from kiosk.party.rows import Key, Lobby, Team, Volunteer
from kiosk.web.http.guards import EVERY_ROLE
from kiosk.web.scanning import scan_address
from tests.care.fair import ADA
from tests.rig.api import HOST_KEY
from tests.rig.laptop import Laptop
from tests.rig.moments import family_link
from tests.rig.party_files import open_party
from tests.rig.reading import reads, refusal

SECRETS = ("Featherstone", "Pines", "EpiPen", "900123", "NOT dad", "Aunt May")


def on_disk(laptop):
    return b"".join(file.read_bytes() for file in laptop.data.rglob("*") if file.is_file())


def sheet(api, key, name):
    book = openpyxl.load_workbook(io.BytesIO(api.call("GET", f"/k/{key}/{name}").content))
    assert all(cell.data_type != "f" for row in book.active.rows for cell in row)
    return [list(row) for row in book.active.values]


def test_a_patch_changes_only_the_details_that_it_names(fair):
    wish = {"details": {"group": " Oaks ", "alert": "None", "contact": None}}
    changed = fair.door("PATCH", f"kids/{fair.ada}", wish).json()["details"]
    assert changed == {**ADA, "group": "Oaks", "alert": None, "contact": None}
    new = fair.door("POST", "kids", {"name": "Pia", "details": {"age": 8}}).json()["details"]
    assert new == {**dict.fromkeys(ADA), "age": 8}
    for bad in ({"alert": "x" * 501}, {"age": -1}, {"age": "7"}, {"age": True}, {"shoe": "9"}):
        refused = fair.door("PATCH", f"kids/{fair.ada}", {"name": "Eve", "details": bad})
        assert refused.status_code == 400, bad
    assert fair.party.now()["kids"][0]["details"] == changed


def test_what_means_nothing_is_no_alert():
    assert all(map(is_no_alert, ["None", "no", "-", " N/A ", "none.", "Keine", "—", ""]))
    assert not any(map(is_no_alert, ["No nuts", "nuts", "?", "none but milk", "NO2"]))


def test_no_other_keys_page_view_or_socket_holds_a_detail_or_a_pass(laptop, api, fair):
    party, stored = fair.party, laptop.venue.party(fair.party.id)
    party.set(guests_start_games=True, alert_marks=True)
    party.add("Uma")
    game, side = party.game(), party.start(game="mandala", players=party.ids(2))
    game.do("deal")
    fair.door("POST", f"kids/{fair.ada}/call")
    fair.collect(fair.leo, to="Aunt May")
    given = fair.pass_of(fair.ada)
    with stored.change() as draft:
        draft.put(Key(role="volunteer", volunteer=Volunteer(name="Sam")))
        draft.put(Key(role="tablet", area_id=side.area))
        draft.put(Key(role="invite", seat=draft.put(Lobby(kind="mandala", players=(fair.ada,))).id))
    family_link(party, *party.kids[:2])
    scan = qr_svg(scan_address(laptop.kiosk, laptop.venue.key(given["key"])))
    assert scan in fair.card(fair.ada)
    search = {"name": "Ada"}
    keys = [key for key in stored.keys.values() if key.role != "door"]
    assert {key.role for key in keys} == set(EVERY_ROLE) - {"host", "door"}
    socketio = laptop.app.extensions["socketio"]
    for key in keys:
        pages = {"", *(page for role, page in laptop.screens.pages if role == key.role)}
        paths = [*(f"/k/{key.secret}/{page}" for page in pages), game.path, side.path, party.path]
        told = [api.call("GET", path, key=key.secret).text for path in paths]
        told.append(api.call("POST", "/api/following/search", search, key=key.secret).text)
        client = socketio.test_client(laptop.app, auth={"key": key.secret})
        told.append(json.dumps(client.get_received()))
        client.disconnect()
        hidden = [*SECRETS, " ".join(given["code"]), f'"{given["code"]}"', scan]
        hidden += [] if key.role == "pass" else [given["key"]]
        assert [each for each in hidden if each in "".join(told)] == [], key.role
    for page in ("paper/badges", "paper/kid-codes", "paper/join"):
        paper = laptop.page(HOST_KEY, f"{page}?party={party.id}")
        assert [each for each in (*SECRETS, given["key"]) if each in paper] == [], page
    assert all(each in fair.card(fair.ada) for each in SECRETS[:5])


def test_the_sign_gives_no_pass_and_leaves_the_check_in_to_the_door(laptop, api, fair):
    link = family_link(fair.party, {"name": "Tom", "id": fair.tom}, fair.party.kids[0])
    assert fair.presences()["Tom"] == "expected"
    assert laptop.venue.key(link).role == "follower"
    for key in (link, fair.party.keys["join"], fair.party.kids[0]["key"]):
        asked = api.call("POST", f"{fair.party.path}/kids/{fair.ada}/pass", {}, key=key)
        assert asked.status_code == 403


def test_a_link_from_the_sign_shows_no_more_of_a_name_than_was_typed(laptop, api):
    party = api.party(["Olivia Featherstone", "Anna Lena Roth", "Cy", "Di"])
    olivia, anna = party.kids[:2]
    link = family_link(party, {**olivia, "name": "olivia"}, {**anna, "name": "anna lena"})
    told = laptop.page(link)
    games = party.start(game="mandala", players=party.ids(2)), party.game()
    games[1].do("deal")
    client = laptop.app.extensions["socketio"].test_client(laptop.app, auth={"key": link})
    told += laptop.page(link) + json.dumps([client.get_received(), *(g.view(link) for g in games)])
    client.disconnect()
    assert "Anna Lena" in reads(laptop, link)
    assert "Olivia" in games[1].view(link)["me"]["name"]
    assert [last for last in ("Featherstone", "Roth") if last in told] == []


def test_a_party_switches_to_first_names_and_back(api):
    whole = ["Olivia Featherstone", "Olivia Fox", "Ben Ito", "Ben", "Rossi, Giulia", "Mia K."]
    party = api.party(whole)
    game = party.game()
    version = game.view()["version"]
    api.ok("PUT", f"{party.path}/names", {})
    kids = party.now()["kids"]
    first = ["Olivia Fe.", "Olivia Fo.", "Ben I.", "Ben", "Giulia", "Mia K."]
    assert [kid["name"] for kid in kids] == first
    assert kids[0]["details"]["full_name"] == "Olivia Featherstone"
    assert game.view()["version"] > version
    assert "Featherstone" not in json.dumps(game.view())
    api.ok("PUT", f"{party.path}/names", {"whole": True})
    assert [kid["name"] for kid in party.now()["kids"]] == whole


def test_erasing_the_details_leaves_none_on_disk_and_keeps_the_results(laptop, api, fair):
    fair.party.add("Uma")
    game = fair.party.game()
    game.do("end_game")
    offer, guests = "Everyone has gone home", f"guests?party={fair.party.id}"
    assert offer not in laptop.page(HOST_KEY, guests)
    assert refusal(api.call("DELETE", f"{fair.party.path}/details")) == (409, "still_in_care")
    here = [kid["id"] for kid in fair.party.now()["kids"] if kid["presence"] == "here"]
    fair.collect(*here, to="Aunt May")
    fair.door(
        "POST", "undo", {"entries": [laptop.venue.party(fair.party.id).last_marks[fair.zoe].id]}
    )
    fair.collect(fair.zoe, code=fair.pass_of(fair.zoe)["code"])
    assert offer in laptop.page(HOST_KEY, guests)
    assert all(each.encode() in on_disk(laptop) for each in SECRETS)
    results, entries = game.view(), len(fair.register())

    assert api.call("DELETE", f"{fair.party.path}/details").status_code == 204
    assert [each for each in SECRETS if each.encode() in on_disk(laptop)] == []
    assert (game.view(), len(fair.register())) == (results, entries)
    assert "with the pass" in fair.card(fair.zoe)
    assert offer not in laptop.page(HOST_KEY, guests)


def test_forget_reaches_every_row_and_every_earlier_name(laptop, api, fair):
    stored = laptop.venue.party(fair.party.id)
    fair.party.change(fair.ada, name="Wilhelmina")
    fair.party.change(fair.ada, name="Billie")
    family_link(fair.party, walk_in="wilhelmina")
    family_link(fair.party, walk_in="Philomena")
    fair.door("POST", "roll-calls")
    fair.door(
        "PUT", f"roll-calls/{next(iter(stored.roll_calls))}/kids/{fair.ada}", {"ticked": True}
    )
    fair.collect(fair.ada, to="Aunt May")
    fair.door("POST", f"kids/{fair.ada}/call")
    api.ok("DELETE", f"{fair.party.path}/kids/{fair.ada}")
    assert [n for n in (*SECRETS, "ilhelmina", "Billie") if n.encode() in on_disk(laptop)] == []
    assert [arrival.name for arrival in stored.arrivals.values()] == ["Philomena"]
    assert fair.ada not in {entry["kid"] for entry in fair.register()}
    assert not stored.family_calls
    assert [call.ticked for call in stored.roll_calls.values()] == [frozenset()]
    for page in ("", "register", "roll-call", f"pick-up?kid={fair.ada}"):
        assert "A guest" not in fair.reads(page)


def test_the_whole_day_outlasts_a_restart_and_travels_in_a_party_file(
    laptop, fair, tmp_path_factory
):
    fair.door("POST", "roll-calls")
    fair.door("POST", f"kids/{fair.ada}/call")
    fair.collect(fair.zoe, to="Aunt May")

    def day():
        pages = [fair.reads(page) for page in ("", "roll-call", "register")]
        return pages, fair.register(), fair.pass_of(fair.leo), fair.party.now()

    before, file = day(), save_party(laptop.venue.party(fair.party.id))
    laptop.restart()
    assert day() == before
    spare = Laptop(tmp_path_factory.mktemp("spare"))
    open_party(spare.venue, file)
    fair.api = fair.party.api = spare.api
    assert day() == before
    spare.store.close()


def test_details_stay_text_on_pages_paper_and_spreadsheets(laptop, api, fair):
    nasty = '=1+1"><img src=x>'
    fair.party.change(fair.ada, details={field: nasty for field in ADA if field != "age"})
    fair.door("POST", "roll-calls")
    fair.collect(fair.zoe, to=nasty)
    pages = ("guests", f"pick-up?kid={fair.ada}", "roll-call", "register", "paper/register")
    for html in (fair.card(fair.ada), *(laptop.page(HOST_KEY, page) for page in pages)):
        assert "&lt;img" in html
        assert "<img src=x" not in html
    headings, ada, *_ = sheet(api, HOST_KEY, "guests.xlsx")
    assert headings[3:] == [
        "Whole name",
        "Age",
        "Group",
        "Alert",
        "Contact",
        "Pick-up",
        "Must not collect",
    ]
    assert ada[3:] == [nasty, 7, *[nasty] * 5]
    zoe = sheet(api, fair.key, "register.xlsx")[-1]
    assert zoe[3:] == ["Zoë", None, None, "Gone home", "Door", nasty, "No code"]


def test_a_door_downloads_its_own_register_only(api, fair):
    other = api.party(["Stranger"])
    assert "Stranger" not in str(sheet(api, fair.key, f"register.xlsx?party={other.id}"))


@pytest.mark.parametrize(
    ("contact", "numbers"),
    [
        ("Mum 07700 900123 / Dad 07700 900456", ["07700900123", "07700900456"]),
        ("07700 900123 / 07700 900456", ["07700900123", "07700900456"]),
        ("+44 (0)20 7946 0958", ["+442079460958"]),
        ("(555) 010-0199", ["5550100199"]),
        ("0171 2345678 (8-16 Uhr)", ["01712345678"]),
        ("0171 2345678 8-16 Uhr", ["01712345678"]),
        ("0171-2345678 (0800-1600)", ["01712345678"]),
        ("+49 171 / 2345678", ["+491712345678"]),
        ("0171 2345678 0172 7654321", ["01712345678", "01727654321"]),
        ("415 555 2671 x12", ["4155552671"]),
        ("+39 06 6988 4857; 06 12 34 56 78", ["+390669884857", "0612345678"]),
        ("0171 / 2345678", ["01712345678"]),
        ("javascript:alert(1), flat 12", []),
    ],
)
def test_a_contact_dials_its_numbers_and_loses_no_word(contact, numbers):
    pieces = dialable(contact)
    assert [piece.number for piece in pieces if piece.number] == numbers
    assert "".join(piece.text for piece in pieces) == contact


def test_two_numbers_on_two_lines_stay_two_and_keep_their_zeros_in_the_export(api, fair):
    fair.party.change(fair.zoe, details={"contact": "555 0100\r\n212 555 0199"})
    assert re.findall(r"tel:(\d+)", fair.card(fair.zoe)) == ["5550100", "2125550199"]
    fair.party.change(fair.zoe, details={"contact": "01712345678"})
    assert "01712345678" in sheet(api, HOST_KEY, "guests.xlsx")[3]


def test_a_huge_run_of_accents_is_refused_and_never_sorted_whole(fair, monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    huge = "a" + "\u0301\u0316" * 40_000
    assert refusal(fair.door("POST", "kids", {"name": huge})) == (400, "bad_name")
    detailed = {"name": "Pia", "details": {"alert": huge}}
    assert refusal(fair.door("POST", "walk-ins", detailed)) == (400, "detail_too_long")
    assert 0 < max(lengths) < 1000


def test_an_idle_party_offers_to_erase_its_details_and_its_teams_forget_their_groups(
    laptop, api, fair, monkeypatch
):
    stored, offer = laptop.venue.party(fair.party.id), "Nothing has happened at this party"
    with stored.change() as draft:
        draft.put(Team(name="Otters", of_group="pines"))
    for days, offered in ((29, False), (31, True)):
        monkeypatch.setattr(time, "time", lambda days=days: stored.row.created_at + days * 86400)
        for page in ("guests", "parties"):
            assert (offer in laptop.page(HOST_KEY, page)) == offered
    api.ok("DELETE", f"{fair.party.path}/details")
    assert offer not in laptop.page(HOST_KEY, "parties")
    assert b"pines" not in on_disk(laptop)


def test_a_birthday_sees_none_of_this(laptop, api):
    party = api.party(12)
    card = api.ok("GET", f"{party.path}/kids/{party.ids()[0]}/card")["html"]
    shown = reads(laptop, party.keys["door"]) + card + laptop.page(HOST_KEY, "paper/kit")
    for words in (
        "pass",
        "Hand over",
        "Call the family to the door",
        "Paper register",
        "Ask for a phone number",
    ):
        assert f"{words}<" not in shown
    assert not [key for key in laptop.venue.party(party.id).keys.values() if key.role == "pass"]


def test_an_older_party_file_brings_no_erased_detail_back(laptop, api, fair):
    fair.party.change(fair.tom, name="Tom Featherstone")
    family_link(fair.party, walk_in="Pia Featherstone")
    fair.collect(fair.ada, fair.leo, fair.zoe, to="Aunt May")
    older = read_party_file(save_party(laptop.venue.party(fair.party.id)))
    api.ok("PUT", f"{fair.party.path}/names", {})
    api.ok("DELETE", f"{fair.party.path}/details")
    fair.party.change(fair.leo, details={"alert": "Bees"})
    laptop.kiosk.held_file = hold(laptop.venue, older)
    assert "They stay erased here" in laptop.page(HOST_KEY, "parties")
    for _ in range(2):
        store_party(laptop.venue, older, overwrite=True)
        assert [each for each in SECRETS if each.encode() in on_disk(laptop)] == []
    assert fair.party.now()["kids"][1]["details"]["alert"] == "Bees"


def test_details_that_the_spare_erased_leave_this_laptops_files_too(laptop, fair, tmp_path_factory):
    fair.collect(fair.ada, fair.leo, fair.zoe, to="Aunt May")
    spare = Laptop(tmp_path_factory.mktemp("spare"))
    file = read_party_file(save_party(laptop.venue.party(fair.party.id)))
    there = store_party(spare.venue, file, overwrite=False)
    spare.api.ok("DELETE", f"{fair.party.path}/details")
    store_party(laptop.venue, read_party_file(save_party(there)), overwrite=True)
    spare.store.close()
    assert [each for each in SECRETS if each.encode() in on_disk(laptop)] == []
