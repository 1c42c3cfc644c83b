"""The side games on a phone, the board and a passed tablet."""

import html
import json
import re
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from kiosk.games.hands_up.goals import meets
from kiosk.games.mandala.cards import COLOURS, in_order
from kiosk.games.people import Viewer
from kiosk.screens.side_games.hands_up import LESSON_HAND, LESSON_VICTORY_CARD
from tests.rig.api import HOST_KEY
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP

KINDS = ("hands-up", "mandala")


class SideTable:
    """A game between Ada and Ben, whose deals and moves follow from a seed."""

    def __init__(self, laptop, kind, players=2, **settings):
        self.laptop = laptop
        self.party = laptop.api.party(4)
        self.players = self.party.ids(players)
        self.game = self.party.start(game=kind, players=self.players, settings=settings)
        self.keys = {kid["id"]: kid["key"] for kid in self.party.kids[:players]}
        self.tablet = laptop.api.ok("POST", f"{self.game.path}/tablet")["key"]
        self._party = laptop.venue.party(self.party.id)
        self._game = self._party.game(self.game.id)

    @property
    def state(self):
        return self._game.state

    def rearrange(self, state):
        self._game.state = state
        self._party.faces = dict(self._party.faces)  # or the game would keep its old views

    def move(self, rng):
        """Any move but a Mandala discard, which gets nowhere."""
        key = self.keys[self.state.turn]
        moves = self.game.moves(key)
        lively = [move for move in moves if move["type"] != "discard"]
        assert self.game.send(rng.choice(lively or moves), key).ok

    def play_out(self):
        rng = Random(1)
        while not self.state.ending:
            key = self.keys[self.state.turn]
            view = self._party.view(self._game, Viewer("kid", self.state.turn))
            assert self.game.send(to_builtins(self._game.rules.bot(view, rng)), key).ok

    def page(self, key, query=""):
        return self.laptop.page(key + query)

    def lifted_cover(self):
        """The query of the link on the tablet's cover."""
        return html.unescape(
            re.search(r'href="[^"?]*(\?[^"]*spell=[^"]*)"', self.page(self.tablet))[1]
        )


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    monkeypatch.setattr("kiosk.party.starting.SystemRandom", lambda: Random(7))
    monkeypatch.setattr("kiosk.party.referee._rng", Random(7))


def offered(page):
    return [json.loads(html.unescape(each)) for each in re.findall(r'data-command="([^"]*)"', page)]


def as_set(moves):
    return {json.dumps(move, sort_keys=True) for move in moves}


def hands_up_hidden_from(state, me, rng):
    """The same game, with every card that `me` may not see dealt anew."""
    unknown = [kid for kid in state.players if kid != me and (me, kid) not in state.peeks]
    sees_hand = state.settings.open_hand or me == state.turn
    hand = () if sees_hand else state.hand
    pool = [*state.deck, *hand, *(state.victory_cards[kid] for kid in unknown)]
    rng.shuffle(pool)
    victory_cards = {**state.victory_cards, **{kid: pool.pop() for kid in unknown}}
    if not sees_hand:
        hand = tuple(pool.pop() for _ in hand)
        state = replace(state, hand=hand, drawn=state.drawn and hand[-1])
    return replace(state, victory_cards=victory_cards, deck=tuple(pool))


def mandala_hidden_from(state, me, rng):
    def anew(cards):
        return in_order(rng.choices(COLOURS, k=len(cards)))

    def others_anew(held):
        return {kid: cards if kid == me else anew(cards) for kid, cards in held.items()}

    hands, cups = others_anew(state.hands), others_anew(state.cups)
    return replace(state, hands=hands, cups=cups, deck=anew(state.deck))


GAMES = [
    ("hands-up", 3, {"win": "start"}, hands_up_hidden_from),
    ("hands-up", 2, {"win": "start", "open_hand": True}, hands_up_hidden_from),
    ("mandala", 2, {}, mandala_hidden_from),
]


@pytest.mark.parametrize(("kind", "players", "settings", "hidden_from"), GAMES)
def test_no_page_changes_when_the_cards_hidden_from_its_viewer_do(
    laptop, kind, players, settings, hidden_from
):
    table, rng, steps = SideTable(laptop, kind, players, **settings), Random(1), set()
    for _ in range(20):
        state = table.state
        if state.ending:
            break
        steps.add(table.game.view()["step"])
        viewers = [
            *table.keys.items(),
            (None, table.game.keys["board"]),
            (None, table.tablet),
            (state.turn, table.tablet + table.lifted_cover()),
        ]
        for me, key in viewers:
            before = table.page(key)
            table.rearrange(hidden_from(state, me, rng))
            assert table.page(key) == before
            table.rearrange(state)
        table.move(rng)
    assert len(steps) > 1


