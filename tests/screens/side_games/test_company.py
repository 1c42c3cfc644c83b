"""A side game beside the main game, and without one of its players."""

import html
import re
from random import Random

import pytest
from msgspec.structs import replace

from kiosk.games.hands_up.cards import CARDS
from kiosk.party.files.transfer import save_party
from kiosk.side_games.bots import Bots
from tests.rig.party_files import open_party
from tests.rig.reading import refusal
from tests.rig.sharing import ONE_LAPTOP
from tests.screens.side_games.test_lobby import Lobby, names, start
from tests.screens.side_games.test_players import SideTable, offered

pytestmark = ONE_LAPTOP


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page.partition("<body>")[2])).split())


def link_to(label, page):
    links = re.findall(r'<a [^>]*href="/k/([^"]*)"[^>]*>(.*?)</a>', page, re.DOTALL)
    return html.unescape(next(address for address, inside in links if label in inside))


def is_at_side_table(page):
    return 'class="side-table"' in page


def call(game, kid):
    """Plays that kid's table until their card is called."""
    table = game.view()["kids"][kid]["faction"]
    game.do("call", table=table)
    while game.view()["tables"][table]["called"]["kid"] != kid:
        game.do("discard", table=table)


def test_after_the_main_game_a_kids_page_leads_back_to_the_side_game(laptop):
    table = SideTable(laptop, "hands-up", win="start")
    key, main = table.keys[table.players[0]], table.party.game()
    main.do("deal")
    assert "Back to" not in table.page(key)
    main.do("end_game")
    assert is_at_side_table(laptop.page(link_to("Back to Hands Up!", table.page(key))))


def test_a_kid_who_gets_a_seat_late_is_taken_to_it_and_stays_for_the_ending(laptop, api):
    party = api.party()
    main = party.game()
    main.do("deal")
    sam = party.add("Sam", "expected")
    pinned = f"{sam['key']}?game={start(party, players=[sam['id']]).id}"
    assert is_at_side_table(laptop.page(pinned))
    party.change(sam["id"], presence="here")
    assert not is_at_side_table(laptop.page(pinned))
    party.change(sam["id"], presence="break")
    assert is_at_side_table(laptop.page(pinned))
    party.change(sam["id"], presence="here")
    main.do("end_game")
    assert not is_at_side_table(laptop.page(pinned))


def test_a_lobby_that_is_dealt_meanwhile_leaves_a_kid_on_the_ending(laptop, api):
    party = api.party(guests_start_games=True)
    lobby, ben = Lobby(party), party.kids[1]["key"]
    lobby.join(key=ben)
    main = party.game()
    main.do("deal")
    lobby.start()
    main.do("end_game")
    assert "Back to Hands Up!" in words(laptop.page(ben))


def test_a_shared_tablet_and_a_kid_who_went_back_to_the_side_game_are_called(laptop):
    table = SideTable(laptop, "mandala")
    ben = table.players[1]
    assert "is on!" not in table.page(table.tablet)
    main = table.party.game()
    main.do("deal")
    went_back = link_to("Back to", laptop.page(table.keys[ben], "side-games"))
    pages = (table.tablet, table.tablet + table.lifted_cover(), went_back)
    where = main.view()["kids"][ben]["faction"].title()
    for page in pages:
        assert f"Ben, Mana-a-Mana is on! {where} table" in words(laptop.page(page))
    call(main, ben)
    for page in pages:
        assert "Ben, your card is called!" in words(laptop.page(page))


def test_a_listed_kid_who_types_their_name_keeps_it_is_called_and_is_forgotten(laptop, api):
    party = api.party(["Ada", "Quintessa", "Sam A.", "Sam B."], guests_start_games=True)
    lobby, listed = Lobby(party), party.kids[1]
    assert refusal(lobby.join(name="Sam")) == (409, "which_one")
    joined = lobby.join(name="quintessa").json()
    assert lobby.join(name="Quintessa").ok
    game = lobby.start()
    assert names(game) == ["Ada", "Quintessa", "Quintessa 2"]

    main = party.game()
    main.do("deal")
    page = laptop.page(joined["key"])
    assert "Quintessa, Mana-a-Mana is on!" in words(page)
    assert listed["key"] not in page
    assert api.call("GET", main.path, key=joined["key"]).status_code == 403

    open_party(laptop.venue, save_party(laptop.venue.party(party.id)), overwrite=True)
    api.ok("DELETE", f"{party.path}/kids/{listed['id']}")
    assert names(game)[1] == "A guest"


