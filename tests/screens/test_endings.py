"""An ending's reason and titles are true of the numbers beside them."""

import re
from functools import cache
from random import Random

import pytest

from kiosk.games.mana.story.titles import titles
from kiosk.screens.show import wording
from kiosk.web.render.table_names import TableNames
from tests.games.mana.room import RULES, Room
from tests.games.mana.test_any_game import something_happens
from tests.rig.host import Host
from tests.rig.moments import call_up, close_round, fill_hands, halves, plays
from tests.rig.reading import reads

GAMES = 120


@cache
def endings():
    """Games of careless bots, some with comings, goings and corrections, and half cut short."""
    rooms = []
    for seed in range(GAMES):
        rng = Random(seed)
        settings = {
            "tie": rng.choice(["stars", "stars", "stars", "shared", "first"]),
            "starting_cones": rng.choice([2, 3, 4]),
            "dragon": 2 if seed % 10 == 1 else 0,
        }
        room = Room(rng.choice([2, 3, 5, 9]), rng.choice([2, 4]), rng=rng, **settings).deals()
        for _ in range(rng.choice([rng.randint(1, 40), 200])):
            if room.game.is_over:
                break
            if seed % 3 == 0 and rng.random() < 0.5:
                something_happens(room, rng)
            elif (discards := room.offers("discard")) and rng.random() < 0.2:
                room.sends("discard", table=rng.choice(discards)["table"])
            elif move := RULES.bot(room.view(), rng):
                room.take(move)
        if not room.game.is_over:
            room.sends("end_game")
        rooms.append(room)
    return rooms


class Shown:
    """The numbers on the host's screen."""

    def __init__(self, room):
        self.view = view = room.view()
        self.reason = wording.why(view, TableNames())
        self.winners = set(view.winners)
        self.stars = {faction: panel.stars for faction, panel in view.panels.items()}
        self.share = {
            f: each.progress.share for f, each in view.panels.items() if each.progress.kids
        }
        self.passed = {faction for faction, panel in view.panels.items() if panel.passed}
        self.named = {faction for faction in view.panels if faction.title() in self.reason}
        self.leaders = {f for f, share in self.share.items() if share == max(self.share.values())}

    def stars_decide(self, most, fewer):
        stars = {faction: self.stars[faction] for faction in self.named}
        best = {faction for faction in stars if stars[faction] == max(stars.values())}
        next_most = max(stars[faction] for faction in stars.keys() - best)
        return (best, int(most), int(fewer)) == (self.winners, max(stars.values()), next_most)

    def is_dropped(self, round_):
        lanes = self.view.race.lanes
        panels = self.view.panels.items()
        as_before = all(panel.progress == lanes[faction].before for faction, panel in panels)
        return as_before and int(round_) == self.view.round and not self.view.race.revealed


CLAIMS = {
    r"Five cones on every hand, and the dragon .*": lambda s: set(s.share.values()) == {1},
    r"The dragon got there first, .*": lambda s: (s.view.dragon.steps, s.winners) == (0, set()),
    r"Five cones on every hand!": lambda s: all(s.share[faction] == 1 for faction in s.winners),
    r"The first to pass the finger check!": lambda s: s.winners < s.passed,
    r"[\w, ]+ finished!": lambda s: s.named == s.passed,
    r"[\w, ]+ are level on cones per kid\.": lambda s: s.named == s.leaders,
    r"The stars decide, (\d+) to (\d+)\.": Shown.stars_decide,
    r"The most cones per kid!": lambda s: s.winners == s.leaders != set(s.share),
    r"Level on cones per kid!": lambda s: s.winners == s.leaders == set(s.share),
    r"Round (\d+) was cut short, and does not count\.": Shown.is_dropped,
}


