"""The join sign: a parent names their kids, checks them in, and gets a link that only watches.

Anyone can scan the sign, so it tells nothing of a guest until their whole first name is typed.
"""

import time
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kiosk.care.failed_attempts import MISS_MINUTES, limit_reached, note_miss
from kiosk.games.people import KidId
from kiosk.names import fold
from kiosk.names.whole_names import first_and_last
from kiosk.party.arrivals import unfollowed, vets_phones, waiting
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import checked_name
from kiosk.party.guests.recognising import NameIndex
from kiosk.party.party import Party
from kiosk.party.presence import main_games, set_presence
from kiosk.party.register import SIGN
from kiosk.party.rows import Arrival, Guest, Key
from kiosk.party.venue import unknown_key
from kiosk.refusals import Malformed, Missing, TooBig, TooFast

MOST_KIDS_PER_LINK = 8
MOST_LINKS_PER_KID = 8
MOST_EMPTY_LINKS = 50
MOST_WAITING = 60
TAKE_BACK_SECONDS = 120


class Claim(Struct, frozen=True):
    """A name as it was typed, and the match that was confirmed. A walk-in has none."""

    name: str
    kid: KidId = ""


def look_up(party: Party, typed: str, address: str) -> list[Guest]:
    typed = checked_name(typed)
    if most := limit_reached(party, address):
        raise TooFast(
            "too_many_misses",
            "Too many names were not found: the limit is %(most)s in %(minutes)s minutes."
            " Wait a little, or ask at the door.",
            most=most,
            minutes=MISS_MINUTES,
        )
    index = NameIndex(party)
    # "Ada Ott" finds a listed Ada. A last name that is kept must be typed whole, or it could be
    # guessed letter by letter.
    matches = index.named(typed) or [kid for kid in index.look_alikes(typed) if _has_one_name(kid)]
    if not matches:
        note_miss(party, address)
    return matches


def follow(party: Party, claims: Sequence[Claim], address: str, link: Key | None = None) -> Key:
    """Adds the kids to a family's `link`, or to a new one.

    A link is never found by its kids' names: a stranger would then share it, and see the siblings.
    """
    if not claims:
        raise Malformed("nobody_named", "Type your child's first name first.")
    _check_family_size(len(claims))
    with party.change() as draft:
        kids = {claim.kid: _confirmed(party, claim, address) for claim in claims if claim.kid}
        walk_ins = [checked_name(claim.name) for claim in claims if not claim.kid]
        key = _link_now(party, link) if link else _new_link(party, draft)
        for arrival in requests_of(party, key):
            if arrival.turned_down:
                draft.drop(arrival)
        pending = [arrival for arrival in requests_of(party, key) if not arrival.turned_down]
        asked = {arrival.kid for arrival in pending}
        new = [kid for kid in kids.values() if kid.id not in asked and kid.id not in key.kids]
        _check_links(party, new)
        held = [kid for kid in kids.values() if kid.id not in asked and _must_wait(party, key, kid)]
        names = {fold(name): name for name in walk_ins}
        for arrival in pending:
            names.pop(fold(arrival.name), None)
        followed = (*key.kids, *(kid.id for kid in new if kid not in held))
        typed = {claim.kid: len(claim.name.split()) for claim in claims if claim.kid}
        key = draft.put(replace(key, kids=followed, words_typed=key.words_typed | typed))
        _check_family_size(len({*key.kids, *kids} - asked) + len(pending) + len(names))
        _queue(party, draft, key, held, list(names.values()))
        for kid in kids.values():
            if kid.presence == "expected" and not _must_wait(party, key, kid):
                set_presence(party, draft, kid, "here", by=SIGN)
    return key


def stop_following(party: Party, link: Key, kid: KidId) -> None:
    """For a kid who is not theirs."""
    with party.change() as draft:
        key = _link_now(party, link)
        asked = [each for each in requests_of(party, key) if each.kid == kid]
        if kid not in key.kids and not asked:
            raise Missing("not_followed", "This link does not follow that kid.")
        for arrival in asked:
            draft.drop(arrival)
        draft.put(unfollowed(key, kid))
        if _is_safe_to_take_back(party, key, kid):
            set_presence(party, draft, party.guest(kid), "expected", by=SIGN)