@pytest.mark.parametrize(
    ("presence", "why"),
    [
        ("gone", "Ada has gone home."),
        ("break", "Ada is on a break."),
        ("here", "Ada does not have this game open."),
        ("seated", "Ada is playing Mana-a-Mana."),
    ],
)
def test_the_others_are_told_why_a_player_does_not_move(laptop, presence, why):
    table = SideTable(laptop, "mandala")
    ada, ben = table.players
    if presence == "seated":
        factions = {"hearts": [ada, table.party.add("Eli")["id"]], "spades": table.party.ids(2, 4)}
        table.party.start(game="mana", factions=factions).do("deal")
    else:
        table.party.change(ada, presence=presence)
    for key in (table.keys[ben], table.tablet):
        assert f"{why} Let a bot play" in words(table.page(key))


def test_a_bot_stands_in_until_the_player_is_back(laptop, api):
    table = SideTable(laptop, "mandala")
    ada, ben = table.players
    seat = f"{table.game.path}/stand-ins/{ada}"
    bots, party = Bots(laptop.venue, pause_seconds=3600), laptop.venue.party(table.party.id)
    assert api.call("PUT", seat, key=table.party.kids[2]["key"]).status_code == 403
    api.ok("PUT", seat, key=table.keys[ben])
    assert "A bot is playing for you." in words(table.page(table.keys[ada]))
    assert not offered(table.page(table.tablet))
    bots._play(party, table.game.id)
    assert table.state.turn == ben

    assert api.call("DELETE", seat, key=table.keys[ben]).status_code == 403
    api.ok("DELETE", seat, key=table.keys[ada])
    table.move(Random(1))
    version = table.game.view()["version"]
    bots._play(party, table.game.id)
    assert (table.state.turn, table.game.view()["version"]) == (ada, version)


def test_nobody_gives_away_the_seat_of_a_player_who_is_there(server, listen):
    party = server.api.party(2)
    (ada, ben), game = party.kids, party.start(game="mandala", players=party.ids())
    listen(server, ada["key"])
    taken = server.api.call("PUT", f"{game.path}/stand-ins/{ada['id']}", key=ben["key"])
    assert refusal(taken) == (409, "is_back")


def test_the_last_person_to_leave_ends_the_game(laptop, api):
    table = SideTable(laptop, "mandala")
    for kid, status in zip(table.players, ("playing", "over"), strict=True):
        api.ok("PUT", f"{table.game.path}/stand-ins/{kid}", key=table.keys[kid])
        assert table.game.view()["status"] == status
    assert table.game.view()["winners"] == []
    main = table.party.game()
    refused = api.call("PUT", f"{main.path}/stand-ins/{table.players[0]}")
    assert refusal(refused) == (400, "not_a_side_game")


def test_an_unfinished_game_against_a_bot_does_not_block_playing_again(laptop, api):
    table = SideTable(laptop, "hands-up")
    table.play_out()
    start(table.party, players=table.players[1:])
    api.ok("POST", f"{table.game.path}/again", key=table.keys[table.players[0]])


def test_a_passed_tablet_shows_a_peek_before_its_cover_closes(laptop):
    table = SideTable(laptop, "hands-up", win="start")
    ada, ben = table.players
    peek = next(card.id for card in CARDS.values() if card.action == "peek")
    table.rearrange(replace(table.state, hand=(*table.state.hand[1:], peek)))
    adas = table.tablet + table.lifted_cover()
    table.game.do("play", table.keys[ada], card=peek)
    table.game.do("peek", table.keys[ada], player=ben)

    shown = table.page(adas)
    assert "The secret goal of Ben" in words(shown)
    assert (shown.count("hands-up-card"), offered(shown)) == (1, [])
    assert "hands-up-card" not in laptop.page(link_to("Pass to", shown))


def test_a_kid_who_typed_their_name_is_called_from_the_lobby_and_the_lesson(laptop, api):
    party = api.party(4, guests_start_games=True)
    key = Lobby(party).join(name="Ben").json()["key"]
    party.game().do("deal")
    for page in ("side-games", "hands-up"):
        assert "Ben, Mana-a-Mana is on!" in words(laptop.page(key, page))


@pytest.mark.parametrize("why", ["a bot stands in", "forgotten"])
def test_the_last_player_at_a_passed_tablet_still_gets_the_cover(laptop, api, why):
    table = SideTable(laptop, "hands-up", win="start")
    ada, ben = table.players
    if why == "forgotten":
        api.ok("DELETE", f"{table.party.path}/kids/{ben}")
    else:
        api.ok("PUT", f"{table.game.path}/stand-ins/{ben}", key=table.tablet)
    page = table.page(table.tablet)
    assert table.state.turn == ada
    assert ("Pass to Ada" in words(page), "hands-up-card" in page) == (True, False)
