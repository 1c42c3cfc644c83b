"""Reads a host's order for a new game, and seats its kids."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct

from kiosk.games.mana.cards import FACTIONS, Faction
from kiosk.games.mana.deal import more_cones
from kiosk.games.mana.events import GameSetUp, Seat
from kiosk.games.mana.lottery import draw_factions
from kiosk.games.mana.settings import ManaSettings, read_settings
from kiosk.games.mana.sizes import FEWEST_IN_GAME, MOST_IN_GAME, possible_factions, usual_factions
from kiosk.games.mana.table import FEWEST_KIDS, MOST_KIDS
from kiosk.games.people import Candidate, KidId
from kiosk.games.reading import read
from kiosk.refusals import Illegal, Malformed, Missing

Candidates = Mapping[KidId, Candidate]


class SentSettings(Struct, frozen=True):
    settings: dict[str, object] | None = None


class Order(Struct, frozen=True):
    factions: dict[str, list[KidId]] | int | None = None
    kids: list[KidId] | None = None  # limits a random draw


def set_up(
    game_id: str, sent: Mapping[str, object], candidates: Candidates, rng: Random
) -> GameSetUp:
    order = read(dict(sent), Order)
    settings = sent.get("settings")
    if not isinstance(settings, ManaSettings):  # the kiosk's own orders hold them typed
        settings = read_settings(read(dict(sent), SentSettings).settings or {})
    if isinstance(order.factions, dict):
        factions = _named(order.factions, candidates)
    else:
        pool = list(candidates.values()) if order.kids is None else _look_up(order.kids, candidates)
        free = [kid for kid in pool if kid.presence == "here" and not kid.busy]
        factions = draw_factions(free, faction_count(len(free), order.factions), rng)

    def seat(kid: KidId) -> Seat:
        return Seat(kid, candidates[kid].presence, more_cones((), settings.starting_cones, rng))

    seats = {faction: tuple(map(seat, kids)) for faction, kids in factions.items()}
    return GameSetUp(game_id, settings, seats)


def faction_count(kids: int, asked: int | None) -> int:
    """How many factions to draw. Refuses a number that these kids cannot fill or fit in."""
    if asked is not None and asked not in FACTIONS:
        raise Malformed("bad_factions", "A game has 2 or 4 factions.")
    if kids < FEWEST_IN_GAME:
        raise Illegal(
            "too_few_kids",
            "A game needs at least %(fewest)s kids. Free to play now: %(kids)s. "
            "Check more kids in, or end the game that they are in.",
            fewest=FEWEST_IN_GAME,
            kids=kids,
        )
    if kids > MOST_IN_GAME:
        raise Illegal(
            "too_many_kids",
            "A game takes %(most)s kids at most, and there are %(kids)s. "
            "Split them into several games.",
            most=MOST_IN_GAME,
            kids=kids,
        )
    usual = usual_factions(kids)
    if asked is not None and asked not in possible_factions(kids):
        raise Illegal(
            "too_few_kids" if asked > usual else "too_many_kids",
            "%(kids)s kids cannot play in %(asked)s factions. Choose %(usual)s factions.",
            kids=kids,
            asked=asked,
            usual=usual,
        )
    return asked or usual


def _named(named: Mapping[str, list[KidId]], candidates: Candidates) -> dict[Faction, list[KidId]]:
    suits = FACTIONS.get(len(named))
    if suits is None or set(suits) != set(named):
        raise Malformed(
            "bad_factions",
            "The factions must be either %(two)s, or %(four)s.",
            two=" + ".join(FACTIONS[2]),
            four=" + ".join(FACTIONS[4]),
        )
    kids = _look_up([kid for suit in suits for kid in named[suit]], candidates)
    for members in named.values():
        _check_size(len(members))
    if any(kid.busy for kid in kids):
        raise Illegal(
            "kid_busy", "One of these kids is in another game. Leave them out, or end that game."
        )
    if any(kid.presence == "gone" for kid in kids):
        raise Illegal(
            "kid_gone", "One of these kids has gone home. Leave them out, or check them in again."
        )
    return {suit: named[suit] for suit in suits}


def _check_size(size: int) -> None:
    if size < FEWEST_KIDS:
        raise Malformed(
            "too_few_kids",
            "A faction needs at least %(fewest)s kids. Move kids into it, or add more.",
            fewest=FEWEST_KIDS,
        )
    if size > MOST_KIDS:
        raise Malformed(
            "too_many_kids",
            "A faction takes %(most)s kids at most, one for each card. "
            "Move some to another faction, or play several games.",
            most=MOST_KIDS,
        )


def _look_up(kids: Sequence[KidId], candidates: Candidates) -> list[Candidate]:
    if any(kid not in candidates for kid in kids):
        raise Missing("no_such_kid", "One of these kids is not on the guest list.")
    if len(set(kids)) < len(kids):
        raise Malformed("kid_twice", "A kid is named twice. Each kid plays in one faction.")
    return [candidates[kid] for kid in kids]
