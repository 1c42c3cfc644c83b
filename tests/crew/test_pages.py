import pytest
from msgspec.structs import replace

from kiosk.party.rows import Birthday
from tests.crew.hall import DOOR, Hall, mage, table
from tests.rig.api import HOST_KEY
from tests.rig.host import Host
from tests.rig.moments import close_round, plays, win
from tests.rig.reading import reads, refusal


@pytest.fixture
def host(laptop):
    return Host(laptop)


def opens(laptop, key):
    """A socket of that key, as any page has."""
    return laptop.app.extensions["socketio"].test_client(laptop.app, auth={"key": key})


def test_the_code_shows_who_has_each_job_and_nothing_of_the_kids(laptop, hall):
    hall.api.ok("PATCH", hall.path, {"name": "Ada turns six"})
    hall.joins("Sam", table("hearts"))
    assert "Hearts table Sam Spades table Free" in reads(laptop, hall.code)
    for page in ("", "door"):
        assert "Ada " not in laptop.page(hall.code, page)


def test_before_any_game_a_volunteer_joins_and_waits_for_a_job(laptop, api):
    party = api.party()
    joiner = {"name": "Sam", "job": None}
    sam = api.ok("POST", f"{party.path}/crew", joiner, key=party.keys["crew"])["key"]
    assert "once the host has set up the game" in reads(laptop, sam)
    game = party.game()
    api.ok("PUT", "/api/volunteer/job", {"job": mage("sun")}, key=sam)
    assert game.view(sam)["mana"] == "sun"


def test_a_lost_page_is_got_back_unless_it_is_open_or_the_doors(laptop, hall):
    def asks_for(volunteer):
        return hall.api.call("POST", f"{hall.path}/crew/{volunteer['id']}/page", key=hall.code)

    sam = hall.joins("Sam", mage("sun"))
    phone = opens(laptop, sam["key"])
    assert refusal(asks_for(sam)) == (409, "page_open")
    phone.disconnect()
    assert asks_for(sam).json() == {"key": sam["key"]}
    assert asks_for(hall.joins("Kim", DOOR, key=HOST_KEY)).status_code == 403


def test_a_mage_who_is_sent_to_the_door_gets_a_new_key_and_is_named_in_the_register(laptop, hall):
    first_try = {"headers": {"Idempotency-Key": "overheard"}}
    sam = hall.joins("Sam", mage("sun"), **first_try)
    hall.moves(sam, DOOR)
    assert "The host would like you at the door" in reads(laptop, sam["key"])
    key = hall.api.ok("POST", "/api/volunteer/door", key=sam["key"])["key"]
    hall.moves(sam, DOOR)
    assert hall.api.call("GET", hall.path, key=sam["key"]).status_code == 401
    assert hall.asks("Sam", mage("sun"), **first_try).status_code == 204
    hall.api.ok("PATCH", f"{hall.path}/kids/{hall.party.ids()[0]}", {"presence": "break"}, key=key)
    entry = hall.api.ok("GET", f"{hall.path}/register")["entries"][-1]
    assert (entry["by"], entry["by_name"]) == ("door", "Sam")


def test_play_shows_who_is_learning_ready_or_offline(laptop, hall, host, monkeypatch):
    sam = hall.joins("Sam", mage("sun"))["key"]
    phone = opens(laptop, sam)
    assert "Sam Sun mage Learning" in host.reads("play")
    before = hall.game.view()
    laptop.page(sam, "pretend")
    hall.api.ok("POST", "/api/volunteer/learnt", key=sam)
    assert hall.game.view() == before
    assert "Nobody needs you Volunteers ready: 1 of 1" in host.reads("play")
    monkeypatch.setattr("kiosk.web.live.audience.time.monotonic", lambda: 1e9)
    phone.disconnect()
    monkeypatch.setattr("kiosk.web.live.audience.time.monotonic", lambda: 1e9 + 43)
    assert "Play Offline for 40 s Sam · Sun mage" in host.reads("play")


def test_play_and_the_table_show_the_cones_that_a_mage_owes(laptop, hall, host):
    sam, (ada, ben, *_) = hall.joins("Sam", mage("sun"))["key"], hall.party.ids()
    hall.game.do("deal")
    plays(hall.game, ada, "sun")
    plays(hall.game, ben, "moon")  # whose mage has no phone, and so ticks nothing
    close_round(hall.game, "hearts")
    assert host.reads("play").count("Owes 1 cone") == 1
    hearts = hall.game.keys["tables"]["hearts"]
    assert "Ready 1 cone still owed" in reads(laptop, hearts)
    hall.game.do("hand_over", key=sam, mana="sun", kid=ada, done=True)
    assert "Owes" not in host.reads("play")
    assert "still owed" not in reads(laptop, hearts)


