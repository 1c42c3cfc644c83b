"""Saves a party of today's format for later versions to open: `python -m scripts.sample_party`."""

import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from kiosk.party.files.transfer import save_party
from kiosk.party.rows import Arrival, Key, Lobby, Team
from kiosk.store.schema import MIGRATIONS
from tests.rig.laptop import Laptop
from tests.rig.server import ROOT
from tests.store.test_released import all_that_shows

RELEASED = ROOT / "tests/store/released"


def play_main_games(party: Any) -> None:
    """Finished games, and one in mid-round with real cards, comings, goings and corrections."""
    chase = party.game(dragon=1)
    while chase.view()["status"] == "playing":
        chase.send(next(move for move in chase.moves() if move["type"] not in ("place", "undo")))
    for command in ("hold_dragon", "deal", "end_game"):
        chase.do(command)
    practice = party.game(practice=True)
    practice.do("deal")
    party.api.ok("PATCH", f"{party.path}/lineup", {"way": "dragon"})
    practice.do("end_game")
    teams = {"hearts": "Otters", "spades": "Comets"}
    party.start(game="mana", settings={"starting_cones": 3, "tie": "stars"}, teams=teams).play()
    party.api.ok("POST", f"{party.path}/days", {})
    party.api.ok("POST", f"{party.path}/everyone-is-here", {})
    party.api.ok("PATCH", f"{party.path}/plan", {"adults": 2, "teams": "kept"})
    game = party.game(kid_cards="real", table_cards="real", piles="consecutive", tie="first")
    game.do("end_game")
    game.do("undo_end")
    game.do("deal")
    game.do("undo_deal")
    kids = game.play_round()["kids"]
    kid, other = list(kids)[:2]
    game.do("hand_over", mana=kids[kid]["cones"][0], kid=kid, done=True)
    game.do("set_cones", table=kids[other]["faction"], kid=other, cones=["sun", "moon"])
    party.add("Noor")
    party.change(other, presence="break")
    game.do("hold_deal", on=True)
    game.do("ready", table="hearts")
    game.do("last_round", on=True)
    game.do("deal")
    for kind in ("call", "no_show", "call", "claim", "discard", "undo"):
        game.send(game.moves(type=kind)[0])


def play_side_game(party: Any, kind: str, moves: int, **settings: object) -> None:
    game = party.start(game=kind, players=party.ids(2), settings=settings)
    rng = Random(1)
    for _ in range(moves):
        for kid in party.kids[:2]:
            if offered := game.moves(kid["key"]):
                game.send(rng.choice(offered), kid["key"])


def play_without_a_guest(party: Any) -> None:
    """A listed kid joins an invite by name, with a key for retries. Then a bot stands in."""
    api, leader, guest = party.api, party.kids[0]["key"], party.kids[3]["name"]
    party.set(guests_start_games=True)
    lobby = api.ok("POST", "/api/lobbies", {"game": "mandala"}, key=leader)
    path, once = f"/api/lobbies/{lobby['id']}", {"Idempotency-Key": "sample"}
    joined = api.call("POST", f"{path}/players", {"name": guest}, key=lobby["invite"], headers=once)
    game = api.ok("POST", f"{path}/start", {}, key=leader)
    api.ok("PUT", f"/api/games/{game['id']}/stand-ins/{joined.json()['id']}")


def run_the_door(party: Any) -> None:
    """Details, passes, both kinds of hand-over, a roll call and a call to a family."""
    api, path, (ada, ben, *_) = party.api, party.path, party.ids()
    details = {"full_name": "Ada Rossi", "age": 7, "group": "Pines", "alert": "Nuts"}
    party.change(ada, details={**details, "contact": "07700 900123", "pick_up": "Mum only"})
    api.ok("PATCH", path, {"safe_pick_up": True, "settings": {"alert_marks": True}})
    pia, uma = (party.add(name)["id"] for name in ("Pai", "Uma"))
    party.change(pia, name="Pia R.")
    code = api.ok("POST", f"{path}/kids/{pia}/pass", {})["code"]
    api.ok("POST", f"{path}/pick-ups", {"kids": [pia], "code": code})
    api.ok("POST", f"{path}/pick-ups", {"kids": [uma], "to": "Aunt May"})
    api.ok("POST", f"{path}/roll-calls")
    api.ok("POST", f"{path}/kids/{ben}/call")


def run_the_room(party: Any) -> None:
    """A barred adult, a picked character, and the crew with a call for help."""
    api, path = party.api, party.path
    api.ok("PATCH", path, {"theme": "sea"})
    ivo = party.add("Ivo", "expected")["id"]
    party.change(ivo, character="rocket", details={"barred": "Gary Pike"})
    crew = [
        api.ok("POST", f"{path}/crew", {"name": name, "job": job})["key"]
        for name, job in (("Sam", {"role": "door"}), ("Lu", {"role": "mage", "seat": "sun"}))
    ]
    api.ok("PATCH", f"{path}/kids/{ivo}", {"presence": "here", "seconds_ago": 30}, key=crew[0])
    api.ok("POST", f"{path}/help", {"needs": "cones"}, key=crew[1])


def main() -> None:
    file = RELEASED / f"format-{len(MIGRATIONS)}.mana"
    if file.exists():
        sys.exit(f"{file.name} is there already, and must stay as it is.")
    with TemporaryDirectory() as folder:
        laptop = Laptop(Path(folder))
        party = laptop.api.party(7, language="it", colours="safe", wifi_name="Party")
        party.change(party.ids()[0], siblings=party.ids(1, 2), apart=party.ids(2, 3))
        laptop.api.ok("POST", f"{party.path}/guests-of-honour", {"kid": party.ids()[0]})
        play_main_games(party)
        play_side_game(party, "hands-up", 25, win="start")
        play_side_game(party, "mandala", 40)
        play_without_a_guest(party)
        laptop.api.ok("DELETE", f"{party.path}/kids/{party.ids()[-1]}")
        laptop.api.ok("PUT", f"{party.path}/announcement", {"text": "Cake!", "to": ["boards"]})
        run_the_door(party)
        run_the_room(party)
        stored = laptop.venue.party(party.id)
        with stored.change() as draft:
            draft.party = replace(draft.party, unticked=frozenset(["0f" * 16]), erasures=1)
            family = draft.put(Key(role="follower", kids=(party.ids()[0],)))
            draft.put(Arrival(key_id=family.id, name="Pia"))
            draft.put(Team(name="Otters", kids=frozenset(party.ids(3)), of_group="otters"))
            draft.put(Lobby(kind="mandala", players=(party.ids()[0],)))
        file.write_bytes(save_party(stored))
        shown = json.dumps(all_that_shows(laptop, party.id), ensure_ascii=False)
        file.with_suffix(".json").write_text(shown + "\n", "utf-8")
        laptop.store.close()


if __name__ == "__main__":
    main()
