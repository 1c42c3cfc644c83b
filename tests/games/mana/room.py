"""A game to play by hand in tests. Kid "h3" is in hearts, and after `deals()` holds the 3."""

from random import Random

import msgspec

from kiosk.games.mana.cards import FACTIONS, MANAS
from kiosk.games.mana.rules import ManaRules
from kiosk.games.people import HOST, Candidate, Face, Viewer
from kiosk.games.reading import read
from kiosk.refusals import Illegal

RULES = ManaRules()
EVERYONE = [f"{letter}{number}" for letter in "hdscx" for number in range(1, 15)]
FACES = {kid: Face(kid, kid.upper(), f"character {kid[1:]}") for kid in EVERYONE}
CANDIDATES = {kid: Candidate(kid, face.character) for kid, face in FACES.items()}


class Unshuffled(Random):
    def sample(self, population, k):
        return list(population)[:k]


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Room:
    def __init__(self, kids=3, factions=2, *, rng=None, **settings):
        self.rng = rng or Unshuffled(0)
        named = {
            faction: [f"{faction[0]}{number + 1}" for number in range(kids)]
            for faction in FACTIONS[factions]
        }
        first = RULES.set_up("g", {"settings": settings, "factions": named}, CANDIDATES, self.rng)
        self.journal = [first]
        self.game = RULES.open(first)
        self.hearts = GameMaster(self, "hearts")
        self.spades = GameMaster(self, "spades")

    def record(self, events):
        for event in events:
            self.journal.append(event)
            self.game = RULES.apply(self.game, event)

    def take(self, command, viewer=HOST):
        RULES.permit(self.game, viewer, command)
        if command.at not in (None, RULES.stamp(self.game, command)):
            raise Illegal("stale", "Out of date.")
        self.record(RULES.decide(self.game, viewer, command, self.rng))

    def sends(self, kind, viewer=HOST, **fields):
        self.take(read({"type": kind, "id": "tap", **fields}, RULES.commands), viewer)

    def view(self, role="host", seat=None):
        return RULES.view(self.game, Viewer(role, seat), FACES)

    def offers(self, kind):
        return [move for move in as_json(self.view().moves) if move["type"] == kind]

    def cones(self, kid):
        return self.view().kids[kid].cones

    def deals(self):
        self.sends("deal")
        return self

    def marks(self, kid, presence):
        self.record(RULES.follow_presence(self.game, kid, presence))

    def welcomes(self, kid):
        self.record(RULES.seat(self.game, kid))

    def plays_empty_round(self):
        self.deals()
        for faction in self.game.tables:
            GameMaster(self, faction).finishes()


class GameMaster:
    def __init__(self, room, faction):
        self.room = room
        self.faction = faction

    @property
    def panel(self):
        return self.room.view("table", self.faction).panels[self.faction]

    @property
    def cards(self):
        return as_json(self.room.view("table", self.faction).tables[self.faction])

    def sends(self, kind, **fields):
        self.room.sends(kind, Viewer("table", self.faction), table=self.faction, **fields)

    def plays(self, *choices):
        """Each choice is a mana, "discard" or "skip", for the next card."""
        for choice in choices:
            if self.panel.call is None:
                self.sends("call")
            if choice == "discard":
                self.sends("discard")
            elif choice == "skip":
                self.sends("no_show", to="discard")
            else:
                *_, place = self.panel.piles[MANAS.index(choice)].ends.values()
                self.room.take(place)

    def finishes(self, *choices):
        """Plays these choices, skips the other cards, and closes with the proposed gifts."""
        self.plays(*choices)
        while self.panel.cards_left or self.panel.call:
            self.plays("skip")
        if self.panel.buttons.close_round:
            self.room.take(self.panel.buttons.close_round)

    def tallies(self, **cones):
        for kid, manas in cones.items():
            self.sends("set_cones", kid=kid, cones=manas.split())

    def fills_hands(self):
        self.tallies(**{kid.face.id: " ".join(MANAS) for kid in self.panel.kids})
