"""An import never undoes a person's edit."""

import pytest
from msgspec.structs import replace

from tests.rig.lists import Preview, names

LIST = "Name,Class,Allergies,Pick-up\nAda Ott,3A,nuts,Mum or Dad\nBen Kim,3A,,Gran\n"
EDIT = "Mum ONLY - court order"


def detail(party, name, at=0):
    return party.now()["kids"][at]["details"][name]


@pytest.fixture
def party(api):
    party = Preview(api, LIST).store()
    party.change(party.ids()[0], details={"pick_up": EDIT})
    return party


def test_a_cell_that_has_not_changed_changes_nothing(laptop, api, party):
    party.change(party.ids()[0], details={"alert": None, "group": "3B"})
    laptop.restart()
    preview = Preview(api, LIST + "Cy Lee,3A,,", party)
    assert "Changed details" not in preview.text
    assert names(preview.store()) == ["Ada", "Ben", "Cy"]
    assert [detail(party, name) for name in ("pick_up", "alert", "group")] == [EDIT, None, "3B"]


def test_a_changed_cell_is_added_to_an_edited_note_and_replaces_the_lists_own(api, party):
    Preview(
        api, LIST.replace("or Dad", "or Dad; Aunt Jo").replace("Gran", "Grandad"), party
    ).store()
    assert (detail(party, "pick_up"), detail(party, "pick_up", 1)) == (
        f"{EDIT}; Aunt Jo",
        "Grandad",
    )


def test_an_edit_made_while_the_preview_is_open_stays_too(api, party):
    preview = Preview(api, LIST.replace("Gran", "Grandad"), party)
    party.change(party.ids()[1], details={"pick_up": "Never Uncle Al"})
    assert detail(preview.store(), "pick_up", 1) == "Never Uncle Al; Grandad"


@pytest.mark.parametrize(("overrule", "alert"), [(False, "nuts; vegetarian"), (True, "vegetarian")])
def test_an_alert_is_replaced_only_if_the_host_says_so(api, party, overrule, alert):
    preview = Preview(api, LIST.replace("nuts", "vegetarian"), party)
    preview.rows[0]["overrule"] = overrule
    assert detail(preview.store(), "alert") == alert


def test_a_note_from_before_lists_were_traced_is_left_alone(laptop, api, party):
    stored = laptop.venue.party(party.id)
    with stored.change() as draft:
        draft.put(replace(stored.kids[0], listed={}))
    assert detail(Preview(api, LIST, party).store(), "pick_up") == EDIT


def test_a_late_retry_undoes_no_edit_and_revives_nobody(laptop, api, party):
    preview = Preview(api, LIST.replace("Gran", "Grandad") + "Cy Lee,3A,,", party)
    _, ben, cy = preview.store().ids()
    party.change(ben, details={"pick_up": EDIT})
    api.ok("DELETE", f"{party.path}/kids/{cy}")
    laptop.restart()
    assert names(preview.store()) == ["Ada", "Ben"]
    assert detail(party, "pick_up", 1) == EDIT


def test_a_preview_from_before_another_list_is_refused(api, party):
    stale = Preview(api, LIST + "Cy Lee,3A,,", party)
    Preview(api, LIST + "Cy Lee,3B,,", party).store()
    assert stale.send().json()["error"]["code"] == "list_changed"


BENS = ["Ben Ott,3A,555-0101,nuts", "Ben Ott,4B,555-0202,"]


def bens(*rows):
    return "\n".join(["Name,Class,Phone,Allergies", *rows])


def test_two_kids_of_one_whole_name_are_matched_by_their_details(api):
    party = Preview(api, bens(*BENS)).store()
    Preview(api, bens(BENS[1] + "eggs", BENS[0]), party).store()
    assert [(detail(party, "group", at), detail(party, "alert", at)) for at in (0, 1)] == [
        ("3A", "nuts"),
        ("4B", "eggs"),
    ]


def test_they_are_asked_about_where_the_details_do_not_tell(api):
    party = Preview(api, bens(*BENS)).store()
    preview = Preview(api, bens("Ben Ott,,,asthma"), party)
    assert not preview.can_store
    preview.answer(party.ids()[1]).store()
    assert [detail(party, "alert", at) for at in (0, 1)] == ["nuts", "asthma"]


def test_another_classs_kid_of_the_same_name_is_asked_about(api):
    party = Preview(api, bens(BENS[0])).store()
    assert names(Preview(api, bens(BENS[1]), party).answer("new").store()) == ["Ben", "Ben O."]


@pytest.mark.parametrize(
    ("listed", "typed", "whole"),
    [
        ("Sofai Reyes", "Sofia", "Sofia Reyes"),
        ("Sofai Reys", "Sofia Reyes", "Sofia Reyes"),
        ("Sofia Reyes", "Sofia R.", "Sofia Reyes"),
    ],
)
def test_a_name_corrected_in_the_preview_corrects_the_whole_name_for_good(
    api, listed, typed, whole
):
    preview = Preview(api, f"{listed}\nBen Kim")
    preview.rows[0]["name"] = typed
    party = preview.store()
    assert names(Preview(api, f"{listed}\nBen Kim", party).store()) == [typed, "Ben"]
    assert detail(party, "full_name") == whole


@pytest.mark.parametrize("again", ["", "Sofia Reyes\nSofia Marsh\n"])
def test_an_initial_grows_beside_a_later_namesakes(api, again):
    party = Preview(api, "Sofia Reyes\nSofia Marsh").store()
    assert names(Preview(api, f"{again}Sofia Rossi", party).store()) == [
        "Sofia Re.",
        "Sofia M.",
        "Sofia Ro.",
    ]
