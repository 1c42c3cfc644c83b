from random import Random

import msgspec
import pytest

from kiosk.games.mana.cards import MANAS
from kiosk.games.people import BOARD, Viewer
from kiosk.refusals import Forbidden, Malformed, Missing
from tests.games.mana.room import RULES, Room, as_json
from tests.games.refusals import refused


def test_a_deal_gives_each_kid_one_of_the_first_ranks_and_calls_none():
    view = Room(9, rng=Random(1)).deals().view("table", "hearts")
    cards = [kid.card for kid in view.kids.values()]
    assert cards != sorted(cards) == list(range(1, 10))
    assert (view.round, view.tables["hearts"].called) == (1, None)


def test_one_tap_places_a_card_and_calls_the_next_and_one_undo_takes_back_both():
    hearts = Room().deals().hearts
    hearts.sends("call")
    before = hearts.cards
    hearts.sends("place", mana="sun", end="new")
    assert hearts.cards["called"] == {"rank": 2, "kid": "h2"}
    assert hearts.cards["piles"]["sun"] == [1]
    hearts.sends("undo")
    assert hearts.cards == before


def test_without_auto_call_each_card_waits_for_its_call():
    hearts = Room(auto_call=False).deals().hearts
    hearts.plays("discard")
    assert (hearts.cards["called"], hearts.panel.phase) == (None, "drawing")


def test_an_undone_call_draws_the_same_card_again():
    hearts = Room(13, rng=Random(2)).deals().hearts
    hearts.sends("call")
    first = hearts.cards["called"]
    hearts.sends("undo")
    hearts.sends("call")
    assert hearts.cards["called"] == first


@pytest.mark.parametrize(("to", "calls"), [("bottom", [2, 3, 1]), ("discard", [2, 3])])
def test_a_no_shows_card_goes_to_the_bottom_or_out_of_the_round(to, calls):
    hearts = Room().deals().hearts
    hearts.sends("call")
    hearts.sends("no_show", to=to)
    for rank in calls:
        assert hearts.cards["called"]["rank"] == rank
        hearts.sends("discard")
    assert hearts.panel.phase == "cones"


def test_cones_are_tallied_when_the_round_is_closed():
    room = Room().deals()
    room.hearts.plays("moon", "moon", "discard")
    assert room.cones("h1") == ()
    room.hearts.finishes()
    assert [room.cones(kid) for kid in ("h1", "h2", "h3")] == [("moon",), ("moon",), ()]


def test_tables_keep_step():
    room = Room().deals()
    room.hearts.finishes()
    assert room.hearts.panel.waiting_for == ("spades",)
    assert RULES.rounds_done(room.game) == 0
    with refused("round_open"):
        room.deals()
    room.spades.finishes()
    assert RULES.rounds_done(room.game) == 1
    room.take(room.hearts.panel.buttons.deal, Viewer("table", "hearts"))
    assert room.view().round == 2


def test_a_real_table_card_is_called_by_its_rank():
    room = Room(table_cards="real").deals()
    with refused("rank_needed", Malformed):
        room.hearts.sends("call")
    room.hearts.sends("call", rank=2)
    room.hearts.sends("discard")
    assert [call.rank for call in room.hearts.panel.buttons.calls] == [1, 3]
    with refused("not_in_deck"):
        room.hearts.sends("call", rank=2)


def test_a_real_kids_card_is_claimed_before_it_is_played():
    room = Room(kid_cards="real").deals()
    hearts = room.hearts
    hearts.sends("call")
    assert hearts.cards["called"] == {"rank": 1, "kid": None}
    with refused("holder_unknown"):
        hearts.sends("discard")
    with refused("other_faction"):
        hearts.sends("claim", kid="s1")
    hearts.sends("claim", kid="h3")
    assert room.view("kid", "h3").me.card == 1
    with refused("claimed"):
        hearts.sends("no_show", to="bottom")
    hearts.sends("discard")
    assert [move["kid"] for move in room.offers("claim")] == ["h1", "h2"]
    with refused("cannot_claim"):
        hearts.sends("claim", kid="h3")


@pytest.mark.parametrize(
    ("played", "kind", "fields", "code"),
    [
        (None, "call", {}, "not_dealt"),
        (0, "call", {"rank": 1}, "app_draws"),
        (0, "discard", {}, "no_call"),
        (0, "no_show", {"to": "bottom"}, "no_call"),
        (0, "undo", {}, "nothing_to_undo"),
        (1, "call", {}, "card_called"),
        (1, "claim", {"kid": "h2"}, "holder_known"),
        (1, "place", {"mana": "fire", "end": "new"}, "does_not_fit"),
        (1, "place", {"mana": "sun", "end": "high"}, "does_not_fit"),
        (2, "close_round", {"gifts": []}, "cards_left"),
        (3, "call", {}, "deck_empty"),
        (3, "confirm_hands", {}, "no_check"),
    ],
)
def test_a_move_out_of_turn_is_refused_with_its_cause(played, kind, fields, code):
    room = Room()
    if played is not None:
        room.deals().hearts.plays(*["fire"] * played)
    with refused(code):
        room.hearts.sends(kind, **fields)


