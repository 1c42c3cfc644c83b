"""A camp, as its leader sets it up and plays it through the API."""

from tests.rig.api import MANAS
from tests.rig.moments import close_round

CABINS = ("Ants", "Bees", "Crows", "Ducks", "Eels", "Flies")


def camp(api, sizes, presence="expected", **details):
    """A party with a cabin of each size. The kids' ages run from 6 to 12."""
    party = api.party(0)
    for cabin, size in zip(CABINS, sizes, strict=False):
        for number in range(size):
            kid = {"group": cabin, "age": 6 + len(party.kids) % 7, **details}
            new = {"name": f"{cabin[:-1]} {number + 1}", "presence": presence, "details": kid}
            party.kids.append(api.ok("POST", f"{party.path}/kids", new))
    return party


def crowd(api, kids):
    return api.party([f"Kid {number}" for number in range(kids)])


def plans(host, areas=(), **wishes):
    """Changes the plan and draws by it. Returns the games that wait."""
    for method, route, sent in (("PATCH", "plan", wishes), ("POST", "plan/draw", {"areas": areas})):
        response = host.asks(method, route, **sent)
        assert response.ok, response.text
    return running(host)


def running(host):
    return [game for game in host.games() if not host.party.games[game.id].over]


def present(host, game):
    """At each table."""
    return [len(table.present) for table in host.party.game(game.id).state.tables.values()]


def teams_in(host, game):
    return host.party.games[game.id].teams


def finish(game, *winners):
    """Ends the game after one round, with these factions ahead."""
    view = game.do("deal")
    for faction in winners:
        for kid, entry in view["kids"].items():
            if entry["faction"] == faction and entry["card"]:
                game.do("set_cones", table=faction, kid=kid, cones=MANAS[:1])
    for faction in {entry["faction"] for entry in view["kids"].values() if entry["card"]}:
        close_round(game, faction)
    view = game.do("end_game")
    assert not winners or set(view["winners"]) == set(winners)


def standings(party):
    teams = party.api.ok("GET", f"{party.path}/standings")["teams"]
    return [(team["place"], team["name"], team["played"], team["points"]) for team in teams]
