"""Evens out the ages of factions that were drawn at random."""

from collections.abc import Mapping, Sequence
from itertools import product
from random import Random
from statistics import mean

from kiosk.games.people import KidId
from kiosk.party.rows import Guest

PASSES = 16  # in each, every faction may swap a kid with one other


def balance_ages(
    factions: Sequence[list[KidId]], guests: Mapping[KidId, Guest], rng: Random
) -> None:
    """Swaps kids in place. No wish is broken by it, and no faction gains a character twice."""
    ages = {kid: guests[kid].details.age for kids in factions for kid in kids}
    known = [age for age in ages.values() if age is not None]
    if not known:
        return
    usual = mean(known)
    excess = {kid: 0 if age is None else age - usual for kid, age in ages.items()}
    for number in range(PASSES):
        # The oldest with the youngest, and every other time by chance, so that none is stuck.
        order = rng.sample(factions, len(factions))
        if number % 2 == 0:
            order.sort(key=lambda kids: sum(excess[kid] for kid in kids))
        for place in range(len(order) // 2):
            _swap_best(order[place], order[-1 - place], excess, guests)


def _swap_best(
    one: list[KidId],
    other: list[KidId],
    excess: Mapping[KidId, float],
    guests: Mapping[KidId, Guest],
) -> None:
    gap = sum(excess[kid] for kid in one) - sum(excess[kid] for kid in other)
    if abs(gap) <= 1:  # a swap shifts it by two years at least
        return
    here, there = ({guests[kid].character for kid in kids} for kids in (one, other))

    def may_swap(leaves: Guest, comes: Guest) -> bool:
        if leaves.together or leaves.apart or comes.together or comes.apart:
            return False
        return leaves.character == comes.character or not (
            leaves.character in there or comes.character in here
        )

    def gap_after(pair: tuple[KidId, KidId]) -> float:
        return abs(gap - 2 * (excess[pair[0]] - excess[pair[1]]))

    pairs = (pair for pair in product(one, other) if may_swap(guests[pair[0]], guests[pair[1]]))
    best = min(pairs, key=gap_after, default=None)
    if best and gap_after(best) < abs(gap):
        one[one.index(best[0])], other[other.index(best[1])] = best[1], best[0]
