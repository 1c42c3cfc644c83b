import io
import re
import zipfile
from itertools import product

import pytest

from kiosk.party.details import Details
from kiosk.roster.choices import DETAILS
from kiosk.roster.limits import MOST_BYTES
from kiosk.web.render import words
from kiosk.web.render.language import LANGUAGES, speaking
from tests.rig.api import HOST_KEY
from tests.rig.lists import Preview, names
from tests.roster.lists import details as read_details
from tests.roster.lists import far_corner, xlsx, zipped

FORM = """Timestamp,Child's name,Age,Allergies,EpiPen?,Phone,Who will pick up?,T-shirt
3/4/2026,Zoë Featherstone,7 years,walnuts,Yes,555-0101,Mum only - NOT dad,M
3/5/2026,Ben Kim,eight,None,No,555-0102,,S
"""


def register(*kids):
    return "First name,Last name,Coming?\n" + "\n".join(kid.replace(" ", ",") for kid in kids)


def details(party):
    return [{k: v for k, v in kid["details"].items() if v} for kid in party.now()["kids"]]


def presences(party):
    return [kid["presence"] for kid in party.now()["kids"]]


def test_a_preview_stores_nothing_and_its_count_is_the_count_stored(laptop, api):
    preview = Preview(api, "1. Ada\n2. Ben\n3. Leo\n4. Ben\nLeo can't come").answer("two")
    assert laptop.venue.parties() == []
    assert "Leo declined" in preview.html
    party = preview.store()
    assert names(party) == ["Ada", "Ben", "Ben 2"]
    assert preview.count == 3
    assert set(presences(party)) == {"here"}


def test_the_header_does_not_say_saved_above_a_list_that_is_not(laptop):
    pill = re.search(r'class="link-saved">.*?</svg>(.*?)</span>', laptop.page(HOST_KEY, "guests"))
    assert pill[1] == "Online"


def test_the_host_corrects_a_name_leaves_a_row_out_and_adds_kids(api):
    added = [{"name": "Dario", "row": "4"}, {"name": "<b>Emil"}, {"name": "Ada", "earlier": True}]
    preview = Preview(api, "Ada\nBne\nCleo\nhow about Dario's party", added=added).answer("-")
    assert 'data-kid="3" aria-pressed="true">Dario<' in preview.html
    assert "<b>Emil" not in preview.html
    preview.rows[1]["name"] = "Ben"
    preview.rows[2]["keep"] = False
    party = preview.store("expected", name="Ada turns 8", language="de")
    assert names(party) == ["Ada", "Ben", "Dario", "<b>Emil"]
    assert set(presences(party)) == {"expected"}
    assert party.now()["name"] == "Ada turns 8"
    assert '<html lang="de"' in api.call("GET", f"/k/{party.keys['door']}").text


def test_a_list_with_every_row_left_out_starts_no_party(laptop, api):
    preview = Preview(api, "Ada\nBen")
    for row in preview.rows.values():
        row["keep"] = False
    assert preview.send().json()["error"]["code"] == "nobody_kept"
    assert laptop.venue.parties() == []


def test_a_double_click_starts_one_party_and_adds_nobody_twice(laptop, api):
    first = Preview(api, "Ada\nBen")
    party = first.store()
    assert first.store().id == party.id
    more = Preview(api, "Cleo\nCleo\nDario\nBen can't come", party).answer("two", party.ids()[1])
    more.remove[party.ids()[1]] = True
    more.store()
    laptop.restart()
    more.store()
    assert names(party) == ["Ada", "Cleo", "Cleo 2", "Dario"]


def test_the_host_picks_any_number_of_columns_in_a_table_with_no_known_heading(api):
    sheet = "Eva Ott,Ada,Ben,7\nJo Kim,Cy,Di,8"
    assert not Preview(api, sheet).can_store
    party = Preview(api, sheet, columns={"#1": "name", "#2": "name", "#3": "age"}).store()
    assert names(party) == ["Ada", "Ben", "Cy", "Di"]
    assert details(party) == [{"age": 7}] * 2 + [{"age": 8}] * 2


def test_the_host_says_whether_it_is_a_table_and_how_it_is_spelled(api):
    assert names(Preview(api, "Ada;Ott\nBen;Kim", shape="message").store()) == [
        *("Ada", "Ott", "Ben", "Kim")
    ]
    polish = "Jędrzej\nAda".encode("cp1250")
    assert '<option value="cp1250">Jędrzej</option>' in Preview(api, polish).html
    assert names(Preview(api, polish, spelling="cp1250").store()) == ["Jędrzej", "Ada"]


