"""The app factory: the only place that wires the parts together."""

from collections.abc import Sequence

from flask import Flask
from werkzeug.exceptions import HTTPException

from kiosk import paper
from kiosk.crew.dealer import Dealer
from kiosk.network.addresses import Reach
from kiosk.party.venue import Venue
from kiosk.refusals import Refusal
from kiosk.screens import board, championship, characters, crew, demo, door, help, show, table
from kiosk.screens.host import (
    announce,
    birthday,
    desk,
    devices,
    guests,
    laptop,
    lineup,
    lists,
    parties,
    play,
    results,
    settings,
    week,
)
from kiosk.screens.side_games import lobby, players
from kiosk.web import api
from kiosk.web.http import pages
from kiosk.web.http.bodies import LARGEST_BODY_BYTES
from kiosk.web.http.errors import refuse, refuse_http
from kiosk.web.http.guards import add_headers, check_request
from kiosk.web.http.retries import count_each_request_once
from kiosk.web.kiosk import Kiosk
from kiosk.web.live.audience import Audience
from kiosk.web.live.sockets import Sockets, Switchboard
from kiosk.web.render.assets import Assets
from kiosk.web.render.routes import Routes
from kiosk.web.render.templating import make_templates
from kiosk.web.screens import Screens, ScreenSet
from mobile import family, join, kid, mage

# The host's menu lists their pages in this order.
SCREEN_SETS = [
    desk.SCREENS,
    guests.SCREENS,
    lists.SCREENS,
    birthday.SCREENS,
    lineup.SCREENS,
    devices.SCREENS,
    play.SCREENS,
    laptop.SCREENS,
    results.SCREENS,
    announce.SCREENS,
    week.SCREENS,
    championship.SCREENS,
    paper.SCREENS,
    lobby.SCREENS,
    *players.SCREEN_SETS,
    settings.SCREENS,
    parties.SCREENS,
    help.SCREENS,
    crew.SCREENS,
    door.SCREENS,
    characters.SCREENS,
    table.SCREENS,
    show.SCREENS,
    board.SCREENS,
    demo.SCREENS,
    kid.SCREENS,
    family.SCREENS,
    mage.SCREENS,
    join.SCREENS,
]


def create_app(
    venue: Venue,
    reach: Reach,
    ports: Sockets | None = None,
    screen_sets: Sequence[ScreenSet] = SCREEN_SETS,
) -> Flask:
    """With `ports` in the place of Socket.IO, every page is on the one device that runs this."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY_BYTES
    app.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    sockets = ports or _room_sockets(app, reach)
    assets = Assets()
    audience = Audience(sockets.disconnect)
    screens = app.extensions["screens"] = Screens(screen_sets)
    kiosk = app.extensions["kiosk"] = Kiosk(
        venue=venue,
        reach=reach,
        templates=make_templates(
            (each.package for each in screen_sets), assets, Routes(app.url_map)
        ),
        assets=assets,
        connections=audience,
        menu=[item for each in screen_sets for item in each.menu],
        titles={kind: title for each in screen_sets for kind, title in each.titles.items()},
        one_device=ports is not None,
    )
    venue.publisher.listeners.append(audience.hear)
    app.extensions["dealer"] = Dealer(venue, audience.is_attended)
    Switchboard(sockets, kiosk, screens, audience)

    for routes in (pages.routes, *api.ROUTES):
        app.register_blueprint(routes)
    for screen_set in screen_sets:
        for routes in screen_set.routes:
            app.register_blueprint(routes)
    count_each_request_once(app)
    app.before_request(check_request)
    app.after_request(add_headers)
    app.register_error_handler(Refusal, refuse)
    app.register_error_handler(HTTPException, refuse_http)
    return app


def _room_sockets(app: Flask, reach: Reach) -> Sockets:
    from kiosk.network.sockets import RoomSockets  # a browser has no gevent

    return RoomSockets(app, reach.public_url)
