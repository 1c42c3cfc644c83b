"""Who may use which route. A route that does not say is open to nobody."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast, get_args

from flask import Response, current_app, g, request

from kiosk.party.news import News
from kiosk.party.party import Party
from kiosk.party.rows import Key, Role
from kiosk.refusals import Forbidden, Refusal
from kiosk.web.http.device_language import browsers_language
from kiosk.web.kiosk import kiosk
from kiosk.web.pin_guard import require_pin
from kiosk.web.rate_limit import PAGE_COST
from kiosk.web.render.language import LANGUAGES, known_language
from kiosk.web.visit import Visit

EVERY_ROLE: tuple[Role, ...] = get_args(Role)
POLICY = (
    # Safari 12 does not count a WebSocket to the page's own host as 'self'.
    "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; base-uri 'none'; "
    "img-src 'self' blob:; media-src 'self' blob:; "
    "object-src 'none'; form-action 'self'; frame-ancestors 'self'"
)

F = TypeVar("F", bound=Callable[..., Any])


def allow(*roles: Role) -> Callable[[F], F]:
    """The key comes as a bearer token, or in the path as `<key>`, and never from a cookie.

    So a page elsewhere cannot borrow it. With `<party_id>` in the path, it must be that party's.
    """

    def mark(route: F) -> F:
        vars(route)["roles"] = frozenset(roles)
        return route

    return mark


def needs_no_key(route: F) -> F:
    vars(route)["needs_no_key"] = True
    return route


def caller() -> Key:
    return cast(Key, g.key)


def callers_party(party_id: str | None = None) -> Party:
    return kiosk().venue.party(party_id or caller().party_id)


def hosts_device() -> str:
    return kiosk().hosts_device(request.environ)


def is_private() -> bool:
    """Whether this request came over https, or from the laptop itself."""
    return kiosk().reach.is_private(request.environ)


def require_private() -> None:
    """For a route whose answer holds a key of the door's."""
    kiosk().require_private(request.environ)


def check_request() -> None:
    address = request.remote_addr or ""
    if kiosk().reach.is_other_device(address) and kiosk().other_devices.note(address):
        kiosk().venue.publisher.publish(News())
    route = vars(current_app.view_functions[request.endpoint]) if request.endpoint else None
    if route is None or route.get("needs_no_key"):
        kiosk().rate_limit.charge(address)
        return
    arguments = request.view_args or {}
    secret, cost = (arguments["key"], PAGE_COST) if "key" in arguments else (_bearer(), 1)
    g.key = key = kiosk().identify(secret, request.environ, cost)
    if key.role not in route.get("roles", ()):
        raise not_yours()
    party_id = arguments.get("party_id")
    if party_id and key.role != "host" and key.party_id != callers_party(party_id).id:
        raise not_yours()
    if "key" in arguments and not is_page():  # a download
        require_pin(Visit(kiosk(), key, hosts_device=hosts_device()))
    if wish := request.args.get("lang"):
        known_language(wish)


def is_page() -> bool:
    return request.endpoint == "pages.page"


def not_yours() -> Forbidden:
    return Forbidden("not_allowed", "This link may not do that. Ask the host.")


def request_language() -> str:
    """The device's choice, else its party's. Without a party, the browser's."""
    if (wish := request.args.get("lang")) in LANGUAGES:
        return str(wish)
    party_id = g.key.party_id if "key" in g else None
    with suppress(Refusal):
        if party_id := party_id or (request.view_args or {}).get("party_id"):
            return kiosk().venue.party(party_id).settings.language
    return browsers_language() or "en"


def add_headers(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype == "text/html":
        response.headers["Content-Security-Policy"] = POLICY.format(host=request.host)
    return response


def _bearer() -> str:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""
