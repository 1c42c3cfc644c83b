"""The host's links, in a file from which `mana link` prints them."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kiosk.web.kiosk import Kiosk

FILE_NAME = "host-link.txt"


class LinkNote:
    """Follows a replaced key and a changed address."""

    def __init__(self, kiosk: "Kiosk") -> None:
        self._kiosk = kiosk
        self._noted: tuple[str, str] | None = None
        self.update()

    def update(self, _news: object = None) -> None:
        kiosk = self._kiosk
        now = kiosk.venue.host_key.secret, kiosk.reach.url
        if now != self._noted:
            file = kiosk.venue.storage.store.folder / FILE_NAME
            with suppress(OSError):  # a full disk is no reason to stop the party
                file.write_text("\n".join(kiosk.host_links()), encoding="utf-8")
                self._noted = now


def noted_links(folder: Path) -> list[str]:
    return (folder / FILE_NAME).read_text(encoding="utf-8").split()