def withdraw(party: Party, link: Key, arrival_id: str) -> None:
    """Takes back a request, or puts away one that was turned down."""
    with party.change() as draft:
        arrival = party.arrivals.get(arrival_id)
        if arrival is None or arrival.key_id != link.id:
            raise Missing("not_waiting", "Someone has answered that already.")
        draft.drop(arrival)


def family_links(party: Party) -> list[Key]:
    return [key for key in party.keys.values() if key.role == "follower"]


def requests_of(party: Party, key: Key) -> list[Arrival]:
    return [arrival for arrival in party.arrivals.values() if arrival.key_id == key.id]


def _confirmed(party: Party, claim: Claim, address: str) -> Guest:
    matches = look_up(party, claim.name, address)
    for kid in matches:
        if kid.id == claim.kid:
            return kid
    raise Missing("no_match", "%(name)s is not on the list. Type the name again.", name=claim.name)


def _has_one_name(kid: Guest) -> bool:
    return not first_and_last(kid.details.full_name or kid.name)[1]


def _link_now(party: Party, link: Key) -> Key:
    if link.id not in party.keys:
        raise unknown_key()
    return party.keys[link.id]


def _new_link(party: Party, draft: Draft) -> Key:
    in_use = {arrival.key_id for arrival in party.arrivals.values()}
    empty = [key for key in family_links(party) if not key.kids and key.id not in in_use]
    for key in empty[:-MOST_EMPTY_LINKS]:
        draft.drop(key)
    return Key(role="follower")


def _must_wait(party: Party, key: Key, kid: Guest) -> bool:
    if kid.id not in key.let_in and vets_phones(party):
        return True
    if party.settings.safe_pick_up and kid.presence == "expected":
        return True  # only the door takes a kid into care, and gives the pass
    playing = any(game.rules.has_begun(game.state) for game in main_games(party))
    return kid.presence == "gone" or (kid.presence == "expected" and playing)


def _queue(party: Party, draft: Draft, key: Key, kids: list[Guest], walk_ins: list[str]) -> None:
    arrivals = [Arrival(key_id=key.id, kid=kid.id) for kid in kids]
    arrivals += [Arrival(key_id=key.id, name=name) for name in walk_ins]
    if arrivals and len(waiting(party)) + len(arrivals) > MOST_WAITING:
        raise TooFast(
            "too_many_waiting",
            "At most %(most)s kids can wait to be let in. Please ask at the door.",
            most=MOST_WAITING,
        )
    for arrival in arrivals:
        draft.put(arrival)


def _check_family_size(kids: int) -> None:
    if kids > MOST_KIDS_PER_LINK:
        raise TooBig(
            "family_too_big",
            "One phone can follow %(most)s kids at most. Please ask at the door.",
            most=MOST_KIDS_PER_LINK,
        )


def _check_links(party: Party, kids: list[Guest]) -> None:
    for kid in kids:
        if sum(kid.id in key.kids for key in party.keys.values()) >= MOST_LINKS_PER_KID:
            raise TooFast(
                "too_many_links",
                "%(most)s phones follow this kid already. Please ask at the door.",
                most=MOST_LINKS_PER_KID,
            )


def _is_safe_to_take_back(party: Party, key: Key, kid: KidId) -> bool:
    """Only if the sign checked them in just now, and nothing has come to rest on that."""
    last = party.last_marks.get(kid)
    return (
        last is not None
        and (last.marked_by, last.presence, last.day) == ("join", "here", party.row.day)
        and 0 <= time.time() - last.at < TAKE_BACK_SECONDS
        and not party.settings.safe_pick_up
        and [other.id for other in party.keys.values() if kid in other.kids] == [key.id]
        and not any(kid in game.kids for game in party.games.values())
    )
