import pytest

from kiosk.roster.problems import Unreadable
from tests.roster.lists import answered, asked, details, kids, notes, read


@pytest.mark.parametrize(
    "header",
    [
        "First name,Last name",
        "first_name,LAST_NAME",
        "FirstName,Surname",
        "First,Last",
        "Name,Surname",
        "Name (First),Name (Last)",
        "Given Name,Family Name",
        "Child's first name,Last name",
        "Nome,Cognome",
        "Nome del bambino,Cognome del bambino",
        "Nombre,Apellidos",
        "Nombre del niño/a,Primer apellido",
        "Prénom,Nom",
        "Prénom,Nom de l'élève",
        "Prénom de l’enfant,Nom de famille",
        "Vorname,Name",
        "Vorname des Kindes,Nachname des Kindes",
    ],
)
def test_first_and_last_names_are_found_in_five_languages(header):
    assert kids(f"{header}\nAda,Rossi\nAda,Kim\nBen,Ott") == ["Ada R.", "Ada K.", "Ben"]


@pytest.mark.parametrize(
    "text",
    [
        "N.;Cognome;Nome;Data di nascita;Nome genitore\n1;Ott;Ada;3/4/2018;Eva\n2;Kim;Ben;;Jo",
        "Order #,Buyer First Name,Buyer Last Name,First Name,Last Name,Ticket Name\n"
        "1,Eva,Ott,Ada,Ott,Child\n2,Jo,Kim,Ben,Kim,Child",
        "Name,Attendee name,Event name\nEva Ott,Ada,Fair\nJo Kim,Ben,Fair",
        "Name,Kids,Name of child's school\nAda,1,Hill\nBen,2,Dale",
        "Your name,What is your child's name?\nEva,Ada\nJo,Ben",
        "Name,Given Name,Additional Name,Family Name\nAda Ott,Ada,,Ott\nBen,,,",
        "Parent,,Child,\nFirst,Last,First,Last\nEva,Ott,Ada,Ott\nJo,Kim,Ben,Kim",
        "Teacher name:,Mrs Hill\nRoom:,4\n\nPupil,Age\nAda,7\nBen,8",
        "Kids\nName,Age\nAda,7\nBen,8\nTotal,15",
        "Name,Age\nClass 3A,\nAda,7\n\nClass 3B,\nName,Age\nBen,8\nPrinted on 3/4/2026,",
        "Name,Age\nAda,7\n\nAge,Name\n8,Ben",
        "Name,3/4/2026,4/4/2026\nAda,x,\nBen,,x",
        "| Name | Age |\n|---|---|\n| Ada | 7 |\n| Ben | 8 |",
        "Name    Age\nAda     7\nBen     8",
        'sep=;\r"Name";"Notes"\r"Ada";"nuts;\rmilk"\r"Ben";""',
        "Voornaam,Leeftijd\nAda,7\nBen,8",
        "1,Ada,7\n2,Ben,8",
        "Ada, 7\nBen, 8",
        "Ada,nuts\nBen,milk",
        "Voornaam,Achternaam\nAda.,Ott\nBen,Kim",
        "Name\nAda\nCy (no)\nBen - maybe\nDi ❌\nNot coming\nEd",
        "Ada\tnuts\nBen\t",
        "BEGIN:VCARD\r\nN:Ott;Ada;;;\r\nTEL:1\r\nEND:VCARD\r\nBEGIN:VCARD\r\nFN:Ben\r\nEND:VCARD",
    ],
)
def test_only_the_kids_are_taken_from_registers_reports_and_contacts(text):
    assert kids(text) == ["Ada", "Ben"]


@pytest.mark.parametrize("header", ["", "Name\n", "Nome\n", "Name,Age\n"])
def test_names_that_read_like_other_words_are_kids(header):
    names = [
        "Nina",
        "Nan",
        "Null",
        "No",
        "Mai",
        "Nome",
        "Si",
        "Kind",
        "Page",
        "Max Kinder",
        "Ana Claro",
        "Si Wei",
        "王芳",
        "نور الهدى",
    ]
    age = ",7" if "," in header else ""
    assert kids(header + "\n".join(name + age for name in names)) == names


