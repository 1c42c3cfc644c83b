"""The fixed scene of an open round: the call, the five piles and the tally.

It is drawn once, with every card and kid in it hidden. A tap changes only the part that holds the
round as JSON, by which static/scripts/table/ shows and moves what is there.
"""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from kiosk.games.mana.cards import MANAS, Cones, Faction, lacking
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.open_round import fits, open_round
from kiosk.games.mana.views.panel import Panel
from kiosk.games.mana.views.tables import TablesView
from kiosk.games.people import Face
from kiosk.screens.table import voice, wording
from kiosk.web.render.parts import Part, part

OPEN = ("dealt", "drawing", "claiming", "choosing", "cones")


class Cast(Struct, frozen=True):
    """Whom and what the scene may have to show. Equal casts need no redrawing."""

    settings: ManaSettings
    tops: Mapping[Faction, int]  # each table's highest card
    kids: Mapping[Faction, tuple[Face, ...]]  # even who is away, since their card may come up
    cheers: bool

    @property
    def faces(self) -> list[Face]:
        return [face for faces in self.kids.values() for face in faces]

    def script(self) -> dict[str, object]:
        """What the page's script looks up."""
        return {
            "settings": self.settings,
            "showsStars": self.settings.shows_stars,
            "manas": MANAS,
            "kids": {faction: [face.id for face in faces] for faction, faces in self.kids.items()},
            "fits": {top: fits(self.settings.piles, top) for top in self.tops.values()},
            "words": wording.of_the_scene(self.tops, self.faces),
            "lines": voice.lines(self.kids, cheers=self.cheers),
        }


def open_panels(view: TablesView) -> list[Panel]:
    return [panel for panel in view.panels.values() if panel.phase in OPEN]


def cast_of(game: ManaState, view: TablesView, *, cheers: bool) -> Cast | None:
    if not (panels := open_panels(view)):
        return None
    return Cast(
        view.settings,
        {panel.faction: len(game.tables[panel.faction].play.dealt) for panel in panels},
        {panel.faction: _faces(panel) for panel in panels},
        cheers,
    )


def scene(game: ManaState, view: TablesView, cast: Cast, pictures: str) -> Part:
    panels = open_panels(view)
    tables = [open_round(game.tables[panel.faction]) for panel in panels]
    dragon = view.dragon
    # Against a dragon the count is the room's, to which these tables add what they earn.
    others = dragon and dragon.has - sum(table.now.stars for table in tables)
    round_ = {"tables": tables, "dragon": dragon and {"others": others, "needs": dragon.needs}}
    cones = {kid.face: kid.cones for panel in panels for kid in panel.kids + panel.away}
    return part(
        "table/scene/scene.html",
        part("table/scene/script.html", cast=cast),
        part("table/scene/round.html", round=round_),
        part("table/scene/call.html", cast=cast, hints=_hints(panels), cones=cones, at=pictures),
        part("table/scene/piles.html", cast=cast, at=pictures),
        rank_pad(game, cast, "rank") if cast.settings.table_cards == "real" else None,
        part("table/scene/claims.html", cast=cast) if cast.settings.kid_cards == "real" else None,
        *(_tally(view, panel, pictures) for panel in panels),
        factions=tuple(cast.tops),
    )


def rank_pad(game: ManaState, cast: Cast, name: str) -> Part:
    suits = {faction: game.tables[faction].suit for faction in cast.tops}
    return part("table/scene/ranks.html", suits=suits, top=max(cast.tops.values()), name=name)


def _faces(panel: Panel) -> tuple[Face, ...]:
    """In an order that a break does not change."""
    return tuple(sorted((kid.face for kid in panel.kids + panel.away), key=lambda face: face.id))


def _hints(panels: Iterable[Panel]) -> dict[Face, Cones]:
    """What a kid who has every cone may be told that a teammate needs."""
    helpful = (panel for panel in panels if any(kid.cones == MANAS for kid in panel.kids))
    return {kid.face: lacking(kid.cones) for panel in helpful for kid in panel.kids}


def _tally(view: TablesView, panel: Panel, pictures: str) -> Part:
    return part(
        "table/scene/tally.html",
        called=panel.faction,
        faction=panel.faction,
        kids=tuple((kid.face, kid.cones) for kid in panel.kids),
        progress=panel.progress,
        shows_stars=panel.stars is not None,
        dragon=view.dragon and (view.dragon.needs, view.dragon.steps),
        at=pictures,
    )
