"""Who is which character. No two kids share one while any of the four casts has one left."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from kiosk.games.characters import THEMES, Theme, in_turn
from kiosk.games.people import KidId
from kiosk.party.draft import Draft
from kiosk.party.party import Party
from kiosk.party.rows import Guest
from kiosk.refusals import Illegal, Malformed


def known_theme(name: str) -> Theme:
    for theme in THEMES:
        if theme == name:
            return theme
    raise Malformed(
        "unknown_theme",
        "There is no theme “%(name)s”. Choose one of: %(choices)s.",
        name=name[:40],
        choices=", ".join(THEMES),
    )


def least_used(theme: Theme, guests: Iterable[Guest]) -> Iterator[str]:
    """A character for each newcomer in turn."""
    characters, used = in_turn(theme), Counter(guest.character for guest in guests)
    while True:
        character = min(characters, key=used.__getitem__)
        used[character] += 1
        yield character


def dealt_in(party: Party) -> set[KidId]:
    """The kids who keep their character, since a table has begun to call them by it."""
    begun = (game for game in party.games.values() if game.begun_at)
    return {kid for game in begun if not party.areas[game.area_id].side_table for kid in game.kids}


def set_theme(party: Party, draft: Draft, theme: Theme) -> None:
    """Recasts every kid who has neither picked a character nor been dealt in."""
    if theme == draft.party.theme:
        return
    draft.party = replace(draft.party, theme=theme)
    kids = _kids(party, draft)
    keeping = dealt_in(party) | {kid.id for kid in kids if kid.picked}
    characters = least_used(theme, (kid for kid in kids if kid.id in keeping))
    for kid in kids:
        if kid.id not in keeping:
            _recast(draft, kid, next(characters), picked=False)


def hand_on(party: Party, draft: Draft, leaver: Guest) -> None:
    """Beyond 52 kids, some share a character. The newest of them gets the one that is freed."""
    kids = [kid for kid in _kids(party, draft) if kid.id != leaver.id]
    used = Counter(kid.character for kid in kids)
    doubles = [kid for kid in kids if used[kid.character] > 1 and not kid.picked]
    if leaver.kind == "kid" and doubles and not used[leaver.character]:
        dealt = dealt_in(party)
        if heir := next((kid for kid in reversed(doubles) if kid.id not in dealt), None):
            _recast(draft, heir, leaver.character, picked=False)


def choices(
    party: Party, kid: Guest, *, at_the_door: bool, draft: Draft | None = None
) -> dict[str, Guest | None]:
    """Each character that this kid may have, and who would swap it for theirs.

    A kid who has arrived may know their character already, so no family's phone takes it away.
    """
    if kid.id in (dealt := dealt_in(party)):
        return {}
    others = [other for other in _kids(party, draft) if other.id != kid.id]
    taken = {other.character for other in others}
    offered: dict[str, Guest | None] = {
        other.character: other
        for other in others
        if not other.picked
        and other.id not in dealt
        and (at_the_door or other.presence == "expected")
    }
    offered[kid.character] = None
    return {
        character: offered.get(character)
        for character in in_turn(party.row.theme)
        if character in offered or character not in taken
    }


def pick(party: Party, draft: Draft, kid: Guest, character: str, *, at_the_door: bool) -> Guest:
    if character not in (known := in_turn(party.row.theme)):
        raise Malformed(
            "unknown_character",
            "There is no character “%(name)s”. Choose one of: %(choices)s.",
            name=character[:40],
            choices=", ".join(known),
        )
    offered = choices(party, party.kid(kid.id), at_the_door=at_the_door, draft=draft)
    if not offered and character == kid.character:
        return kid
    if not offered:
        raise Illegal("dealt_in", "The cards have been dealt, so the character stays.")
    if character not in offered:
        raise Illegal("character_taken", "Another kid has that character. Pick another one.")
    if holder := offered[character]:
        _recast(draft, holder, kid.character, picked=False)
    return _recast(draft, kid, character, picked=True)


def _kids(party: Party, draft: Draft | None) -> list[Guest]:
    guests = draft.applied_to(party.guests, Guest) if draft else party.guests
    return [guest for guest in guests.values() if guest.kind == "kid"]


def _recast(draft: Draft, kid: Guest, character: str, *, picked: bool) -> Guest:
    # A character is in the views, as a name is, so their versions must grow.
    draft.party = replace(draft.party, renames=draft.party.renames + 1)
    return draft.put(replace(kid, character=character, picked=picked))
