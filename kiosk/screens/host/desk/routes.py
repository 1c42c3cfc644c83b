"""Putting a warning away."""

from flask import Blueprint, Response

from kiosk.party.news import News
from kiosk.web.http.bodies import done
from kiosk.web.http.guards import allow
from kiosk.web.kiosk import kiosk

routes = Blueprint("desk", __name__)


@routes.delete("/api/recovery")
@allow("host")
def put_damage_notice_away() -> Response:
    storage = kiosk().venue.storage
    storage.store.recovery = None
    storage.publisher.publish(News())
    return done()
