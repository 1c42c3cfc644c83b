import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, accessibility_faults, scrolls

CHAT = """[04/03/26, 18:02:11] Eva Ott: Ada would love to come
[04/03/26, 18:03:40] Al Kim: Bne
[04/03/26, 18:04:02] Jo Lee: Marta
[04/03/26, 18:05:13] Mo Fox: one more here, cleo!"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def stored(server, page):
    party = parse_qs(urlsplit(page.url).query)["party"][0]
    kids = server.api.ok("GET", f"/api/parties/{party}")["kids"]
    return [(kid["name"], kid["details"]["alert"]) for kid in kids]


def test_a_host_mends_a_chat_in_taps_goes_back_and_then_adds_a_form(own_server, room):
    host = room.open(own_server.page_of(HOST_KEY, "guests"))
    count = host.locator("#guests-count")
    host.get_by_label("Who is coming?").fill(CHAT)
    button(host, "Check the names").click()
    button(host, "They are all here").click()
    expect(host.get_by_text("Answer the questions at the top first.")).to_be_visible()
    for name in ("Bne", "cleo"):
        question = host.get_by_role("group", name=f"Is “{name}” a kid who is coming?")
        button(question, "Coming").click()
        expect(question).to_have_class(re.compile("answered"))
    button(host, "Marta").click()
    expect(host.get_by_label("Keep Marta")).not_to_be_checked()
    host.get_by_label("Name 2").fill("Ben")
    host.get_by_label("Name 4").fill("Cleo")
    host.get_by_label("Add a kid by hand").fill("Dario")
    host.keyboard.press("Enter")
    expect(count).to_have_text("4")
    assert accessibility_faults(host) == []

    host.go_back()
    host.get_by_label("Who is coming?").fill(f"[04/03/26, 18:01:00] Di Roe: Emil\n{CHAT}")
    button(host, "Check the names").click()
    expect(count).to_have_text("5")
    button(host, "Check them in at the door").click()
    host.wait_for_url("**/guests?party=*")
    assert [name for name, _ in stored(own_server, host)] == ["Emil", "Ada", "Ben", "Cleo", "Dario"]

    host.get_by_role("link", name="Add a list of names").click()
    form = b"Spruit,Ouder,Allergies,Coming?\nAda,Eva,nuts,yes\nEmil,Di,,no\nFlo,Jo,-,yes"
    file = {"name": "form.csv", "mimeType": "text/csv", "buffer": form}
    host.get_by_label("Upload a file").set_input_files(file)
    button(host, "Spruit: Ada, Emil").click()
    expect(host.get_by_label("Remove Emil for good")).to_be_checked()
    expect(host.get_by_label("Keep as: Alert")).to_be_checked()
    expect(host.locator("ins")).to_have_text("nuts")
    host.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    assert accessibility_faults(host) == []
    assert "x" not in scrolls(host)
    button(host, "Update the list").click()
    expect(host.get_by_role("link", name="Add a list of names")).to_be_visible()
    assert stored(own_server, host) == [
        ("Ada", "nuts"),
        *((name, None) for name in ("Ben", "Cleo", "Dario", "Flo")),
    ]
