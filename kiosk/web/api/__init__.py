"""The public routes, which docs/api.md lists. A screen keeps its own beside its pages."""

from kiosk.web.api import care, crew, days, games, kids, parties, show, standings

ROUTES = (
    parties.routes,
    kids.routes,
    care.routes,
    crew.routes,
    days.routes,
    games.routes,
    standings.routes,
    show.routes,
)
