import pytest

from tests.roster.lists import asked, kids, notes


def test_a_column_can_be_picked_in_a_table_with_no_known_heading():
    assert kids("Eva Ott,Ada,7\nJo Kim,Ben,8", picked=1) == ["Ada", "Ben"]
    assert kids("Ouder,Spruit,Jaren\nEva Ott,Ada,7\nJo Kim,Ben,8", picked=1) == ["Ada", "Ben"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Coming?\nAda,Yes\nLeo,Yes\nBen,No\nLeo,No\nBen,Yes",
        "Zeitstempel;E-Mail;Name des Kindes;Kommt Ihr Kind?\n09.03.2026 08:00;l@x.de;Leo;Nein\n"
        "05.03.2026 09:00;a@x.de;Ada;Ja\n04.03.2026 19:00;b@x.de;Ben;Ja\n"
        "04.03.2026 18:00;l@x.de;leo;Ja",
        "Timestamp,Parent,Child,Attending\n3/4/2026 6:00 PM,Eva,Ada,Yes\n"
        "3/4/2026 7:00 PM,Eva,Ada,Yes\n"
        "3/5/2026 1:00 PM,Jo,Leo,No\n3/5/2026 11:00 AM,Jo,Leo,Yes\n3/6/2026 9:00 AM,Al,Ben,Yes",
        "Horodateur;Adresse e-mail;Prénom;Nom;Présent ?\n04/03/2026 18:00;a@x.fr;Ada;Ott;Oui\n"
        "04/03/2026 19:00;mum@x.fr;Leo;Kim;Oui\n04/03/2026 20:00;b@x.fr;Ben;Lee;Oui\n"
        "06/03/2026 18:00;dad@x.fr;Leo;Kim;Non",
        "Nome;Genitore;Partecipa?\nAda;Eva;Sì\nBen;Jo;Sì\nBen;Al;No",
    ],
)
def test_a_kids_last_answer_counts_and_a_namesakes_does_not(text):
    assert kids(text) == ["Ada", "Ben"]
    assert notes(text).count("declined") == 1


@pytest.mark.parametrize(
    "text",
    [
        "Name,Yes,No,Maybe\nAda,x,,\nLeo,,x,\nBen,,,x",
        "Nome;Sì;No;Forse\nAda;X;;\nLeo;;X;\nBen;;;X",
        "Nombre;Viene;No viene\nAda;✓;\nLeo;;✓\nBen;✓;",
        "Prénom;Oui;Non;Peut-être\nAda;1;0;0\nLeo;0;1;0\nBen;0;0;1",
        "Name;Ja;Nein;Vielleicht\nAda;WAHR;FALSCH;FALSCH\nLeo;FALSCH;WAHR;FALSCH\nBen;;;x",
        "No,Name,Coming,Can't come\n1,Ada,✅,\n2,Leo,,❌\n3,Ben,✅,",
        "Name,Coming?,\n,Yes,No\nAda,x,\nLeo,,x\nBen,x,",
        "Name,Age,Notes\nAda,7,can't eat nuts\nLeo,8,cancelled\nBen,7,mum can't come",
        "Nome;Età;Note\nAda;7;non può mangiare noci\nLeo;8;non viene\nBen;7;no",
        "Name;Alter;Bemerkung\nAda;7;\nLeo;8;kommt leider nicht\nBen;7;nein",
        "Name,Y,N\nAda,x,\nLeo,,x\nBen,x,",
        "Coming,Not coming\nAda,Leo\nBen,",
    ],
)
def test_a_no_counts_outside_a_column_of_replies(text):
    assert kids(text) == ["Ada", "Ben"]
    assert "Leo declined" in notes(text)


