import html
import json
import re

import pytest

from tests.rig.moments import close_round, halves, plays, win
from tests.rig.reading import reads
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


class Mage:
    """The sun mage of a game in which Ada and Ben play hearts, and Chloé and Dario spades."""

    def __init__(self, laptop, **settings):
        self.laptop = laptop
        self.party = laptop.api.party(4)
        self.game = halves(self.party, **settings)
        self.key = self.game.keys["mages"]["sun"]
        self.ada, self.ben, self.chloe, _ = self.party.ids()

    def reads(self):
        return reads(self.laptop, self.key)

    def taps(self, kid):
        commands = re.findall(r'data-command="([^"]*)"', self.laptop.page(self.key))
        moves = [json.loads(html.unescape(command)) for command in commands]
        [move] = [move for move in moves if move["kid"] == kid]
        self.game.do(key=self.key, **move)

    def owes_ada(self):
        self.game.do("deal")
        plays(self.game, self.ada, "sun")
        close_round(self.game, "hearts")


@pytest.fixture
def mage(laptop):
    return Mage(laptop)


def test_a_new_mage_first_reads_what_a_mage_does(laptop, mage):
    assert 'id="first-time"' in laptop.page(mage.key)
    assert "Waiting for the deal" in mage.reads()
    mage.owes_ada()
    assert 'id="first-time"' not in laptop.page(mage.key)


def test_kids_from_all_tables_are_listed_with_their_cards_and_cones(mage):
    mage.game.do("deal")
    mage.game.do("set_cones", table="spades", kid=mage.chloe, cones=["sun"])
    mage.taps(mage.chloe)  # the corrected cone
    for kid, mana in [(mage.ada, "sun"), (mage.ben, "fire"), (mage.chloe, "sun")]:
        plays(mage.game, kid, mana)
    page = mage.reads()
    assert "2 kids are coming" in page
    assert re.search(r"Ada \w+ of hearts \w No cones yet", page)
    assert re.search(r"Chloé Has it already \w+ of spades \w", page)
    assert "Ben" not in page


def test_a_cone_is_ticked_off_and_can_be_unticked(mage):
    mage.owes_ada()
    assert "Hand out 1 cone" in mage.reads()
    assert "Still playing: Spades" in mage.reads()
    mage.taps(mage.ada)
    assert "Ada Given" in mage.reads()
    assert "All handed out!" in mage.reads()
    mage.taps(mage.ada)
    assert "Hand out 1 cone" in mage.reads()


def test_an_unticked_cone_stays_listed_after_the_next_deal(mage):
    mage.owes_ada()
    close_round(mage.game, "spades")
    mage.game.do("deal")
    assert "Ada Hearts" in mage.reads()
    mage.party.change(mage.ada, presence="break")
    assert "Ada Away now" in mage.reads()


def test_cones_of_earlier_rounds_are_kept_apart_from_the_ones_to_hand_out_now(mage):
    mage.owes_ada()
    close_round(mage.game, "spades")
    mage.game.do("deal")
    plays(mage.game, mage.ben, "sun")
    assert "From earlier rounds" not in mage.reads()
    close_round(mage.game, "hearts")
    now, _, earlier = mage.reads().partition("From earlier rounds")
    assert "Hand out 1 cone" in now
    assert ("Ben" in now, "Ada" in now, "Ada" in earlier) == (True, False, True)


def test_a_gift_names_its_giver(mage):
    mage.game.do("deal")
    mage.game.do("set_cones", table="hearts", kid=mage.ada, cones=["sun"])
    plays(mage.game, mage.ada, "sun")
    close_round(mage.game, "hearts")
    assert "Ben From Ada" in mage.reads()


def test_starting_cones_and_top_ups_say_what_they_are(laptop):
    mage = Mage(laptop, starting_cones=4)

    def all_mages():
        return " ".join(reads(laptop, key) for key in mage.game.keys["mages"].values())

    assert all_mages().count("Ada Starting cone") == 4
    mage.game.do("deal")
    mage.party.add("Noor")
    for table in ("hearts", "spades"):
        close_round(mage.game, table)
    mage.game.do("deal")
    assert all_mages().count("Noor To catch up") == 4


def test_after_an_undo_a_cone_that_was_given_is_taken_back(mage):
    mage.owes_ada()
    mage.taps(mage.ada)
    mage.game.do("undo", table="hearts")
    assert "Ada Take back" in mage.reads()
    mage.taps(mage.ada)
    assert "Take" not in mage.reads()


def test_a_game_without_mages_lets_them_rest(laptop):
    mage = Mage(laptop, mages=False)
    mage.owes_ada()
    assert "This game has no mages." in mage.reads()
    assert "Ada" not in mage.reads()


def test_the_end_names_the_winners_and_thanks_the_mage(mage):
    mage.game.do("deal")
    close_round(mage.game, "spades")
    win(mage.game, "hearts")
    for kid in (mage.ada, mage.ben):
        mage.taps(kid)
    assert "Thank you, mage!" in mage.reads()
    assert "Game over Winners: Hearts" in mage.reads()
