"""A whole party, as a file that leaves the laptop or comes to it."""

from flask import Blueprint, Response, request

from kiosk.party.files.replacing import HeldFile, hold
from kiosk.party.files.transfer import (
    LARGEST_FILE_BYTES,
    checked_file,
    is_here,
    save_party,
    store_party,
)
from kiosk.party.news import News
from kiosk.refusals import Malformed
from kiosk.web.http.bodies import answer, done
from kiosk.web.http.downloads import download, named_party
from kiosk.web.http.guards import allow
from kiosk.web.http.retries import its_party, on_retry
from kiosk.web.kiosk import kiosk
from kiosk.web.render.language import known_language

routes = Blueprint("party_files", __name__)


@routes.get("/k/<key>/party.mana")
@allow("host")
def save(key: str) -> Response:
    party = named_party()
    return download(save_party(party), "application/octet-stream", party, "mana")


@routes.post("/api/party-files")
@allow("host")
@on_retry(its_party)
def open_file() -> Response:
    request.max_content_length = LARGEST_FILE_BYTES
    if not (file := request.files.get("file")):
        raise Malformed("no_file", "Choose a party file first.")
    read = checked_file(file.read())
    known_language(read.party.settings.language)
    venue = kiosk().venue
    _hold(hold(venue, read) if is_here(venue, read) else None)
    return answer({"id": store_party(venue, read, overwrite=False).id}, 201)


@routes.post("/api/party-files/held")
@allow("host")
@on_retry(its_party)
def replace_with_held() -> Response:
    venue, held = kiosk().venue, kiosk().held_file
    if held is None or not is_here(venue, held.file):
        raise Malformed("no_file", "Choose a party file first.")
    party = store_party(venue, held.file, overwrite=True)
    _hold(None)
    return answer({"id": party.id}, 201)


@routes.delete("/api/party-files/held")
@allow("host")
def put_held_away() -> Response:
    _hold(None)
    return done()


def _hold(file: HeldFile | None) -> None:
    kiosk().held_file = file
    kiosk().venue.publisher.publish(News())
