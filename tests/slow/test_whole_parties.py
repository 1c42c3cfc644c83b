"""Parties from the guest list to the winners, through the pages alone."""

import io

from openpyxl import Workbook
from playwright.sync_api import expect

from kiosk.web.render import words
from tests.rig.api import HOST_KEY, MANAS, NAMES, Party
from tests.rig.browser import PHONE, TABLET, TV, scan, settled, tap
from tests.rig.game_masters import deal_unless_over, play_the_round_out, taps_once


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def draw_and_show_the_codes(host):
    host.get_by_role("radio", name="9+").check()
    expect(host.get_by_role("heading", name="A race of teams!")).to_be_visible()
    host.get_by_role("radio", name="6+").check()
    press(host, "Use tablets")
    host.wait_for_url("**/devices?*")
    settled(host)


def code_of(host, station):
    code = host.locator(f"[data-qr='{station}']")
    for closed in host.locator("details:not([open]):not(.popover)").filter(has=code).all():
        closed.locator("summary").first.click()
    return scan(code)


def party_on(host, server):
    return Party(server.api, server.api.ok("GET", f"/api/parties/{host.url.rpartition('=')[2]}"))


def test_26_pasted_names_play_to_a_winner_by_tapping_alone(own_server, room, listen):
    host = room.open(own_server.page_of(HOST_KEY))
    assert host.evaluate("isSecureContext") is False
    host.get_by_label("Who is coming?").fill("\n".join(NAMES[:26]))
    press(host, "Check the names")
    press(host, "They are all here")
    draw_and_show_the_codes(host)

    truth = listen(own_server, HOST_KEY)
    kids = truth.sees()["kids"]
    assert sorted(kid["name"] for kid in kids.values()) == sorted(NAMES[:26])
    chloe = next(kid for kid in kids if kids[kid]["name"] == "Chloé")
    faction = kids[chloe]["faction"]
    tables = [room.open(code_of(host, f"table:{each}"), TABLET) for each in ("hearts", "spades")]
    kid = room.open(code_of(host, f"kid:{chloe}"), PHONE)
    mage = room.open(code_of(host, "mage:fire"), PHONE)
    board = room.open(code_of(host, "board"), TV)
    expect(host.locator("[data-station='table:spades']")).to_contain_text("Connected")
    expect(kid.get_by_role("heading", name="Chloé")).to_be_visible()
    host.close()

    def now():
        truth.has_caught_up()
        return truth.sees()

    while deal_unless_over(*tables):
        dealt = now()
        card = words.card(dealt["kids"][chloe]["card"], faction)
        expect(kid.get_by_role("img", name=card)).to_be_visible()
        expect(board.get_by_role("heading", name=f"Round {dealt['round']}")).to_be_visible()

        if dealt["round"] == 1:
            while (now()["tables"][faction]["called"] or {}).get("kid") != chloe:
                taps_once(tables[faction == "spades"])
                settled(tables[faction == "spades"])
            expect(kid.locator(".kid-headline")).to_contain_text("Your turn!")
            expect(board.locator(".board-name", has_text="Chloé")).to_be_visible()
        play_the_round_out(*tables)

        after = now()["kids"]
        lacking = [mana for mana in MANAS if mana not in after[chloe]["cones"]]
        expect(kid.locator(".kid-lacks li")).to_have_text(lacking, ignore_case=True)
        if dealt["round"] == 1:
            on_fire = [each for each in after if "fire" in after[each]["cones"]]
            expect(mage.locator("[data-move=hand_over]")).to_have_count(len(on_fire))
            tap(mage.locator(f"#owed-{on_fire[0]}"))
            expect(mage.locator(f"#owed-{on_fire[0]}")).to_have_attribute("aria-pressed", "true")

    end = now()
    full_hands = {
        each
        for each in end["tables"]
        if all(len(kid["cones"]) == 5 for kid in end["kids"].values() if kid["faction"] == each)
    }
    most_stars = max(end["stars"][each] for each in full_hands)
    assert set(end["winners"]) == {each for each in full_hands if end["stars"][each] == most_stars}
    expect(board.locator(".drum-won")).to_have_count(len(end["winners"]))


