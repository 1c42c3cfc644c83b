from kiosk.games.people import Viewer
from kiosk.refusals import Forbidden
from tests.games.mana.room import Room, as_json
from tests.games.refusals import refused


def dragon(room):
    return as_json(room.view("table", "hearts"))["dragon"]


def ending(room):
    view = room.view("board")
    return view.winners, view.why, view.race.dragon.mood


def passes(table):
    table.fills_hands()
    table.sends("confirm_hands")


def test_the_dragon_steps_when_a_round_ends_with_too_few_stars():
    room = Room(4, dragon=3).deals()
    room.hearts.finishes("fire", "fire", "fire")
    assert dragon(room) == {"steps": 3, "needs": 3, "has": 2}
    room.spades.finishes()
    assert (dragon(room)["steps"], ending(room)) == (2, ((), None, "stepped"))
    room.deals()
    assert dragon(room) == {"steps": 2, "needs": 3, "has": 0}


def test_enough_stars_from_all_tables_hold_the_dragon():
    room = Room(dragon=1).deals()
    room.hearts.finishes("fire", "fire")
    room.spades.finishes("sun", "sun")
    assert (dragon(room)["steps"], ending(room)) == (1, ((), None, "held"))


def test_undoing_the_deal_and_the_close_takes_the_step_back():
    room = Room(dragon=3)
    room.plays_empty_round()
    room.deals().sends("undo_deal")
    assert dragon(room)["steps"] == 2
    room.spades.sends("undo")
    assert dragon(room)["steps"] == 3


def test_the_host_alone_holds_the_dragon_and_only_after_its_arrival():
    room = Room(dragon=1)
    with refused("no_dragon"):
        room.sends("hold_dragon")
    room.sends("last_round", on=True)
    room.plays_empty_round()
    assert ending(room) == ((), "dragon", "sharing")
    assert not room.offers("hold_dragon")
    with refused("not_yours", Forbidden):
        room.sends("hold_dragon", Viewer("table", "hearts"))
    room.take(room.view().host.hold_dragon)
    assert (room.deals().view().status, dragon(room)["steps"]) == ("playing", 1)


def test_a_faction_that_has_passed_plays_on_until_the_whole_room_has():
    room = Room(dragon=2)
    room.plays_empty_round()
    passes(room.hearts)
    room.deals().hearts.plays("fire")
    assert (room.hearts.panel.passed, room.view("kid", "h2").moment) == (True, "called")
    room.hearts.tallies(h1="fire")
    room.hearts.finishes()
    room.spades.fills_hands()
    room.spades.finishes()
    assert (room.hearts.panel.phase, dragon(room)["steps"]) == ("closed", 1)
    room.spades.sends("confirm_hands")
    assert (dragon(room)["steps"], ending(room)) == (1, (("hearts", "spades"), "room", "asleep"))


def test_a_faction_with_no_kids_does_not_keep_the_room_from_winning():
    room = Room(dragon=4)
    room.plays_empty_round()
    for kid in ("s1", "s2", "s3"):
        room.marks(kid, "gone")
    passes(room.hearts)
    assert room.view().winners == ("hearts", "spades")


def test_nobody_wins_an_early_end_against_the_dragon():
    room = Room(dragon=4)
    room.plays_empty_round()
    passes(room.hearts)
    room.sends("end_game")
    assert ending(room) == ((), "stopped", "sharing")
    with refused("game_over"):
        room.sends("hold_dragon")
