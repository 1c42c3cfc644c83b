"""The party's name, theme, language, paper colours and sound."""

from functools import lru_cache

from kiosk.games.characters import CASTS
from kiosk.party.colours import PRESETS, LookAlike, look_alikes
from kiosk.screens.host.desk.frame import not_yet, step_screen
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.visit import Visit


def settings_page(visit: Visit) -> Screen:
    party, title = visit.party_if_any, gettext("Settings")
    if party is None:
        return not_yet(visit, "settings", title)
    colours = party.settings.colours
    content = part(
        "settings/settings.html",
        part(
            "settings/colours.html",
            party=party.id,
            colours=colours,
            presets=PRESETS,
            look_alikes=_look_alikes(tuple(colours.items())),
        ),
        party=party.id,
        name=party.row.name,
        casts=CASTS,
        spoken=party.settings.language,
        muted=party.settings.muted,
        challenges=party.settings.challenges,
        has_own_language="lang" in visit.query,
    )
    return step_screen(visit, "settings", title, content, "settings/settings.css")


@lru_cache(maxsize=8)
def _look_alikes(colours: tuple[tuple[str, str], ...]) -> tuple[LookAlike, ...]:
    """Too slow to work out again at every redraw."""
    return tuple(look_alikes(dict(colours)))
