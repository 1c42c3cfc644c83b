"""The plain page that shows the browser's warning, and then passes a link on to https."""

from kiosk.web.frame import render_keyless_page
from kiosk.web.http.guards import is_private, request_language
from kiosk.web.kiosk import kiosk
from kiosk.web.render.language import gettext, speaking
from kiosk.web.render.parts import Screen, part


def secure_page() -> str:
    reach = kiosk().reach
    with speaking(request_language()):
        page = part(
            "secure.html",
            # A browser that needs no https, or whose https is a proxy's, meets no warning.
            origin="" if is_private() else reach.secure_url,
            warns=not is_private() and reach.secure_url != reach.url,
        )
        screen = Screen(
            gettext("One more step"), page, ("devices/secure.css",), ("devices/secure.js",)
        )
        return render_keyless_page(kiosk(), screen)
