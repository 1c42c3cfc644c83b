"""Starting a side game: at the host's desk, from a guest's lobby, and once more at its end."""

import pytest

from kiosk.side_games import lobbies, seating
from tests.rig.api import HOST_KEY, Game
from tests.rig.reading import refusal
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


@pytest.fixture
def party(api):
    return api.party(8, guests_start_games=True)


def start(party, game="hands-up", **seating):
    created = party.api.ok("POST", f"{party.path}/side-games", {"game": game, **seating})
    return Game(party.api, created)


def game_of(api, answer):
    return Game(api, {"area": None, "keys": {}, **answer})


def names(game):
    return [seat["face"]["name"] for seat in game.view()["seats"]]


class Lobby:
    def __init__(self, party, leader=0, game="hands-up"):
        self.api, self.key = party.api, party.kids[leader]["key"]
        opened = self.api.ok("POST", "/api/lobbies", {"game": game}, key=self.key)
        self.id, self.invite = opened["id"], opened["invite"]
        self.path = f"/api/lobbies/{self.id}"

    def join(self, **who):
        return self.api.call("POST", f"{self.path}/players", who, key=self.invite)

    def post(self, what, key=None, **body):
        return self.api.call("POST", f"{self.path}/{what}", body, key=key or self.key)

    def start(self, **settings):
        return game_of(self.api, self.post("start", settings=settings).json())


def test_a_host_with_no_party_is_told_to_start_one(laptop):
    assert "Start a party first." in laptop.page(HOST_KEY, "side-games")


def test_one_kid_gets_a_bot_and_the_same_bot_plays_at_every_table(party):
    assert names(start(party, players=party.ids(1))) == ["Ada", "Beep"]
    assert names(start(party, "mandala", players=party.ids(1, 2))) == ["Ben", "Beep"]
    crowd = start(party, players=party.ids(1), bots=5)
    assert names(crowd) == ["Ada", *seating.BOT_NAMES]


def test_grown_ups_play_with_their_own_key_and_stay_off_the_guest_list(laptop, party):
    game = start(party, "mandala", grown_ups=["Oma", "Opa"])
    assert names(game) == ["Oma", "Opa"]
    assert party.now()["kids"] == party.kids
    key = laptop.venue.party(party.id).key("kid", game.view()["turn"]).secret
    assert game.moves(key)
    assert "Your turn!" in laptop.page(key)


@pytest.mark.parametrize(
    ("seating", "code"),
    [
        ({"game": "mana", "grown_ups": ["Oma"]}, "not_a_side_game"),
        ({"game": "chess", "grown_ups": ["Oma"]}, "unknown_game"),
        ({"game": "mandala", "bots": 2}, "nobody_plays"),
        ({"game": "mandala", "grown_ups": ["Oma"], "bots": 2}, "too_many_players"),
        ({"game": "mandala", "grown_ups": ["Oma", " "]}, "bad_name"),
        ({"game": "mandala", "players": ["nobody"]}, "no_such_kid"),
        ({"game": "mandala", "grown_ups": ["Oma"], "bots": -1}, "not_understood"),
        ({"game": "hands-up", "grown_ups": ["Oma"], "settings": {"win": "x"}}, "unknown_value"),
    ],
)
def test_a_refused_start_leaves_no_guest_bot_or_game_behind(laptop, api, party, seating, code):
    assert refusal(api.call("POST", f"{party.path}/side-games", seating))[1] == code
    kept = laptop.venue.party(party.id)
    assert (len(kept.guests), kept.games) == (8, {})


def test_the_host_sees_one_tables_codes_and_can_reach_the_others(laptop, party):
    first, second = start(party, players=party.ids(2)), start(party, players=party.ids(2, 5))
    page = laptop.page(HOST_KEY, "side-games")
    assert page.count('class="qr-code"') == 4
    assert second.keys["board"] in page
    assert f"table={first.id}" in page
    assert first.keys["board"] in laptop.page(HOST_KEY, f"side-games?table={first.id}")
    second.do("end_game")
    assert second.id not in laptop.page(HOST_KEY, "side-games")


def test_only_the_host_hands_out_a_tablet_and_a_table_has_one(api, party):
    path = f"{start(party, players=party.ids(2)).path}/tablet"
    assert api.call("POST", path, key=party.kids[0]["key"]).status_code == 403
    assert api.ok("POST", path) == api.ok("POST", path)
    assert refusal(api.call("POST", f"{party.game().path}/tablet"))[1] == "not_a_side_game"


