"""Parties: starting, reading, changing and forgetting one, and replacing a key."""

from typing import Any

from flask import Blueprint, Response
from msgspec import UNSET, Struct, UnsetType, to_builtins
from msgspec.structs import replace

from kiosk.games.reading import read
from kiosk.party.announcements import after_pause
from kiosk.party.areas import main_areas, same_area_name
from kiosk.party.characters import known_theme, set_theme
from kiosk.party.colours import read_colours
from kiosk.party.guests.guest_list import Newcomer, checked_name
from kiosk.party.guests.passes import switch_safe_pick_up
from kiosk.party.party import Party
from kiosk.party.rows import Key, PartySettings, Receipt, Role
from kiosk.party.time_zones import time_zones
from kiosk.refusals import Malformed
from kiosk.web.api.kids import kid_json
from kiosk.web.http.bodies import answer, body, done
from kiosk.web.http.erased import erased, erased_again, erased_on_retry
from kiosk.web.http.guards import allow, caller, callers_party
from kiosk.web.http.retries import on_retry
from kiosk.web.kiosk import kiosk
from kiosk.web.render.area_names import area_name
from kiosk.web.render.language import known_language, speaking

LONGEST_WIFI_TEXT = 64
SETTINGS = tuple(name for name in PartySettings.__struct_fields__ if name != "safe_pick_up")

routes = Blueprint("parties", __name__, url_prefix="/api")


class NewParty(Struct):
    name: str
    kids: list[str] = []
    settings: dict[str, Any] = {}


class PartyChange(Struct):
    name: str | UnsetType = UNSET
    safe_pick_up: bool | UnsetType = UNSET
    theme: str | UnsetType = UNSET
    settings: dict[str, Any] = {}


class AreaChange(Struct):
    name: str


class Link(Struct):
    key: str


@routes.post("/parties")
@allow("host")
@on_retry(lambda receipt: answer(party_json(callers_party(receipt.party_id)), 201))
def start_party() -> Response:
    new = body(NewParty)
    kids = [Newcomer(name, "here") for name in new.kids]
    party = kiosk().venue.start_party(new.name, kids, changed(PartySettings(), new.settings))
    return answer(party_json(party), 201)


@routes.get("/parties/<party_id>")
@allow("host", "door")
def show_party(party_id: str) -> Response:
    return answer(party_json(callers_party(party_id)))


@routes.patch("/parties/<party_id>")
@allow("host")
@on_retry(lambda _receipt, party_id: show_party(party_id))
def change_party(party_id: str) -> Response:
    party, change = callers_party(party_id), body(PartyChange)
    with party.change() as draft:
        name = party.row.name if change.name is UNSET else checked_name(change.name)
        settings = changed(party.settings, change.settings)
        draft.party = after_pause(replace(draft.party, name=name, settings=settings))
        if change.theme is not UNSET:
            set_theme(party, draft, known_theme(change.theme))
        if change.safe_pick_up is not UNSET:
            switch_safe_pick_up(party, draft, change.safe_pick_up)
    return answer(party_json(party))


@routes.delete("/parties/<party_id>")
@allow("host")
@on_retry(erased_again)
def forget_party(party_id: str) -> Response:
    venue = kiosk().venue
    if all(row.id != party_id for row in venue.parties()) and (retried := erased_on_retry()):
        return retried
    venue.forget_party(callers_party(party_id))
    return erased()


@routes.patch("/parties/<party_id>/areas/<area_id>")
@allow("host")
def name_area(party_id: str, area_id: str) -> Response:
    party, name = callers_party(party_id), checked_name(body(AreaChange).name)
    with party.change() as draft, speaking(party.settings.language):
        area = party.area(area_id)
        others = (area_name(party, other) for other in main_areas(party) if other != area)
        if name.casefold() in map(str.casefold, others):
            raise same_area_name()
        draft.put(replace(area, name=name))
    return done()


def _replaced(receipt: Receipt) -> Response:
    venue = kiosk().venue
    key = (
        venue.party(receipt.party_id).keys.get(receipt.id_of(Key)) if receipt.party_id else caller()
    )
    return answer({"key": key.secret}) if key else done()


@routes.post("/keys/replace")
@allow("host")
@on_retry(_replaced)
def replace_key() -> Response:
    return answer({"key": kiosk().venue.replace_key(body(Link).key).secret})


def party_json(party: Party) -> dict[str, object]:
    keys = party.kid_keys()
    return {
        "id": party.id,
        "name": party.row.name,
        "theme": party.row.theme,
        "safe_pick_up": party.settings.safe_pick_up,
        "kids": [kid_json(kid, keys[kid.id]) for kid in party.kids],
        "keys": _keys_for(caller(), party),
    }


def _keys_for(asker: Key, party: Party) -> dict[str, str]:
    """A volunteer gets no key that would outlast their own."""
    roles: list[Role] = ["join"] if asker.volunteer else ["door", "join"]
    if asker.role == "host":
        roles.append("crew")
    return {key.role: key.secret for key in map(party.key, roles) if key}


def changed(settings: PartySettings, wishes: dict[str, Any]) -> PartySettings:
    for name in wishes:
        if name not in SETTINGS:
            raise Malformed(
                "unknown_setting",
                "There is no setting “%(name)s”. Choose one of: %(choices)s.",
                name=name[:40],
                choices=", ".join(SETTINGS),
            )
    if "colours" in wishes:
        wished = wishes["colours"]
        whole = {**settings.colours, **wished} if isinstance(wished, dict) and wished else wished
        wishes = {**wishes, "colours": dict(read_colours(whole))}
    new = read({**to_builtins(settings), **wishes}, PartySettings)
    known_language(new.language)
    if wishes.get("time_zone") and new.time_zone not in time_zones():
        raise Malformed("unknown_time_zone", "Write a time zone like Europe/Rome.")
    if max(len(new.wifi_name), len(new.wifi_password)) > LONGEST_WIFI_TEXT:
        raise Malformed(
            "wifi_too_long",
            "A Wi-Fi's name or password has %(most)s characters at most.",
            most=LONGEST_WIFI_TEXT,
        )
    return new
