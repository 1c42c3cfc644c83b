"""`mana simulate`: figures from games between bots."""

import json
from contextlib import suppress

import click

from kiosk.games.mana.bots import BOTS
from kiosk.games.registry import GAMES
from kiosk.games.rules import Trial
from kiosk.refusals import Refusal


@click.command()
@click.option("--game", type=click.Choice(list(GAMES)), default="mana", show_default=True)
@click.option("--kids", "--players", type=int, help="How many play each game.")
@click.option("--factions", type=int, help="2 or 4, for Mana-a-Mana.")
@click.option("--bots", type=click.Choice(list(BOTS)), help="How kids choose, in Mana-a-Mana.")
@click.option("--games", type=click.IntRange(min=1), default=1000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", help="A game's setting.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def simulate(
    game: str,
    kids: int | None,
    factions: int | None,
    bots: str | None,
    games: int,
    seed: int,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Lets bots play many games, and prints how they went."""
    chosen = dict(map(_setting, settings))
    trial = Trial(games=games, seed=seed, kids=kids, factions=factions, bots=bots, settings=chosen)
    try:
        figures = GAMES[game].simulate(trial)
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None
    if as_json:
        click.echo(json.dumps(figures))
    else:
        for name, figure in figures.items():
            click.echo(f"{name.replace('_', ' ')}: {figure}")


def _setting(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise click.UsageError(f"Write a setting as NAME=VALUE, not as {text}.")
    with suppress(ValueError):
        return name, json.loads(value)
    return name, value
