"""A tap that a table has shown already names its card, and what the table saw stands."""

import pytest

from kiosk.games.mana.state import ManaState
from tests.rig.moments import close_round, halves
from tests.rig.reading import refusal


class Tablet:
    """The hearts' table as it was when its Wi-Fi went, with the first card called."""

    def __init__(self, laptop, **settings):
        self.party = laptop.api.party(8)
        self.game = halves(self.party, **settings)
        self.key = self.game.keys["tables"]["hearts"]
        self.game.do("deal")
        state = laptop.venue.party(self.party.id).game(self.game.id).state_as(ManaState)
        table = state.tables["hearts"]
        self.at, self.deck, self.holders = table.round_stamp, table.play.deck, table.play.holders
        self.kids = [self.holders.get(card) for card in self.deck]
        self.game.do("call", table="hearts")

    def taps(self, turn, type, saw=(), **fields):
        saw = {"card": self.deck[turn], "kid": self.kids[turn], **dict(saw)}
        tap = {"type": type, "table": "hearts", "at": self.at, "saw": saw, "before_pause": True}
        return self.game.send({**tap, **fields}, self.key)

    def starts(self, turn, mana):
        return self.taps(turn, "place", mana=mana, end="new")

    def undoes(self, turn, what, mana=None):
        return self.taps(turn, "undo", {"what": what, "mana": mana}, past_asides=True)

    @property
    def table(self):
        return self.game.view()["tables"]["hearts"]


@pytest.fixture
def tablet(laptop):
    return Tablet(laptop)


@pytest.mark.parametrize("presence", ["break", "gone"])
@pytest.mark.parametrize("turn", [0, 1, 3])
def test_a_card_counts_though_the_door_has_marked_its_kid_away(laptop, tablet, turn, presence):
    kid, manas = tablet.kids[turn], ["fire", "sun", "leaf", "water"]
    tablet.party.change(kid, presence=presence)
    assert [tablet.starts(*each).status_code for each in enumerate(manas)] == [200] * 4
    laptop.restart()
    close_round(tablet.game, "hearts")
    kids = tablet.game.view()["kids"]
    assert [kids[each]["cones"] for each in tablet.kids] == [[mana] for mana in manas]
    assert [each["presence"] for each in tablet.party.now()["kids"] if each["id"] == kid] == [
        presence
    ]


def test_a_card_that_was_only_put_off_or_undone_leaves_with_its_kid_after_all(tablet):
    tablet.party.change(tablet.kids[0], presence="break")
    tablet.starts(0, "fire")
    assert tablet.undoes(0, "placed", "fire").ok
    assert tablet.table["called"] is None
    assert tablet.taps(0, "no_show", to="bottom").ok
    for turn in (1, 2, 3):
        tablet.taps(turn, "discard")
    assert tablet.game.moves(type="close_round")


def test_a_real_card_is_claimed_and_played_by_a_kid_who_is_marked_away(laptop):
    tablet = Tablet(laptop, kid_cards="real")
    kid = tablet.party.ids()[0]
    tablet.party.change(kid, presence="break")
    assert tablet.taps(0, "claim", kid=kid).ok
    assert tablet.taps(0, "place", {"kid": kid}, mana="moon", end="new").ok
    skips = [tablet.taps(n, "no_show", to="discard") for n in (1, 2, 3)]
    assert all(response.ok for response in skips)
    close_round(tablet.game, "hearts")
    assert tablet.game.view()["kids"][kid]["cones"] == ["moon"]


def test_taps_count_through_a_pause(tablet):
    tablet.party.set(paused=True)
    assert tablet.starts(0, "fire").ok
    assert tablet.starts(1, "sun").ok


def test_after_another_device_only_the_taps_that_still_fit_count(tablet):
    tablet.game.do("place", table="hearts", mana="sun", end="new")
    assert refusal(tablet.starts(0, "fire")) == (409, "stale")
    assert refusal(tablet.undoes(0, "placed", "fire")) == (409, "stale")
    assert refusal(tablet.starts(1, "sun")) == (409, "does_not_fit")
    assert tablet.starts(2, "leaf").ok
    assert tablet.table["called"]["rank"] == tablet.deck[1]
    assert [tablet.table["piles"][mana] for mana in ("fire", "sun", "leaf")] == [
        [],
        [tablet.deck[0]],
        [tablet.deck[2]],
    ]


def test_a_tap_is_for_its_own_deal_even_if_that_is_undone_and_dealt_again(tablet):
    tablet.game.do("undo", table="hearts")
    tablet.game.do("undo_deal")
    tablet.game.do("deal")
    assert refusal(tablet.starts(0, "fire")) == (409, "stale")


def test_no_tap_counts_once_the_game_is_over(tablet):
    tablet.game.do("end_game")
    assert refusal(tablet.starts(0, "fire")) == (409, "game_over")


def test_a_card_cannot_be_played_for_another_kid(tablet):
    tablet.party.change(tablet.kids[1], presence="break")
    for turn in (0, 1):
        assert tablet.taps(turn, "discard", {"kid": tablet.kids[2]}).status_code == 409