@pytest.mark.parametrize(("kind", "players", "settings", "hidden_from"), GAMES)
def test_a_page_does_change_with_its_viewers_own_cards(
    laptop, kind, players, settings, hidden_from
):
    table = SideTable(laptop, kind, players, **settings)
    key = table.keys[table.state.turn]
    before = table.page(key)
    table.rearrange(hidden_from(table.state, None, Random(1)))
    assert table.page(key) != before


@pytest.mark.parametrize(
    ("kind", "settings", "all_steps"),
    [
        ("hands-up", {"win": "start"}, {"choose", "redraw", "swap", "peek", "salvage"}),
        ("mandala", {}, {"act", "pick"}),
    ],
)
def test_a_phone_offers_exactly_the_legal_moves(laptop, kind, settings, all_steps):
    table, rng, steps = SideTable(laptop, kind, **settings), Random(2), set()
    while steps != all_steps:
        assert not table.state.ending
        for key in table.keys.values():
            view = table.game.view(key)
            assert as_set(offered(table.page(key))) == as_set(view["moves"])
        steps.add(view["step"])
        table.move(rng)


def test_the_long_game_says_that_a_met_goal_has_yet_to_come_back(laptop):
    table = SideTable(laptop, "hands-up", win="start")
    ada, ben = table.players
    victory_cards = {ada: LESSON_VICTORY_CARD.id, ben: "red-square-1"}
    hand = (*LESSON_HAND, "green-triangle-1")
    table.rearrange(replace(table.state, hand=hand, victory_cards=victory_cards))
    assert "You win if they come back to you!" in table.page(table.keys[ada])


def test_a_closed_place_in_mandala_says_why(laptop):
    table = SideTable(laptop, "mandala")
    ada = table.players[0]
    on_the_mountain = table.state.mandalas[0].mountain[0]
    table.rearrange(replace(table.state, hands={**table.state.hands, ada: (on_the_mountain,) * 3}))
    page = table.page(table.keys[ada])
    assert 'data-why="That colour is already on this mountain."' in page
    assert 'data-why="It is not your turn yet."' in table.page(table.keys[table.players[1]])


def test_a_hand_of_one_colour_cannot_all_go_to_a_field(laptop):
    table = SideTable(laptop, "mandala")
    ada = table.players[0]
    free = table.state.mandalas[0].missing[0]
    table.rearrange(replace(table.state, hands={**table.state.hands, ada: (free,) * 3}))
    page = table.page(table.keys[ada])
    assert {move["count"] for move in offered(page) if move["type"] == "grow"} == {1, 2}
    assert "Keep at least one card in your hand" in page


def test_an_empty_hand_can_only_pass(laptop):
    table = SideTable(laptop, "mandala")
    ada = table.players[0]
    table.rearrange(replace(table.state, hands={**table.state.hands, ada: ()}))
    assert [move["type"] for move in offered(table.page(table.keys[ada]))] == ["pass"]


def test_everyone_is_warned_of_the_last_destruction(laptop):
    table, warning = SideTable(laptop, "mandala"), "The next full mandala ends the game!"
    keys = [*table.keys.values(), table.game.keys["board"]]
    assert not any(warning in table.page(key) for key in keys)
    table.rearrange(replace(table.state, deck_ran_out=True))
    assert all(warning in table.page(key) for key in keys)


def test_the_score_sheet_shows_sums_that_add_up_to_each_score(laptop):
    table = SideTable(laptop, "mandala")
    table.play_out()
    sheets = table.page(table.game.keys["board"]).split('class="md-sums"')[1:]
    scores = table.game.view()["scores"]
    for kid, sheet in zip(table.players, sheets, strict=True):
        sums = [map(int, each) for each in re.findall(r"(\d+) × (\d+) =</td><td>(\d+)", sheet)]
        assert (
            sum(points for cards, worth, points in sums if cards * worth == points) == scores[kid]
        )
        assert f"<td>{scores[kid]}</td></tr></tfoot>" in sheet


