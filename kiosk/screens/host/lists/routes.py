"""A guest list's way in: read and shown first, and stored only when the host says so."""

from datetime import date

import msgspec
from babel.dates import format_skeleton
from flask import Blueprint, Response, request
from msgspec import Struct

from kiosk.main_game.lineup import seats_following_teams
from kiosk.party.importing import Corrected, FurtherList, add_list, start_with_list
from kiosk.party.rows import PartySettings
from kiosk.refusals import Malformed, TooBig
from kiosk.roster import problems
from kiosk.roster.choices import Choices
from kiosk.roster.files.opening import open_list
from kiosk.roster.limits import MOST_BYTES, check_bytes
from kiosk.screens.host.lists.preview import Importing
from kiosk.screens.host.lists.said import said
from kiosk.web.http.bodies import LARGEST_BODY_BYTES, answer, body
from kiosk.web.http.fragments import fragment
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.http.retries import its_party, on_retry, repeatable
from kiosk.web.kiosk import kiosk
from kiosk.web.render.language import gettext, known_language, language, speaking
from kiosk.web.render.parts import part

# What is stored of a list is no more than the list, but JSON spells it out.
LARGEST_CORRECTED_BYTES = 2 * MOST_BYTES

routes = Blueprint("guest_lists", __name__, url_prefix="/api")


class Naming(Struct, kw_only=True):
    name: str = ""
    language: str = "en"


class FirstList(Corrected, kw_only=True):
    party: Naming


class NoList(Struct):
    party: Naming


@routes.post("/guest-lists/preview")
@allow("host")
def show_preview() -> Response:
    """The body is a line of JSON with the host's choices, and then the list itself.

    It is no form, since a form's files would be spooled to disk.
    """
    party = callers_party(request.args["party"]) if request.args.get("party") else None
    try:
        choices, source = _sent_list()
        importing = Importing(party, open_list(source, choices.spelling), choices)
        return fragment(lambda _visit: importing.draw(), party.id if party else None, is_long=True)
    except problems.Unreadable as problem:
        if problem.code == "party_file":
            cause = problem
            return fragment(lambda _visit: part("lists/party_file.html", cause=said(cause)))
        kind = TooBig if isinstance(problem, problems.TooBig) else Malformed
        raise kind(problem.code, problem.wording, **problem.values) from None


@routes.post("/guest-lists")
@allow("host")
@on_retry(its_party)
def store_first_list() -> Response:
    request.max_content_length = LARGEST_CORRECTED_BYTES
    new = body(FirstList)
    party = start_with_list(kiosk().venue, new, *_named(new.party))
    return answer({"id": party.id}, 201)


@routes.post("/guest-lists/none")
@allow("host")
@on_retry(its_party)
def start_without_list() -> Response:
    name, settings = _named(body(NoList).party)
    return answer({"id": kiosk().venue.start_party(name, settings=settings).id}, 201)


@routes.post("/parties/<party_id>/guest-lists")
@allow("host")
@repeatable
def store_further_list(party_id: str) -> Response:
    request.max_content_length = LARGEST_CORRECTED_BYTES
    more = body(FurtherList)
    party = callers_party(party_id)
    with seats_following_teams(party):
        add_list(party, more)
    return answer({"id": party_id})


def usual_name() -> str:
    day = format_skeleton("MMMMd", date.today(), locale=language())
    return gettext("Party on %(date)s", date=day)


def _named(naming: Naming) -> tuple[str, PartySettings]:
    with speaking(known_language(naming.language)):
        return naming.name.strip() or usual_name(), PartySettings(language=naming.language)


def _sent_list() -> tuple[Choices, bytes | str]:
    check_bytes((request.content_length or 0) - LARGEST_BODY_BYTES)
    request.max_content_length = LARGEST_BODY_BYTES + MOST_BYTES + 1
    line, _, content = request.get_data().partition(b"\n")
    try:
        choices = msgspec.json.decode(line, type=Choices)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Malformed("not_json", "That was not understood: it is not JSON.") from None
    check_bytes(len(content))
    return choices, content if "file" in request.args else content.decode(errors="replace")