def test_every_sentence_of_a_reason_is_true_of_the_numbers_on_the_screen():
    heard = set()
    for seed, room in enumerate(endings()):
        shown = Shown(room)
        assert shown.reason or not shown.winners
        for sentence in re.findall(r"\w[^.!]*[.!]", shown.reason):
            [(claim, said)] = [(c, said) for c in CLAIMS if (said := re.fullmatch(c, sentence))]
            assert CLAIMS[claim](shown, *said.groups()), (seed, sentence)
            heard.add(claim)
    assert heard == set(CLAIMS)


def test_every_title_is_true_of_the_numbers_on_the_screen_and_every_finisher_is_cheered():
    given = set()
    for seed, room in enumerate(endings()):
        shown = Shown(room)
        others = [faction for faction in shown.stars if faction not in shown.winners]
        for faction, title in titles(room.game, others).items():
            assert (title == "finished") == (faction in shown.passed and not shown.view.dragon), (
                seed
            )
            if title == "most_stars":
                assert shown.stars[faction] == max(shown.stars.values()) > 0, seed
                assert "stars decide" not in shown.reason
            if title == "stars":
                assert shown.stars[faction] > 0, seed
            if title == "comeback":
                assert shown.share[faction] > min(shown.share.values()), seed
            given.add(title)
    assert given >= {"finished", "most_stars", "stars", "comeback"}


def test_a_kid_who_is_back_after_the_check_makes_no_claim_of_five_cones_false():
    room = Room().deals()
    room.marks("h3", "break")
    room.hearts.fills_hands()
    room.hearts.finishes()
    room.hearts.sends("confirm_hands")
    room.marks("h3", "here")
    room.spades.finishes()
    assert Shown(room).reason == "The finger check is passed!"


@pytest.fixture
def host(laptop):
    return Host(laptop)


def earn_stars(game, table, stars):
    """Lays the table's lowest cards on one pile, in order."""
    kids = {e["card"]: kid for kid, e in game.view()["kids"].items() if e["faction"] == table}
    for rank in range(1, stars + 2):
        call_up(game, kids[rank])
        game.do("place", table=table, mana="fire", end="high" if rank > 1 else "new")


def test_both_finishers_are_cheered_and_the_stars_decide_between_them(host, laptop):
    game = laptop.api.party(16).game(4, tie="stars")
    game.do("deal")
    for table, stars in (("hearts", 2), ("diamonds", 1), ("clubs", 3)):
        earn_stars(game, table, stars)
    for table in ("hearts", "diamonds", "spades", "clubs"):
        close_round(game, table)
        if table in ("hearts", "diamonds"):
            fill_hands(game, table)
    assert game.play()["winners"] == ["hearts"]
    reason = "Hearts and Diamonds finished! The stars decide, 2 to 1."
    for screen in (game.keys["board"], game.keys["tables"]["diamonds"]):
        assert reason in reads(laptop, screen)
        assert "Diamonds Finished too!" in reads(laptop, screen)
    assert reason in host.reads("results")


def test_an_early_end_shows_the_tallies_that_counted_and_that_the_last_round_did_not(host, laptop):
    party = laptop.api.party(4)
    game, (ada, ben, chloe, _dario) = halves(party), party.ids()
    game.do("deal")
    plays(game, chloe, "sun")
    for table in ("hearts", "spades"):
        close_round(game, table)
    game.do("deal")
    plays(game, ada, "sun")
    plays(game, ben, "moon")
    close_round(game, "hearts")
    assert game.do("end_game")["winners"] == ["spades"]
    reason = "The most cones per kid! Round 2 was cut short, and does not count."
    assert reason in host.reads("results")
    for page in ("results", "play"):
        assert sorted(set(re.findall(r"(\d+) of 10 cones", host.reads(page)))) == ["0", "1"]
    rows = host.downloads("results.xlsx")
    assert {row["Name"]: row["Cones"] for row in rows} == {
        "Ada": 0,
        "Ben": 0,
        "Chloé": 1,
        "Dario": 0,
    }
    assert {row["How it ended"] for row in rows} == {reason}
    assert "Won 1 cone" not in host.reads("paper/certificates")
    assert game.do("undo_end")["panels"]["hearts"]["progress"]["cones"] == 2
