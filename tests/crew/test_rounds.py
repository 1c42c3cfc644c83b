import gevent
import pytest

from tests.crew.hall import table
from tests.rig.moments import close_round
from tests.rig.reading import refusal


class Tables:
    """With no countdown and no patience, and no table's page open."""

    def __init__(self, laptop, hall):
        self.laptop, self.game = laptop, hall.game
        self.hurry()

    def hurry(self):
        self.dealer = self.laptop.app.extensions["dealer"]
        self.dealer.countdown_seconds, self.dealer.patience_seconds = 0, 3600

    def are_ready(self, *factions, **more):
        for faction in factions:
            self.game.do("ready", key=self.game.keys["tables"][faction], table=faction, **more)

    def close_a_round(self):
        self.game.do("deal")
        for faction in ("hearts", "spades"):
            close_round(self.game, faction)

    def round(self):
        """Once the dealer has done all that is due."""
        self.game.view()
        for _ in range(8):
            gevent.sleep(0.001)
            with self.laptop.venue.open_parties()[0].lock:
                pass
        return self.game.view()["round"]


@pytest.fixture
def tables(laptop, hall):
    return Tables(laptop, hall)


def test_the_last_ready_deals_and_none_is_carried_into_the_next_round(tables):
    assert tables.game.moves(type="ready") == []
    tables.are_ready("hearts")
    assert tables.round() == 0
    tables.are_ready("spades")
    assert tables.round() == 1
    for faction in ("hearts", "spades"):
        close_round(tables.game, faction)
    tables.are_ready("spades")
    assert tables.round() == 1


def test_a_table_is_ready_only_for_itself_and_only_after_its_round(tables):
    game, hearts = tables.game, tables.game.keys["tables"]["hearts"]
    assert game.send({"type": "ready", "table": "spades"}, hearts).status_code == 403
    assert game.send({"type": "hold_deal", "on": True}, hearts).status_code == 403
    game.do("deal")
    assert refusal(game.send({"type": "ready", "table": "hearts"}, hearts)) == (409, "round_open")


def test_a_table_with_no_kids_is_not_waited_for(tables, hall):
    tables.are_ready("hearts")
    for kid in hall.party.ids(2, None):
        hall.party.change(kid, presence="gone")
    assert tables.round() == 1


def test_an_undo_or_a_second_thought_takes_ready_back(tables):
    tables.close_a_round()
    tables.are_ready("hearts")
    tables.game.do("undo", table="hearts")
    close_round(tables.game, "hearts")
    tables.are_ready("spades")
    tables.are_ready("spades", on=False)
    tables.are_ready("hearts")
    assert tables.round() == 1
    tables.are_ready("spades")
    assert tables.round() == 2


def test_an_undone_deal_is_not_dealt_again_by_itself(tables):
    tables.are_ready("hearts", "spades")
    assert tables.round() == 1
    tables.game.do("undo_deal")
    assert tables.round() == 0


def test_a_hold_or_a_pause_keeps_the_deal_back_until_it_ends(tables, hall):
    tables.game.do("hold_deal", on=True)
    tables.are_ready("hearts", "spades")
    assert tables.round() == 0
    hall.party.set(paused=True)
    tables.game.do("hold_deal", on=False)
    assert tables.round() == 0
    hall.party.set(paused=False)
    assert tables.round() == 1


def test_a_countdown_outlasts_a_restart(laptop, tables):
    tables.dealer.countdown_seconds = 3600
    tables.are_ready("hearts", "spades")
    laptop.restart()
    tables.hurry()
    assert tables.round() == 1


def test_a_table_with_no_screen_holds_up_only_the_first_deal(tables):
    tables.dealer.patience_seconds = 0
    tables.are_ready("hearts")
    assert tables.round() == 0
    tables.close_a_round()
    assert tables.round() == 1
    tables.are_ready("hearts")
    assert tables.round() == 2


def test_a_table_whose_volunteer_is_online_is_waited_for(laptop, hall, tables):
    sam = hall.joins("Sam", table("spades"))["key"]
    laptop.app.extensions["socketio"].test_client(laptop.app, auth={"key": sam})
    tables.dealer.patience_seconds = 0
    tables.close_a_round()
    tables.are_ready("hearts")
    assert tables.round() == 1
