"""What holds in every game: each seed plays at random, with undos, comings and goings."""

from functools import cache
from itertools import accumulate, groupby, pairwise
from random import Random
from typing import get_args

import msgspec
import pytest

from kiosk.games.mana import commands, events
from kiosk.games.mana.cards import MANAS, ranks
from kiosk.games.mana.settings import CHOICES
from kiosk.games.people import HOST, Viewer
from kiosk.games.rules import EndGame
from kiosk.refusals import Refusal
from tests.games.mana.room import FACES, RULES, Room

SEEDS = range(16)


@pytest.fixture(params=SEEDS)
def seed(request):
    return request.param


@cache
def played(seed):
    """The room at the end, and the game after each of its events."""
    rng = Random(seed)
    settings = {name: rng.choice(choices) for name, choices in CHOICES.items()}
    settings["starting_cones"] = rng.choice([0, 0, 1, 4])
    settings["dragon"] = rng.choice([0, 0, 1, 3])
    room = Room(rng.choice([2, 3, 3, 5, 13]), rng.choice([2, 2, 4]), rng=rng, **settings)
    start = room.game
    for _ in range(200):
        something_happens(room, rng)
    return room, list(accumulate(room.journal[1:], RULES.apply, initial=start))


def something_happens(room, rng):
    view = room.view()
    kid = rng.choice(list(view.kids))
    luck = rng.random()
    if view.host.undo_deal and luck > 0.75:
        room.take(view.host.undo_deal)
    elif view.status == "over" and luck > 0.5:
        play_on(room)
    elif luck < 0.06:
        room.marks(kid, rng.choice(["here", "here", "break", "gone"]))
    elif luck < 0.07:
        room.welcomes(f"x{rng.randint(1, 14)}")
    elif luck < 0.15 or view.status == "over":
        room.take(rng.choice(unlisted_commands(room, kid, rng)))
    elif move := (rng.choice([*view.moves, None]) if luck < 0.35 else RULES.bot(view, rng)):
        room.take(move)


def play_on(room):
    """Takes back the end of the game, so that most of a run is spent in play."""
    if room.game.ended:
        room.sends("undo_end")
    if room.game.may_hold_dragon:
        room.sends("hold_dragon")
    for faction, table in room.game.tables.items():
        if RULES.is_over(room.game) and table.steps:
            room.sends("undo", table=faction)
    if not RULES.is_over(room.game):
        room.sends("last_round", on=False)


def unlisted_commands(room, kid, rng):
    view = room.view()
    host, buttons = view.host, view.panels[view.kids[kid].faction].buttons
    offered = [host.undo_deal, host.end_game, host.undo_end, host.last_round, host.hold_deal]
    for panel in view.panels.values():
        offered += [panel.buttons.undo, panel.buttons.undo_move]
        offered += [] if view.practised else [panel.ready]
    if buttons.set_cones:
        offered.append(buttons.set_cones.to(kid, tuple(rng.sample(MANAS, rng.randint(3, 5)))))
    for queue in room.view("mage", rng.choice(MANAS)).factions.values():
        offered += [cone.tick for cone in (*queue.owed[:1], *queue.take_back)]
    return [command for command in offered if command]


def every_move(game):
    yield commands.Deal()
    for faction, table in game.tables.items():
        yield from (commands.Call(faction, rank) for rank in (None, *ranks(13)))
        yield from (commands.Claim(faction, kid) for kid in table.presence)
        for end in ("new", "low", "high"):
            yield from (commands.Place(faction, mana, end) for mana in MANAS)
        yield from (commands.NoShow(faction, to) for to in ("bottom", "discard"))
        yield commands.CloseRound(faction, ())
        yield from (kind(faction) for kind in (commands.Discard, commands.ConfirmHands))
        yield commands.Undo(faction)


def is_taken(game, move):
    try:
        RULES.decide(game, HOST, move, Random(0))
    except Refusal:
        return False
    return True


def bare(move):
    gifts = {"gifts": ()} if isinstance(move, commands.CloseRound) else {}
    return msgspec.structs.replace(move, at=None, **gifts)


def test_these_games_hold_every_kind_of_event():
    kinds = {type(event) for seed in SEEDS for event in played(seed)[0].journal}
    # No command causes the first, and only a tap that was shown offline the second.
    assert kinds == set(get_args(RULES.events)) - {events.RulesPlanned, events.CardBroughtUp}


def test_cards_are_conserved(seed):
    for game in played(seed)[1]:
        for play in (table.play for table in game.tables.values()):
            cards = [*play.deck, *play.withdrawn, *([play.called] if play.called else [])]
            cards += [rank for pile in play.piles.values() for rank in pile]
            cards += [turn.rank for turn in play.turns if turn.what in ("discarded", "skipped")]
            assert tuple(sorted(cards)) == ranks(len(play.dealt))


def test_no_card_waits_for_a_kid_who_is_away(seed):
    for game in played(seed)[1]:
        for table in game.tables.values():
            holders = {
                table.play.holders.get(rank) for rank in (*table.play.deck, table.play.called)
            }
            assert holders <= {None, *table.present}
            assert len(table.seated) <= 13


def test_every_offered_move_is_taken_and_no_other(seed):
    for game in played(seed)[1][::5]:
        offered = RULES.view(game, HOST, FACES).moves
        assert all(is_taken(game, move) and move.at == RULES.stamp(game, move) for move in offered)
        assert set(map(bare, offered)) == {
            move for move in every_move(game) if is_taken(game, move)
        }


def test_undo_restores_the_table(seed):
    room, games = played(seed)
    for (before, after), event in zip(pairwise(games), room.journal[1:], strict=True):
        if isinstance(event, events.Undoable):
            (undone,) = RULES.decide(after, HOST, commands.Undo(event.table), Random(0))
            old, new = before.tables[event.table], RULES.apply(after, undone).tables[event.table]
            assert (new.play, new.steps) == (old.play, old.steps)


def test_replay_through_json_gives_the_same_game(seed):
    room, _ = played(seed)
    first, *rest = msgspec.json.decode(msgspec.json.encode(room.journal), type=list[RULES.events])
    game = RULES.open(first)
    for event in rest:
        game = RULES.apply(game, event)
    assert game == room.game


def test_a_stamp_never_comes_back(seed):
    for command in (commands.Deal(), EndGame(), commands.Undo("hearts")):
        stamps = [at for at, _ in groupby(RULES.stamp(game, command) for game in played(seed)[1])]
        assert len(stamps) == len(set(stamps)) > 1


def test_every_screen_has_a_view_that_agrees_on_the_result(seed):
    for game in played(seed)[1][::10]:
        kids = [Viewer("kid", kid) for kid in RULES.kids(game)]
        views = [RULES.view(game, viewer, FACES) for viewer in (*RULES.stations(game), *kids)]
        results = {(view["status"], *view["winners"]) for view in msgspec.to_builtins(views)}
        assert results == {("over" if RULES.is_over(game) else "playing", *game.winners)}


def test_an_event_changes_no_view_beyond_its_reach(seed):
    room, games = played(seed)
    steps = list(zip(pairwise(games), room.journal[1:], strict=True))
    for (before, after), event in steps[seed % 3 :: 3]:
        if (reached := RULES.reach(before, event, after)) is None:
            continue
        kids = [Viewer(role, kid) for kid in RULES.kids(before) for role in ("kid", "follower")]
        for viewer in {HOST, *RULES.stations(before), *kids}.difference(reached):
            assert RULES.view(before, viewer, FACES) == RULES.view(after, viewer, FACES), event
