from playwright.sync_api import expect

from tests.rig.api import HOST_KEY, Party
from tests.rig.browser import PHONE, accessibility_faults, scan, scrolls, settled


def presences(party):
    return {kid["name"]: kid["presence"] for kid in party.now()["kids"]}


def button(page, name):
    return page.get_by_role("button", name=name)


def wakes_up(page):
    """As after a sleep: the whole page is drawn again."""
    page.evaluate(
        """() => new Promise((drawn) => {
            document.addEventListener("drawn", () => setTimeout(drawn));
            dispatchEvent(new Event("online"));
        })"""
    )


def test_a_host_pastes_a_list_corrects_it_and_looks_after_the_guests(own_server, room):
    host = room.open(own_server.page_of(HOST_KEY, "guests"))
    box = host.get_by_label("Who is coming?")
    box.fill("12345")
    button(host, "Check the names").click()
    expect(host.locator("#guests-problem")).to_contain_text("name")
    expect(box).to_have_value("12345")
    assert accessibility_faults(host) == []

    host.get_by_text("Party name and language").click()
    host.get_by_label("Party name").fill("Ada turns 8")
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": b"Name\nAda\nBne\nCleo\nTom\n"}
    host.get_by_label("Upload a file").set_input_files(file)
    host.get_by_label("Name 2").fill("Ben")
    host.keyboard.press("Enter")
    host.get_by_label("Keep Tom").uncheck()
    wakes_up(host)
    expect(host.locator("#guests-count")).to_have_text("3")
    assert accessibility_faults(host) == []
    button(host, "They are all here").dblclick()
    host.wait_for_url(f"**/{HOST_KEY}?party=*")
    api = own_server.api
    party = Party(api, api.ok("GET", f"/api/parties/{host.url.rpartition('=')[2]}"))
    assert presences(party) == {"Ada": "here", "Ben": "here", "Cleo": "here"}
    assert party.now()["name"] == "Ada turns 8"

    host.goto(own_server.page_of(HOST_KEY, "guests"))
    settled(host)
    button(host, "Cleo").click()
    card = host.locator(".crowd-card")
    card.get_by_label("Name", exact=True).fill("Chloé")
    party.add("Noor")  # a redraw, in the middle of typing
    expect(card.get_by_role("option", name="Noor")).to_be_attached()
    button(card, "Rename").click()
    expect(card.get_by_role("heading")).to_have_text("Chloé")
    card.get_by_role("combobox").select_option(label="Ada")
    button(card, "Keep apart").click()
    expect(button(card, "Remove Ada")).to_be_visible()
    assert accessibility_faults(host) == []
    host.once("dialog", lambda question: question.accept())
    button(card, "Forget this kid").click()
    expect(card).to_be_hidden()
    assert list(presences(party)) == ["Ada", "Ben", "Noor"]

    host.goto(own_server.page_of(HOST_KEY, "parties"))
    assert accessibility_faults(host) == []


def test_kids_come_in_at_the_door_and_by_the_join_sign(server, room):
    party = server.api.party([])
    kids = {n: party.add(n, "expected") for n in ("Łucja", "Luca", "Ben", "Chloé", "Ada")}
    party.change(kids["Łucja"]["id"], siblings=[kids["Ben"]["id"]])
    door = room.open(server.page_of(party.keys["door"]), PHONE)
    expect(door.get_by_text("You are at the door")).to_be_visible()
    assert accessibility_faults(door) == []

    found = door.locator("#crowd .tile:visible .name")
    door.get_by_label("Find a kid").fill("LU")
    party.add("Lulu")
    party.add("Zeno")
    expect(door.locator(".crowd-count-all")).to_contain_text("7")
    expect(found).to_have_text(["Luca", "Łucja", "Lulu"])
    wakes_up(door)
    expect(found).to_have_count(3)
    button(door, "Łucja").click()
    card = door.locator(".crowd-card")
    assert scan(card.locator(".qr-code")) == server.page_of(kids["Łucja"]["key"])
    button(card, "Check in Ben too").click()
    button(card, "Undo Łucja, Ben").click()
    expect(button(card, "Expected")).to_have_attribute("aria-pressed", "true")
    assert (presences(party)["Łucja"], presences(party)["Ben"]) == ("expected", "expected")

    parent = room.open(server.page_of(party.keys["join"]), PHONE)
    for typed, asked in (("chloe", "Is this your child?"), ("Noor", "is not on the list")):
        parent.locator("#join-name").fill(typed)
        parent.keyboard.press("Enter")
        expect(parent.get_by_role("heading", name=asked)).to_be_visible()
    parent.get_by_label("Ask to add Noor").check()
    wakes_up(parent)
    assert accessibility_faults(parent) == []
    assert "x" not in scrolls(parent)
    button(parent, "Yes, check in").click()
    parent.wait_for_url(lambda url: party.keys["join"] not in url)
    assert presences(party)["Chloé"] == "here"

    door.locator("#crowd-arrivals > summary").click()
    assert accessibility_faults(door) == []
    button(door, "Let in").click()
    expect(card.get_by_role("heading")).to_have_text("Noor")
    assert presences(party)["Noor"] == "here"
    assert "x" not in scrolls(door)