def test_a_rematch_keeps_table_and_settings_and_the_next_seat_starts(api, party):
    game = start(party, players=party.ids(3), settings={"win": "start", "open_hand": True})
    ada, ben = (kid["key"] for kid in party.kids[:2])
    assert refusal(api.call("POST", f"{game.path}/again", key=ada)) == (409, "not_over")
    game.do("end_game")
    again = game_of(api, api.ok("POST", f"{game.path}/again", key=ada))
    assert api.ok("POST", f"{game.path}/again", key=ben)["id"] == again.id
    assert names(again) == ["Ben", "Chloé", "Ada"]
    assert again.view(game.keys["board"])["settings"] == game.view()["settings"]


def test_a_rematch_is_refused_to_strangers_and_when_a_player_has_moved_on(api, party):
    game = start(party, players=party.ids(2))
    game.do("end_game")
    start(party, players=[party.ids()[1], party.ids()[3]])
    ada, _, chloe = (kid["key"] for kid in party.kids[:3])
    assert refusal(api.call("POST", f"{game.path}/again", key=chloe)) == (403, "other_game")
    moved_on = api.call("POST", f"{game.path}/again", key=ada)
    assert moved_on.json()["error"]["message"] == "Ben is in another game now."


def test_guests_start_nothing_unless_the_host_allows_it(laptop, api, party):
    lobby, called_off = Lobby(party), start(party, players=party.ids(2))
    called_off.do("end_game")
    party.set(guests_start_games=False)
    tries = [
        api.call("POST", "/api/lobbies", {"game": "mandala"}, key=lobby.key),
        api.call("POST", f"{called_off.path}/again", key=lobby.key),
        lobby.join(name="Oma"),
        lobby.post("bots"),
        lobby.post("start"),
    ]
    assert {refusal(each) for each in tries} == {(403, "host_starts_games")}
    for page in (laptop.page(lobby.key, "side-games"), laptop.page(lobby.invite)):
        assert "The host starts the games" in page


def test_a_lobby_survives_a_restart_and_becomes_a_game(laptop, api, party):
    lobby = Lobby(party)
    oma = lobby.join(name="Oma").json()
    assert lobby.post("bots").ok
    laptop.restart()
    game = lobby.start(win="start")
    assert names(game) == ["Ada", "Oma", "Beep"]
    assert game.view(oma["key"])["settings"]["win"] == "start"
    assert f"game={game.id}" in laptop.page(oma["key"], "side-games")
    assert refusal(lobby.join(name="Late")) == (404, "no_such_lobby")
    assert refusal(lobby.post("start")) == (404, "no_such_lobby")


def test_an_invite_names_nobody_and_a_name_never_opens_a_kids_key(laptop, api, party):
    lobby = Lobby(party)
    page = laptop.page(lobby.invite)
    assert not any(kid[field] in page for kid in party.kids for field in ("id", "key"))
    assert "Ada" not in page.replace(lobby.invite, "")
    namesake = lobby.join(name="Ben").json()
    assert namesake["key"] not in [kid["key"] for kid in party.kids]
    assert namesake["id"] not in party.ids()
    assert party.now()["kids"] == party.kids
    assert api.call("GET", party.path, key=lobby.invite).status_code == 403


def test_a_kid_joins_as_themselves_only_with_their_own_key(api, party):
    lobby, ben, other = Lobby(party), party.kids[1], Lobby(party, leader=2)
    assert lobby.join(key="a-guess").status_code == 401
    for wrong in (HOST_KEY, party.keys["door"], api.party().kids[0]["key"]):
        assert lobby.join(key=wrong).status_code == 403
    assert (
        api.call("POST", f"{lobby.path}/players", {"name": "X"}, key=other.invite).status_code
        == 403
    )
    assert lobby.join(key=ben["key"]).json()["id"] == ben["id"]
    assert lobby.join(key=ben["key"]).ok
    assert names(lobby.start()) == ["Ada", "Ben"]


def test_a_full_lobby_admits_nobody(laptop, party):
    lobby = Lobby(party, game="mandala")
    assert lobby.post("bots").ok
    assert refusal(lobby.join(name="Oma")) == refusal(lobby.post("bots")) == (409, "lobby_full")
    assert "Every seat of this game is taken." in laptop.page(lobby.invite)
    assert len(laptop.venue.party(party.id).guests) == 9


