"""The running product's parts, as a route or a screen finds them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, cast
from urllib.parse import quote, urlencode
from wsgiref.types import WSGIEnvironment

from flask import current_app
from jinja2 import Environment
from werkzeug.http import parse_cookie

from kiosk.background import Lock, new_lock
from kiosk.network.addresses import Reach
from kiosk.party.files.replacing import HeldFile
from kiosk.party.keys.pairing import Pairing
from kiosk.party.keys.pin import Pin
from kiosk.party.news import News
from kiosk.party.rows import Key
from kiosk.party.venue import Venue
from kiosk.refusals import Forbidden, Unknown
from kiosk.web.other_devices import OtherDevices
from kiosk.web.rate_limit import RateLimit
from kiosk.web.render.assets import Assets
from kiosk.web.render.language import gettext
from kiosk.web.render.routes import ROOT

ROLES_WITH_DETAILS = ("host", "door")
SECURE_PATH = "/secure"
DEVICE_COOKIE = "mana-hosts-device"  # it opens nothing, and only tells the PIN what to lock


class NeedsHttps(Forbidden):
    """It came in clear from another device."""


class Connections(Protocol):
    """Who is connected, as far as a screen may ask."""

    def devices(self, key: Key) -> int:
        """How many devices show this key's own page or its station's. A reload counts once."""

    def is_connected(self, key: Key) -> bool:
        """Whether anything, page or program, is watching with this key."""

    def seconds_offline(self, key: Key) -> float | None:
        """Since a station's key lost its last socket. None if it has one, or never had."""

    def has_open(self, key: Key, game_id: str) -> bool:
        """Whether it is watching that side game."""


class MenuItem(NamedTuple):
    """A page of the host's, as their desk offers it."""

    page: str
    icon: str
    label: Callable[[], str]  # in the language being spoken
    is_step: bool = False  # one of the numbered steps, and not under "More"


@dataclass
class Kiosk:
    venue: Venue
    reach: Reach
    templates: Environment
    assets: Assets
    connections: Connections
    menu: Sequence[MenuItem]
    titles: Mapping[str, str]  # by a game's kind, and marked for translation
    one_device: bool = False  # the pocket edition, which no other device can reach
    other_devices: OtherDevices = field(default_factory=OtherDevices)
    pairing: Pairing = field(default_factory=Pairing)
    rate_limit: RateLimit = field(default_factory=RateLimit)
    long_pages_turn: Lock = field(default_factory=new_lock)
    held_file: HeldFile | None = None

    def __post_init__(self) -> None:
        self.pin = Pin(self.venue.storage)
        self.templates.globals["title_of"] = self.title_of
        self.templates.globals["one_device"] = self.one_device

    def title_of(self, kind: str) -> str:
        return gettext(self.titles.get(kind, kind))

    def identify(self, secret: str, request: WSGIEnvironment, cost: int) -> Key:
        """Charges the key for its request, or the address if it has none."""
        try:
            key = self.venue.key(secret)
        except Unknown:
            self.rate_limit.charge(request.get("REMOTE_ADDR", ""))
            raise
        self.rate_limit.charge_key(key, cost)
        if needs_https(key):
            self.require_private(request)
        return key

    def require_private(self, request: WSGIEnvironment) -> None:
        if self.reach.is_private(request):
            return
        if self.reach.url.startswith("https:"):
            raise NeedsHttps(
                "needs_https",
                "This link works only at %(address)s. If that is where you are, the server must "
                "be started with --trusted-proxy, and its proxy must speak https.",
                address=self.reach.url,
            )
        raise NeedsHttps(
            "needs_https",
            "On another device, this link works only at %(address)s",
            address=self.reach.secure_url,
        )

    def hosts_device(self, request: WSGIEnvironment) -> str:
        """A name for the laptop, or for a browser that has shown the host's pages. Else empty."""
        if self.reach.is_laptop(request):
            return "laptop"
        return parse_cookie(request).get(DEVICE_COOKIE, "")[:40]

    def address_changed(self) -> None:
        self.other_devices.start_over()
        self.venue.publisher.publish(News(everyone=True))

    def address_of(self, key: Key, page: str = "") -> str:
        """For a QR code: it works on another device."""
        path = path_of(key, page)
        return self.reach.url + (self.secure_path(path) if needs_https(key) else path)

    def secure_path(self, path: str) -> str:
        """Leads from plain http to `path` on https, by a page that explains the browser's warning.

        A browser never sends what follows the "#", so a key in `path` stays on the device.
        """
        return path if self.reach.secure_url == self.reach.url else f"{SECURE_PATH}#{path}"

    def host_links(self, page: str = "") -> list[str]:
        """For this laptop's own browser, unless it is a server, and then for another device."""
        key = self.venue.host_key
        own, other = self.reach.local_url + path_of(key, page), self.address_of(key, page)
        return [other] if other.startswith("https:") or other == own else [own, other]


def needs_https(key: Key) -> bool:
    """Whether it opens the kids' details, or will as soon as the host agrees."""
    waits_for_door = key.volunteer is not None and key.volunteer.door == "asked"
    return waits_for_door or key.role in ROLES_WITH_DETAILS


def kiosk() -> Kiosk:
    return cast(Kiosk, current_app.extensions["kiosk"])


def path_of(key: Key, page: str = "", **query: str | None) -> str:
    """For a link on one of our pages. A query value of None is left out."""
    path = f"{ROOT}/k/{quote(key.secret, safe='')}/{page}".rstrip("/")
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return f"{path}?{given}" if given else path
