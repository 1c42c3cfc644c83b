import re

import pytest

from kiosk.network.qr import qr_svg, wifi_code
from kiosk.screens.show.course import FINISH
from kiosk.web.frame import renderer_for
from kiosk.web.render import words
from kiosk.web.visit import Visit
from tests.rig.moments import call_up, close_round, fill_hands, halves, plays, win
from tests.rig.reading import reads
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


@pytest.fixture
def party(api):
    return api.party(8)


@pytest.fixture
def board(laptop):
    return lambda game: reads(laptop, game.keys["board"])


def named(party, page):
    return [kid["name"] for kid in party.kids if kid["name"] in page]


def test_before_the_game_it_shows_names_or_the_join_code_and_never_both(laptop, party):
    party.set(wifi_name="Gym", wifi_password="cones;5")
    key = halves(party).keys["board"]
    code = qr_svg(laptop.kiosk.address_of(laptop.venue.key(party.keys["join"])))

    def shows(key):
        return len(named(party, reads(laptop, key))), code in laptop.page(key)

    assert shows(key) == (8, False)
    assert re.search("Hearts Ada Ben Chloé Dario .*Spades Emil", reads(laptop, key))
    [query] = re.findall(r'href="[^"]*(\?face=[^"]*)"', laptop.page(key))
    assert shows(key + query) == (0, True)
    assert qr_svg(wifi_code("Gym", "cones;5")) in laptop.page(key + query)
    party.change(party.ids()[0], presence="expected")
    assert shows(key) == (7, False)
    for kid in party.ids(1, 5):
        party.change(kid, presence="expected")
    assert shows(key) == (0, True)


def test_a_board_left_on_the_lesson_goes_back_to_the_game_at_the_deal(laptop, party):
    game = halves(party)
    key = game.keys["board"]
    [query] = set(re.findall(r'href="[^"]*(\?lesson=[^"]*)"', laptop.page(key)))
    lesson = laptop.page(key + query)
    assert "lesson-scene" in lesson
    assert 'data-link="connecting"' in lesson
    game.do("deal")
    assert "Round 1" in reads(laptop, key + query)


def test_during_play_it_names_the_called_kid_alone_and_shows_no_code_or_key(laptop, party, board):
    game = halves(party)
    game.do("deal")
    rank = call_up(game, party.kids[0]["id"])
    assert words.card(rank, "hearts") in board(game)
    assert named(party, board(game)) == ["Ada"]
    page = laptop.page(game.keys["board"])
    secrets = [key.secret for key in laptop.venue.party(party.id).keys.values()]
    assert [secret for secret in secrets if secret in page] == [game.keys["board"]]
    assert "qr-code" not in page
    assert "data-cue" not in page


def test_between_calls_it_says_how_each_table_stands(party, board):
    game = halves(party, auto_call=False)
    game.do("deal")
    assert board(game).count("Listen for your name!") == 2
    plays(game, party.kids[0]["id"], "sun")
    assert "Who is next?" in board(game)
    close_round(game, "hearts")
    assert "Round done!" in board(game)
    assert board(game).count("20 to go") == 2, "carts stand still until every table has closed"
    game.do("undo", table="hearts")
    assert "Cone time!" in board(game)
    fill_hands(game, "hearts")
    close_round(game, "hearts")
    assert "Hands up!" in board(game)
    game.do("confirm_hands", table="hearts")
    assert "Every cone!" in board(game)


def test_a_real_card_is_shown_before_its_holder_is_known(party, board):
    game = halves(party, kid_cards="real")
    game.do("deal")
    game.do("call", table="spades")
    assert re.search(r"of spades \w Who has it\?", board(game))


def test_the_title_tells_the_area_the_round_and_the_last_round(party, board):
    game = party.start(game="mana", factions=2, area_name="<b>Gym")
    game.play_round()
    assert "<b>Gym" in board(game)
    game.do("last_round", on=True)
    assert "Last round next!" in board(game)
    game.do("deal")
    assert "Round 2 Last round!" in board(game)


def test_a_practice_is_called_so_and_has_no_winners(party, board):
    game = halves(party, practice=True)
    game.do("deal")
    assert "Practice round" in board(game)
    game.do("end_game")
    assert "Good practice!" in board(game)
    assert "Winners!" not in board(game)


def test_a_tap_redraws_only_its_own_tables_call(laptop, party):
    game = halves(party)
    game.do("deal")
    game.do("call", table="spades")
    visit = Visit(laptop.kiosk, laptop.venue.key(game.keys["board"]))
    before = laptop.screens.render(visit).body
    game.do("discard", table="spades")
    changes = renderer_for(visit).changes(before, laptop.screens.render(visit).body)
    assert [path for path, _ in changes] == ["/board/face/above/calls/spades/call"]


