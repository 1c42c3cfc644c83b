import re

from tests.rig.api import HOST_KEY
from tests.rig.host import Host
from tests.rig.moments import close_round, halves, plays
from tests.rig.reading import words_in


def certificates(laptop, query=""):
    pages = laptop.page(HOST_KEY, f"paper/certificates{query}").split('class="paper-page')[1:]
    return [words_in(page.partition(">")[2]) for page in pages]


def test_a_certificate_names_what_its_kid_did_and_who_never_played_gets_none(laptop):
    party = laptop.api.party(6)
    game, (ada, _, chloe, *_) = halves(party), party.ids()
    party.change(chloe, presence="expected")
    game.do("deal")
    plays(game, ada, "sun")
    close_round(game, "hearts")
    close_round(game, "spades")
    party.add("Latecomer")
    game.do("end_game")
    pages = certificates(laptop)
    assert len(pages) == 5
    assert re.search("Trailblazer .*Winning faction Ada Started 1 pile.", pages[0])
    assert re.search("Team player .*Dario Joined in for 1 round.", pages[2])
    winners = laptop.page(HOST_KEY, "results")
    assert "The most cones per kid!" in winners
    sheet = Host(laptop).downloads("results.xlsx")
    assert [row["Name"] for row in sheet if row["Result"] == "Won"] == ["Ada", "Ben"]
    for absent in ("Chloé", "Latecomer"):
        assert absent not in f"{pages} {winners} {sheet}"


def test_an_areas_winners_page_prints_that_areas_certificates_alone(laptop):
    party = laptop.api.party(12)
    games = [
        party.game(
            {"hearts": party.ids(first, first + 2), "spades": party.ids(first + 2, first + 4)}
        )
        for first in (0, 4, 8)
    ]
    for game in games[:2]:
        game.play_round()
        game.do("end_game")
    page = laptop.page(HOST_KEY, f"results?game={games[0].id}")
    [query] = re.findall(r'href="[^"]*paper/certificates([^"]*)"', page)
    names = [kid["name"] for kid in party.kids]
    assert [name for name in names if name in str(certificates(laptop, query))] == names[:4]
    assert [name for name in names if name in str(certificates(laptop))] == names[:8]