@pytest.mark.parametrize(("kind", "settings"), [("hands-up", {"win": "start"}), ("mandala", {})])
def test_the_tablets_cover_closes_whenever_it_changes_hands(laptop, kind, settings):
    table, rng, lifted = SideTable(laptop, kind, **settings), Random(3), []
    for _ in range(30):
        if table.state.ending:
            break
        holder, query = table.state.turn, table.lifted_cover()
        if lifted and lifted[-1][0] != holder:
            assert query not in [earlier for _, earlier in lifted]
            stale = table.page(table.tablet, lifted[-1][1])
            assert "Pass to" in stale
            assert not offered(stale)
        assert offered(table.page(table.tablet, query))
        lifted.append((holder, query))
        table.move(rng)
    assert len({holder for holder, _ in lifted}) == 2


def test_one_player_against_bots_needs_no_cover(laptop, api):
    party = api.party()
    game = api.ok("POST", f"{party.path}/side-games", {"game": "mandala", "players": party.ids(1)})
    page = laptop.page(api.ok("POST", f"/api/games/{game['id']}/tablet")["key"])
    assert "Pass to" not in page
    assert offered(page)


def test_a_kid_is_taken_to_their_main_game_stays_for_its_end_and_can_come_back(laptop):
    table = SideTable(laptop, "mandala")
    key, pinned = table.keys[table.players[0]], f"?game={table.game.id}"
    main = table.party.game()
    assert "md-table" in table.page(key, pinned)
    main.do("deal")
    assert "md-table" not in table.page(key, pinned)
    main.do("end_game")
    assert table.page(key, pinned).count("kid.css") == 1
    [way_back] = re.findall(r'href="[^"?]*(\?game=[^"]*)"', laptop.page(key, "side-games"))
    assert "md-table" in table.page(key, html.unescape(way_back))


def test_a_finished_game_offers_another_and_a_way_back_to_the_kids_own_page(laptop):
    table = SideTable(laptop, "hands-up")
    table.play_out()
    key, left = table.keys[table.players[0]], f"?left={table.game.id}"
    page = table.page(key)
    assert "Three pairs!" in page
    assert "Play again" in page
    assert left in page
    assert "Three pairs!" not in table.page(key, left)
    assert "Play again" not in table.page(table.game.keys["board"])


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_that_was_called_off_says_so(laptop, kind):
    table = SideTable(laptop, kind)
    table.game.do("end_game")
    for key in (*table.keys.values(), table.tablet, table.game.keys["board"]):
        page = table.page(key)
        assert "Nobody wins." in page
        assert "Play again" not in page


@pytest.mark.parametrize("kind", KINDS)
def test_a_name_stays_text(laptop, kind):
    table = SideTable(laptop, kind, **({"win": "start"} if kind == "hands-up" else {}))
    table.party.change(table.players[0], name='<b>"Ada')
    table.move(Random(1))
    for key in (*table.keys.values(), table.tablet, table.game.keys["board"]):
        page = table.page(key)
        assert "&lt;b&gt;&#34;Ada" in page
        assert '<b>"Ada' not in page


@pytest.mark.parametrize(
    ("kind", "credit"), [("hands-up", "Undying King"), ("mandala", "Trevor Benjamin")]
)
def test_every_role_at_a_side_table_can_read_the_lesson(laptop, api, kind, credit):
    assert credit in laptop.page(HOST_KEY, kind)
    table = SideTable(laptop, kind)
    table.party.set(guests_start_games=True)
    ada = table.keys[table.players[0]]
    invite = api.ok("POST", "/api/lobbies", {"game": kind}, key=ada)["invite"]
    for key in (HOST_KEY, ada, table.tablet, table.game.keys["board"], invite):
        page = laptop.page(key, kind)
        assert credit in page
        assert "Our ruling" in page


def test_the_lessons_hand_meets_its_goal():
    assert meets(LESSON_HAND, LESSON_VICTORY_CARD.goal)


def test_the_lesson_teaches_the_long_game_unless_the_readers_own_is_the_short_one(laptop):
    table = SideTable(laptop, "hands-up", win="end")
    assert "It comes back, you win" in laptop.page(HOST_KEY, "hands-up")
    own = laptop.page(table.tablet, f"hands-up?game={table.game.id}")
    assert ("Three pairs win" in own, "It comes back, you win" in own) == (True, False)
