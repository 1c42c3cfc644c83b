"""The table's stars, hints and challenges, and its ways out of a slip."""

import html
import json
import re

from kiosk.screens.table.challenges import CHALLENGES
from tests.rig.api import MANAS
from tests.rig.moments import close_round, family_link
from tests.rig.reading import reads, words_in
from tests.screens.test_table import REAL, Hearts


def phone(table, kid):
    return reads(table.laptop, table.party.key_of(table.kids[kid]))


def five_after_a_four(laptop, **settings):
    table = Hearts(laptop, 8, **REAL, **settings)
    table.game.do("deal")
    table.call(4, 0)
    table.do("place", mana="fire", end="new")
    table.call(2, 1)
    table.do("place", mana="sun", end="new")
    table.call(5, 2)
    return table


def test_a_snug_place_and_its_star_show_on_the_phone(laptop):
    table = five_after_a_four(laptop, tie="stars")
    assert "30 to go" in table.text
    assert "Snug! Fire" in phone(table, 2)
    assert "Snug! Fire" in reads(laptop, family_link(table.party, table.party.kids[2]))
    table.do("place", mana="fire", end="high")
    assert "You earned a star." in phone(table, 2)


def test_the_authors_game_shows_no_star(laptop):
    table = five_after_a_four(laptop)
    assert not re.search("table-snug|table-stars|star-count", table.page)
    assert "Snug" not in phone(table, 2)
    assert "0 of 30 cones" in table.text


def test_a_kid_with_five_cones_is_told_whom_a_spare_would_help(laptop):
    table = Hearts(laptop, 5, tie="stars", **REAL)
    table.do("set_cones", kid=table.kids[0], cones=MANAS)
    table.do("set_cones", kid=table.kids[1], cones=MANAS[:4])
    table.game.do("deal")
    table.call(1, 1)
    table.do("discard")
    table.call(2, 0)
    assert "Ben needs Moon" in phone(table, 0)
    assert "needs" not in phone(table, 1)


def challenge_at(laptop, key):
    return [each for each in CHALLENGES if each.wording in words_in(laptop.page(key))]


def test_a_waiting_table_gets_a_new_challenge_each_round_if_the_host_wishes(laptop):
    party = laptop.api.party(8)
    game = party.game(factions=4)
    *early, last = game.keys["tables"]
    seen = []
    for round in (1, 2):
        game.do("deal")
        for faction in early:
            close_round(game, faction)
        if round == 1:
            assert challenge_at(laptop, game.keys["tables"][early[0]]) == []
            party.set(challenges=True)
        shown = [challenge_at(laptop, key) for key in game.keys["tables"].values()]
        assert [len(each) for each in shown] == [1, 1, 1, 0]
        seen += [challenge for each in shown for challenge in each]
        close_round(game, last)
        assert challenge_at(laptop, game.keys["tables"][early[0]]) == []
    assert len(set(seen)) == 6


def test_after_the_practice_round_a_table_collects_the_cones_and_starts_the_real_game(laptop):
    table = Hearts(laptop, practice=True)
    table.game.do("deal")
    close_round(table.game, "hearts")
    assert "collect" not in table.text
    close_round(table.game, "spades")
    assert "Now collect all the cones again." in table.text
    assert "Deal the next round" not in table.text
    route, body = re.search(
        r'"real-game"[^>]*data-api="(.*?)" data-body="(.*?)"', table.page
    ).groups()
    laptop.api.ok(*route.split(), json.loads(html.unescape(body)), key=table.key)
    assert "You are the game master" in table.text
    assert "Practice round" not in table.text


def test_a_correction_tells_the_mages_to_give_and_to_take_back(laptop):
    table = Hearts(laptop)
    [won] = table.play_until("closed")["kids"][table.kids[0]]["cones"]
    table.game.do("hand_over", mana=won, kid=table.kids[0], done=True)
    right = next(mana for mana in MANAS if mana != won)
    table.do("set_cones", kid=table.kids[0], cones=[right])
    assert "Take back 1 cone" in reads(laptop, table.game.keys["mages"][won])
    assert "Ada A correction" in reads(laptop, table.game.keys["mages"][right])


def test_a_kid_with_no_seat_is_told_so_and_one_who_never_played_is_not_crowned(laptop):
    party = laptop.api.party(26)
    game = party.game()
    game.do("deal")
    late = party.add("Late")
    assert "Waiting for a seat" in reads(laptop, late["key"])
    party.change(party.ids()[0], presence="gone")
    assert "You're in!" in reads(laptop, late["key"])
    game.do("end_game")
    assert "The game is over" in reads(laptop, late["key"])