def test_a_game_master_pretends_at_their_own_table(laptop, hall):
    page = laptop.page(hall.joins("Sam", table("spades"))["key"], "pretend")
    assert ("faction-spades" in page, "faction-hearts" in page) == (True, False)


@pytest.mark.parametrize("one_device", [False, True])
def test_a_lone_parent_sees_nothing_of_a_crew(laptop, hall, host, one_device):
    laptop.kiosk.one_device = one_device
    opens(laptop, hall.game.keys["tables"]["hearts"])
    if not one_device:
        with host.party.change() as draft:
            draft.party = replace(draft.party, birthday=Birthday(grown_ups=1))
    assert "No screen" not in laptop.page(HOST_KEY, "play")
    at_the_table = laptop.page(hall.game.keys["tables"]["hearts"])
    assert ("data-calls-host" in at_the_table, "crew-ready" in at_the_table) == (False, False)
    assert "volunteers’ code" not in host.reads("devices")
    assert one_device or "Volunteers" not in host.reads("paper/host")
    page = host.reads("play")
    for words in ("crew", "olunteer", "Hold the deal", "Offline for", "needs you", "on the TV"):
        assert words not in page


def test_the_host_starts_the_lesson_on_the_board_and_the_deal_ends_it(laptop, hall, host):
    board = hall.game.keys["board"]
    opens(laptop, board)
    host.presses("play", "Lesson on the TV")
    assert 'id="lesson"' in laptop.page(board)
    hall.game.do("deal")
    assert 'id="lesson"' not in laptop.page(board)


def test_the_host_calls_up_every_kids_award_in_turn_and_the_winners_last(laptop, hall, host):
    board = hall.game.keys["board"]
    opens(laptop, board)
    hall.game.do("deal")
    win(hall.game, "hearts")
    shown = []
    for label in ("First award", "Next award", "Next award", "Next award"):
        host.presses("play", label)
        shown += [kid["name"] for kid in hall.party.kids if kid["name"] in reads(laptop, board)]
    assert (set(shown[:2]), set(shown[2:]), len(shown)) == ({"Chloé", "Dario"}, {"Ada", "Ben"}, 4)
    host.presses("play", "Back to the podium")
    assert 'id="podium"' in laptop.page(board)


def test_between_rounds_the_board_and_the_mages_send_the_kids_back(laptop, hall):
    screens = hall.game.keys["board"], hall.game.keys["mages"]["sun"]
    hall.game.do("deal")
    close_round(hall.game, "hearts")
    assert not any("Back to your tables!" in reads(laptop, key) for key in screens)
    close_round(hall.game, "spades")
    assert all("Back to your tables!" in reads(laptop, key) for key in screens)
    for faction in ("hearts", "spades"):
        hall.game.do("ready", table=faction)
    assert all("Here come the cards!" in reads(laptop, key) for key in screens)


def test_yesterdays_area_leaves_play(api, host):
    party = api.party(8)
    for start in (0, 4):
        party.start(game="mana", kids=party.ids(start, start + 4), area_name=f"Hall {start}")
    for game in host.games():
        game.do("end_game")
    api.ok("POST", f"{party.path}/days", {})
    for kid in party.ids(4):
        party.change(kid, presence="here")
    party.game()
    assert ("Hall 0" in host.reads("play"), "Hall 4" in host.reads("play")) == (True, False)


def test_volunteers_of_an_area_that_is_drawn_away_wait_for_a_new_job(laptop, api, host):
    party = api.party(8)
    host.draws(areas=["Gym", "Lawn"])
    joiner = {"name": "Sam", "job": {**table("hearts"), "area": host.games()[1].area}}
    sam = api.ok("POST", f"{party.path}/crew", joiner)["key"]
    host.draws()
    assert "Tap a free job" in reads(laptop, sam)
    assert "Needs a job Sam" in host.reads("play")


def test_a_game_without_mages_offers_none(laptop, api):
    assert "mage" not in reads(laptop, Hall(api, mages=False).code)


def test_the_host_holds_and_lets_go_the_deal_of_any_area(api, host):
    party = api.party(8)
    first, _ = (party.start(game="mana", kids=party.ids(at, at + 4)) for at in (0, 4))
    api.ok("POST", f"{party.path}/crew", {"name": "Sam", "job": DOOR})
    for is_held in (True, False, True):
        host.presses("play", "Hold the deal")
        assert first.view()["host"]["readiness"]["held"] is is_held
