"""One kid at a time, above the characters that they may have."""

from kiosk.party.characters import choices, dealt_in
from kiosk.party.own_kids import own_kids
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.visit import Visit


def characters_page(visit: Visit) -> Screen:
    party, at_the_door = visit.party, visit.key.role in ("host", "door")
    own, dealt = own_kids(party, visit.key), dealt_in(party)
    listed = {kid.id: own.get(kid.id, party.faces[kid.id]) for kid in party.kids}
    faces = {kid: face for kid, face in listed.items() if at_the_door or kid in own}
    picking = [face for kid, face in faces.items() if kid not in dealt]
    kid = faces.get(visit.query.get("kid", "")) or next(iter(picking), None)
    offered = choices(party, party.kid(kid.id), at_the_door=at_the_door) if kid else {}
    from_a_card = "card" in visit.query
    body = part(
        "characters/characters.html",
        party=party.id,
        kid=kid,
        # Whoever comes from one kid's card has a queue to go back to.
        kids=[] if from_a_card else picking,
        back=visit.link("guests" if from_a_card and visit.key.role == "host" else ""),
        from_a_card=from_a_card,
        at_the_door=at_the_door,
        offered={
            character: holder.name if holder and at_the_door else None
            for character, holder in offered.items()
        },
    )
    styles = ("show/one-kid.css", "characters/characters.css")
    return Screen(gettext("Pick a character"), body, styles)
