"""Behind a proxy, believes its word on each device's address, and on whether it used https."""

import re
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from kiosk.network.addresses import Address, read_address
from kiosk.network.problems import CannotStart

# Some proxies add the device's port, as in `203.0.113.9:4711` or `[2001:db8::9]:4711`.
PORT_OR_BRACKET = re.compile(r"(\.\d+):\d+$|\](?::\d+)?|\[")


def read_proxy(text: str) -> Address:
    with suppress(ValueError):
        if not (address := read_address(text.strip("[]"))).is_unspecified:
            return address
    raise CannotStart(
        f"“{text}” will not do for --trusted-proxy, "
        "so give the numeric address that the proxy connects from, like 127.0.0.1."
    )


def behind(proxy: Address, app: WSGIApplication, *, has_https: bool) -> WSGIApplication:
    """`has_https` is true of the public address, and counts if the proxy names no scheme."""
    believing = ProxyFix(app, x_for=1, x_proto=1)

    def serve(environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        if read_address(environ["REMOTE_ADDR"]) != proxy:
            return app(environ, respond)
        if forwarded := environ.get("HTTP_X_FORWARDED_FOR"):
            environ["HTTP_X_FORWARDED_FOR"] = PORT_OR_BRACKET.sub(r"\1", forwarded)
        if has_https:
            environ.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return believing(environ, respond)

    return serve
