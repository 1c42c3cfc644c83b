"""A picture to take home: a kid's character, name and award. `picture.js` makes the file."""

from msgspec import Struct

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.awards import awards
from kiosk.games.people import KidId
from kiosk.main_game.finished import last_played, players_of
from kiosk.party.own_kids import own_kids
from kiosk.party.party import Party
from kiosk.party.rows import GameRow
from kiosk.screens.show import wording
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.visit import Visit


class Picture(Struct, frozen=True, kw_only=True):
    faction: Faction
    has_trophy: bool  # for winning against other factions. All others get the cake.
    award: str
    proof: str


def picture_page(visit: Visit) -> Screen:
    """A phone has its own kids' pictures, a table its faction's, and the host a whole game's."""
    party, key = visit.party, visit.key
    row = party.games[visit.game.id] if visit.game and key.role in ("host", "table") else None
    if row:
        players = players_of(party, row)
        games = {kid: row for kid, faction in players.items() if key.seat in (None, faction)}
        faces = [party.faces[kid] for kid in games if party.guests[kid].kind == "kid"]
    else:
        own = own_kids(party, key)
        games = {kid: played for kid in own if (played := last_played(party, kid))}
        faces = [own[kid] for kid in games]
    kid = next((face for face in faces if face.id == visit.query.get("kid")), None)
    kid = kid or max(faces, key=lambda face: face.honoured, default=None)
    body = part(
        "show/picture.html",
        kid=kid,
        kids=faces,
        picture=kid and _picture(party, games[kid.id], kid.id),
        party_name=party.row.name,
        back=visit.link("laptop", area=row.area_id) if row and key.role == "host" else visit.link(),
    )
    styles, scripts = ("show/one-kid.css", "show/picture.css"), ("show/picture.js",)
    return Screen(gettext("Picture to take home"), body, styles, scripts, live=False)


def _picture(party: Party, row: GameRow, kid: KidId) -> Picture:
    game = party.game(row.id).state_as(ManaState)
    award = awards(game)[kid]
    return Picture(
        faction=game.players[kid],
        has_trophy=kid in game.winning_kids and not game.settings.dragon,
        award=wording.award_title(award),
        proof=wording.award_proof(award),
    )
