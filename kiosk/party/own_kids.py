"""The kids whom a phone's key stands for."""

from msgspec.structs import replace

from kiosk.games.people import Face, KidId
from kiosk.names import first_words
from kiosk.party.party import Party
from kiosk.party.rows import Key


def own_kids(party: Party, key: Key) -> dict[KidId, Face]:
    kids = key.kids
    if key.role == "pass":
        kids = tuple(kid.id for kid in party.kids if kid.family == key.seat)
    elif key.role == "kid" and key.seat:
        kids = (key.seat,)
    return {kid: face_for(party, key, kid) for kid in kids}


def face_for(party: Party, key: Key, kid: KidId) -> Face:
    """Whoever typed a name at the join sign may be a stranger, and learns no more of it."""
    face = party.faces[kid]
    if key.role != "follower":
        return face
    return replace(face, name=first_words(face.name, key.words_typed.get(kid, 1)))
