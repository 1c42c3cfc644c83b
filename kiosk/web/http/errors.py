"""Turns every refusal into its status and a message in the caller's language."""

from flask import Response, request
from werkzeug.exceptions import HTTPException

from kiosk.refusals import (
    Forbidden,
    Illegal,
    Malformed,
    Missing,
    Refusal,
    TooBig,
    TooFast,
    Unknown,
    Unsaved,
)
from kiosk.web.frame import render_keyless_page
from kiosk.web.http.bodies import answer
from kiosk.web.http.guards import is_page, request_language
from kiosk.web.http.pin_page import pin_page
from kiosk.web.http.secure import secure_page
from kiosk.web.kiosk import NeedsHttps, kiosk
from kiosk.web.pin_guard import NeedsPin
from kiosk.web.render.language import gettext, speaking
from kiosk.web.render.parts import Screen, part

STATUS = {
    Malformed: 400,
    Unknown: 401,
    Forbidden: 403,
    Missing: 404,
    Illegal: 409,
    TooBig: 413,
    TooFast: 429,
    Unsaved: 503,
}


def refusal_body(refusal: Refusal) -> dict[str, dict[str, str]]:
    return {"error": {"code": refusal.code, "message": gettext(refusal.wording, **refusal.values)}}


def refuse(refusal: Refusal, status: int | None = None) -> Response:
    status = status or next(code for kind, code in STATUS.items() if isinstance(refusal, kind))
    with speaking(request_language()):
        body = refusal_body(refusal)
        if request.path.startswith("/api/"):
            return answer(body, status)
        if isinstance(refusal, NeedsPin):
            return Response(pin_page(), 200 if is_page() else status)
        if isinstance(refusal, NeedsHttps) and kiosk().reach.url.startswith("http:"):
            return Response(secure_page(), status)
        if isinstance(refusal, Unknown):
            title = gettext("This link is switched off")
            key = (request.view_args or {}).get("key", "")
            notice = part("switched_off.html", title=title, key=key)
            screen = Screen(title, notice, (), ("switched-off.js",))
        else:
            notice = part("refused.html", message=body["error"]["message"])
            screen = Screen(gettext("Oh no!"), notice)
        try_again = {"Refresh": "3"} if isinstance(refusal, Unsaved) else {}
        return Response(render_keyless_page(kiosk(), screen), status, try_again)


def refuse_http(error: HTTPException) -> Response:
    refusal: Refusal
    match error.code:
        case 404:
            refusal = Missing("no_such_page", "There is no such page.")
        case 413:
            refusal = too_big(request.max_content_length or 0)
        case 500:
            refusal = Refusal("failed", "Something went wrong in Mana-a-Mana. Please try again.")
        case _:
            refusal = Refusal(
                "not_understood", "That was not understood: %(cause)s.", cause=error.name
            )
    return refuse(refusal, error.code)


def too_big(most_bytes: int) -> TooBig:
    return TooBig("too_big", "That is too big. The limit is %(most)s KB.", most=most_bytes // 1000)
