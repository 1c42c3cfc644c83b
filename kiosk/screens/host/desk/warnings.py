"""What is stuck, or may be. Each warning's wording and way out are in its template."""

from datetime import datetime

from babel.dates import format_datetime

from kiosk.camp.days import date_has_changed
from kiosk.camp.evening_out import moves_to_even_out
from kiosk.care.privacy import has_idle_details
from kiosk.party.areas import left_out, main_rows
from kiosk.party.arrivals import waiting
from kiosk.party.party import Party
from kiosk.party.presence import main_games
from kiosk.party.time_zones import zone_of
from kiosk.web.render.language import language
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit

LONELY_AFTER_SECONDS = 60


def warnings(visit: Visit) -> Part:
    kiosk, party, settings = visit.kiosk, visit.party_if_any, visit.settings
    trouble = kiosk.venue.storage.trouble
    obstacle = kiosk.venue.storage.eraser.obstacle
    arrivals = len(waiting(party)) if party else 0
    seatless = len(left_out(party)) if party else 0
    wants_devices = not (kiosk.one_device or party is None or _is_on_laptop_alone(visit, party))
    is_lonely = kiosk.other_devices.lonely_seconds >= LONELY_AFTER_SECONDS
    most_urgent_first = {
        "unsaved": trouble is not None,
        "unerased": obstacle is not None,
        "paused": settings.paused,
        "doubts": party is not None and any(kid.note_in_doubt for kid in party.kids),
        "idle": party is not None and has_idle_details(party),
        "new_day": party is not None and date_has_changed(party),
        "arrivals": arrivals > 0,
        "seatless": seatless > 0,
        "uneven": party is not None and _was_dealt_unevenly(party),
        "no_network": wants_devices and not kiosk.reach.on_a_network,
        "old_codes": not kiosk.one_device and settings.printed_for not in (None, kiosk.reach.url),
        "lonely": wants_devices and kiosk.reach.on_a_network and is_lonely,
    }
    return part(
        "desk/warnings.html",
        kinds=tuple(kind for kind, holds in most_urgent_first.items() if holds),
        trouble=trouble,
        obstacle=obstacle,
        arrivals=arrivals,
        seatless=seatless,
        party_id=party and party.id,
    )


def damage(visit: Visit) -> Part:
    """It is not folded away like a warning, since the host must check what is lost."""
    recovery = visit.kiosk.venue.storage.store.recovery
    made_at = recovery.backup_made_at if recovery else None
    zone = zone_of(visit.party) if visit.party_if_any else None
    backup = made_at and datetime.fromtimestamp(made_at).astimezone(zone)
    return part(
        "desk/damage.html",
        set_aside_in=recovery and str(recovery.set_aside_in),
        backup=backup and format_datetime(backup, "medium", locale=language()),
    )


def _was_dealt_unevenly(party: Party) -> bool:
    dealt = (game for game in main_games(party) if party.games[game.id].begun_at)
    return any(moves_to_even_out(party, game) for game in dealt)


def _is_on_laptop_alone(visit: Visit, party: Party) -> bool:
    """The host needs no other device or has begun without, and none has ever been here."""
    needs_none = visit.page in ("laptop", "birthday") or party.row.has_one_grown_up
    has_begun = any(game.begun_at for game in main_rows(party))
    return (needs_none or has_begun) and not visit.kiosk.other_devices.last_seen
