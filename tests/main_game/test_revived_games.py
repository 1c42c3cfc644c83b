"""An undo brings back a kid or a whole game, and the party must agree with it."""

import pytest

from tests.rig.moments import close_round, halves
from tests.rig.reading import refusal


def presence_of(party, kid):
    return next(each["presence"] for each in party.now()["kids"] if each["id"] == kid)


def test_undoing_gone_home_checks_the_kid_in_again_with_their_card(api):
    party = api.party(4)
    game, ada = halves(party), party.ids()[0]
    card = game.do("deal")["kids"][ada]["card"]
    party.change(ada, presence="gone")
    assert game.do("undo", table="hearts")["kids"][ada]["card"] == card
    assert presence_of(party, ada) == "here"


@pytest.mark.parametrize("since", ["forgotten", "safe pick-up is on"])
def test_no_undo_brings_back_a_kid_who_must_stay_away(api, since):
    party = api.party(4)
    game, ada = halves(party), party.ids()[0]
    game.do("deal")
    party.change(ada, presence="gone")
    if since == "forgotten":
        api.ok("DELETE", f"{party.path}/kids/{ada}")
    else:
        api.ok("PATCH", party.path, {"safe_pick_up": True})
    assert refusal(game.send({"type": "undo", "table": "hearts"})) == (409, "moved_on")


@pytest.mark.parametrize("revival", ["undo_end", "hold_dragon"])
def test_a_kid_who_checked_in_while_the_game_was_over_gets_a_seat_when_it_goes_on(api, revival):
    party = api.party(5)
    game = party.game({"hearts": party.ids(2), "spades": party.ids(2, 4)}, dragon=1)
    game.do("deal")
    if revival == "undo_end":
        game.do("end_game")
    else:
        for table in ("hearts", "spades"):
            close_round(game, table)
    late = party.add("Late")["id"]
    assert set(game.do(revival)["kids"]) == {*party.ids(4), late}