@pytest.mark.parametrize(
    "header",
    [
        "Parent;Name of first child;Name of second child",
        "Parent;1st child's name;2nd child's name (if applicable)",
        "Parent;Child's name;Sibling's name",
        "Parent;Name;Sibling",
        "Parent;Child;Any siblings coming? (names)",
        "Your name;Child's first name;Additional child's first name",
        "Genitore;Nome primo figlio;Nome secondo figlio",
        "Genitore;Nome del bambino;Nome del fratello o sorella",
        "Padre o madre;Nombre del primer hijo;Nombre del segundo hijo",
        "Tutor;Niño/a 1;Niño/a 2",
        "Parent;Prénom du 1er enfant;Prénom du 2e enfant",
        "Parent;Premier enfant;Deuxième enfant",
        "Elternteil;Name des ersten Kindes;Name des zweiten Kindes",
        "Elternteil;Name 1. Kind;Geschwisterkind",
    ],
)
def test_a_column_for_a_second_child_is_read_too(header):
    text = f"{header}\nEva Ott;Ada;Ben\nJo Kim;Cy;-\nAl Lee;Di;n/a\nMo Fox;Ed;Flo"
    assert kids(text) == ["Ada", "Ben", "Cy", "Di", "Ed", "Flo"]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{header}\nAda;Cy\nBen;Di\n;Ed"
            for header in [
                *(
                    "Girls;Boys",
                    "Femmine;Maschi",
                    "Niñas;Niños",
                    "Filles;Garçons",
                    "Mädchen;Jungen",
                ),
                *("Bambine;Bambini", "Class A;Class B", "3A;3B", "Red team;Blue team", "CP;CE1"),
                *(
                    "Klasse 2a;Klasse 2b",
                    "Spring Fair;\nTable 1;Table 2",
                    "Monday;Tuesday",
                    "Foxes;Owls",
                    "Mrs Hill;Mr Lee",
                ),
            ]
        ),
        "Girls, Boys\nAda, Cy\nBen, Di\n, Ed",
        "Girls,Boys,Remarks\nAda,Cy,checked\nBen,Di,checked\n,Ed,",
        "Name,Age,,Name,Age\nAda,7,,Cy,8\nBen,7,,Di,8\n,,,Ed,9",
        "Class A,,Class B,\nName,Age,Name,Age\nAda,7,Cy,8\nBen,7,Di,8\n,,Ed,9",
        "Girls,Age,Boys,Age\nAda,7,Cy,8\nBen,7,Di,8\n,,Ed,9",
        "Girls\tBoys\n1. Ada\t1. Cy\n2. Ben\t2. Di\n\t3. Ed",
        "Girls     Boys\nAda       Cy\nBen       Di\n          Ed",
    ],
)
def test_lists_side_by_side_are_all_read(text):
    assert sorted(kids(text)) == ["Ada", "Ben", "Cy", "Di", "Ed"]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Name(s) of your children", ["Ada and Ben", "Cy", "Di, Ed"]),
        ("Child", ["Ada & Ben", "Cy", "Di / Ed"]),
        ("Children", ["Ada (7) and Ben (5)", "Cy (6)", "Di 4, Ed 9"]),
        ("Child's name", ["Ada\nBen", "Cy", "Di; Ed"]),
        ("Nome dei bambini", ["Ada e Ben", "Cy", "Di, Ed"]),
        ("Nombre(s) de los niños", ["Ada y Ben", "Cy, Di e Ed"]),
        ("Prénom(s) des enfants", ["Ada et Ben", "Cy", "Di + Ed"]),
        ("Name(n) Ihrer Kinder", ["Ada, Ben", "Cy, Di und Ed"]),
        ("Kind(er)", ["Ada u. Ben", "Cy", "Di, Ed"]),
    ],
)
def test_a_cell_may_hold_several_kids(heading, cells):
    rows = "".join(f'\nEva Ott,"{cell}",e{at}@example.org' for at, cell in enumerate(cells))
    assert kids(f"Parent,{heading},Email{rows}") == ["Ada", "Ben", "Cy", "Di", "Ed"]


def test_a_last_name_holds_for_all_in_its_cell_and_may_have_an_and_of_its_own():
    text = "Child,Age\nAda and Ben Ott,7\nJosé Ortega y Gasset,8"
    assert kids(text) == ["Ada Ott", "Ben Ott", "José Ortega y Gasset"]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Order,Attendee name,Quantity\n1,Ada,3\n2,Ben,1", "row 2 is for 3, but names only 1"),
        ("Child,Bringing siblings?\nAda,No\nBen,Yes", "Ben: names are missing"),
        ("Name;Anzahl Kinder\nAda;1\nBen;2", "row 3 is for 2, but names only 1"),
        (
            "Order #,Name\n1,Ada Ott\n1,Ada Ott\n1,Ada Ott\n2,Ben",
            "row 2 is for 3, but names only 1",
        ),
    ],
)
def test_an_order_for_more_kids_than_it_names_gets_a_note(text, note):
    assert note in notes(text)


def test_an_order_that_names_all_its_kids_gets_none():
    assert notes("Order,Name,Tickets\n1,Ada,2\n1,Ben,2\n2,Cy and Di,2") == ""


def test_an_approved_guest_needs_no_note():
    text = "name,approval_status\nAda,approved\nBen,approved\nCy,declined"
    assert notes(text) == "Row 4: Cy declined, and is left out."


@pytest.mark.parametrize(
    "text",
    [
        "Name,Teacher\nBen,Mrs Hill\nBen,Mrs Hill",
        "Name,Email,Phone\nBen Ott,o@example.org,555-0101\nBen Ott,o@example.org,555-0202",
    ],
)
def test_a_shared_teacher_or_office_makes_no_two_kids_one_unasked(text):
    assert (len(kids(text)), len(asked(text))) == (2, 1)
