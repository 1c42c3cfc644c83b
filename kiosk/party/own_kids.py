"""The kids whom a phone's key stands for."""

from msgspec.structs import replace

from kiosk.games.people import Face, KidId
from kiosk.names import first_words
from kiosk.party.party import Party
from kiosk.party.rows import Key


def own_kids(party: Party, key: Key) -> dict[KidId, Face]:
    """Whoever typed a name at the join sign may be a stranger, and learns no more of it."""
    if key.role == "follower":
        faces = (party.faces[kid] for kid in key.kids)
        return {
            face.id: replace(face, name=first_words(face.name, key.words_typed.get(face.id, 1)))
            for face in faces
        }
    if key.role == "pass":
        return {kid.id: party.faces[kid.id] for kid in party.kids if kid.family == key.seat}
    return {key.seat: party.faces[key.seat]} if key.role == "kid" and key.seat else {}
