"""The host's Network page: the laptop's address, the Wi-Fi's code, and the test at the venue."""

from flask import Blueprint, Response, request
from msgspec import Struct

from kiosk.network.qr import wifi_code
from kiosk.party.news import News
from kiosk.party.rows import PartySettings
from kiosk.refusals import Missing
from kiosk.screens.host.desk.frame import host_screen
from kiosk.web.frame import render_keyless_page
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, needs_no_key, request_language
from kiosk.web.kiosk import kiosk
from kiosk.web.render.language import gettext, speaking
from kiosk.web.render.parts import Screen, part
from kiosk.web.visit import Visit

TEST_PATH = "/hello"

routes = Blueprint("network", __name__)


class AddressChoice(Struct):
    address: str  # "" leaves the choice to the laptop


def network(visit: Visit) -> Screen:
    reach, party, settings = visit.kiosk.reach, visit.party_if_any, visit.settings
    got_through = len(visit.kiosk.other_devices.last_seen)
    ports = ", ".join(str(port) for port in (reach.port, reach.tls_port) if port)
    page = part(
        "devices/network.html",
        part(
            "devices/venue_test.html",
            address=reach.url + TEST_PATH,
            on_a_network=reach.on_a_network,
            got_through=got_through,
        ),
        part("devices/causes.html", ports=ports, is_needed=not got_through),
        part(
            "devices/wifi.html",
            party_id=party and party.id,
            wifi_name=settings.wifi_name,
            wifi_password=settings.wifi_password,
            wifi=wifi_text(settings),
        ),
        part(
            "devices/address.html",
            url=reach.url,
            is_fixed=reach.public_url is not None,
            choices=tuple(reach.choices),
            chosen=reach.chosen,
            chosen_is_away=reach.chosen not in (None, reach.address),
        ),
    )
    styles = ("devices/devices.css", "devices/network.css")
    return host_screen(visit, "network", gettext("Network"), page, styles=styles)


def wifi_text(settings: PartySettings) -> str | None:
    return wifi_code(settings.wifi_name, settings.wifi_password) if settings.wifi_name else None


@routes.put("/api/address")
@allow("host")
def choose_address() -> Response:
    reach, address = kiosk().reach, body(AddressChoice).address
    if address and all(choice.address != address for choice in reach.choices):
        raise Missing("no_such_address", "This laptop does not have that address now.")
    kiosk().venue.storage.remember("address", address)
    reach.chosen = address or None
    kiosk().address_changed()
    return done()


@routes.delete("/api/visitors")
@allow("host")
def start_test_over() -> Response:
    kiosk().other_devices.start_over()
    kiosk().venue.publisher.publish(News())
    return done()


@routes.get(TEST_PATH)
@needs_no_key
def greet() -> str:
    # Behind a proxy every phone seems to be the laptop itself, so this page counts anyone.
    if kiosk().other_devices.note(request.remote_addr or ""):
        kiosk().venue.publisher.publish(News())
    with speaking(request_language()):
        screen = Screen(gettext("It works!"), part("devices/hello.html"), ("devices/welcome.css",))
        return render_keyless_page(kiosk(), screen, here=in_language)


def in_language(lang: str) -> str:
    """Stands in for `here` on a page that has no key."""
    return f"?lang={lang}"
