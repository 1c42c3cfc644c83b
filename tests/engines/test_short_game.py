"""A game in Safari's engine and in Firefox, played by `data-move` buttons alone."""

from contextlib import suppress

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)

from tests.rig.api import HOST_KEY, sensible_move
from tests.rig.server import eventually

MOST_TAPS = 60
# The button is still moving, or something that passes lies over it.
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
WATCH = """window.problems = [];
    addEventListener("error", (event) => problems.push(event.message));
    addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => problems.push(event.blockedURI));"""
BUTTON = """const [move] = arguments, { link, busy } = document.documentElement.dataset;
    if (link !== "saved" || busy !== undefined) return null;
    return [...document.querySelectorAll(`[data-move=${move.type}]`)].find((button) => {
        const offered = JSON.parse(button.dataset.command);
        return button.getClientRects().length
            && ["mana", "end"].every((field) => offered[field] === move[field]);
    });"""


def link(engine):
    return engine.execute_script("return document.documentElement.dataset.link")


def visit(engine, server, key):
    engine.get(f"{server.url}/k/{key}")
    engine.execute_script(WATCH)
    eventually(lambda: link(engine) == "saved")


def text(engine):
    return engine.execute_script("return document.body.textContent")


def tap(engine, game, move):
    def clicked():
        with suppress(*NOT_YET):
            if button := engine.execute_script(BUTTON, move):
                button.click()
                return True
        return False

    before = game.view()["version"]
    eventually(clicked)
    eventually(lambda: game.view()["version"] > before)


def test_a_table_is_tapped_to_the_end_of_a_game_through_a_restart(own_server, engine):
    party = own_server.api.party(["Ada", "Ben", "Chloé", "Łucja"])
    game = party.game(starting_cones=4)
    hearts, spades = (game.keys["tables"][faction] for faction in ("hearts", "spades"))
    visit(engine, own_server, hearts)

    def forward(key):
        view = game.view(key)
        return any(move["type"] != "undo" for move in view["moves"]) and sensible_move(view)

    tapped = []
    while game.view()["status"] != "over":
        assert len(tapped) < MOST_TAPS
        if game.moves(type="deal"):
            game.do("deal")
        elif move := forward(hearts):
            tap(engine, game, move)
            tapped.append(move["type"])
            if len(tapped) == 2:
                own_server.kill()
                eventually(lambda: link(engine) == "offline")
                own_server.start()
        else:
            game.do(key=spades, **forward(spades))
    assert {"call", "place", "close_round"} <= set(tapped)
    assert game.view()["winners"]
    assert engine.execute_script("return problems") == []


def test_every_other_role_connects_and_follows_the_game(server, engine):
    party = server.api.party(["Ada", "Ben", "Chloé", "Łucja"])
    for role in ("kid", "mage", "board"):
        game = party.game()  # a new one, since two rounds may end in the same words
        keys = {"kid": party.kids[0]["key"], "mage": game.keys["mages"]["fire"], **game.keys}
        visit(engine, server, keys[role])
        before = text(engine)
        game.play_round()
        eventually(lambda before=before: text(engine) != before)
        assert engine.execute_script("return problems") == []
        game.do("end_game")
    for key in (party.keys["door"], HOST_KEY):
        visit(engine, server, key)
        assert engine.execute_script("return problems") == []
