"""How guests are shown in a game's views."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from kiosk.games.people import Face, Faces, KidId
from kiosk.names import first_words
from kiosk.party.rows import Guest

FORGOTTEN_NAME = "A guest"


def face_of(guest: Guest) -> Face:
    return Face(guest.id, guest.name or FORGOTTEN_NAME, guest.character, guest.honoured)


class FirstNames(Mapping[KidId, Face]):
    """For a link from the join sign, which a stranger gets by typing a first name."""

    def __init__(self, faces: Faces) -> None:
        self._faces = faces

    def __getitem__(self, kid: KidId) -> Face:
        face = self._faces[kid]
        if " " not in face.name or face.name == FORGOTTEN_NAME:
            return face
        return replace(face, name=first_words(face.name, 1))

    def __iter__(self) -> Iterator[KidId]:
        return iter(self._faces)

    def __len__(self) -> int:
        return len(self._faces)
