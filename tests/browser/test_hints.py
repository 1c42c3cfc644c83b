"""The table's script works out one thing by itself, the hint, and must agree with the rules."""

from random import Random

import msgspec

from kiosk.games.mana.cards import MANAS
from kiosk.games.mana.gifts import helpful_spare
from kiosk.games.mana.moves import table_moves
from kiosk.games.mana.views.open_round import fits, open_round
from tests.games.mana.room import Room

KIDS = 10
HINTS = """async ([script, tables]) => {
    const { assets } = document.documentElement.dataset;
    const { hint } = await import(`${assets}scripts/table/hint.js`), rules = JSON.parse(script);
    const hints = JSON.parse(tables).map((table) => hint(rules, table));
    return hints.map((each) => each ? [each.kid, each.mana] : null);
}"""


def moments(rng):
    """Of a round in which half the kids have every cone, and the others often discard."""
    room = Room(KIDS, rng=rng)
    for kid in room.game.tables["hearts"].presence:
        cones = rng.sample(MANAS, rng.choice([2, 3, 4, 5, 5, 5]))
        room.sends("set_cones", table="hearts", kid=kid, cones=cones)
    room.sends("deal")
    room.sends("call", table="hearts")
    while not (table := room.game.tables["hearts"]).play.is_played_out:
        yield table
        if table.play.cones_of(table.play.called_kid) != MANAS and rng.random() < 0.8:
            room.sends("discard", table="hearts")
        else:
            room.take(rng.choice(table_moves(table)))


def test_the_scripts_hint_is_that_of_the_rules(server, room):
    tables = [table for seed in range(100) for table in moments(Random(seed))]
    expected = [gift and [gift.to, gift.mana] for gift in map(helpful_spare, tables)]
    script = {"manas": MANAS, "fits": {KIDS: fits("ascending", KIDS)}}
    sent = [msgspec.json.encode(each).decode() for each in (script, [*map(open_round, tables)])]
    page = room.open(server.page_of(server.api.party().keys["join"]))
    assert page.evaluate(HINTS, sent) == expected
    assert len([hint for hint in expected if hint]) > 100
