"""A certificate for each kid who played, which names something that they really did."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from kiosk.camp.honours import Honour, honours
from kiosk.games.mana.story.awards import Award, share_out, tally_over
from kiosk.games.people import KidId
from kiosk.paper.order import Order
from kiosk.party.party import Party
from kiosk.party.rows import GameRow, Guest
from kiosk.screens.host.results.outcomes import finished, outcome_of
from kiosk.screens.show import wording
from kiosk.web.render.parts import Part
from kiosk.web.render.table_names import table_names


class Played(NamedTuple):
    award: Award | None = None
    team: str = ""


def certificates(order: Order) -> list[Part]:
    """Printed ahead of the games, there is a plain one for every guest."""
    party, wished = order.party, order.visit.query.get("game") or None
    over = [row for row in finished(party) if row.kind == "mana"] if party else []
    # A game that was ended before any round was over earns no award and no trophy.
    games = [row for row in over if (row.scores or row.round_ends) and wished in (None, row.id)]
    if party is None or not games:
        return [_page(order, kid) for kid in (*order.kids, *[None] * order.unnamed)]
    played, wins = _last_played(party, games, {kid.id for kid in order.kids}), _wins(party, games)
    honoured = honours(party)
    teams = {kid.id: team for team in honoured for kid, _award in team.awards}
    teams |= {kid.id: team for team in honoured if team.is_first for kid in team.kids}
    pages = [
        _page(order, kid, played.get(kid.id), wins.get(kid.id), teams.get(kid.id))
        for kid in order.kids
        if kid.id in played or order.only
    ]
    return pages + [_page(order, None) for _ in range(0 if wished else order.unnamed)]


def _page(
    order: Order,
    kid: Guest | None,
    played: Played | None = None,
    win: tuple[str, str] | None = None,
    honour: Honour | None = None,
) -> Part:
    award, team = played or Played()
    return order.page(
        "certificate",
        kid=kid and order.visit.party.faces[kid.id],
        award=award and (wording.award_title(award), wording.award_proof(award)),
        won_with=win and win[0],
        won_for=win and win[1],
        team=honour.team if honour else team,
        is_first=honour and honour.is_first,
        is_champion=honour and honour.is_champion,
    )


def _last_played(
    party: Party, games: Sequence[GameRow], kids: Collection[KidId]
) -> dict[KidId, Played]:
    """From each kid's latest game. Only one from before scores were stored is replayed."""
    found: dict[KidId, Played] = {}
    for row in reversed(games):
        if not row.scores and any(kid in kids and kid not in found for kid in row.kids):
            found = {p.kid: Played(p.award) for p in outcome_of(party, row).players} | found
        for faction, score in row.scores.items():
            if any(kid not in found for kid in score.cones):
                for kid, award in share_out(list(score.cones), tally_over([score])).items():
                    found.setdefault(kid, Played(award, row.teams.get(faction, "")))
    return found


def _wins(party: Party, games: Sequence[GameRow]) -> dict[KidId, tuple[str, str]]:
    """Each kid who has won one of these games: with which faction, and its team's name if any."""
    wins: dict[KidId, tuple[str, str]] = {}
    for row in games:
        won = [
            (kid, name) for name, score in row.scores.items() if score.won for kid in score.cones
        ]
        if not row.scores:
            won = [(p.kid, str(p.faction)) for p in outcome_of(party, row).players if p.won]
        names = table_names(party, row.id)
        wins |= {kid: (faction, names.team(faction)) for kid, faction in won}
    return wins
