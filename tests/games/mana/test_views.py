import json
from random import Random

import pytest
from msgspec.structs import replace

from kiosk.games.people import HOST, Face, Viewer
from kiosk.refusals import Forbidden
from tests.games.mana.room import FACES, RULES, Room, as_json


def every_view(room):
    kids = [Viewer("kid", kid) for kid in RULES.kids(room.game)]
    viewers = [HOST, *RULES.stations(room.game), *kids]
    return {viewer.seat or viewer.role: RULES.view(room.game, viewer, FACES) for viewer in viewers}


def test_views_have_the_public_shape():
    room = Room(2).deals()
    room.hearts.plays("leaf")
    view = as_json(room.view("table", "hearts"))
    piles = {"fire": [], "sun": [], "leaf": [1], "water": [], "moon": []}
    assert view["tables"] == {"hearts": {"called": {"rank": 2, "kid": "h2"}, "piles": piles}}
    assert view["kids"] == {
        "h1": {"name": "H1", "faction": "hearts", "card": 1, "cones": []},
        "h2": {"name": "H2", "faction": "hearts", "card": 2, "cones": []},
    }
    assert as_json(room.view("kid", "h2"))["me"] == view["kids"]["h2"]
    heading = {"game": "mana", "id": "g", "version": 0, "status": "playing", "winners": []}
    for each in as_json(every_view(room)).values():
        assert each.items() >= {**heading, "round": 1}.items()
        assert "moves" in each


def test_the_host_sees_each_table_as_it_sees_itself():
    room = Room().deals()
    room.hearts.finishes("fire")
    room.spades.plays("sun")
    assert room.view().panels == {"hearts": room.hearts.panel, "spades": room.spades.panel}


def test_no_view_depends_on_the_order_of_a_deck():
    room = Room(13, rng=Random(1)).deals()
    room.hearts.plays("fire")
    before = every_view(room)
    table = room.game.tables["hearts"]
    table = replace(table, play=replace(table.play, deck=table.play.deck[::-1]))
    room.game = replace(room.game, tables={**room.game.tables, "hearts": table})
    assert every_view(room) == before


def test_a_kids_page_follows_their_turn_and_holds_nothing_of_other_kids():
    room = Room().deals()
    room.hearts.tallies(h1="sun")
    assert room.view("kid", "h2").moment == "waiting"
    room.hearts.plays("sun")
    giver, called = room.view("kid", "h1"), room.view("kid", "h2")
    assert (giver.moment, giver.pile, called.moment) == ("placed", "sun", "called")
    room.hearts.finishes("discard")
    view = room.view("kid", "h2")
    assert (view.moment, view.won, view.gift, view.progress.cones) == ("discarded", "sun", True, 2)
    assert room.view("kid", "h1").spare == "sun"
    assert "h1" not in json.dumps(as_json(view)).lower()
    assert room.view("follower", "h2") == view


@pytest.mark.parametrize("viewer", [("kid", "x1"), ("follower", "x1"), ("table", "clubs")])
def test_a_stranger_sees_nothing(viewer):
    with pytest.raises(Forbidden):
        Room().view(*viewer)


def test_a_tap_changes_only_the_screens_that_would_notice():
    room = Room(13, 4).deals()
    room.hearts.sends("call")
    before = every_view(room)
    room.hearts.plays("moon")
    after = every_view(room)
    changed = {name for name in after if after[name] != before[name]}
    assert changed == {"host", "board", "hearts", "moon", "h1", "h2"}
    assert after["host"].panels["clubs"] == before["host"].panels["clubs"]


def test_a_new_name_shows_at_once():
    room = Room()
    assert room.view().kids["h1"].name == "H1"
    renamed = {**FACES, "h1": Face("h1", "Ada", "owl")}
    assert RULES.view(room.game, HOST, renamed).kids["h1"].name == "Ada"


def test_each_call_has_its_own_cue():
    room = Room(2).deals()
    hearts = room.hearts
    hearts.plays("discard")
    first = hearts.panel.call
    hearts.tallies(h1="fire")
    assert hearts.panel.call.cue == first.cue == room.view("kid", "h2").cue
    hearts.sends("no_show", to="bottom")
    again = hearts.panel.call
    hearts.sends("undo")
    calls = [first, again, hearts.panel.call]
    assert ({call.rank for call in calls}, len({call.cue for call in calls})) == ({2}, 3)


def test_the_table_shows_what_the_called_kid_can_do_and_what_undo_takes_back():
    hearts = Room().deals().hearts
    hearts.tallies(h2="fire")
    hearts.plays("fire")
    panel = hearts.panel
    fire, sun, *_ = panel.piles
    assert (list(fire.ends), fire.lacked) == (["low", "high"], False)
    assert (list(sun.ends), sun.lacked) == (["new"], True)
    assert panel.undoes == panel.last_turn
    assert (panel.undoes.what, panel.undoes.face.id, panel.undoes.mana) == ("placed", "h1", "fire")


def test_the_table_says_which_real_cards_to_put_in_or_take_out():
    room = Room(4, table_cards="real")
    assert (room.hearts.panel.real_cards.table_suit, room.hearts.panel.real_cards.top) == (
        "diamonds",
        4,
    )
    room = Room(4, kid_cards="real")
    room.plays_empty_round()
    room.welcomes("x1")
    room.marks("s1", "gone")
    room.marks("s2", "break")
    room.deals()
    assert room.hearts.panel.real_cards.put_in == (5,)
    assert room.spades.panel.real_cards.take_out == (3, 4)


def test_the_board_names_only_the_called_kid_until_it_honours_all_who_played():
    room = Room().deals()
    room.hearts.tallies(h2="sun", h3="sun moon")
    room.hearts.sends("call")
    board = room.view("board")
    assert [kid for kid in RULES.kids(room.game) if kid in str(as_json(board))] == ["h1"]
    progress = board.factions["hearts"].progress
    assert (progress.cones, progress.goal, progress.per_mana["sun"]) == (3, 15, 2)
    room.marks("s1", "gone")
    room.sends("end_game")
    assert [kid.id for kid in room.view("board").factions["spades"].played] == ["s1", "s2", "s3"]
