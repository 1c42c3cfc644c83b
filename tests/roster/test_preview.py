import pytest

from kiosk.roster.matching import Known
from kiosk.roster.preview import preview
from tests.roster.lists import asked, kids, read


def register(*names):
    return "First name,Last name\n" + "\n".join(name.replace(" ", ",", 1) for name in names)


def rows(text, known=(), salt=b"salt"):
    return preview(read(text), known, salt).rows


def offered(text, known):
    """For each question, the guests of whom the host may pick."""
    preview(guests := read(text), known, b"salt")
    return [[*each.options][:-1] for each in guests.open_questions if each.key.startswith("same")]


def imported(text, *, keeps_whole_names=True):
    return [
        Known(
            str(at), row.name, row.fingerprint, row.details.get("full_name", "") * keeps_whole_names
        )
        for at, row in enumerate(rows(text))
    ]


def is_new(row):
    return not (row.same_as or row.was_asked)


def test_namesakes_add_as_much_of_the_last_name_as_tells_them_apart():
    text = register("Lia Manzi", "Lia Monti", "Lia Riva", "Jo De Luca", "Jo De Rosa", "Ed Ott")
    assert kids(text) == ["Lia Ma.", "Lia Mo.", "Lia R.", "Jo De L.", "Jo De R.", "Ed"]


def test_a_namesake_who_declined_does_not_count():
    assert kids("Name,Surname,RSVP\nLia,Manzi,yes\nLia,Monti,no") == ["Lia"]


def test_wholly_equal_names_stay_two_kids_and_import_again_as_those_two():
    text = register("Ben Ott", "Ben Ott")
    assert kids(text) == ["Ben", "Ben 2"]
    assert asked(text) == ["Ben Ott stands twice. One kid, or two?"]
    assert [row.same_as.id for row in rows(text, imported(text))] == ["0", "1"]
    third = rows(register(*["Ben Ott"] * 3), imported(text))[2]
    assert (third.name, is_new(third)) == ("Ben 3", True)


def test_a_number_on_the_list_stays_with_its_kid():
    assert kids("Ben\nBen\nBen 2") == ["Ben", "Ben 3", "Ben 2"]


def test_namesakes_with_the_longest_names_are_still_told_apart():
    first = "A" * 80
    assert kids(register(f"{first} Ott", f"{first} Kim")) == ["A" * 77 + " O.", "A" * 77 + " K."]


def test_a_kid_is_recognised_after_a_rename_and_in_another_layout():
    known = [Known("7", "Zo", rows(register("Zoë Ott"))[0].fingerprint)]
    assert [row.same_as.id for row in rows("ZOE OTT", known)] == ["7"]


def test_a_fingerprint_depends_on_the_salt():
    assert rows("Ada", salt=b"one")[0].fingerprint != rows("Ada", salt=b"two")[0].fingerprint


def test_a_namesake_on_a_later_list_is_new_and_told_apart():
    [row] = rows(register("Sofia Riva"), imported(register("Sofia Manzi")))
    assert (row.name, is_new(row)) == ("Sofia R.", True)
    [row] = rows(register("Sofia Monti"), imported(register("Sofia Manzi", "Sofia Riva")))
    assert (row.name, is_new(row)) == ("Sofia Mo.", True)


def test_the_host_is_asked_about_a_namesake_who_was_typed_at_the_door():
    door = [Known("d", "sofia", None)]
    assert [(row.name, row.was_asked) for row in rows(register("Sofia Riva", "Ed Ott"), door)] == [
        ("Sofia R.", True),
        ("Ed", False),
    ]
    assert [(row.name, row.was_asked) for row in rows("Sofia", door)] == [("Sofia 2", True)]


def test_other_initials_at_the_door_are_another_kid():
    assert is_new(rows(register("Sofia Riva"), [Known("d", "Sofia M.", None)])[0])


def test_the_host_is_asked_when_one_list_has_less_of_the_name():
    assert offered(register("Sofia Riva"), imported("Sofia R.")) == [["0"]]
    assert offered("Sofia R.", imported(register("Sofia Riva"))) == [["0"]]
    assert offered("Sofia", imported("Sofia Riva")) == [["0"]]


def test_a_bare_first_name_on_two_different_lists_is_asked_about():
    known = imported("Ada\nBen\nSofia")
    assert offered("Sofia\nCy\nDi", known) == [["2"]]
    assert rows("Sofia\nAda\nBen\nCy\nDi\nEd\nFlo", known)[0].same_as.id == "2"


@pytest.mark.parametrize("keeps_whole_names", [True, False])
@pytest.mark.parametrize(
    "respelled", ["Catherine Mills", "Katherine Mils", "Kathrine Mills", "Katherine Anne Mills"]
)
def test_the_host_is_asked_about_a_respelled_name(respelled, keeps_whole_names):
    before = register("Ada Ott", "Ben Kim", "Katherine Mills")
    known = imported(before, keeps_whole_names=keeps_whole_names)
    *_, kid, sister = rows(register("Ada Ott", "Ben Kim", respelled, "Rose Mills"), known)
    assert kid.was_asked
    assert is_new(sister)


@pytest.mark.parametrize("other", ["Kate Mills", "Mills Katherine"])
def test_the_host_is_asked_about_a_short_form_and_another_order(other):
    assert offered(other, imported("Katherine Mills")) == [["0"]]


def test_a_similar_first_name_on_another_list_is_another_kid():
    assert all(map(is_new, rows("Lia\nJon", imported("Mia\nJohn\nAda"))))
