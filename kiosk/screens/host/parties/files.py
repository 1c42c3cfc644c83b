"""A whole party, as a file that leaves the laptop or comes to it."""

from flask import Blueprint, Response, request

from kiosk.party.files.checks import PartyFile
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
    if "overwrite" not in request.form and is_here(kiosk().venue, read):
        _hold(read)
    return _store(read, overwrite="overwrite" in request.form)


@routes.post("/api/party-files/held")
@allow("host")
@on_retry(its_party)
def replace_with_held() -> Response:
    if (held := kiosk().held_file) is None:
        raise Malformed("no_file", "Choose a party file first.")
    return _store(held, overwrite=True)


@routes.delete("/api/party-files/held")
@allow("host")
def put_held_away() -> Response:
    _hold(None)
    return done()


def _store(file: PartyFile, *, overwrite: bool) -> Response:
    party = store_party(kiosk().venue, file, overwrite=overwrite)
    _hold(None)
    return answer({"id": party.id}, 201)


def _hold(file: PartyFile | None) -> None:
    kiosk().held_file = file
    kiosk().venue.publisher.publish(News())
