import pytest

from tests.roster.lists import answered, asked, kids, notes, read


def chat(*posts):
    """Each post is from another parent, unless it starts with a name and a bar."""
    lines = []
    for at, post in enumerate(posts):
        sender, _, text = post.rpartition("|")
        lines.append(f"[04/03/2026, 18:{at:02}:11] {sender or f'Parent {chr(65 + at)}x'}: {text}")
    return "\n".join(lines)


@pytest.mark.parametrize(
    "thread",
    [
        "Ada would love to come!|Oh no, Flo can't make it|Yes please, Ben and Cleo will be there",
        "Ada viene volentieri!|Mi dispiace, Flo non può venire|Sì grazie, Ben e Cleo ci saranno",
        "Cuenta con Ada|Lo siento, Flo no puede ir|Sí, Ben y Cleo irán",
        "Ada viendra avec plaisir !|Désolée, Flo ne pourra pas venir|Ben et Cleo seront là",
        "Ada kommt sehr gerne!|Flo kann leider nicht|Ja gerne, Ben und Cleo sind dabei",
    ],
)
def test_a_plain_yes_or_no_needs_no_question(thread):
    text = chat(*thread.split("|"))
    assert (kids(text), asked(text)) == (["Ada", "Ben", "Cleo"], [])
    assert "Flo declined" in notes(text)


@pytest.mark.parametrize(
    "post",
    [
        *("Can Quill come too?", "I'll ask Quill tonight", "Quill", "Is Quill coming?"),
        *("Quill would love to but we are away", "Quill adorerait venir", "We're bringing Quill"),
        *("Quill is coming if it stays dry", "Noi ci siamo con Quill", "Quill's a yes!"),
    ],
)
def test_any_other_name_in_a_sentence_is_a_question(post):
    text = chat("Ada is coming", post, "Ben is coming")
    assert asked(text) == ["Is “Quill” a kid who is coming?"]
    assert kids(text, **answered(text, "yes")) == ["Ada", "Quill", "Ben"]
    assert kids(text, **answered(text, "no")) == kids(text, **answered(text, "-")) == ["Ada", "Ben"]


def test_an_apology_that_is_not_understood_is_asked_about():
    text = chat("Ada is coming", "Ben is coming", "Sorry, Ben has a tournament")
    assert (kids(text), asked(text)) == (["Ada"], ["Is Ben coming?"])
    assert kids(text, **answered(text, "yes")) == ["Ada", "Ben"]


def test_a_yes_that_names_nobody_asks_for_the_name():
    text = chat("Ada", "Al Kim|We'll be there!")
    assert kids(text, **answered(text, "Ben Kim")) == ["Ada", "Ben Kim"]


@pytest.mark.parametrize(
    "post",
    [
        *("Great", "Sorry", "OK", "Thanks!", "Hahaha", "lol", "Perfetto", "Genial", "Super merci"),
        *("Danke", "👍", "<Media omitted>", "<Medien ausgeschlossen>", "<Multimedia omitido>"),
        *("<Médias omis>", "<Media omessi>", "This message was deleted", "Me too"),
        *(
            "\u200eimage omitted",
            "\u200eEva Ott created group “Party”",
            "Good idea",
            "Happy Birthday",
        ),
    ],
)
def test_talk_and_the_apps_notices_are_no_kids(post):
    text = chat("Ada", post, "Ben")
    assert [entry.first for entry in read(text).listed] == ["Ada", "Ben"]


