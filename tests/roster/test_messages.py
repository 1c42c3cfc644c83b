import pytest

from tests.roster.lists import answered, asked, kids, notes, read


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nBen\nJo M.",
        "Ada, Ben, Jo M.",
        "Ada; Ben; Jo M.",
        "Ada\tBen\tJo M.",
        "Ada,Ben,Jo M.",
        "Ada, Ben and Jo M.",
        "Ada, Ben, and Jo M.",
        "1. Ada 2. Ben 3. Jo M.",
        "Ada 🎈 Ben 🎈 Jo M.",
        "Who's coming\nAda\nBen\nJo M.",
        "Team red: Ada, Ben\nTeam blue: Jo M.",
        "Ada (mum can't come)\nBen (Eva is not coming)\nJo M.",
        "Ada, Ben, Jo M., 66 ℃, 41",
        "Ada、Ben、Jo M.",
        '"Ada", "Ben", "Jo M."',
        "Ada,\nBen,\nJo M.",
        "Coming: Ada, Ben\nMaybe: Jo M.",
        "Guests\nAda\nBen\nJo M.",
        "Hi all, here is the list!\n1) Ada\n2 - Ben\n3 Jo M.\nSee you on Sunday",
        "🎉 *Max's party* 🎉\n• Ada 🎈\n- *Ben* 👍🏽\n✅ Jo M.",
        "Spring Fair\n1️⃣ Ada\n2️⃣ Ben\n3️⃣ Jo M.",
        "# Sunday\n- [x] Ada\n- [ ] Ben\n- [x] Jo M.\n---\nTotal: 3",
        "Names:\n1. Ada\n2. Ben\n3. Jo M.\n4.\n5.",
        "Girls:\nAda\nBoys:\nBen\nJo M.\nParents:\nEva",
        "[04/03/26, 18:02:11] Eva Ott: Ada\n[04/03/26, 18:03:40] Al Kim: Ben & Jo M.",
        "[12/05, 18:02] Eva: Ada\n[12/05, 6:03 pm] Al Kim: Ben\n[12.05., 18:04] Di: Jo M.",
        "[12/05, 18:02] Mum: Ada, Ben and Jo M.",
        "12/05/2026, 18:02 - Eva Ott: Ada, Ben, Jo M.",
        "Ada (nuts, milk)\nBen - mum 0171 234567\nJo M. <jo@example.org>",
        "Ada: vegan\nBen +1\nJo M., no nuts",
    ],
)
def test_only_the_names_are_taken_from_a_message(text):
    assert kids(text) == ["Ada", "Ben", "Jo M."]


@pytest.mark.parametrize(
    "text",
    [
        "Ada ✅\nBen ❌\nCy ❓",
        "1. Ada\n2. ❌ Ben\n3. Cy?",
        "Ada ✅, Ben ❌, Cy (maybe)",
        "Ada ✅ Ben ❌ Cy ❓",
        "✅ Ada ❌ Ben ❓ Cy",
        "Ada is coming! Ben can't come. Cy might come",
        "Ada - yes\nBen - no\nCy - maybe",
        "Ada: Sì\nBen: No\nCy: Forse",
        "Ada, yes\nBen, no\nCy, maybe",
        "Ada Yes\nBen Declined\nCy Maybe",
        "Ada\nBen can't come\nCy vielleicht",
        "Coming:\nAda\n\nNot coming:\nBen\n\nMaybe:\nCy",
        "Yes\nAda\nNo\nBen\nMaybe\nCy",
        "Zusagen\n- Ada\nAbsagen\n- Ben\nVielleicht\n- Cy",
        "Vengono: Ada\nNon vengono: Ben\nForse: Cy",
        "✅ Coming\nAda\n❌ Can't make it\nBen\n❓ Not sure\nCy",
    ],
)
def test_a_message_says_who_declined_and_who_may_come(text):
    entries = read(text).coming
    assert [(entry.first, entry.reply == "maybe") for entry in entries] == [
        ("Ada", False),
        ("Cy", True),
    ]
    assert "Ben declined" in notes(text)


@pytest.mark.parametrize("ben", ["~Ben~", "~~Ben~~", "B\u0336e\u0336n\u0336", "- ~Ben~ (sick)"])
def test_a_name_that_is_struck_through_is_left_out(ben):
    assert kids(f"Ada\n{ben}\nCy") == ["Ada", "Cy"]
    assert "Ben is struck through" in notes(f"Ada\n{ben}\nCy")


def test_a_refusal_holds_for_both_kids_that_it_names():
    assert kids("Ada\nBen and Cy can't come\nDi") == ["Ada", "Di"]
    assert kids("Ada\n❌ Ben, Cy\nDi") == ["Ada", "Di"]


def test_names_over_several_lines_are_all_kids():
    assert kids("Ada, Ben, No,\nMai, Di, Ed") == ["Ada", "Ben", "No", "Mai", "Di", "Ed"]


def test_uneven_lines_of_names_are_no_table():
    assert kids("Ada,Ben,Cy\nDi,Ed") == ["Ada", "Ben", "Cy", "Di", "Ed"]


def test_long_and_unusual_names_stay_whole():
    names = ["María de los Ángeles", "Anne-Marie", "=Ada", "Ben 2", "J. R.", "Giulia Ma."]
    assert kids("\n".join(names)) == names


@pytest.mark.parametrize(
    "text", ["Ada Ott\nBen Kim\nCy", "Jo M.\nAda\nBen", "- Ada Ott\n- Ben\n- Cy"]
)
def test_a_first_name_that_is_like_the_others_gets_no_note(text):
    assert notes(text) == ""


def test_two_names_in_each_of_a_chats_messages_are_two_kids():
    chat = "[12/05, 18:02] Eva: Ada, Ben\n[12/05, 18:03] Al: Cy, Di"
    assert kids(chat) == ["Ada", "Ben", "Cy", "Di"]


@pytest.mark.parametrize(
    "text",
    ["Spring Fair\nAda Ott\nBen Kim", "Little Acorns\nAda\nBen\nJo M.", "Conkers\n- Ada\n- Ben"],
)
def test_a_first_line_that_may_be_a_title_is_a_question(text):
    title = text.partition("\n")[0]
    assert asked(text) == [f"Is “{title}” a kid who is coming?"]
    assert kids(text, **answered(text, "yes"))[0] == title
    assert title not in kids(text, **answered(text, "-"))


def test_two_names_on_each_line_are_asked_about_once():
    text = "Orla, Quill\nTaavi, Birk\nEnid, Sorrel"
    assert asked(text) == ["Two kids on each line, or last name first?"]
    assert kids(text, **answered(text, "one")) == ["Quill", "Birk", "Sorrel"]
    assert len(kids(text, **answered(text, "two"))) == 6