@pytest.mark.parametrize(
    "text", ["Kid 1\nKid 2", "Name\nKid 1\nKid 2", "Child,Parent\nKid 1,Parent 1\nKid 2,Parent 2"]
)
def test_numbered_stand_ins_are_kids_and_not_headings(text):
    assert kids(text) == ["Kid 1", "Kid 2"]


@pytest.mark.parametrize(
    "text",
    [
        'Student,Age\n"Rossi, Ada",7\n"Kim, Ada",8\n"de Wit, Ben",8',
        "Name\nRossi, Ada\nKim, Ada\nde Wit, Ben",
        "Rossi, Ada\nKim, Ada\nde Wit, Ben",
        '"Rossi, Ada"\n"Kim, Ada"\n"de Wit, Ben"',
    ],
)
def test_a_column_that_all_reads_last_comma_first_is_split(text):
    assert kids(text) == ["Ada R.", "Ada K.", "Ben"]


def test_with_no_header_two_leading_columns_are_first_and_last_name():
    text = "Ada,Rossi,7\nAda,Kim,8\nBen,Kind,9"
    assert kids(text) == ["Ada R.", "Ada K.", "Ben"]


@pytest.mark.parametrize(
    ("question", "yes", "no", "maybe"),
    [
        ("RSVP", "Yes, no nuts please", "Sorry, can't make it", "Not sure yet"),
        ("Attendee Status", "Not checked in", "Not Attending", "Pending"),
        ("Will your child attend?", "Can't wait!", "No, we are away", "No reply"),
        ("Coming", "TRUE", "FALSE", "?"),
        ("Coming", "✅", "❌", "❓"),
        ("Partecipa?", "Sì", "Non viene", "Forse"),
        ("¿Asistirá?", "Sí", "No podrá asistir", "Quizás"),
        ("Présent ?", "Oui", "Ne viendra pas", "Peut-être"),
        ("Zusage", "Ja", "Leider nicht", "Vielleicht"),
    ],
)
def test_a_no_is_left_out_and_a_maybe_is_kept(question, yes, no, maybe):
    text = f"Name;{question};Allergies\nAda;{yes};No\nBen;{no};No\nCy;{maybe};Yes"
    entries = read(text).coming
    assert [(entry.first, entry.reply == "maybe") for entry in entries] == [
        ("Ada", False),
        ("Cy", True),
    ]
    assert (
        notes(text) == "Row 3: Ben declined, and is left out.\nRow 4: Cy is a maybe, and is kept."
    )


@pytest.mark.parametrize("question", ["Photo consent", "Will a parent attend?", "Checked in"])
def test_a_no_to_another_question_leaves_no_kid_out(question):
    assert kids(f"Name,{question}\nAda,Yes\nBen,No") == ["Ada", "Ben"]


def test_a_yes_under_cancelled_leaves_the_kid_out():
    assert kids("Name,Cancelled\nAda,No\nBen,Yes") == ["Ada"]


def test_a_name_is_cut_to_the_limit_with_a_note():
    assert kids("Name\n" + "a" * 90) == ["a" * 80]
    assert "cut to 80" in notes("Name\n" + "a" * 90)


def test_a_picked_first_name_keeps_its_own_last_name():
    text = "Surname,First name,Surname,First name\nOtt,Ada,Fox,Eva\nKim,Ada,Lee,Jo"
    assert kids(text, picked=1) == ["Ada O.", "Ada K."]


@pytest.mark.parametrize(
    "text",
    [
        "Child,Child\nAda,Ben\nCy,",
        "Name 1,Name 2\nAda,Eva\nCy,Jo",
        "Parent name,Email\nEva,e@example.org",
        "Name,Child's name\nEva,\nJo,",
        "Acorns,Conkers\nBen,Ada\n,Di",
        "Surname,Age\nOtt,7\nKim,8",
        "Eva Ott,Ada Ott\nJo Kim,Ben Kim",
    ],
)
def test_parents_and_last_names_are_never_taken_for_kids_unasked(text):
    assert (kids(text), asked(text)) == ([], ["Which are the kids' names?"])


