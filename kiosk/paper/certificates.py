"""A certificate for each kid who played, which names something that they really did."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.camp.honours import Honour, honours
from kiosk.games.mana.story.awards import Award, share_out, tally_over
from kiosk.games.people import KidId
from kiosk.paper.order import Order
from kiosk.party.rows import GameRow, Guest
from kiosk.screens.show import wording
from kiosk.web.render.parts import Part


class Played(NamedTuple):
    award: Award | None = None
    team: str = ""
    won_with: str | None = None  # the faction of their latest win, in whichever game
    won_for: str = ""  # its team, if it had one


def certificates(order: Order) -> list[Part]:
    """Printed ahead of the games, there is a plain one for every guest."""
    party, wished = order.party, order.visit.query.get("game") or None
    rows = party.games.values() if party else ()
    games = [row for row in rows if row.scores and wished in (None, row.id)]
    if party is None or not games:
        return [_page(order, kid) for kid in (*order.kids, *[None] * order.unnamed)]
    played, honoured = _last_played(games), honours(party)
    teams = {kid.id: team for team in honoured for kid, _award in team.awards}
    teams |= {kid.id: team for team in honoured if team.is_first for kid in team.kids}
    pages = [
        _page(order, kid, played.get(kid.id), teams.get(kid.id))
        for kid in order.kids
        if kid.id in played or order.only
    ]
    return pages + [_page(order, None) for _ in range(0 if wished else order.unnamed)]


def _page(
    order: Order, kid: Guest | None, played: Played | None = None, honour: Honour | None = None
) -> Part:
    award, team, won_with, won_for = played or Played()
    return order.page(
        "certificate",
        kid=kid and order.visit.party.faces[kid.id],
        award=award and (wording.award_title(award), wording.award_proof(award)),
        won_with=won_with,
        won_for=won_for,
        team=honour.team if honour else team,
        is_first=honour and honour.is_first,
        is_champion=honour and honour.is_champion,
    )


def _last_played(games: Sequence[GameRow]) -> dict[KidId, Played]:
    """The award and the team are those of each kid's latest game."""
    tables = [(f, row.teams.get(f, ""), score) for row in games for f, score in row.scores.items()]
    wins = {kid: (f, team) for f, team, score in tables if score.won for kid in score.cones}
    found: dict[KidId, Played] = {}
    for _faction, team, score in reversed(tables):
        if any(kid not in found for kid in score.cones):
            for kid, award in share_out(list(score.cones), tally_over([score])).items():
                found.setdefault(kid, Played(award, team, *wins.get(kid, (None, ""))))
    return found
