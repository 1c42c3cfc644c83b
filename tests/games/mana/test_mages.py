import pytest

from kiosk.games.people import Viewer
from kiosk.refusals import Malformed
from tests.games.mana.room import Room
from tests.games.refusals import refused

FIRE_MAGE = Viewer("mage", "fire")


def queue(room):
    return room.view("mage", "fire").factions["hearts"]


def owed(room):
    return {cone.face.id: cone.done for cone in queue(room).owed}


@pytest.fixture
def room():
    """h1 and h2 have won fire, and h1 has been given it."""
    room = Room().deals()
    room.hearts.finishes("fire", "fire")
    room.take(queue(room).owed[0].tick, FIRE_MAGE)
    return room


def test_a_mage_sees_who_is_coming_from_every_table():
    room = Room().deals()
    room.spades.tallies(s2="fire")
    room.hearts.plays("fire", "sun")
    room.spades.plays("sun", "fire")
    queues = room.view("mage", "fire").factions.values()
    sent = [(kid.face.id, kid.card, kid.spare) for each in queues for kid in each.sent]
    assert sent == [("h1", 1, False), ("s2", 2, True)]
    with refused("not_owed"):
        room.sends("hand_over", mana="fire", kid="h1", done=True)


def test_a_tick_shows_at_the_table_and_changes_none_of_its_moves(room):
    moves = room.view().moves
    room.sends("hand_over", FIRE_MAGE, mana="fire", kid="h2", done=True)
    room.take(queue(room).owed[0].tick, FIRE_MAGE)
    assert [cone.done for cone in room.hearts.panel.round_end.cones["fire"]] == [False, True]
    assert room.view().moves == moves


def test_only_unticked_cones_stay_listed_after_the_next_deal(room):
    room.spades.finishes()
    room.deals()
    assert owed(room) == {"h2": False}
    room.take(queue(room).owed[0].tick, FIRE_MAGE)
    assert owed(room) == {"h2": True}


def test_mage_and_table_are_told_to_take_back_an_undone_cone(room):
    room.hearts.sends("undo")
    (cone,) = queue(room).take_back
    assert cone.face.id == "h1"
    assert room.hearts.panel.take_back == (cone,)
    room.take(cone.tick, FIRE_MAGE)
    assert room.hearts.panel.take_back == ()
    room.hearts.finishes()
    assert owed(room) == {"h1": False, "h2": False}


def test_a_cone_that_is_won_again_after_an_undo_keeps_its_tick(room):
    room.hearts.sends("undo")
    room.hearts.finishes()
    assert (owed(room), queue(room).take_back) == ({"h1": True, "h2": False}, ())


def test_a_correction_tells_the_mages_to_take_back_and_to_give(room):
    room.hearts.tallies(h1="sun")
    (wrong,) = queue(room).take_back
    (right,) = room.view("mage", "sun").factions["hearts"].owed
    assert (wrong.face.id, right.face.id, right.why) == ("h1", "h1", "corrected")
    room.hearts.sends("undo")
    assert (owed(room), queue(room).take_back) == ({"h1": True, "h2": False}, ())
    assert room.view("mage", "sun").owed == 0


def test_a_cone_lost_at_the_check_is_not_asked_back_and_is_owed_anew_when_won_again(room):
    room.hearts.fills_hands()
    room.hearts.tallies(h1="sun leaf water moon")
    assert ("h1" in owed(room), queue(room).take_back) == (False, ())
    room.spades.finishes()
    room.deals().hearts.finishes("fire")
    assert owed(room)["h1"] is False


def test_the_last_cones_can_be_ticked_after_the_game(room):
    room.sends("end_game")
    room.sends("hand_over", FIRE_MAGE, mana="fire", kid="h2", done=True)
    view = room.view("mage", "fire")
    assert (view.handed, view.owed) == (2, 2)


def test_starting_cones_are_owed_from_the_start():
    room = Room(starting_cones=1)
    assert [cone.why for cone in queue(room).owed] == ["start"] * 3
    assert len(room.deals().hearts.panel.top_ups) == 3


def to_take_back(room):
    return [(cone.face.id, cone.mana) for cone in room.hearts.panel.take_back]


def test_a_cone_that_was_given_without_a_tick_is_asked_back_when_it_is_corrected(room):
    room.spades.finishes()
    room.deals().hearts.tallies(h2="")
    assert to_take_back(room) == [("h2", "fire")]
    room.hearts.sends("undo")
    assert to_take_back(room) == []
    room.hearts.tallies(h2="")
    room.take(queue(room).take_back[0].tick, FIRE_MAGE)
    assert to_take_back(room) == []


def test_an_unticked_cone_is_asked_back_for_a_round_since_nobody_need_tick_that_either(room):
    room.hearts.tallies(h2="")
    room.spades.finishes()
    room.plays_empty_round()
    assert to_take_back(room) == [("h2", "fire")]
    room.deals()
    assert to_take_back(room) == []


def test_an_unticked_cone_is_asked_back_once_its_reopened_round_has_ended_otherwise(room):
    for _ in range(3):
        room.hearts.sends("undo")
    room.hearts.finishes("sun")
    assert to_take_back(room) == [("h2", "fire")]


@pytest.mark.parametrize("in_one_go", [True, False])
def test_two_cones_can_be_struck_at_the_check_and_neither_is_asked_back(room, in_one_go):
    room.hearts.fills_hands()
    if in_one_go:
        missing = [{"kid": "h2", "mana": "sun"}, {"kid": "h1", "mana": "fire"}]
        room.hearts.sends("strike_cones", cones=missing)
    else:
        room.hearts.tallies(h2="fire leaf water moon", h1="sun leaf water moon")
    assert (room.hearts.panel.progress.to_go, to_take_back(room)) == (2, [])


def test_cones_are_struck_together_even_if_that_ends_the_game(room):
    room.hearts.fills_hands()
    room.sends("last_round", on=True)
    room.spades.finishes()
    with refused("no_cones", Malformed):
        room.hearts.sends("strike_cones")
    with refused("no_check"):
        room.spades.sends("strike_cones", cones=[{"kid": "s1", "mana": "sun"}])
    room.hearts.sends("strike_cones", cones=[{"kid": kid, "mana": "sun"} for kid in ("h1", "h2")])
    assert (room.view().status, room.hearts.panel.progress.to_go) == ("over", 2)
