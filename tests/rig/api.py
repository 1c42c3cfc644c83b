"""The API, as an outside program uses it."""

import itertools

HOST_KEY = "the-hosts-own-key"
MANAS = ("fire", "sun", "leaf", "water", "moon")
NAMES = [
    name
    for thirteen in (
        "Ada Ben Chloé Dario Emil Fatima Giulia Hugo Inés Jonas Kofi Łucja Mia",
        "Noor Omar Paola Quinn Rémi Sofia Theo Uma Vito Wanda Ximena Yusuf Zoë",
        "Anouk Björn Carla Deniz Elif Finn Greta Hana Ivo Jade Kenji Leo Maya",
        "Nils Olga Pia Rafa Sami Tara Ugo Vera Wim Xavi Yara Zeno Åsa",
    )
    for name in thirteen.split()
]

_ids = itertools.count()


def with_id(move):
    return {"id": f"tap-{next(_ids)}", **move}


class Api:
    def __init__(self, request):
        self._request = request

    def call(self, method, path, json=None, *, key=HOST_KEY, **options):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        headers.update(options.pop("headers", {}))
        if json is not None:
            options["json"] = json
        return self._request(method, path, headers=headers, **options)

    def ok(self, method, path, json=None, *, key=HOST_KEY):
        response = self.call(method, path, json, key=key)
        assert response.ok, response.text
        return response.json() if response.content else None

    def party(self, kids=4, name="Spring fair", safe_pick_up=False, **settings):
        """`kids` is their names, or how many."""
        names = NAMES[:kids] if isinstance(kids, int) else kids
        new = {"name": name, "kids": names, "settings": settings}
        party = Party(self, self.ok("POST", "/api/parties", new))
        if safe_pick_up:
            self.ok("PATCH", party.path, {"safe_pick_up": True})
        return party


class Party:
    def __init__(self, api, created):
        self.api = api
        self.id = created["id"]
        self.path = f"/api/parties/{self.id}"
        self.kids = created["kids"]
        self.keys = created["keys"]

    def ids(self, *where):
        return [kid["id"] for kid in self.kids[slice(*where or [None])]]

    def key_of(self, kid_id):
        return next(kid["key"] for kid in self.now()["kids"] if kid["id"] == kid_id)

    def now(self):
        return self.api.ok("GET", self.path)

    def set(self, **settings):
        self.api.ok("PATCH", self.path, {"settings": settings})

    def add(self, name, presence="here"):
        return self.api.ok("POST", f"{self.path}/kids", {"name": name, "presence": presence})

    def change(self, kid_id, **change):
        return self.api.ok("PATCH", f"{self.path}/kids/{kid_id}", change)

    def start(self, **order):
        return Game(self.api, self.api.ok("POST", f"{self.path}/games", order))

    def game(self, factions=2, **settings):
        return self.start(game="mana", factions=factions, settings=settings)


class Game:
    def __init__(self, api, created):
        self.api = api
        self.id = created["id"]
        self.area = created["area"]
        self.keys = created["keys"]
        self.path = f"/api/games/{self.id}"

    def view(self, key=HOST_KEY):
        return self.api.ok("GET", self.path, key=key)

    def moves(self, key=HOST_KEY, **like):
        return [move for move in self.view(key)["moves"] if like.items() <= move.items()]

    def send(self, move, key=HOST_KEY):
        """The response, refused or not."""
        return self.api.call("POST", f"{self.path}/commands", with_id(move), key=key)

    def do(self, type, key=HOST_KEY, **fields):
        return self.api.ok(
            "POST", f"{self.path}/commands", with_id({"type": type, **fields}), key=key
        )

    def play(self, until=lambda view: False):
        """Plays Mana-a-Mana as the host, sensibly, to its end or `until` a view. Returns that."""
        view = self.view()
        while view["status"] != "over" and not view["practised"] and not until(view):
            view = self.do(**sensible_move(view))
        return view

    def play_round(self):
        """Deals, and plays until the next deal is on offer."""
        self.do("deal")
        return self.play(until=lambda view: any(m["type"] == "deal" for m in view["moves"]))


def sensible_move(view):
    """From a host's or a table's view: a cone that the kid lacks if there is one. Never undo."""

    def appeal(move):
        if move["type"] != "place":
            return {"undo": -2, "no_show": -1, "discard": 1}.get(move["type"], 3)
        kid = view["tables"][move["table"]]["called"]["kid"]
        return 0 if move["mana"] in view["kids"][kid]["cones"] else 2

    return max(view["moves"], key=appeal)
