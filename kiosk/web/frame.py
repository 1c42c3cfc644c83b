"""Puts a screen in the frame that every page shares."""

import zlib

from kiosk.background import on_thread
from kiosk.care.family_calls import unseen_by
from kiosk.party.announcements import showing_to
from kiosk.party.rows import PartySettings
from kiosk.web.kiosk import Kiosk
from kiosk.web.render.language import language, speaking
from kiosk.web.render.parts import Part, Renderer, Screen, part
from kiosk.web.render.times import time_zone_question
from kiosk.web.visit import Visit

UNPAUSED_ROLES = ("host", "door", "join", "crew", "volunteer")
LISTING_ROLES = ("host", "door")
MOST_GUESTS_LISTED_AT_ONCE = 120
PAGE_OF_CODES = "devices"  # each QR code takes 5 ms to draw


def render_page(visit: Visit, screen: Screen) -> str:
    def html() -> str:
        return _page(visit.kiosk, screen, renderer_for(visit).whole(body), settings, visit)

    with speaking(visit.language):
        body, settings = framed(visit, screen, hushed=False), visit.settings
        return on_thread(html) if is_long(visit) or not screen.live else html()


def is_long(visit: Visit) -> bool:
    """Whether the page may list so many guests that a tap must not wait for its rendering."""
    party = visit.party_if_any if visit.key.role in LISTING_ROLES else None
    return party is not None and (
        len(party.guests) > MOST_GUESTS_LISTED_AT_ONCE or visit.page == PAGE_OF_CODES
    )


def render_keyless_page(kiosk: Kiosk, screen: Screen, **context: object) -> str:
    """For a page that anyone may open, in the language being spoken. It is never live."""
    body = Renderer(kiosk.templates, context).whole(screen.body)
    return _page(kiosk, screen, body, PartySettings(), visit=None)


def renderer_for(visit: Visit) -> Renderer:
    context = {"link": visit.link, "here": visit.here, "role": visit.key.role}
    return Renderer(visit.kiosk.templates, context, visit.theme)


def framed(visit: Visit, screen: Screen, *, hushed: bool) -> Part:
    settings, party = visit.settings, visit.party_if_any
    announcement = showing_to(party.row, visit.key.role) if party and screen.live else None
    rings = announcement is not None and visit.key.role == "board"
    stops = settings.paused and screen.live and screen.pauses
    curtain = part(
        "curtain.html",
        paused=stops and visit.key.role not in UNPAUSED_ROLES,
        hushed=hushed or settings.muted or (stops and not rings),
        announcement=announcement,
        rings=rings,
    )
    is_called = party and party.family_calls and screen.live and unseen_by(party, visit.key)
    call = part("family_call.html") if is_called else None
    return part("frame.html", screen.body, curtain, call, time_zone_question(party, visit.key.role))


def frame_hash(visit: Visit, screen: Screen) -> str:
    """Stands for all that lies outside the parts. A page whose hash is old reloads."""
    look = visit.settings.colours, visit.theme, visit.key.job
    outside = visit.kiosk.assets.build, language(), look, screen.styles, screen.scripts
    return f"{zlib.crc32(repr(outside).encode()):x}"


def _colours(settings: PartySettings) -> str:
    return "-".join(f"{mana}_{colour[1:]}" for mana, colour in settings.colours.items())


def _page(
    kiosk: Kiosk, screen: Screen, body: str, settings: PartySettings, visit: Visit | None
) -> str:
    place = None
    if visit:
        place = {"key": visit.key.secret, "page": visit.page, "query": dict(visit.query)}
    return kiosk.templates.get_template("page.html").render(
        screen=screen,
        body=body,
        assets=kiosk.assets.root,
        colours=_colours(settings),
        place=place,
        theme=visit.theme if visit else "animals",
        frame=frame_hash(visit, screen) if visit and screen.live else None,
    )
