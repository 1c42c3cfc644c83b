"""Makes the table of fair dragons: `python -m scripts.dragon_steps`.

A fair dragon sets out the fewest steps from the cake at which `plain` bots win nine games in ten.
What one table earns does not depend on the others. So each size of faction is played through the
real rules once, many times over, and every party's games are put together from those runs.
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

from msgspec.structs import replace

from kiosk.games.mana import bots, commands
from kiosk.games.mana.cards import FACTIONS, MANAS
from kiosk.games.mana.decisions import decide
from kiosk.games.mana.effects import apply, open_game
from kiosk.games.mana.order import set_up
from kiosk.games.mana.piles import Order
from kiosk.games.mana.settings import MOST_STEPS
from kiosk.games.mana.simulation import play_table
from kiosk.games.mana.sizes import even_sizes
from kiosk.games.mana.state import KIDS_PER_STAR
from kiosk.games.mana.table import FEWEST_KIDS, MOST_KIDS
from kiosk.games.people import Candidate

TABLE = Path(__file__).parents[1] / "kiosk/games/mana/fair_steps.py"
SHARE_WON = 0.9
RUNS = 1000
GAMES_PER_RUN = 10
NEVER_ARRIVES = 1000

HEAD = '''"""Written by `python -m scripts.dragon_steps`, which says how."""

# For each order of piles, number of factions and number of starting cones: a hexadecimal digit
# for each number of kids, from the fewest. The stars that a round needs are rounded up, so the
# steps do not rise evenly.
FAIR_STEPS = {
'''


class Run(NamedTuple):
    """The stars that one faction earned."""

    rounds: list[int]  # up to the one in which it passed its finger check
    afterwards: int  # in one more round, as it plays on while another faction has not passed


def run(kids: int, piles: Order, cones: int, rng: Random) -> Run:
    """Hearts play. Spades discard every card, which keeps the game open."""
    everyone = {str(kid): Candidate(str(kid), str(kid)) for kid in range(kids + FEWEST_KIDS)}
    factions = {"hearts": list(everyone)[:kids], "spades": list(everyone)[kids:]}
    settings = {"piles": piles, "starting_cones": cones, "dragon": MOST_STEPS}
    game = open_game(set_up("run", {"settings": settings, "factions": factions}, everyone, rng))
    game = replace(game, holds=NEVER_ARRIVES)
    stars: list[int] = []
    while True:
        had_passed = bool(game.passed)
        game = apply(game, decide(game, commands.Deal(), rng))
        game, _ = play_table(game, "hearts", bots.plain, rng)
        game, _ = play_table(game, "spades", _discards, rng)
        if had_passed:
            return Run(stars, game.stars_earned)
        stars.append(game.stars_earned)


def _discards(options: bots.Options, rng: Random) -> commands.Single:
    discards = (move for move in options.moves if isinstance(move, commands.Discard))
    return next(discards, None) or bots.plain(options, rng)


@cache
def runs_of(kids: int, piles: Order, cones: int, count: int) -> list[Run]:
    rng = Random(f"{kids} {piles} {cones}")
    return [run(kids, piles, cones, rng) for _ in range(count)]


def fair_steps(kids: int, factions: int, piles: Order, cones: int, runs: int = RUNS) -> int:
    tables = [runs_of(size, piles, cones, runs) for size in even_sizes(kids, factions)]
    rng, needs = Random(1), ceil(kids / KIDS_PER_STAR)
    games = sorted(_steps_to_win(tables, needs, rng) for _ in range(GAMES_PER_RUN * runs))
    return games[ceil(SHARE_WON * len(games)) - 1]


def _steps_to_win(tables: Sequence[Sequence[Run]], needs: int, rng: Random) -> int:
    """One more than the dragon flies. It stays put after the round that wins the game."""
    played = [rng.choice(runs).rounds for runs in tables]
    steps = 1
    for round_ in range(max(map(len, played)) - 1):
        stars = sum(
            rounds[round_] if round_ < len(rounds) else rng.choice(runs).afterwards
            for rounds, runs in zip(played, tables, strict=True)
        )
        steps += stars < needs
    return steps


def rows(runs: int) -> Iterator[str]:
    for piles in get_args(Order):
        for factions in FACTIONS:
            crowds = range(factions * FEWEST_KIDS, factions * MOST_KIDS + 1)
            for cones in range(len(MANAS)):
                steps = (fair_steps(kids, factions, piles, cones, runs) for kids in crowds)
                digits = "".join(f"{min(each, MOST_STEPS):x}" for each in steps)
                yield f'    ("{piles}", {factions}, {cones}): "{digits}",\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=RUNS, help="for each size of faction")
    TABLE.write_text(HEAD + "".join(rows(parser.parse_args().runs)) + "}\n", "utf-8")


if __name__ == "__main__":
    main()
