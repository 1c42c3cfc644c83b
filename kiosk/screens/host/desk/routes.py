"""Putting a warning away, and the host's PIN."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.party.news import News
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, caller, hosts_device, not_yours
from kiosk.web.http.retries import repeatable
from kiosk.web.kiosk import kiosk

routes = Blueprint("desk", __name__)


class Unlocking(Struct):
    pin: str = ""
    new: str = ""


@routes.post("/api/pin")
@allow("host", "door")
@repeatable
def unlock() -> Response:
    typed = body(Unlocking)
    if typed.new and caller().role != "host":
        raise not_yours()
    kiosk().pin.unlock(hosts_device(), typed.pin.strip(), typed.new.strip())
    return done()


@routes.post("/api/pin/forgotten")
@allow("host", "door")
@repeatable
def recover_pin() -> Response:
    if kiosk().one_device:
        kiosk().pin.let_lapse()
    else:
        kiosk().pin.show_one_time_code()
    return done()


@routes.delete("/api/recovery")
@allow("host")
def put_damage_notice_away() -> Response:
    storage = kiosk().venue.storage
    storage.store.recovery = None
    storage.publisher.publish(News())
    return done()