def test_a_second_childs_details_a_sheets_name_and_a_remark_can_be_kept(api):
    form = "Child 1,Age 1,Child 2,Age 2,Phone\nAda,7,Ben,5,555"
    assert details(Preview(api, form).store()) == [
        {"age": 7, "contact": "555"},
        {"age": 5, "contact": "555"},
    ]
    classes = xlsx(Foxes=[["Name"], ["Ada"]], Owls=[["Name"], ["Ben"]])
    party = Preview(api, classes).store()
    assert details(party) == [{"group": "Foxes"}, {"group": "Owls"}]
    party = Preview(api, "Ada (shy)\nBen", columns={"(remarks)": "alert"}).store()
    assert details(party) == [{"alert": "shy"}, {}]


def test_first_names_are_proposed_also_where_the_list_puts_them_last(api):
    party = Preview(api, "Cognome e nome;Età\nRossi Giulia;7\nDe Luca Giulia;8").store()
    assert names(party) == ["Giulia R.", "Giulia D."]
    assert details(party)[0] == {"full_name": "Giulia Rossi", "age": 7}


SIXTY = [
    f"{first} {last} yes"
    for first, last in product(("Ada", "Ben", "Cy", "Di", "Ed", "Flo"), "ABCDEFGHIJ")
    for last in [f"{last}{last.lower() * 4}"]
][:59]


def test_a_respelled_name_is_a_question_and_then_one_kid(api):
    party = Preview(api, register(*SIXTY, "Katherine Mills yes")).store("expected")
    katherine = party.ids()[-1]
    newer = register(*SIXTY, "Catherine Mills yes", "Gus Ott yes", "Hal Kim yes", "Ivy Lee yes")
    preview = Preview(api, newer, party)
    assert re.search("Is Catherine Mills a guest already.*Yes: Katherine Mills", preview.text)
    assert names(preview.answer(katherine).store())[59:] == ["Catherine", "Gus", "Hal", "Ivy"]
    assert details(party)[59] == {"full_name": "Catherine Mills"}
    assert Preview(api, newer, party).rows == {}


@pytest.mark.parametrize("spelling", ["Katherine", "Catherine"])
def test_a_kid_who_was_renamed_by_hand_is_not_new(api, spelling):
    party = Preview(api, register("Ada Ott yes", "Katherine Mills yes")).store()
    party.change(party.ids()[1], name="Catherine")
    again = Preview(api, register("Ada Ott yes", f"{spelling} Mills yes"), party)
    assert (again.count, again.remove) == (0, {})
    assert names(again.store()) == ["Ada", "Catherine"]


def test_a_guest_who_now_declines_or_is_no_longer_listed_is_offered_for_removal(laptop, api):
    four = ["Ada Ott yes", "Ben Kim yes", "Cy Lee yes", "Di Zzyzx yes"]
    party = Preview(api, register(*four)).store("expected")
    _, ben, cy, di = party.ids()
    party.change(ben, presence="here")
    party.add("Walk-in")
    preview = Preview(api, register("Ada Ott yes", "Ben Kim no", "Di Zzyzx no"), party)
    assert re.search("Declined since.*Remove Ben.*Remove Di.*No longer listed.*Cy", preview.text)
    assert preview.remove == {ben: False, di: True, cy: False}
    assert names(preview.store()) == ["Ada", "Ben", "Cy", "Walk-in"]
    assert not any(b"Zzyzx" in path.read_bytes() for path in laptop.data.rglob("*.sqlite*"))


def test_no_list_removes_a_kid_who_has_come_since_or_is_in_safe_care(api):
    party = Preview(api, "Ada\nBen").store("expected")
    preview = Preview(api, "Ada\nCy\nBen can't come", party)
    party.change(party.ids()[1], presence="here")
    assert preview.send().json()["error"]["code"] == "in_care"
    assert names(party) == ["Ada", "Ben"]
    api.ok("PATCH", party.path, {"safe_pick_up": True})
    assert Preview(api, "Ada\nBen can't come", party).remove.get(party.ids()[1]) is None


def test_a_newer_list_adds_one_kid_and_checks_nobody_in(api):
    thirteen = [f"Kid {letter * 3}" for letter in "ABCDEFGHIJKLM"]
    party = Preview(api, "\n".join(thirteen)).store("expected")
    for kid in party.ids()[:2]:
        party.change(kid, presence="here")
    Preview(api, "\n".join([*thirteen, "Noor"]), party).store()
    assert presences(party) == ["here"] * 2 + ["expected"] * 12
    Preview(api, "\n".join([*thirteen, "Noor", "Pia"]), party).store("here")
    assert presences(party) == ["here"] * 2 + ["expected"] * 12 + ["here"]


