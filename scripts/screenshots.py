"""Takes the manual's pictures of the running product: `python -m scripts.screenshots`."""

import io
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.rig.api import HOST_KEY, NAMES, sensible_move
from tests.rig.browser import LAPTOP, PHONE, TABLET, TV, Room, launch
from tests.rig.server import ROOT, Server

PICTURES = ROOT / "docs/pictures"
WIDEST = 1366


def scenes(server: Server, room: Room) -> Iterator[tuple[str, Page]]:
    def look(key: str, size: tuple[int, int], page: str = "") -> Any:
        return room.open(server.page_of(key, page), size, device_scale_factor=2)

    yield "welcome", look(HOST_KEY, LAPTOP)
    party = server.api.party(NAMES, wifi_name="Party")
    to_come = party.ids()[-6:]
    for kid in to_come:
        party.change(kid, presence="expected")
    door = look(party.keys["door"], PHONE)
    door.get_by_role("button", name="Got it").click()
    yield "door", door
    for kid in to_come:
        party.change(kid, presence="here")
    server.api.ok("POST", f"{party.path}/guests-of-honour", {"kid": party.ids()[0]})
    game = party.game(factions=4, tie="stars")

    table = game.keys["tables"]["hearts"]
    view = game.play(until=_mid_round)
    for faction in ("spades", "diamonds", "clubs"):
        while not game.view()["tables"][faction]["called"]:
            game.do("call", table=faction)
    yield "table", look(table, TABLET)
    yield "kid", look(party.key_of(view["tables"]["hearts"]["called"]["kid"]), PHONE)
    for name, seat in (("Sam", "hearts"), ("Noor", "spades"), ("Lu", "water")):
        job = {"role": "mage" if seat == "water" else "table", "seat": seat}
        look(server.api.ok("POST", f"{party.path}/crew", {"name": name, "job": job})["key"], PHONE)
    yield "play", look(HOST_KEY, PHONE, "play")
    game.play(until=_between_rounds)
    yield "mage", look(game.keys["mages"]["water"], PHONE)
    game.play_round()
    _everyone_calls(game)
    yield "board", look(game.keys["board"], TV)
    game.play()
    yield "winners", look(game.keys["board"], TV)

    birthday = server.api.party(12)
    server.api.ok("POST", f"{birthday.path}/guests-of-honour", {"kid": birthday.ids()[0]})
    server.api.ok("PATCH", birthday.path, {"theme": "dinosaurs"})
    yield "birthday", look(HOST_KEY, LAPTOP, "birthday")
    yield "paper", look(HOST_KEY, LAPTOP, "paper")
    game = birthday.game(dragon=6)
    game.play(until=lambda view: _between_rounds(view) and view["round"] == 3)
    _everyone_calls(game)
    yield "dragon", look(game.keys["board"], TV)


def _between_rounds(view: Any) -> bool:
    return any(move["type"] == "deal" for move in view["moves"])


def _everyone_calls(game: Any) -> None:
    """Deals, and lets each table play its first card."""
    for faction in game.do("deal")["tables"]:
        game.do("call", table=faction)
        game.do(**sensible_move(game.view(game.keys["tables"][faction])))


def _mid_round(view: Any) -> bool:
    hearts = view["tables"]["hearts"]
    placed = sum(map(len, hearts["piles"].values()))
    return bool(view["round"] >= 3 and hearts["called"] and placed >= 6)


def save(name: str, page: Page) -> None:
    page.evaluate("document.fonts.ready")
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.thumbnail((WIDEST, WIDEST))
    picture.quantize(256).save(PICTURES / f"{name}.png", optimize=True)
    page.context.close()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder)).start()
        try:
            for name, page in scenes(server, Room(launch(playwright))):
                save(name, page)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
