"""Measures the product against its targets. The method is in docs/performance.md.

Run with: python -m scripts.bench [SECTION…]
"""

from collections.abc import Callable, Iterable

import click

from scripts.benchmarks import (
    big_party,
    check_in,
    crew,
    finger,
    guest_list,
    memory,
    soak,
    taps,
    weights,
)
from scripts.benchmarks.figures import Figure, row

SECTIONS: dict[str, Callable[[], Iterable[Figure]]] = {
    "taps": taps.one_game,
    "finger": finger.table,
    "memory": memory.resident,
    "soak": soak.an_hour,
    "big-party": big_party.beside_the_host,
    "check-in": check_in.costs,
    "crew": crew.whole_crew,
    "guest-list": guest_list.previews,
    "weights": weights.first_visits,
}


@click.command(epilog=f"The sections are: {', '.join(SECTIONS)}.")
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)), metavar="[SECTION]...")
def main(sections: tuple[str, ...]) -> None:
    """Runs the sections named, or all, and prints each figure beside its target."""
    for name in sections or SECTIONS:
        for figure in SECTIONS[name]():
            click.echo(row(name, figure))


if __name__ == "__main__":
    main()