@pytest.mark.parametrize(
    "text",
    [
        "04/03/2026, 18:00 - Messages and calls are end-to-end encrypted. Tap to learn more.\n"
        "04/03/2026, 18:01 - Eva Ott added Al Kim\n04/03/2026, 18:02 - Eva Ott: Ada\n"
        "04/03/2026, 18:03 - Al Kim: Ben and Cy <This message was edited>\n"
        "04/03/2026, 18:04 - Di left",
        "3/4/26, 6:02\u202fPM - Eva: Ada\n3/4/26, 6:03\u202fPM - +44 7700 900123: Ben, Cy",
        "4/3/26, 6:02 p. m. - Eva: Ada\n4/3/26, 6:03 p. m. - Al: Ben y Cy",
        "[6:02 PM, 3/4/2026] Eva: Ada\n[6:03 PM, 3/4/2026] Al: Ben & Cy",
        "Eva Ott, [04.03.2026 18:02]\nAda\n\nAl Kim, [04.03.2026 18:03]\nBen und Cy kommen",
        "Jen: Ada\nTom: Ben and Cy",
        "Jen: Who is coming?\nEva: Ada\nJo: Great\nTom: Ben and Cy will be there",
        "Ada's mum: Ada is coming\nTom: Ben, Cy",
        "Ada\nGreat\nBen\nSorry\n<Media omitted>\nCy",
        "Hi all,\nAda would love to come. Ben and Cy will be there too.\nBest wishes,\nMarta",
    ],
)
def test_the_kids_are_taken_and_not_those_who_write(text):
    assert kids(text) == ["Ada", "Ben", "Cy"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nLeo\nBen\nLeo can't come",
        "1. Ada\n2. Leo Ott\n3. Ben\nSorry, Leo can't make it after all",
        "Ada, Leo, Ben\nNot coming: Leo",
        "Ada\nLeo\nBen\nLeo kommt doch nicht",
        chat("Ada", "Leo", "Ben", "Leo can't come"),
        chat("Ada", "Eva|Leo", "Ben", "Eva|So sorry, we can't make it after all"),
        chat("Ada", "Leo", "Ben", "Please take Leo off the list"),
        chat("1. Ada\n2. Leo", "Leo non viene più", "1. Ada\n2. Leo\n3. Ben"),
        chat("1. Ada\n2. Leo", "1. Ada\n2. ~Leo~\n3. Ben"),
        chat("1. Ada\n2. Leo\n3. Ben", "1. Ada\n2. Ben"),
    ],
)
def test_a_kid_who_later_cancels_is_left_out(text):
    assert kids(text) == ["Ada", "Ben"]
    assert [kid.first.split()[0] for kid in read(text).listed if kid.declined] == ["Leo"]


def test_a_kid_who_can_come_after_all_is_kept_with_no_note_of_declining():
    text = chat("Eva|Leo can't come", "Ada", "Eva|Good news, Leo can come after all")
    assert kids(text) == ["Leo", "Ada"]
    assert "Leo" not in notes(text)


@pytest.mark.parametrize(
    "text",
    [
        chat("1. Ada", "1. Ada\n2. Ben", "Sabato:\n1. Ada\n2. Ben\n3. Cy\n4. Ben"),
        chat("Ada, Ben", "Ada, Ben, Cy", "Ada, Ben, Cy, Ben"),
        "1. Ada\n2. Ben\n\n1. Ada\n2. Ben\n3. Cy\n\n1. Ada\n2. Ben\n3. Cy\n4. Ben",
        "Class A:\n1. Ada\n2. Ben\nClass B:\n1. Cy\n2. Ben",
        chat("Ada", "Ben", "Cy", "Ben"),
    ],
)
def test_a_list_that_is_posted_again_counts_once_and_namesakes_stay_two(text):
    assert kids(text) == ["Ada", "Ben", "Cy", "Ben 2"]


@pytest.mark.parametrize(
    "text",
    [
        "Ott family: Ada, Ben\nKim family: Cy, Di",
        "Famiglia Ott: Ada e Ben\nFamiglia De Kim: Cy, Di",
        "Familia Ott López: Ada y Ben\nFamilia Kim: Cy\nFamilia Lee: Di",
        "Famille Ott : Ada, Ben\nFamille Kim : Cy et Di",
        "Familie Ott: Ada, Ben\nFam. Kim: Cy\nFamilie Lee: Di",
        "- The Otts: Ada & Ben\n- The Kims: Cy\n- The Lees: Di",
        "1. Ott family - Ada, Ben\n2. Kim family - Cy\n3. Lee family (Di)",
        "Ott: Ada, Ben\nKim: Cy\nLee: Di",
        "Ott - Ada, Ben\nKim - Cy\nLee - Di",
        "Ott family\n- Ada\n- Ben\nKim family\n- Cy\n- Di",
        "Ott family:\nAda\nBen\n\nKim family:\nCy\nDi",
    ],
)
def test_a_familys_label_is_no_kid(text):
    assert kids(text) == ["Ada", "Ben", "Cy", "Di"]


@pytest.mark.parametrize("remarks", ["Nüsse,Vegetarian,Gluten", "Pasta,Pizza,Pasta"])
def test_a_remark_after_a_colon_leaves_the_kid_in_front(remarks):
    assert kids("Ada: {}\nBen: {}\nCy: {}".format(*remarks.split(","))) == ["Ada", "Ben", "Cy"]


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Ben + brother",
            "Ben and family",
            "Ben and his little sister",
            "Ben x2",
            "Ben (x3)",
            "Ben +1",
            "Ben (+ 2)",
        ),
        *("Ben + fratellino", "Ben e la sorella", "Ben y su hermana pequeña", "Ben + hermano"),
        *("Ben et sa petite sœur", "Ben + frère", "Ben mit Bruder", "Ben + kleine Schwester"),
        *("Ben (+ sibling)", "Ben plus one", "2x Ben", "Ben, brother", "Ben + 1 Geschwisterkind"),
    ],
)
@pytest.mark.parametrize("shape", ["1. Ada\n2. {}\n3. Cy", "Name;Age\nAda;7\n{};8\nCy;9"])
def test_a_kid_who_comes_along_without_a_name_gets_a_note(line, shape):
    assert kids(shape.format(line)) == ["Ada", "Ben", "Cy"]
    assert "names are missing" in notes(shape.format(line))


