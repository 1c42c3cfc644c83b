"""Stands in the place of a page that takes the host's PIN, and leads on to it."""

from flask import request

from kiosk.party.keys.pin import FORGOTTEN_MINUTES
from kiosk.web.frame import render_page
from kiosk.web.http.pages import this_visit
from kiosk.web.render.language import gettext, speaking
from kiosk.web.render.parts import Screen, part
from kiosk.web.render.times import local_time


def pin_page() -> str:
    visit = this_visit()
    pin = visit.kiosk.pin
    lapses_at = pin.kept.lapses_at
    with speaking(visit.language):
        page = part(
            "pin.html",
            is_chosen=bool(pin.kept.digest),
            onward=request.script_root + request.full_path.removesuffix("?"),
            way_back=pin.ways_back.get(visit.hosts_device),
            has_code=pin.one_time_code is not None,
            minutes=FORGOTTEN_MINUTES,
            lapses_at=lapses_at and local_time(visit.party, lapses_at + 59),  # rounded up
        )
        screen = Screen(gettext("The host's PIN"), page, ("devices/pin.css",), live=False)
        return render_page(visit, screen)
