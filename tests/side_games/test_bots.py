import gevent

from kiosk.party.guests.guest_list import Newcomer, add_guests
from kiosk.side_games.bots import Bots


def seat_bots(laptop, party, count):
    open_party = laptop.venue.party(party.id)
    with open_party.change() as draft:
        bots = add_guests(open_party, draft, [Newcomer("Beep", "here", kind="bot")] * count)
    return [bot.id for bot in bots]


def wait_for(condition):
    with gevent.Timeout(30):
        while not condition():
            gevent.sleep(0.01)


def test_bots_are_not_on_the_guest_list_and_play_a_game_out(laptop, api):
    Bots(laptop.venue, pause_seconds=0.001)
    party = api.party(0)
    game = party.start(game="hands-up", players=seat_bots(laptop, party, 2))
    wait_for(lambda: game.view()["winners"])
    assert party.now()["kids"] == []


def test_a_bot_takes_its_turn_after_a_restart_and_then_waits_for_the_kid(laptop, api):
    party = api.party(1)
    [kid] = party.kids
    game = party.start(game="mandala", players=[*seat_bots(laptop, party, 1), kid["id"]])
    laptop.restart()
    Bots(laptop.venue, pause_seconds=0.001)
    wait_for(lambda: game.view(kid["key"])["moves"])
    assert game.view(kid["key"])["turn"] == kid["id"]