def test_a_named_sibling_is_a_kid_and_a_parent_is_none():
    text = "Ada + brother Ben\nCy + mum\nDi (+ Schwester Emma)\nFlo +44 7700 900123"
    assert kids(text) == ["Ada", "Ben", "Cy", "Di", "Emma", "Flo"]
    assert "missing" not in notes(text)


@pytest.mark.parametrize(
    "text",
    [
        "Ada Ott <a@example.org>; Ben Kim <b@example.org>; Cy Lee <c@example.org>",
        "To: Ada Ott <a@example.org>, Ben Kim <b@example.org>, Cy Lee <c@example.org>",
        'An: "Ada Ott" <a@example.org>; "Kim, Ben" <b@example.org>;\nCy Lee <c@example.org>',
        "À : Ada Ott <a@example.org>, Ben Kim <b@example.org>, 'Cy Lee' <c@example.org>",
        "From: Eva <e@example.org>\nTo: Ada Ott <a@example.org>; Ben Kim <b@example.org>\n"
        "Cc: Cy Lee <c@example.org>; d@example.org\nSubject: Saturday",
        "Ada Ott <a@example.org>; Ben Kim <b@example.org>; Cy Lee",
        "Ada Ott (a@example.org); Ben Kim (b@example.org); Cy Lee (c@example.org)",
        "To: Eva <e@example.org>; Jo <j@example.org>\n\nAda Ott\nBen Kim\nCy Lee",
    ],
)
def test_a_line_of_addresses_gives_its_names(text):
    assert kids(text) == ["Ada Ott", "Ben Kim", "Cy Lee"]


@pytest.mark.parametrize(
    "text",
    [
        "Mr Hill's class\nRoom 12\n\nKim, Ben\nLee, Cy\nOtt, Ada",
        "Hillside Primary\nKim, Ben\nLee, Cy\nOtt, Ada\n3 pupils",
        "Classe 3B\nMaestra Bianchi\nKim, Ben\nLee, Cy\nOtt, Ada",
        "2º de Primaria\nTutora: Ana Gil\nKim Ruiz, Ben\nLee Gil, Cy\nOtt Paz, Ada",
        "CE1 Mme Roux\nSalle 4\nKim, Ben\nLee, Cy\nOtt, Ada",
        "Frau Berger\nRaum 4\nKim, Ben\nLee, Cy\nOtt, Ada\nStand: 04.03.2026",
        "Larkmead, Year 3\nKim, Ben\nLee, Cy\nOtt, Ada",
        "Otters\n\nKim, Ben\nLee, Cy\nOtt, Ada",
        "Hill School\n1 Kim, Ben M 04/03/2018\n2 Lee, Cy F 05/03/2018\n3 Ott, Ada F 06/03/2018\n"
        "Page 1 of 2",
        "Nr. Name Geschlecht Geburtsdatum\n1 Kim, Ben m 04.03.2018\n2 Lee, Cy w 05.03.2018\n"
        "Seite 1 von 2\nGrundschule am Berg\n3 Ott, Ada w 06.03.2018",
        "École Jules Verne\n1 KIM Ben G 04/03/2018 CE1\n2 LE LEE Cy F 05/03/2018 CE1\n"
        "3 OTT Ada F 06/03/2018 CE1",
        "CEIP Cervantes\n1 Kim Ruiz, Ben H 04-03-2018\n2 Lee Gil, Cy M 05-03-2018\n"
        "3 Ott Paz, Ada M 06-03-2018",
        "20231 Kim, Ben 3B 4 Mar 2018\n20232 Lee, Cy 3B 5 Mar 2018\n20233 Ott, Ada 3B 6 Mar 2018",
        "1. Kim, Ben M\n2. Lee, Cy F\n3. Ott, Ada F",
    ],
)
def test_a_register_keeps_its_order_of_names_among_stray_lines_and_fields(text):
    assert kids(text) == ["Ben", "Cy", "Ada"]
