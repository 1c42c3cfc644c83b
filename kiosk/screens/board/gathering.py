"""Before the first deal: who goes to which table, or else the code to check in with.

Never both, since a name is all that the join sign asks for.
"""

from collections.abc import Sequence
from math import ceil

from kiosk.games.characters import CHARACTERS
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Table
from kiosk.games.people import Face
from kiosk.network.qr import wifi_code
from kiosk.screens.show.podium import in_rows
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit

KIDS_IN_A_ROW = {2: 3, 4: 2.6}  # by the number of tents
MOST_ROWS = {2: 3, 4: 5}
LETTERS_IN_A_ROW = 16.5
LETTERS_UNDER_A_CHARACTER = 5


def gathering(visit: Visit, game: ManaState, moment: str) -> tuple[Part, Part]:
    """The title and the face. The code shows while most kids are still to come, or on request."""
    key = None if visit.kiosk.one_device else visit.party.key("join")
    kids = [kid for kid in visit.party.kids if kid.presence != "gone"]
    is_early = sum(kid.presence == "expected" for kid in kids) > len(kids) / 2
    wishes = {f"code.{moment}": True, f"teams.{moment}": False}
    if key and wishes.get(visit.query.get("face", ""), is_early):
        return banner(gettext("Welcome!")), _welcome(
            visit, game, moment, visit.kiosk.address_of(key)
        )
    tents = (_tent(visit, table, len(game.tables)) for table in game.tables.values())
    teams = part("board/teams.html", *tents, moment=moment, has_code=key is not None)
    is_final = visit.party.games[game.id].final
    return banner(gettext("Here is the final!") if is_final else gettext("Find your table!")), teams


def banner(headline: str, line: str = "", *, waits: bool = False) -> Part:
    """The large title of a board with no play on. One that `waits` comes after the drum roll."""
    return part("board/title.html", headline=headline, line=line, waits=waits)


def _welcome(visit: Visit, game: ManaState, moment: str, join: str) -> Part:
    settings, faces = visit.settings, visit.party.faces
    return part(
        "board/welcome.html",
        moment=moment,
        join=join,
        wifi=settings.wifi_name and wifi_code(settings.wifi_name, settings.wifi_password),
        names=visit.names,
        crowds={name: [faces[kid].look for kid in at.present] for name, at in game.tables.items()},
    )


def _tent(visit: Visit, table: Table, tents: int) -> Part:
    """A kid who is still to come has an empty place, so that nobody moves when they arrive."""
    faces = sorted((visit.party.faces[kid] for kid in table.seated), key=_by_character)
    rows = _staggered(faces, min(MOST_ROWS[tents], ceil(len(faces) / KIDS_IN_A_ROW[tents])))
    return part(
        "board/tent.html",
        called=table.faction,
        faction=table.faction,
        title=visit.names.faction(table.faction),
        rows=[
            (
                _name_size(row),
                [None if table.presence[face.id] == "expected" else face for face in row],
            )
            for row in rows
        ],
    )


def _name_size(row: Sequence[Face]) -> int:
    """In per cent: as large as lets the row's names stand side by side, in one of four tents."""
    widths = (sum(1.6 if letter in "mwMW" else 1 for letter in face.name) for face in row)
    letters = sum(max(width, LETTERS_UNDER_A_CHARACTER) for width in widths)
    return max(50, min(99, int(100 * LETTERS_IN_A_ROW / letters)))


def _by_character(face: Face) -> int:
    return CHARACTERS.index(face.character) if face.character in CHARACTERS else len(CHARACTERS)


def _staggered(places: Sequence[Face], rows: int) -> list[Sequence[Face]]:
    """Long rows and short ones by turns: 3, 2, 3, 2, 3."""
    lengths = sorted(map(len, in_rows(places, rows)))
    rest = list(places)
    staggered: list[Sequence[Face]] = []
    for row in range(rows):
        length = lengths.pop(0 if row % 2 else -1)
        staggered.append(rest[:length])
        del rest[:length]
    return staggered