def messy_spreadsheet():
    book = Workbook()
    for row in (
        ["Spring fair: who is coming"],
        [],
        ["Parent", "Child's first name", "Child's last name", "Coming?", "Allergies"],
        ["Rita Rossi", " Giulia ", "Rossi", "yes", "nuts"],
        ["Max Moretti", "Giulia", "Moretti", "Yes"],
        ["Eva Nowak", "Łucja", "Nowak", "maybe"],
        [],
        ["Tom Weber", "Ben", "Weber", "no"],
        ["Ali Kaya", "Deniz", "Kaya", "yes"],
        ["Ana Silva", "Inés", "Silva", "yes"],
        ["Li Wei", "Zoë", "Wei", "yes"],
    ):
        book.active.append(row)
    file = io.BytesIO()
    book.save(file)
    return {"name": "list.xlsx", "mimeType": "application/octet-stream", "buffer": file.getvalue()}


def check_in_at(door, letters, name):
    door.get_by_label("Find a kid").fill(letters)
    door.locator("#crowd").get_by_role("button", name=name).click()
    expect(door.locator(".crowd-card")).to_contain_text(name)


def test_a_crowd_comes_and_goes_and_the_right_faction_wins(own_server, room, listen):
    host = room.open(own_server.page_of(HOST_KEY))
    host.locator("#guests-file").set_input_files(messy_spreadsheet())
    press(host, "Check them in at the door")
    host.wait_for_url("**/guests?party=*")
    party = party_on(host, own_server)
    names = ["Giulia R.", "Giulia M.", "Łucja", "Deniz", "Inés", "Zoë"]
    assert [kid["name"] for kid in party.kids] == names

    door = room.open(own_server.page_of(party.keys["door"]), PHONE)
    check_in_at(door, "lu", "Łucja")
    parent = room.open(own_server.page_of(party.keys["join"]), PHONE)
    parent.locator("#join-name").fill("ines")
    parent.keyboard.press("Enter")
    press(parent, "Yes, check in")
    press(host, "Let in")  # the list has an allergy, so a grown-up looks at each phone first
    expect(host.get_by_text("2 of 6 here").first).to_be_visible()
    host.locator("#guests-everyone").click()
    expect(host.get_by_text("6 of 6 here").first).to_be_visible()

    press(host, "On to the game")
    draw_and_show_the_codes(host)
    codes = [code_of(host, f"table:{each}") for each in ("hearts", "spades")]
    hearts, spades = (room.open(code, TABLET) for code in codes)
    truth = listen(own_server, HOST_KEY)

    def now():
        truth.has_caught_up()
        return truth.sees()

    # Whoever leaves is in the spades, and nobody joins them, for the late kid goes to the hearts.
    leaver = next(kid for kid, entry in now()["kids"].items() if entry["faction"] == "spades")
    while deal_unless_over(hearts, spades):
        round_ = now()["round"]
        if round_ == 2:
            door.reload()
            door.get_by_label("Not on the list?").fill("Noor")
            door.keyboard.press("Enter")
            expect(door.locator(".crowd-card")).to_contain_text("Hearts")
            late = party.now()["kids"][-1]["id"]
            assert now()["kids"][late]["card"] is None
        elif round_ == 3:
            assert now()["kids"][late]["card"]
            assert len(now()["kids"][late]["cones"]) == 2  # topped up to their faction's
            door.reload()
            name = now()["kids"][leaver]["name"]
            check_in_at(door, name, name)
            press(door.locator(".crowd-card"), "Gone home")
            truth.sees(lambda view: view["kids"][leaver]["card"] is None)
            hearts.context.close()
            hearts = room.open(codes[0], PHONE)
        elif round_ == 5:
            tap(hearts.locator("[data-move=call]"))
            tap(hearts.locator("#skip-card"))  # so that this kid is a cone short
        play_the_round_out(hearts, spades)

    assert (now()["round"], now()["winners"]) == (5, ["spades"])
    assert len(now()["kids"][leaver]["cones"]) == 2
    press(host, "Winners")
    expect(host.get_by_role("main")).to_contain_text("Spades")
    expect(parent.get_by_text("Inés").first).to_be_visible()
