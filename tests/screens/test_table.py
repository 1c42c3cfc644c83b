"""The table's screen, read as HTML."""

import html
import json
import re

import pytest

from tests.rig.api import MANAS, sensible_move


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


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"auto_call": False, "mages": False},
        {"kid_cards": "real"},
        {"table_cards": "real"},
        REAL,
    ],
    ids=str,
)
def test_every_move_of_a_whole_game_has_its_button_and_no_other_is_offered(laptop, settings):
    table = Hearts(laptop, starting_cones=4, **settings)
    while True:
        offered = table.game.moves(table.key)
        buttons = [button for button in table.buttons if "cones" not in button["type"]]
        assert sorted(map(str, buttons)) == sorted(map(str, offered))
        view = table.game.view()
        if view["status"] == "over":
            break
        table.game.do(**sensible_move(view))
    assert "undo" in table.attributes("data-move")


def test_after_the_deal_each_kid_is_shown_with_their_card(laptop):
    table = Hearts(laptop, ["<b>Ada", "Ben", "Cy", "Di"])
    kids = table.game.do("deal")["kids"]
    tiles = table.page.split('class="table-figure table-holder"')[1:]
    for kid, tile in zip(table.kids, tiles, strict=True):
        assert html.escape(kids[kid]["name"]) in tile
        assert {1: "Ace of hearts", 2: "Two of hearts"}[kids[kid]["card"]] in tile
    assert "<b>Ada" not in table.page


@pytest.mark.parametrize(
    ("piles", "second", "third", "why"),
    [("ascending", 4, 3, "never between"), ("consecutive", 3, 5, "the very next one")],
)
def test_a_sleeping_pile_says_why_the_card_will_not_fit(laptop, piles, second, third, why):
    table = Hearts(laptop, 8, piles=piles, **REAL)
    table.game.do("deal")
    table.call(2, 0)
    table.do("place", mana="fire", end="new")
    table.call(second, 1)
    table.do("place", mana="fire", end="high")
    table.call(third, 2)
    assert f"{third} won’t fit" in table.text
    assert [reason for reason in table.attributes("data-why") if why in reason]


def test_the_table_names_the_mage_and_then_chimes_the_card_and_its_animal(laptop):
    table = Hearts(laptop)
    table.game.do("deal")
    table.do("call")
    called = table.do("place", mana="moon", end="new")["tables"]["hearts"]["called"]
    [animal] = [kid["character"] for kid in table.party.now()["kids"] if kid["id"] == called["kid"]]
    assert table.attributes("data-clips") == [
        "en/go-moon",
        f"chime-hearts en/{called['rank']}-hearts",
        f"en/animal-{animal}",
    ]
    assert "Moon mage" in table.text


def test_without_mages_nobody_is_sent_to_one(laptop):
    table = Hearts(laptop, mages=False)
    table.game.do("deal")
    table.do("call")
    table.do("place", mana="moon", end="new")
    assert "en/go-moon" not in table.attributes("data-clips")
    assert "mage" not in table.text


def test_undo_names_what_it_takes_back(laptop):
    table = Hearts(laptop, **REAL)
    table.game.do("deal")
    table.do("call", rank=1)
    assert "Undo the call" in table.text
    table.do("claim", kid=table.kids[0])
    assert "Undo Ada’s card" in table.text
    table.do("discard")
    assert "Undo Ada’s turn" in table.text
    table.do("set_cones", kid=table.kids[1], cones=["sun"])
    assert "Undo Ben’s cones" in table.text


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
