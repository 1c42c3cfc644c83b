"""A small week through the pages, from the list to the report."""

import io

import pypdfium2
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.rig.api import HOST_KEY, NAMES, Game
from tests.rig.browser import TV, accessibility_faults, scrolls, settled
from tests.slow.test_whole_parties import press

CABINS = ("Otters", "Pines", "Comets", "Maples")
LIST = "Name\tCabin\tAllergies\n" + "\n".join(
    f"{name}\t{CABINS[number % 4]}\t{'Peanuts' * (number == 0)}"
    for number, name in enumerate(NAMES[:12])
)


def heading(page, name):
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    settled(page)


def test_a_small_week_from_the_list_to_the_report(own_server, room, listen):
    host = room.open(own_server.page_of(HOST_KEY))
    host.on("dialog", lambda question: question.accept())
    host.get_by_label("Who is coming?").fill(LIST)
    press(host, "Check the names")
    for column, shown in (("Cabin", "Maples"), ("Allergies", "Peanuts")):
        host.get_by_role("checkbox", name=column).check()
        expect(host.get_by_text(shown).first).to_be_visible()
    press(host, "Check them in at the door")
    host.wait_for_url("**/guests?*")
    press(host, "Factions & rules")

    def plays():
        """Its tables' taps have tests of their own."""
        view = listen(own_server, HOST_KEY).sees()
        return Game(own_server.api, {"id": view["id"], "area": None, "keys": {}}).play()

    def everyone_comes():
        press(host, "Everyone is here")
        expect(host.get_by_text("12 of 12 here")).to_be_visible()

    def opens_the_week():
        host.locator("#desk-more > summary").click()
        host.get_by_role("navigation", name="More pages").get_by_text("Days & standings").click()

    press(host, "Plan ahead")
    heading(host, "Plan the games")
    host.get_by_label("By group").check()
    for what, count in (("Adults", "1"), ("Minutes", "4")):
        host.get_by_label(what).fill(count)
        host.get_by_label(what).blur()
    expect(host.get_by_text("This plan lacks 1 adult.")).to_be_visible()
    host.get_by_label("Adults").fill("4")
    host.get_by_label("Adults").blur()
    expect(host.get_by_text("This plan lacks")).to_have_count(0)
    assert accessibility_faults(host) == []
    press(host, "Set up these games")
    heading(host, "Otters 3 kids")
    everyone_comes()
    plays()

    opens_the_week()
    heading(host, "Day 1")
    press(host, "New day")
    press(host, "Begin day 2")
    press(host, "On to the game")
    heading(host, "The plan for day 2")
    press(host, "Set up these games")
    heading(host, "Here are the factions!")
    everyone_comes()
    plays()

    press(host, "Devices")
    board_path = host.locator("[data-station=board] a").get_attribute("href")
    board = room.open(own_server.public_url + board_path, TV)
    opens_the_week()
    heading(host, "Day 2")
    host.get_by_role("button", name="Standings").click()
    expect(board.locator(".lanes > li")).to_have_count(4)
    host.get_by_text("Play a final").click()
    assert accessibility_faults(host) == []
    press(host, "Set up the final")
    heading(host, "Here is the final!")
    plays()
    heading(board, "Champions:")
    assert (scrolls(board), accessibility_faults(board)) == ("", [])
    champions = board.locator(".drum-won h2").all_inner_texts()

    opens_the_week()
    with host.expect_download() as download:
        press(host, "Download the workbook")
    book = load_workbook(io.BytesIO(download.value.path().read_bytes()))
    assert list(book["Attendance"].values)[-1] == ("Everyone", 12, 12, 12)
    assert {row[0] for row in book["Awards"].values if row[1] == "Champions!"} == set(champions)
    assert sorted(row[2] for row in list(book["Standings"].values)[1:]) == [2, 2, 2, 2]
    press(host, "Print it on one page")
    heading(host, "The director’s report")
    [page] = pypdfium2.PdfDocument(host.pdf(format="Letter"))
    printed = page.get_textpage().get_text_range()
    assert all(cabin in printed for cabin in CABINS)
    assert "Peanuts" not in printed
