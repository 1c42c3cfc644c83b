"""Breaks and corrections, in the middle of a table's moves."""

import pytest

from tests.games.mana.room import FACES, RULES, Room
from tests.games.refusals import refused


@pytest.mark.parametrize("kid", ["h2", "h3"], ids=["called", "in the deck"])
def test_undo_gives_back_the_card_that_a_break_cost(kid):
    room = Room().deals()
    room.hearts.plays("fire")
    before = room.game.tables["hearts"].play
    room.marks(kid, "break")
    assert (room.hearts.panel.undoes.what, room.hearts.panel.undoes.face.id) == ("stepped_out", kid)
    room.hearts.sends("undo")
    assert room.game.tables["hearts"].play == before
    assert kid in room.game.tables["hearts"].present


def test_no_undo_fetches_a_kid_who_has_gone_home_since():
    room = Room().deals()
    room.marks("h2", "break")
    room.marks("h2", "gone")
    assert not room.offers("undo")


def test_a_wrong_pile_is_undone_and_later_corrections_and_breaks_stay():
    room = Room().deals()
    room.hearts.plays("fire")
    room.hearts.tallies(h2="moon")
    room.marks("h3", "break")
    assert room.hearts.panel.undoes_move.mana == "fire"
    room.take(room.hearts.panel.buttons.undo_move)
    assert room.hearts.cards["called"] == {"rank": 1, "kid": "h1"}
    assert (room.cones("h2"), room.hearts.panel.cards_left) == (("moon",), 1)
    room.hearts.sends("undo")
    assert (room.hearts.panel.cards_left, room.hearts.panel.undoes.added) == (2, ("moon",))


def test_a_waiting_tap_outlasts_anothers_break_or_correction_but_not_its_own_kids():
    room = Room(4).deals()
    room.hearts.sends("call")
    tap = room.hearts.panel.buttons.discard
    room.marks("h3", "break")
    room.hearts.tallies(h4="sun")
    room.take(tap)
    tap = room.hearts.panel.buttons.discard
    room.marks("h2", "break")
    room.hearts.sends("call")
    with refused("stale"):
        room.take(tap)


def test_a_late_kid_avoids_a_table_with_their_character_or_the_call_tells_them_apart():
    room = Room(2)
    room.record(RULES.seat(room.game, "x1", lookalikes=["h1"]))
    assert room.view().kids["x1"].faction == "spades"
    assert FACES["x1"].character == FACES["s1"].character
    room.deals().spades.sends("call")
    assert room.spades.panel.call.lookalike
    room.spades.plays("discard")
    assert not room.spades.panel.call.lookalike


def test_undo_gives_back_the_card_of_a_kid_who_was_sent_home_by_mistake():
    room = Room().deals()
    before = room.game.tables["hearts"].play
    room.marks("h2", "gone")
    assert (room.hearts.panel.undoes.what, room.hearts.panel.undoes.face.id) == ("went_home", "h2")
    room.hearts.sends("undo")
    assert room.game.tables["hearts"].play == before
    assert "h2" in room.game.tables["hearts"].present


def test_no_undo_fetches_a_kid_who_was_collected_or_whose_seat_is_taken():
    room = Room(13).deals()
    room.record(RULES.follow_presence(room.game, "s1", "gone", for_good=True))
    room.marks("h2", "gone")
    assert [undo["table"] for undo in room.offers("undo")] == ["hearts"]
    room.record(RULES.seat(room.game, "x1", among=["hearts"]))
    assert not room.offers("undo")
