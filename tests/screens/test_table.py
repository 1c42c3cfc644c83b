"""The table's screen, read as HTML."""

import html
import json
import re

from tests.rig.api import MANAS


class Hearts:
    """A game's hearts table. With both decks real, a test chooses every card."""

    def __init__(self, laptop, kids=4, **settings):
        self.party = laptop.api.party(kids)
        ids = self.party.ids()
        self.kids, self.others = ids[:-2], ids[-2:]
        factions = {"hearts": self.kids, "spades": self.others}
        self.game = self.party.start(game="mana", factions=factions, settings=settings)
        self.key = self.game.keys["tables"]["hearts"]
        self.laptop = laptop

    @property
    def page(self):
        return self.laptop.page(self.key)

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.page)).split())

    @property
    def buttons(self):
        return [json.loads(each) for each in self.attributes("data-command")]

    def attributes(self, name):
        return [html.unescape(each) for each in re.findall(f' {name}="([^"]*)"', self.page)]

    def do(self, type, **fields):
        return self.game.do(type, table="hearts", **fields)

    def call(self, rank, kid):
        self.do("call", rank=rank)
        self.do("claim", kid=self.kids[kid])

    def play_until(self, phase):
        return self.game.play(until=lambda view: view["panels"]["hearts"]["phase"] == phase)


REAL = {"kid_cards": "real", "table_cards": "real"}


def test_after_the_deal_each_kid_is_shown_with_their_card(laptop):
    table = Hearts(laptop, ["<b>Ada", "Ben", "Cy", "Di"])
    kids = table.game.do("deal")["kids"]
    tiles = table.page.split('class="table-figure table-holder"')[1:]
    for kid, tile in zip(table.kids, tiles, strict=True):
        assert html.escape(kids[kid]["name"]) in tile
        assert {1: "Ace of hearts", 2: "Two of hearts"}[kids[kid]["card"]] in tile
    assert "<b>Ada" not in table.page


def test_real_decks_follow_the_number_of_kids(laptop):
    table = Hearts(laptop, 5, **REAL)
    assert "The kids’ deck: Hearts, ace to 3. Your deck: Diamonds, ace to 3." in table.text
    table.game.play_round()
    table.party.change(table.kids[0], presence="break")
    table.game.play_round()
    table.party.change(table.kids[0], presence="here")
    table.game.do("deal")
    assert "Put in: 3." in table.text
    table.game.do("undo_deal")
    table.party.change(table.kids[0], presence="break")
    table.party.change(table.kids[1], presence="break")
    table.game.do("deal")
    assert "Take out: 2." in table.text


def test_a_table_that_is_done_names_the_tables_that_it_waits_for(laptop):
    table = Hearts(laptop)
    table.play_until("closed")
    table.do("ready", on=True)
    assert "Waiting for: Spades" in table.text


def test_a_mages_tick_shows_and_an_undo_asks_for_that_cone_back(laptop):
    table = Hearts(laptop)
    kid = table.kids[0]
    [mana] = table.play_until("closed")["kids"][kid]["cones"]
    assert "Handed over" not in table.attributes("aria-label")
    table.game.do("hand_over", mana=mana, kid=kid, done=True)
    assert "Handed over" in table.attributes("aria-label")
    table.do("undo")
    assert f"Cones to take back: Ada : {mana.title()}" in table.text


def test_starting_cones_are_shown_to_be_handed_out(laptop):
    table = Hearts(laptop, starting_cones=2, mages=False)
    table.game.do("deal")
    assert "Hand out the new cones." in table.text
    assert sum("New:" in label for label in table.attributes("aria-label")) == len(table.kids)


def test_a_table_with_nobody_here_sits_out(laptop):
    table = Hearts(laptop)
    for kid in table.kids:
        table.party.change(kid, presence="break")
    table.game.do("deal")
    assert "This table sits out this round." in table.text


def test_practice_and_the_last_round_are_marked(laptop):
    assert "Practice round" in Hearts(laptop, practice=True).text
    table = Hearts(laptop)
    table.game.do("deal")
    table.game.do("last_round", on=True)
    assert "Last round!" in table.text


def test_every_table_hears_who_won_and_the_winners_get_confetti(laptop):
    table = Hearts(laptop)
    for kid in table.kids:
        table.do("set_cones", kid=kid, cones=list(MANAS))
    table.game.play()
    assert "Hearts win!" in table.text
    assert 'class="confetti"' in table.page
    table.key = table.game.keys["tables"]["spades"]
    assert "Hearts win!" in table.text
    assert 'class="confetti"' not in table.page
