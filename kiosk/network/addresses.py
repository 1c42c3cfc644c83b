"""Works out the address at which the party's phones can reach this laptop."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit
from wsgiref.types import WSGIEnvironment

from kiosk.network.adapters import Adapter, Kind, real_adapters
from kiosk.network.problems import CannotStart

__all__ = ["Adapter", "Choice", "Kind", "Reach", "real_adapters"]

Address = IPv4Address | IPv6Address

LOOPBACK = "127.0.0.1"
NOT_IN_THE_ROOM = (Kind.VPN, Kind.VIRTUAL, Kind.LOOPBACK)


@dataclass(frozen=True)
class Choice:
    address: str
    adapter: str
    kind: Kind

    @property
    def in_the_room(self) -> bool:
        # An adapter gives itself a link-local address when no router has answered.
        return self.kind not in NOT_IN_THE_ROOM and not ip_address(self.address).is_link_local


class Reach:
    """How this server is reached. `choices` has the likeliest address first."""

    def __init__(
        self,
        bound_host: str,
        port: int,
        *,
        tls_port: int | None = None,
        public_url: str | None = None,
        chosen: str | None = None,
        adapters: Callable[[], Iterable[Adapter]] = real_adapters,
    ) -> None:
        self.port = port
        self.tls_port = tls_port
        self.public_url = None if public_url is None else read_public_url(public_url)
        # Kept while its adapter is away, so that it counts again when the adapter is back.
        self.chosen = chosen
        self.choices: list[Choice] = []
        self._bound = read_host(bound_host)
        self._adapters = adapters
        self._own: set[str] = set()
        self.refresh()

    @property
    def address(self) -> str:
        if any(choice.address == self.chosen for choice in self.choices):
            return str(self.chosen)
        return self.choices[0].address if self.choices else LOOPBACK

    @property
    def url(self) -> str:
        """For QR codes, with no trailing slash."""
        return self.public_url or self._url_at(self.address)

    @property
    def secure_url(self) -> str:
        """Where another device may use the host's and the door's keys."""
        if self.url.startswith("https:") or self.tls_port is None:
            return self.url
        return f"https://{_bracketed(urlsplit(self.url).hostname or '')}:{self.tls_port}"

    @property
    def local_url(self) -> str:
        """For this laptop's own browser: it holds when the Wi-Fi comes and goes."""
        return self._url_at(LOOPBACK if self._bound.is_unspecified else str(self._bound))

    @property
    def on_a_network(self) -> bool:
        """Whether a phone stands a chance with `url`. The host's own choice is trusted."""
        return self.public_url is not None or any(
            choice.in_the_room or (choice.address == self.chosen and choice.kind != Kind.LOOPBACK)
            for choice in self.choices
        )

    def refresh(self) -> bool:
        """Reads the adapters again, and says whether the choices have changed."""
        found = {a.address: Choice(a.address, a.name, a.kind) for a in self._adapters()}
        self._own = set(found)
        if self._bound.is_unspecified:
            choices = sorted((c for c in found.values() if c.kind != Kind.LOOPBACK), key=_rank)
        else:
            bound = str(self._bound)
            choices = [found.get(bound) or Choice(bound, "", Adapter("", bound).kind)]
        changed = choices != self.choices
        self.choices = choices
        return changed

    def is_other_device(self, remote_addr: str | None) -> bool:
        """False for this laptop's own browser, whichever of its addresses that uses."""
        try:
            remote = read_address(remote_addr or LOOPBACK)
        except ValueError:
            return True
        return not (remote.is_loopback or remote == self._bound or str(remote) in self._own)

    def is_laptop(self, request: WSGIEnvironment) -> bool:
        """False for a proxy on this laptop, which speaks for other devices."""
        is_forwarded = "HTTP_X_FORWARDED_FOR" in request or "HTTP_X_FORWARDED_PROTO" in request
        return not (is_forwarded or self.is_other_device(request.get("REMOTE_ADDR")))

    def is_private(self, request: WSGIEnvironment) -> bool:
        """Whether it is safe from listeners: it came over https, or never left this laptop."""
        if request.get("wsgi.url_scheme") == "https" or self.is_laptop(request):
            return True
        # A proxy on this laptop is believed even if nobody has named it.
        scheme: str = request.get("HTTP_X_FORWARDED_PROTO") or urlsplit(self.url).scheme
        return scheme == "https" and not self.is_other_device(request.get("REMOTE_ADDR"))

    def _url_at(self, address: str) -> str:
        return f"http://{_bracketed(address)}" + ("" if self.port == 80 else f":{self.port}")


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def read_address(text: str) -> Address:
    """A listener on IPv6 sees an IPv4 device as `::ffff:192.168.1.20`."""
    address = ip_address(text)
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def read_host(host: str) -> Address:
    """Takes numbers only, as looking up a name can hang in a room with no internet."""
    try:
        return ip_address({"": "0.0.0.0", "localhost": "127.0.0.1"}.get(host, host.strip("[]")))
    except ValueError:
        raise CannotStart(
            f"“{host}” is not an address like 192.168.1.20, so correct --host or leave it out."
        ) from None


def _rank(choice: Choice) -> tuple[bool, int, bool, str]:
    from_a_home_router = choice.address.startswith("192.168.")
    kind = list(Kind).index(choice.kind)
    return not choice.in_the_room, kind, not from_a_home_router, choice.address


def read_public_url(text: str) -> str:
    """Pages link from the root, so the address can have no path."""
    try:
        url = urlsplit(text.strip())
        sound = (
            url.scheme in ("http", "https")
            and re.fullmatch(r"([\w.-]+|\[[\da-fA-F:.]+\])(:\d+)?", url.netloc)
            and url.port != 0
            and not (url.path.strip("/") or url.query or url.fragment)
        )
    except ValueError:
        sound = False
    if not sound:
        raise CannotStart(
            f"“{text}” will not do for --public-url, so write it like "
            "https://party.example.org, with nothing after the name or port."
        )
    return f"{url.scheme}://{url.netloc.lower()}"
