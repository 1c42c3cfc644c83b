import pytest

from tests.rig.api import HOST_KEY
from tests.rig.games import lose_a_round
from tests.rig.reading import reads, refusal, words_in

LONG_NAME = "Maximiliana-Josephine Wolfeschlegelsteinhausen"


def chooses(laptop, game, one_more_step, key, at=None):
    at = at or laptop.venue.newest_party().game(game.id).state.stamp
    choice = {"one_more_step": one_more_step, "at": at}
    return laptop.api.call("POST", f"{game.path}/dragon", choice, key=key)


@pytest.fixture
def party(api):
    party = api.party([LONG_NAME, "Ben", "Chloé", "Dario"])
    api.ok("POST", f"{party.path}/guests-of-honour", {"kid": party.kids[1]["id"]})
    return party


def screens(laptop, party, game):
    keys = game.keys["tables"]["hearts"], game.keys["board"], party.kids[0]["key"]
    return [words_in(laptop.page(key)) for key in keys]


def test_one_more_step_is_offered_before_any_screen_shows_the_loss(laptop, party):
    game = party.game(dragon=1)
    assert lose_a_round(game)["status"] == "over"
    for screen in screens(laptop, party, game):
        assert "One more step" in screen
        assert not any(word in screen for word in ("Cake for everyone", "shares", "take home"))
    table = game.keys["tables"]["spades"]
    first = laptop.venue.newest_party().game(game.id).state.stamp
    assert chooses(laptop, game, True, party.kids[0]["key"]).status_code == 403
    assert chooses(laptop, game, True, table).ok
    assert (game.view()["status"], game.view()["dragon"]["steps"]) == ("playing", 1)
    assert refusal(chooses(laptop, game, False, table)) == (409, "stale")

    lose_a_round(game)
    assert refusal(chooses(laptop, game, False, table, at=first)) == (409, "stale")
    assert chooses(laptop, game, False, table).ok
    at_table, on_board, on_phone = screens(laptop, party, game)
    assert "Cake for everyone" in at_table
    assert "Cake for everyone" in on_board
    assert "Picture to take home" in on_phone
    game.do("undo_end")
    assert "One more step" in screens(laptop, party, game)[0]


def test_the_ending_wishes_the_guests_of_honour_a_happy_birthday_by_name(laptop, party):
    game = party.game(starting_cones=4)
    game.play()
    at_table, on_board, _ = screens(laptop, party, game)
    assert "Happy birthday, Ben!" in at_table
    assert "Happy birthday, Ben!" in on_board
    assert "Happy birthday!" in reads(laptop, party.kids[1]["key"])
    laptop.api.ok("POST", f"{party.path}/guests-of-honour", {"kid": party.kids[2]["id"]})
    assert "Happy birthday, Ben and Chloé!" in screens(laptop, party, game)[0]


def test_a_phone_has_its_own_kids_picture_alone_and_keeps_it_through_a_rematch(laptop, party):
    game, own = party.game(starting_cones=4), party.kids[0]["key"]
    assert "come at the end" in laptop.page(own, "picture")
    game.play()
    party.game()
    page = words_in(laptop.page(own, f"picture?kid={party.kids[1]['id']}"))
    assert (LONG_NAME in page, "Ben" in page) == (True, False)
    everyone = words_in(laptop.page(HOST_KEY, f"picture?game={game.id}"))
    assert all(name in everyone for name in ("Happy birthday!", "Ben", "Chloé", "Dario"))


def test_a_practice_has_no_wish_and_no_picture(laptop, party):
    game = party.game(practice=True)
    game.play()
    game.do("end_game")
    assert not any("Happy birthday" in screen for screen in screens(laptop, party, game))
    assert "come at the end" in laptop.page(party.kids[0]["key"], "picture")


def test_a_familys_phone_picks_a_character_and_later_saves_a_picture(laptop, party):
    family = laptop.api.ok("POST", f"{party.path}/kids/{party.kids[0]['id']}/pass", {})["key"]
    assert "Pick a character" in reads(laptop, family)
    game = party.game(starting_cones=4)
    game.do("deal")
    assert "Pick a character" not in reads(laptop, family)
    game.play()
    assert "Picture to take home" in reads(laptop, family)
    assert LONG_NAME in laptop.page(family, "picture")
