import pytest

from kiosk.web.render import words
from tests.rig.moments import call_up, close_round, fill_hands, halves, plays, win
from tests.rig.reading import reads
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


@pytest.fixture
def party(api):
    return api.party(["Ada", "Ben", "Chloé", "Dario"])


@pytest.fixture
def ada(party):
    return party.kids[0]["id"]


@pytest.fixture
def phone(laptop, party):
    """What the phone of the nth kid says. Ada and Ben play hearts."""
    return lambda nth=0: reads(laptop, party.kids[nth]["key"])


def dealt(party, **settings):
    game = halves(party, **settings)
    game.do("deal")
    return game


def test_a_kid_with_no_game_is_welcomed_with_their_character(party, phone):
    assert "Welcome!" in phone()
    assert words.character(party.kids[0]["character"]) in phone()


def test_a_kid_who_is_expected_is_sent_to_the_door(laptop, party):
    assert "Say hello at the door" in reads(laptop, party.add("Noor", "expected")["key"])


def test_a_name_shows_as_typed(laptop, party):
    assert "<b>Ada" in reads(laptop, party.add("<b>Ada")["key"])


def test_before_the_deal_a_kid_learns_their_table_and_starting_cones(party, ada, phone):
    [cone] = halves(party, starting_cones=1).view()["kids"][ada]["cones"]
    assert "Hearts table" in phone()
    assert "Spades table" in phone(2)
    assert f"Yours to fetch: {words.mana(cone)}" in phone()


def test_only_the_called_kids_page_comes_alive(party, ada, phone):
    game = dealt(party)
    card = words.card(game.view()["kids"][ada]["card"], "hearts")
    assert f"Listen for your card {card}" in phone()
    call_up(game, ada)
    assert f"Your turn! {card}" in phone()
    assert "Your turn!" not in phone(1)
    assert "Ben" not in phone()


def test_a_placed_card_leads_to_its_mage_and_then_to_a_cone(party, ada, phone):
    game = dealt(party)
    plays(game, ada, "leaf")
    assert "Go to the leaf mage!" in phone()
    assert "You still need Fire Sun Leaf Water Moon" in phone()
    close_round(game, "hearts")
    assert "A new cone!" in phone()
    assert "New: Leaf. You still need Fire Sun Water Moon" in phone()
    assert "1 of 10" in phone()
    assert "Next round soon" in phone(1)


def test_without_mages_nobody_is_sent_to_one(party, ada, phone):
    game = dealt(party, mages=False)
    plays(game, ada, "leaf")
    assert "On the pile!" in phone()
    close_round(game, "hearts")
    assert "Get it at your table." in phone()


def test_a_spare_becomes_a_gift_for_the_kid_who_discarded(party, ada, phone):
    game = dealt(party)
    game.do("set_cones", table="hearts", kid=ada, cones=["sun"])
    plays(game, ada, "sun")
    plays(game, party.kids[1]["id"])
    assert "Your spare may help a friend." in phone()
    assert "In the basket" in phone(1)
    close_round(game, "hearts")
    assert "A spare cone" in phone()
    assert "A gift for you!" in phone(1)
    assert "Go to the sun mage!" in phone(1)


@pytest.mark.parametrize(("to", "said"), [("bottom", "called again"), ("discard", "Never mind!")])
def test_a_kid_who_missed_the_call_hears_what_comes_next(party, ada, phone, to, said):
    game = dealt(party)
    call_up(game, ada)
    game.do("no_show", table="hearts", to=to)
    assert said in phone()


def test_a_real_card_shows_only_once_it_is_claimed(party, ada, phone):
    game = dealt(party, kid_cards="real")
    assert "Hold on to your real card." in phone()
    assert "of hearts" not in phone()
    rank = game.do("call", table="hearts")["tables"]["hearts"]["called"]["rank"]
    game.do("claim", table="hearts", kid=ada)
    assert f"Your turn! {words.card(rank, 'hearts')}" in phone()


def test_kids_who_come_and_go_are_told_where_they_stand(laptop, party, ada, phone):
    dealt(party)
    assert "at the next deal" in reads(laptop, party.add("Noor")["key"])
    for presence, said in [("break", "On a break"), ("here", "next deal"), ("gone", "Bye")]:
        party.change(ada, presence=presence)
        assert said in phone()


def test_the_finger_check_is_asked_for_and_then_passed(party, phone):
    game = dealt(party)
    fill_hands(game, "hearts")
    close_round(game, "hearts")
    assert "Hands up!" in phone()
    game.do("confirm_hands", table="hearts")
    assert "Wait for the other tables." in phone()


def test_the_end_praises_the_others_too_and_lists_nothing_that_they_lack(party, phone):
    win(dealt(party), "hearts")
    assert "You won!" in phone()
    assert "Well played!" in phone(2)
    assert "You still need" not in phone(2)


def test_a_tie_is_a_win_for_both(party, phone):
    win(dealt(party), "hearts", "spades")
    assert "shares the win" in phone()
    assert "shares the win" in phone(2)


def test_nobody_wins_a_practice(party, phone):
    game = dealt(party, practice=True)
    assert "Practice" in phone()
    game.do("end_game")
    assert "That was practice." in phone()


def test_side_games_are_offered_if_the_host_allows_and_no_game_is_under_way(party, phone):
    offer = "Play a card game"
    assert offer not in phone()
    party.set(guests_start_games=True)
    assert offer in phone()
    game = halves(party)
    assert offer in phone()
    game.do("deal")
    assert offer not in phone()
    game.do("end_game")
    assert offer in phone()


def test_a_very_long_name_gives_up_its_last_word_before_its_first_name(laptop):
    party = laptop.api.party(["Maximiliane Friederike von Hohenzollern"])
    page = laptop.page(party.kids[0]["key"])
    assert '"name-head">Maximiliane Friederike von Hohenzoll<' in page
    assert '"name-tail">ern<' in page
