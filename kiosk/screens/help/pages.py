"""The three pages of help. They can be read while play is paused, or offline."""

from collections.abc import Iterable
from itertools import cycle

from msgspec.structs import replace

from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.views.board import BoardView
from kiosk.games.people import BOARD
from kiosk.main_game.waiting import PROPOSED, next_rules, rules_in
from kiosk.screens.host.desk.frame import host_screen
from kiosk.web.render import spoken
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.screens import Sight, follows, own_game
from kiosk.web.visit import Visit

OPENING = ("dealt", "called", "pick", "order", "basket", "earned", "gift")
ENDINGS = {"author": ("win",), "race": ("snug", "race"), "dragon": ("snug", "dragon", "cake")}
GROUNDS = ("hearts", "diamonds", "clubs", "spades")


def _own_table(visit: Visit) -> Iterable[Sight]:
    return own_game(visit) if visit.key.role == "table" else ()


@follows(_own_table)
def lesson(visit: Visit) -> Screen:
    scenes = zip(OPENING + ENDINGS[_chosen(visit).way], cycle(GROUNDS))
    story = tuple((scene, ground, spoken.line(f"lesson-{scene}")) for scene, ground in scenes)
    title, body = gettext("How to play"), part("help/lesson.html", story=story)
    styles, scripts = ("help/lesson.css", "help/scenes.css"), ("help/lesson.js", "full-screen.js")
    if visit.key.role == "host":
        return host_screen(visit, "lesson", title, body, styles=styles, scripts=scripts, live=False)
    return _until_the_deal(visit, Screen(title, part("help/alone.html", body), styles, scripts))


@follows(_own_table)
def rules(visit: Visit) -> Screen:
    return _booklet(
        visit, "rules", gettext("The rules"), part("help/rules.html", rules=_chosen(visit))
    )


@follows(_own_table)
def advice(visit: Visit) -> Screen:
    return _booklet(visit, "help", gettext("Help"), part("help/help.html"))


def _chosen(visit: Visit) -> ManaSettings:
    """The rules of the reader's own game, else those of the party's next."""
    party, game = visit.party_if_any, visit.game
    if game and not game.rules.side_table and visit.key.role != "host":
        return rules_in(game)
    return next_rules(party) if party else PROPOSED


def _booklet(visit: Visit, page: str, title: str, text: Part) -> Screen:
    body = part("help/booklet.html", text, page=page, title=title)
    styles = ("help/help.css",)
    if visit.key.role == "host":
        return host_screen(visit, page, title, body, styles=styles, live=False)
    return _until_the_deal(visit, Screen(title, part("help/away_from_desk.html", body), styles))


def _until_the_deal(visit: Visit, screen: Screen) -> Screen:
    """A table's tablet goes back to its table at the next deal, wherever that is tapped."""
    if visit.key.role != "table" or visit.game is None:
        return replace(screen, live=False)
    view = visit.view(BoardView, viewer=BOARD)  # a spare table has no view of its own
    deal = f"{view.id}.{view.round}" if view.round and view.status != "over" else None
    body = part("frame.html", screen.body, part("help/onward.html", deal=deal), called="help")
    return replace(screen, body=body, scripts=(*screen.scripts, "onward.js"), pauses=False)