def sounds(laptop, game):
    page = laptop.page(game.keys["board"])
    clips = " ".join(re.findall(r'data-clips="([^"]*)"', page)).replace("show/", "").split()
    return clips + [mark for mark in ("hush", "music") if f"data-{mark}" in page]


def close_both(game):
    close_round(game, "hearts")
    close_round(game, "spades")


def test_a_race_is_revealed_between_rounds_and_a_deal_cuts_that_short(laptop, party, board):
    game, (ada, ben, *_) = halves(party, tie="stars"), party.ids()
    assert sounds(laptop, game) == ["music"]
    party.set(music=False)
    assert sounds(laptop, game) == []
    game.do("deal")
    game.do("set_cones", table="hearts", kid=ada, cones=["fire"])
    plays(game, ada, "fire")
    plays(game, ben)
    close_round(game, "hearts")
    assert sounds(laptop, game) == ["hush"], "the other table is still calling"
    close_round(game, "spades")
    page = board(game)
    assert "Hearts take the lead!" in page
    assert re.search(r"Ada’s gift saved \w+!", page)
    assert "Hearts In the lead +1 cone Stars 1" in page
    assert sounds(laptop, game) == ["drum-roll", "new-lead"]
    game.do("deal")
    assert "Hearts In the lead 18 to go Stars 1" in board(game)
    assert ("gift" in board(game), sounds(laptop, game)) == (False, ["hush"])
    close_both(game)
    assert "Hearts stay in front!" in board(game)
    assert sounds(laptop, game) == ["drum-roll"]


def test_carts_stand_at_their_share_and_the_authors_game_shows_no_stars(laptop, party, board):
    game = party.game({"hearts": party.ids(2), "spades": party.ids(2, 5)})
    game.do("deal")
    for table, kid in [("hearts", 0), ("spades", 2)]:
        game.do("set_cones", table=table, kid=party.ids()[kid], cones=["fire", "sun", "moon"])
    places = re.findall(r"lane-place number tens-(\d) ones-(\d)", laptop.page(game.keys["board"]))
    hearts, spades = (FINISH - int(tens + ones) for tens, ones in places)
    assert hearts / spades == pytest.approx((7 / 10) / (12 / 15), abs=0.02)
    assert "Stars" not in board(game)


def test_the_dragon_flies_when_stars_are_short_and_shares_the_cake(laptop, party, board):
    game = halves(party, dragon=2)
    game.do("deal")
    assert "2 steps to the cake Stars: 0 of 3 3 more stars" in board(game)
    assert board(game).count("20 cones to go") == 2
    close_both(game)
    assert "The dragon flies a step!" in board(game)
    assert "1 step to the cake" in board(game)
    assert sounds(laptop, game) == ["dragon-step"]
    game.do("deal")
    close_both(game)
    assert "The dragon is at the cake! One more step?" in board(game)
    assert sounds(laptop, game) == ["dragon-step", "voice/one-more-step"]
    game.do("hold_dragon")
    assert "One more chance!" in board(game)
    game.do("deal")
    win(game, "hearts", "spades")
    assert "You saved the cake!" in board(game)


@pytest.mark.parametrize(
    ("winners", "title"),
    [
        (["clubs"], "Clubs win!"),
        (["hearts", "spades"], "A shared win!"),
        (list(words.FACTIONS), "Everybody wins!"),
    ],
)
def test_the_podium_honours_everyone_whoever_wins(laptop, party, board, winners, title):
    game = party.game(4)
    game.do("deal")
    win(game, *winners)
    page = board(game)
    assert f"{title} Five cones on every hand!" in page
    assert page.count("Winners!") == len(winners)
    assert len(named(party, page)) == 8
    assert sounds(laptop, game) == ["drum-roll", "fanfare"]


def test_an_early_end_says_why_and_honours_all_who_played_and_nobody_else(party, board):
    teams = {"hearts": party.ids(4), "spades": party.ids(4, None)}
    game = party.start(game="mana", factions=teams, teams={"hearts": "<i>Otters"})
    game.do("deal")
    plays(game, party.ids()[1], "sun")
    close_both(game)
    party.change(party.ids()[0], presence="gone")
    party.add("Latecomer")
    game.do("end_game")
    page = board(game)
    assert "<i>Otters win! The most cones per kid!" in page
    assert ("Ada" in page, "Latecomer" in page) == (True, False)