def test_what_was_unticked_stays_so_until_it_is_ticked(laptop, api):
    first = Preview(api, "Ada\nMarta\nBen")
    first.rows[1]["keep"] = False
    party = first.store()
    laptop.restart()
    again = Preview(api, "Ada\nMarta\nBen\nCy", party)
    assert (again.rows[1]["keep"], again.count) == (False, 1)
    assert names(again.store()) == ["Ada", "Ben", "Cy"]
    again = Preview(api, "Ada\nMarta\nBen\nCy", party)
    again.rows[1]["keep"] = True
    assert names(again.store())[-1] == "Marta"
    assert laptop.venue.party(party.id).row.unticked == set()


def test_a_party_file_is_pointed_to_its_page(api):
    api.party()
    preview = Preview(api, api.call("GET", f"/k/{HOST_KEY}/party.mana").content)
    assert "This is a party file" in preview.text
    assert f'href="/k/{HOST_KEY}/parties' in preview.html


def sheet_under_another_name():
    with zipfile.ZipFile(io.BytesIO(far_corner("ALL99000"))) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    return zipped(
        {
            name.replace("sheet1.xml", "sheet1.dat"): content.replace(b"sheet1.xml", b"sheet1.dat")
            for name, content in parts.items()
        }
    )


@pytest.mark.parametrize(
    ("make", "status", "cause"),
    [
        (lambda: " \n", 400, "empty"),
        (lambda: b"%PDF-1.7\n", 400, "damaged"),
        (lambda: b"a" * (MOST_BYTES + 1), 413, "5 MB"),
        (sheet_under_another_name, 413, "too much time or memory"),
    ],
)
def test_a_list_that_cannot_be_read_names_the_cause_and_the_server_lives(api, make, status, cause):
    response = Preview(api, make()).response
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]


def test_a_list_may_be_larger_than_any_other_request(api):
    sheet = "Name,Notes\n" + "".join(f"{name},{'7' * 100_000}\n" for name in ["Ada", "Ben"] * 6)
    assert Preview(api, sheet.encode()).count == 12


def test_details_come_ticked_and_switch_safe_pick_up_on(api):
    preview = Preview(api, FORM)
    assert "Not kept: Timestamp, T-shirt." in preview.text
    assert "Ben Kim: “eight” is no age" in preview.text
    party = preview.store()
    assert details(party)[0] == {
        "full_name": "Zoë Featherstone",
        "age": 7,
        "alert": "walnuts; EpiPen? Yes",
        "contact": "555-0101",
        "pick_up": "Mum only - NOT dad",
        "barred": "NOT dad",
    }
    assert (party.now()["safe_pick_up"], presences(party)) == (True, ["expected"] * 2)


def test_a_column_that_the_host_unticks_is_stored_nowhere(laptop, api):
    Preview(api, FORM, columns={"allergies#1": ""}).store()
    stored = b"".join(path.read_bytes() for path in laptop.data.rglob("parties.sqlite*"))
    assert b"Featherstone" in stored
    assert b"walnuts" not in stored


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_detail_is_read_under_its_own_heading(language):
    with speaking(language):
        headings = words.detail_headings()
    assert set(headings) == set(Details.__struct_fields__) == set(DETAILS)
    del headings["full_name"]
    for detail, heading in headings.items():
        assert [*read_details(f"Name;{heading}\nAda;7")["Ada"]] == [detail]


def test_the_guests_own_spreadsheet_adds_nobody(api):
    odd = ["=Ada", "Giulia Ma.", "Ben 2", "Rossi, Ada", "1. Max", "Zoë ❌", "Total", "Ada and Ben"]
    party = api.party(odd)
    sheet = api.call("GET", f"/k/{HOST_KEY}/guests.xlsx?party={party.id}").content
    again = Preview(api, sheet, party)
    assert (again.count, again.can_store) == (0, True)
    assert names(Preview(api, sheet).store()) == odd


@pytest.mark.parametrize(("same", "guests"), [(True, 1), (False, 2)])
def test_an_unsure_repeat_is_asked_once_and_nothing_is_stored_before(api, same, guests):
    party, sheet = api.party(["Sofia"]), register("Sofia Marsh yes")
    preview = Preview(api, sheet, party)
    assert not preview.can_store
    assert len(preview.answer(party.ids()[0] if same else "new").store().kids) == guests
    assert Preview(api, sheet, party).can_store


def test_one_of_two_leos_is_never_removed_on_a_guess(api):
    party = Preview(api, "Leo\nAda\nLeo").answer("two").store("expected")
    preview = Preview(api, "Ada\nLeo can't come", party)
    assert (preview.can_store, any(preview.remove.values())) == (False, False)