def test_the_leader_decides_and_hands_on_the_lead_by_leaving(laptop, api, party):
    lobby, (ada, ben) = Lobby(party), party.kids[:2]
    lobby.post("bots")
    lobby.join(key=ben["key"])
    tries = [
        lobby.post("start", key=ben["key"]),
        lobby.post("bots", key=ben["key"]),
        api.call("DELETE", f"{lobby.path}/players/{ada['id']}", key=ben["key"]),
    ]
    assert {refusal(each) for each in tries} == {(403, "not_the_leader")}
    api.ok("DELETE", f"{lobby.path}/players/{ada['id']}", key=ada["key"])
    assert "Deal the cards" in laptop.page(ben["key"], "side-games")
    api.ok("DELETE", f"{lobby.path}/players/{ben['id']}", key=ben["key"])
    assert laptop.venue.party(party.id).lobbies == {}
    assert refusal(lobby.join(name="Oma")) == (404, "no_such_lobby")
    assert "Nobody is waiting for this game" in api.call("GET", f"/k/{lobby.invite}").text


def test_a_guest_waits_in_one_lobby_which_the_host_can_close(laptop, api, party):
    assert Lobby(party).id == Lobby(party).id
    lobby = Lobby(party, game="mandala")
    assert list(laptop.venue.party(party.id).lobbies) == [lobby.id]
    close = f"{party.path}/lobbies/{lobby.id}"
    assert f"DELETE {close}" in laptop.page(HOST_KEY, "side-games")
    api.ok("DELETE", close)
    assert "Tap a game" in laptop.page(lobby.key, "side-games")


def test_a_guest_leaves_only_so_many_games_unfinished(api, party):
    games = [Lobby(party).start() for _ in range(seating.MOST_UNFINISHED_EACH)]
    one_more = api.call("POST", "/api/lobbies", {"game": "mandala"}, key=party.kids[0]["key"])
    assert refusal(one_more) == (409, "too_many_unfinished")
    games[0].do("end_game")
    assert names(Lobby(party).start()) == ["Ada", "Beep"]


def test_lobbies_and_invited_guests_are_bounded(api, party, monkeypatch):
    monkeypatch.setattr(lobbies, "MOST_LOBBIES", 1)
    monkeypatch.setattr(lobbies, "MOST_OFF_THE_LIST", 1)
    lobby = Lobby(party)
    second = api.call("POST", "/api/lobbies", {"game": "mandala"}, key=party.kids[1]["key"])
    assert refusal(second) == (409, "too_many_lobbies")
    assert lobby.join(name="Oma").ok
    assert refusal(lobby.join(name="Opa")) == (409, "too_many_invited")


@pytest.mark.parametrize(
    ("limit", "code"), [("MOST_RUNNING", "tables_full"), ("MOST_GAMES", "too_many_games")]
)
def test_the_number_of_games_bounds_guests_but_not_the_host(party, monkeypatch, limit, code):
    monkeypatch.setattr(seating, limit, 1)
    Lobby(party).start()
    assert refusal(Lobby(party, leader=1).post("start")) == (409, code)
    assert names(start(party, players=party.ids(2, 3))) == ["Chloé", "Beep"]


def test_after_the_deal_an_invite_leads_a_player_to_their_seat_and_nobody_else(laptop, api, party):
    lobby = Lobby(party)
    oma = lobby.join(name="Oma").json()
    game = lobby.start()
    page = laptop.page(lobby.invite)
    assert ("The cards are dealt." in page, "pick-up pass" in page) == (True, False)

    def opens_it(key):
        return api.call("POST", f"/api/lobbies/{game.id}/players", {"key": key}, key=lobby.invite)

    assert opens_it(oma["key"]).json()["page"] == f"/k/{oma['key']}?game={game.id}"
    assert refusal(opens_it(party.kids[3]["key"])) == (409, "dealt_already")
    by_name = api.call("POST", f"/api/lobbies/{game.id}/players", {"name": "Oma"}, key=lobby.invite)
    assert refusal(by_name) == (404, "no_such_lobby")


def test_only_the_newest_old_invites_are_kept(api, party, monkeypatch):
    monkeypatch.setattr("kiosk.side_games.lobbies.MOST_OLD_INVITES", 1)
    invites = [Lobby(party, game=game).invite for game in ("hands-up", "mandala") * 2]
    assert [api.call("GET", f"/k/{key}").status_code for key in invites] == [401, 200, 200, 200]
