"""What holds at every moment of seeded random games."""

from collections import Counter
from copy import copy
from itertools import chain, islice

import pytest

from kiosk.games.mandala.cards import COLOURS
from kiosk.games.mandala.commands import SIDES, Build, Discard, Grow, Pass, Pick
from kiosk.games.mandala.rules import MandalaRules
from kiosk.refusals import Illegal
from tests.games.side_table import WATCHERS, SideTable, viewer

WHOLE_GAME = 1000  # moves


@pytest.fixture(params=range(3))
def game(request):
    return SideTable(MandalaRules(), seed=request.param)


def with_secrets_changed(game, who):
    """The same game with all that `who` may not see dealt anew. Scoring shows the cups."""
    state, me = game.state, who.seat if who.role == "kid" else None
    hands = {kid: hand for kid, hand in state.hands.items() if kid != me}
    cups = {kid: cup for kid, cup in state.cups.items() if kid != me and not state.ending}
    secrets = [*state.deck, *chain(*hands.values(), *cups.values())]
    pack = iter(game.rng.sample(secrets, len(secrets)))
    return copy(game).arrange(
        hands=state.hands | {kid: tuple(islice(pack, len(hand))) for kid, hand in hands.items()},
        cups=state.cups | {kid: tuple(islice(pack, len(cup))) for kid, cup in cups.items()},
        deck=tuple(pack),
    )


@pytest.mark.parametrize("seed", range(8))
def test_no_card_is_lost_and_a_colour_lives_in_one_area_of_a_mandala(seed):
    game = SideTable(MandalaRules(), seed=seed)
    for _ in game.random_play(WHOLE_GAME):
        state = game.state
        piles = [state.deck, state.discards]
        piles += [*state.hands.values(), *state.cups.values(), *state.rivers.values()]
        for mandala in state.mandalas:
            areas = [mandala.mountain, *mandala.fields.values()]
            assert sum(len(set(area)) for area in areas) == len(set(chain(*areas)))
            piles += areas
        assert Counter(chain(*piles)) == dict.fromkeys(COLOURS, 18)
        assert max(map(len, state.hands.values())) <= 8
    assert game.state.winners


def test_every_offered_move_is_taken_and_no_other(game):
    for _ in game.random_play(WHOLE_GAME):
        at, player = game.state.stamp, game.state.turn
        thinkable = [Pass(at=at)]
        for colour in COLOURS:
            thinkable += [Pick(colour, at=at), *(Build(side, colour, at=at) for side in SIDES)]
            for count in range(1, 10):
                thinkable += [Grow(side, colour, count, at=at) for side in SIDES]
                thinkable += [Discard(colour, count, at=at)]
        taken = [move for move in thinkable if game.takes(player, move)]
        assert Counter(taken) == Counter(game.view(player).moves)


def test_a_closed_place_gives_the_code_that_its_move_is_refused_with(game):
    for _ in game.random_play(WHOLE_GAME):
        for player in game.state.players:
            for option in game.view(player).options:
                for place in option.places:
                    side, colour = place.mandala, option.colour
                    move = Grow(side, colour, 1) if place.area == "field" else Build(side, colour)
                    try:
                        game.decide(player, move)
                        code = None
                    except Illegal as refusal:
                        code = refusal.code
                    assert (place.obstacle, bool(place.moves)) == (code, code is None)


def test_a_view_does_not_change_with_the_hidden_cards(game):
    for _ in game.random_play(WHOLE_GAME):
        for who in [*map(viewer, game.state.players), *WATCHERS]:
            assert with_secrets_changed(game, who).view(who) == game.view(who)


def test_the_journal_replays_through_json_to_the_same_state(game):
    states = [game.state for _ in game.random_play(WHOLE_GAME)]
    assert game.replayed() == states[-1]