def test_a_round_is_closed_once():
    hearts = Room().deals().hearts
    hearts.finishes()
    with refused("round_closed"):
        hearts.sends("close_round", gifts=[])


def test_a_game_of_two_has_no_diamonds_table():
    with refused("no_such_table"):
        Room().deals().sends("call", table="diamonds")


def test_a_correction_is_kept_in_mana_order_and_can_be_undone():
    room = Room()
    room.hearts.tallies(h1="moon fire")
    assert room.cones("h1") == ("fire", "moon")
    room.hearts.sends("undo")
    assert room.cones("h1") == ()


@pytest.mark.parametrize(
    ("cones", "code", "kind"),
    [
        ({"h1": "fire fire"}, "cone_twice", Malformed),
        ({"h1": "ice"}, "not_understood", Malformed),
        ({"x1": "fire"}, "no_such_kid", Missing),
    ],
)
def test_a_correction_must_make_sense(cones, code, kind):
    with refused(code, kind):
        Room().hearts.tallies(**cones)


def test_undoing_a_deal_brings_back_the_round_before_with_its_undos():
    room = Room(rng=Random(3))
    with refused("not_dealt"):
        room.sends("undo_deal")
    room.deals().hearts.finishes("fire")
    room.spades.finishes()
    before = room.view()
    room.deals().spades.sends("call")
    with refused("round_begun"):
        room.sends("undo_deal")
    room.spades.sends("undo")
    room.take(room.view().host.undo_deal)
    after = room.view()
    assert (after.round, after.tables, after.kids) == (1, before.tables, before.kids)
    room.hearts.sends("undo")
    assert room.hearts.panel.phase == "cones"


def test_a_tap_is_outdated_by_its_own_table_alone():
    room = Room().deals()
    (call,) = room.hearts.panel.buttons.calls
    end_game = room.view().host.end_game
    room.spades.plays("fire")
    room.welcomes("x1")
    room.take(call)
    room.hearts.sends("undo")
    with refused("stale"):
        room.take(call)
    room.take(end_game)


def test_a_deal_is_outdated_by_any_table():
    room = Room()
    deal = room.hearts.panel.buttons.deal
    room.spades.tallies(s1="sun")
    with refused("stale"):
        room.take(deal)


@pytest.mark.parametrize(
    ("viewer", "command"),
    [
        (Viewer("table", "spades"), {"kind": "call", "table": "hearts"}),
        (Viewer("table", "clubs"), {"kind": "deal"}),
        (Viewer("table", "hearts"), {"kind": "undo_deal"}),
        (Viewer("table", "hearts"), {"kind": "end_game"}),
        (Viewer("table", "hearts"), {"kind": "last_round", "on": True}),
        (
            Viewer("table", "hearts"),
            {"kind": "hand_over", "mana": "sun", "kid": "h1", "done": True},
        ),
        (Viewer("mage", "fire"), {"kind": "hand_over", "mana": "sun", "kid": "h1", "done": True}),
        (Viewer("mage", "fire"), {"kind": "deal"}),
        (Viewer("kid", "h1"), {"kind": "discard", "table": "hearts"}),
        (Viewer("follower", "h1"), {"kind": "deal"}),
        (BOARD, {"kind": "deal"}),
    ],
)
def test_a_screen_sends_only_its_own_commands(viewer, command):
    with pytest.raises(Forbidden):
        Room().sends(viewer=viewer, **command)


def test_moves_have_the_public_shape():
    room = Room().deals()
    room.hearts.sends("call")
    moves = as_json(room.view("table", "hearts").moves)
    assert len({move.pop("at") for move in moves}) == 1
    assert {move.pop("table") for move in moves} == {"hearts"}
    assert moves == [
        *({"type": "place", "mana": mana, "end": "new"} for mana in MANAS),
        {"type": "discard"},
        {"type": "no_show", "to": "bottom"},
        {"type": "no_show", "to": "discard"},
        {"type": "undo"},
    ]


def test_a_stored_journal_keeps_its_meaning():
    stored = """[
      {"event": "game_set_up", "game": "g", "settings": {}, "factions": {
        "hearts": [{"kid": "h1", "presence": "here", "cones": ["sun"]},
                   {"kid": "h2", "presence": "here", "cones": []}], "spades": []}},
      {"event": "round_dealt", "tables": {
        "hearts": {"kids": ["h1", "h2"], "cards": [2, 1], "deck": [2, 1], "top_ups": {}},
        "spades": {"kids": [], "cards": [], "deck": [], "top_ups": {}}}},
      {"event": "card_called", "table": "hearts", "rank": 2},
      {"event": "card_placed", "table": "hearts", "mana": "sun", "end": "new", "then_called": 1},
      {"event": "call_missed", "table": "hearts", "to": "discard", "then_called": null},
      {"event": "step_undone", "table": "hearts"},
      {"event": "card_discarded", "table": "hearts", "then_called": null},
      {"event": "round_closed", "table": "hearts", "earned": {},
       "spares": [{"mana": "sun", "giver": "h1", "to": "h2"}]},
      {"event": "game_ended"}
    ]"""
    room = Room()
    room.record(msgspec.json.decode(stored, type=list[RULES.events]))
    assert (room.cones("h2"), room.view().winners) == (("sun",), ("hearts",))