@pytest.mark.parametrize(
    "text",
    [
        "Child 1,Child 2\nAda,Ben\nCy,\n,Di",
        "Parent,Child,Child 2,Child 3\nEva,Ada,Ben,\nJo,Cy,,Di",
        "Genitore;Nome figlio 1;Nome figlio 2\nEva;Ada;Ben\nJo;Cy;Di",
        "Child 1,Child 2,Coming?\nAda,Ben,yes\nEd,Flo,no\nCy,Di,yes",
    ],
)
def test_a_form_with_a_numbered_column_for_each_child_gives_them_all(text):
    assert kids(text) == ["Ada", "Ben", "Cy", "Di"]
    assert asked(text) == []


def test_siblings_in_one_row_keep_their_last_names():
    assert kids("Surname,Child 1,Child 2\nOtt,Ada,Ben\nKim,Ben,") == ["Ada", "Ben O.", "Ben K."]
    headings = ",".join(f"Child {n} {part} name" for n in (1, 2) for part in ("first", "last"))
    assert kids(f"{headings}\nAda,Ott,Ben,Fox\nBen,Kim,,") == ["Ada", "Ben F.", "Ben K."]


def test_the_host_picks_between_two_columns_that_could_be_the_kid():
    text = "Name,Age,Name\nEva,40,Ada\nJo,38,Ben"
    [question] = read(text).open_questions
    assert [*map(str, question.options.values())] == [
        "Name: Eva, Jo",
        "Name: Ada, Ben",
        "All of them: Eva, Ada",
    ]
    assert kids(text, **answered(text, "3")) == kids(text, picked=2) == ["Ada", "Ben"]
    with pytest.raises(Unreadable, match="no column 4"):
        read(text, picked=3)


def test_with_no_headings_a_cabin_is_no_name_and_the_order_of_names_is_asked():
    text = "Kestrel,Birk,Orla,9\nKestrel,Quill,Taavi,8\nLark,Quill,Enid,8\nLark,Voss,Sorrel,7"
    assert (kids(text), len(asked(text))) == (["Orla", "Taavi", "Enid", "Sorrel"], 1)
    assert kids(text, **answered(text, "2+3"))[0] == "Birk"


def test_each_unknown_reply_is_asked_about_once():
    text = "Name,Status\nAda,Enrolled\nBen,On hold\nCy,Dropped\nDi,On hold\nEd,Moved"
    assert asked(text) == [
        f"What does “{each}” mean under “Status”?" for each in ("On hold", "Moved")
    ]
    assert kids(text, **answered(text, "yes", "no")) == ["Ada", "Ben", "Di"]


@pytest.mark.parametrize(
    "text",
    [
        "First,Last,Den\nAda,Ott,Wolves\n# added late\nBen,Kim,Bears",
        "First name,Last name,Born\nRequired,Required,DD/MM/YYYY\nAda,Ott,\nBen,Kim,",
        "First name,Last name,Preferred first name\nAda,Ott,Addie\nBen,Kim,",
        "Name,Age,Siblings\nAda,7,Ben\nBen,5,Ada",
        "No.,Name,Paid\n1,Ada,TRUE\n2,Ben,FALSE\n3,,FALSE",
        'Name,Age\n"Ada,7\nBen,9',
    ],
)
def test_what_is_plainly_no_kid_needs_no_question(text):
    assert (kids(text), asked(text)) == (["Ada", "Ben"], [])


def test_a_row_with_no_name_and_a_grown_ups_ticket_are_questions():
    text = "Name,Ticket type,Allergies\nAda,Child,\n,Child,sesame\nEva,Adult,"
    choices = answered(text, "no", "Ben")
    assert details(text, **choices) == {"Ada": {}, "Ben": {"alert": "sesame"}}
