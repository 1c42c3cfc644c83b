import pytest

from tests.games.mana.room import RULES, Room
from tests.games.refusals import refused


def at_the_check(*tables, **settings):
    room = Room(**settings)
    room.plays_empty_round()
    for table in tables:
        getattr(room, table).fills_hands()
    return room


def result(room):
    view = room.view("board")
    return view.status, view.winners


def test_a_finger_check_holds_up_the_deal_and_then_ends_the_game():
    room = at_the_check("hearts")
    assert room.hearts.panel.phase == "check"
    with refused("check_waits"):
        room.deals()
    room.hearts.sends("confirm_hands")
    assert result(room) == ("over", ("hearts",))
    assert [room.view("kid", kid).result for kid in ("h1", "s1")] == ["won", "played"]


def test_a_slow_table_still_gets_its_turn():
    room = Room().deals()
    room.hearts.fills_hands()
    room.hearts.finishes()
    room.hearts.sends("confirm_hands")
    assert result(room) == ("playing", ())
    with refused("checked"):
        room.hearts.sends("confirm_hands")
    room.spades.finishes()
    assert result(room) == ("over", ("hearts",))


@pytest.mark.parametrize(
    ("tie", "winners"), [("shared", ("hearts", "spades")), ("first", ("spades",))]
)
def test_a_tie_is_shared_or_goes_to_the_first_check(tie, winners):
    room = at_the_check("hearts", "spades", tie=tie)
    room.spades.sends("confirm_hands")
    assert result(room) == ("playing", ())
    room.hearts.sends("confirm_hands")
    assert result(room) == ("over", winners)


def test_play_goes_on_when_a_missing_cone_is_struck():
    room = at_the_check("hearts")
    left = tuple(mana for mana in room.cones("h2") if mana != "leaf")
    strike = room.hearts.panel.buttons.set_cones.to("h2", left)
    room.take(strike)
    assert room.cones("h2") == ("fire", "sun", "water", "moon")
    assert room.deals().view().round == 2


def test_only_a_struck_cone_starts_the_check_again():
    room = at_the_check("hearts", "spades")
    room.hearts.sends("confirm_hands")
    room.hearts.fills_hands()
    assert room.hearts.panel.passed
    room.hearts.tallies(h1="fire")
    room.hearts.fills_hands()
    assert room.hearts.panel.phase == "check"


def test_full_hands_before_the_first_deal_win_nothing():
    room = Room()
    room.hearts.fills_hands()
    assert room.offers("deal")
    assert not room.offers("confirm_hands")


def test_only_undo_is_left_once_a_check_has_ended_the_game():
    room = at_the_check("hearts")
    room.hearts.sends("confirm_hands")
    assert len(room.view().moves) == len(room.offers("undo")) == 2
    for kind in ("deal", "end_game", "undo_deal"):
        with refused("game_over"):
            room.sends(kind)
    with refused("game_over"):
        room.spades.tallies(s1="fire")
    with refused("not_ended"):
        room.sends("undo_end")
    room.hearts.sends("undo")
    assert result(room) == ("playing", ())


def test_ending_early_favours_the_most_cones_per_kid_present():
    room = Room().deals()
    room.hearts.tallies(h1="fire sun", h2="fire sun", h3="fire")
    room.spades.tallies(s1="fire sun", s2="fire sun")
    room.marks("s3", "break")
    room.sends("end_game")
    assert result(room) == ("over", ("spades",))


def test_equals_share_an_early_end_whatever_the_tie_setting():
    room = Room(tie="first").deals()
    room.sends("end_game")
    assert result(room) == ("over", ("hearts", "spades"))


def test_a_passed_check_wins_an_early_end():
    room = at_the_check("hearts", "spades")
    room.spades.sends("confirm_hands")
    room.sends("end_game")
    assert result(room) == ("over", ("spades",))


def test_nobody_wins_before_the_first_deal():
    room = Room(starting_cones=2)
    room.sends("end_game")
    assert result(room) == ("over", ())


def test_an_early_end_is_taken_back_by_the_host_alone():
    room = Room().deals()
    room.hearts.plays("fire")
    before = room.hearts.cards
    room.sends("end_game")
    assert room.view().moves == ()
    with refused("game_over"):
        room.hearts.sends("undo")
    room.take(room.view().host.undo_end)
    assert (result(room), room.hearts.cards) == (("playing", ()), before)


def test_the_last_round_ends_the_game_when_it_is_closed_everywhere():
    room = Room().deals()
    room.take(room.view().host.last_round)
    viewers = [("table", "spades"), ("mage", "sun"), ("kid", "h1"), ("board", None)]
    assert all(room.view(*viewer).last_round for viewer in viewers)
    room.hearts.finishes("fire")
    room.spades.finishes()
    assert result(room) == ("over", ("hearts",))
    room.spades.sends("undo")
    assert result(room) == ("playing", ())
    room.take(room.view().host.last_round)
    room.spades.finishes()
    assert room.offers("deal")


def test_a_last_round_announced_between_rounds_is_the_next_one():
    room = Room()
    room.plays_empty_round()
    room.sends("last_round", on=True)
    assert result(room) == ("playing", ())
    room.plays_empty_round()
    assert RULES.is_over(room.game)


def test_a_game_begins_with_its_first_deal_unless_it_is_for_practice():
    assert not RULES.has_begun(Room().game)
    assert RULES.has_begun(Room().deals().game)
    assert not RULES.has_begun(Room(practice=True).deals().game)


@pytest.mark.parametrize(
    ("leavers", "winners"), [("h1 h2", ("hearts", "spades")), ("h1 h2 h3", ("spades",))]
)
def test_a_passed_check_stands_unless_the_faction_has_nobody_left(leavers, winners):
    room = at_the_check("hearts", "spades")
    room.hearts.sends("confirm_hands")
    for kid in leavers.split():
        room.marks(kid, "gone")
    room.spades.sends("confirm_hands")
    assert result(room) == ("over", winners)
