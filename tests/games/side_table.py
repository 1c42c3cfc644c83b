"""Plays either side-table game as the referee does: JSON in, JSON to the journal."""

from random import Random

import msgspec

from kiosk.games.people import BOARD, HOST, Candidate, Face, Viewer
from kiosk.games.reading import read
from kiosk.refusals import Illegal

KIDS = ["ada", "ben", "cy", "dee", "eli", "fay", "gus"]
CANDIDATES = {kid: Candidate(kid, "fox") for kid in KIDS}
FACES = {kid: Face(kid, kid.title(), "fox") for kid in KIDS}
WATCHERS = [HOST, BOARD, Viewer("follower", "ada"), Viewer("kid", "gus")]


def viewer(who):
    return Viewer("kid", who) if isinstance(who, str) else who


class SideTable:
    def __init__(self, rules, players=2, seed=0, **settings):
        self.rules = rules
        self.rng = Random(seed)
        order = {"game": rules.kind, "players": KIDS[:players], "settings": settings}
        self.journal = [rules.set_up("g1", order, CANDIDATES, self.rng)]
        self.state = rules.open(self.journal[0])

    def arrange(self, **fields):
        self.state = msgspec.structs.replace(self.state, **fields)
        return self

    def view(self, who):
        return self.rules.view(self.state, viewer(who), FACES)

    def json(self, who):
        return msgspec.json.decode(msgspec.json.encode(self.view(who)))

    def decide(self, who, command):
        self.rules.permit(self.state, viewer(who), command)
        return self.rules.decide(self.state, viewer(who), command, self.rng)

    def send(self, who, type, **fields):
        command = read({"id": "tap-1", "type": type, **fields}, self.rules.commands)
        for event in self.decide(who, command):
            self.journal.append(event)
            self.state = self.rules.apply(self.state, event)

    def takes(self, who, command):
        try:
            self.decide(who, command)
        except Illegal:
            return False
        return True

    def random_play(self, most_moves):
        """Yields before each random move, and once after the last."""
        yield
        for _ in range(most_moves):
            if self.rules.is_over(self.state):
                return
            move = self.rng.choice(self.view(self.state.turn).moves)
            self.send(self.state.turn, **msgspec.to_builtins(move))
            yield

    def replayed(self):
        saved = map(msgspec.json.encode, self.journal)
        first, *rest = (msgspec.json.decode(line, type=self.rules.events) for line in saved)
        state = self.rules.open(first)
        for event in rest:
            state = self.rules.apply(state, event)
        return state
