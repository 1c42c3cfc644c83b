import pytest

from kiosk.games.mandala.rules import MandalaRules
from kiosk.refusals import Malformed
from tests.games.mandala.position import cards, mandala, position
from tests.games.refusals import refused
from tests.games.side_table import SideTable


def test_the_deal_leaves_88_cards():
    view = SideTable(MandalaRules()).view("ada")
    assert view.deck_size == 88
    assert [len(each.mountain) for each in view.mandalas] == [2, 2]
    assert [(seat.hand_size, seat.cup_size) for seat in view.seats] == [(6, 2), (6, 2)]


@pytest.mark.parametrize(("held", "after"), [(1, 3), (5, 7), (6, 8), (7, 8), (8, 8)])
def test_building_draws_three_but_never_past_eight(held, after):
    game = position("g" * held + "|r")
    game.send("ada", "build", mandala=1, colour="green")
    assert game.state.mandalas == (mandala("r||"), mandala("rg||"))
    assert (len(game.view("ada").hand), game.state.turn) == (after, "ben")


def test_growing_draws_nothing():
    game = position("ggk|r", "r|g|")
    game.send("ada", "grow", mandala=0, colour="green", count=2)
    assert (game.state.mandalas[0], game.view("ada").hand) == (mandala("r|ggg|"), cards("k"))


def test_discarding_draws_as_many():
    game = position("gg|r", deck="oyp")
    game.send("ada", "discard", colour="green", count=2)
    assert (game.view("ada").hand, game.state.discards) == (cards("oy"), cards("gg"))


def test_a_hand_of_three_reds_may_grow_a_field_by_two_at_most():
    game = position("rrr|r", "g||")
    assert [move["count"] for move in game.json("ada")["moves"] if move["type"] == "grow"] == [1, 2]
    with refused("keep_a_card"):
        game.send("ada", "grow", mandala=0, colour="red", count=3)


def test_a_colour_of_the_mountain_cannot_go_to_a_field():
    with refused("in_mountain"):
        position("rg|r").send("ada", "grow", mandala=0, colour="red", count=1)


def test_a_colour_of_your_field_cannot_go_to_the_mountain():
    with refused("in_your_field"):
        position("gg|r", "r|g|").send("ada", "build", mandala=0, colour="green")


@pytest.mark.parametrize("move", [{"type": "build"}, {"type": "grow", "count": 1}])
def test_a_colour_of_the_other_field_is_closed_to_you_in_that_mandala_only(move):
    game = position("gg|r", "r||g")
    with refused("in_their_field"):
        game.send("ada", mandala=0, colour="green", **move)
    game.send("ada", mandala=1, colour="green", **move)
    assert game.state.turn == "ben"


def test_you_cannot_play_a_colour_that_you_do_not_hold():
    with refused("not_in_hand"):
        position("g|r").send("ada", "build", mandala=0, colour="red")


def test_you_cannot_play_more_cards_than_you_hold():
    with refused("too_few_cards"):
        position("ggr|r").send("ada", "discard", colour="green", count=3)


def test_you_cannot_pick_before_a_mandala_is_complete():
    with refused("nothing_to_pick"):
        position("g|r").send("ada", "pick", colour="red")


def test_you_cannot_pass_with_a_card_in_hand():
    with refused("must_play"):
        position("g|r").send("ada", "pass")


def test_a_player_with_no_card_passes():
    game = position("|r")
    assert game.json("ada")["moves"] == [{"type": "pass", "at": "g1:0"}]
    game.send("ada", "pass")
    assert game.state.turn == "ben"


@pytest.mark.parametrize(
    "wrong",
    [{"count": 0}, {"count": -1}, {"count": True}, {"mandala": 2}, {"colour": "pink"}],
)
def test_a_move_that_no_game_could_have_is_not_understood(wrong):
    with refused("not_understood", Malformed):
        position("gg|r").send(
            "ada", "grow", **{"mandala": 0, "colour": "green", "count": 1} | wrong
        )
