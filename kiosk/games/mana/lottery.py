"""Shares kids out at random, into factions or into games.

Even sizes come first, then who should be together or apart, then keeping equal characters apart.
"""

from collections.abc import Sequence
from random import Random

from kiosk.games.mana.cards import FACTIONS, Faction
from kiosk.games.mana.sizes import even_sizes, games_needed
from kiosk.games.people import Candidate, KidId

WISH = 1000  # outweighs any number of equal characters
EFFORT = 1500  # kids placed, over all tries, before settling for a broken wish

Wishes = dict[KidId, dict[KidId, int]]  # what it costs for two kids to share a group


def draw_factions(kids: Sequence[Candidate], count: int, rng: Random) -> dict[Faction, list[KidId]]:
    groups = _share_out(kids, count, rng)
    rng.shuffle(groups)
    return dict(zip(FACTIONS[count], groups, strict=True))


def split_crowd(
    kids: Sequence[Candidate], rng: Random, games: int | None = None
) -> list[list[KidId]]:
    """The kids of each game. Unless told how many, it makes as few games as will do."""
    return _share_out(kids, games or games_needed(len(kids)), rng)


def _share_out(kids: Sequence[Candidate], count: int, rng: Random) -> list[list[KidId]]:
    wishes = _wishes(kids)
    characters = sorted({kid.character for kid in kids})
    rng.shuffle(characters)
    tries = []
    for _ in range(1 + EFFORT // (len(kids) + 1)):
        tries.append(_Try(rng.sample(kids, len(kids)), count, wishes))
        if not tries[-1].broken_wishes():
            break
    best = min(tries, key=_Try.broken_wishes)
    places = {kid.id: place for place, kid in enumerate(kids)}
    return [sorted(members, key=places.__getitem__) for members in best.members]


def _wishes(kids: Sequence[Candidate]) -> Wishes:
    wishes: Wishes = {kid.id: {} for kid in kids}
    for kid in kids:
        for others, cost in ((kid.together, -WISH), (kid.apart, WISH)):
            for other in sorted(others):
                if other in wishes and other != kid.id:
                    wishes[kid.id][other] = wishes[other][kid.id] = cost
    return wishes


class _Try:
    """One try: seats whole circles of friends, then swaps kids while that helps."""

    def __init__(self, kids: Sequence[Candidate], count: int, wishes: Wishes) -> None:
        self.kids = {kid.id: kid for kid in kids}
        self.wishes = wishes
        self.groups = range(count)
        self.room = even_sizes(len(kids), count)
        self.characters = {kid.character: [0] * count for kid in kids}  # how many in each group
        self.members: list[list[KidId]] = [[] for _ in self.groups]
        self.group_of: dict[KidId, int] = {}
        for circle in self._circles():
            self._seat(circle)
        while sum(self._swap(kid) for kid in self.kids):
            pass

    def broken_wishes(self) -> int:
        return sum(
            (self.group_of[kid] == self.group_of[other]) == (cost > 0)
            for kid, others in self.wishes.items()
            for other, cost in others.items()
        )

    def _circles(self) -> list[list[KidId]]:
        """Who should be together: large circles first, each followed by those that it avoids."""
        circle_of: dict[KidId, list[KidId]] = {}
        for kid in self.kids:
            if kid not in circle_of:
                circle = self._linked(kid, friends_only=True)
                circle_of.update(dict.fromkeys(circle, circle))
        circles: dict[KidId, list[KidId]] = {}
        for first in sorted(self.kids, key=lambda kid: -len(circle_of[kid])):
            if circle_of[first][0] not in circles:
                for kid in self._linked(first, friends_only=False):
                    circles.setdefault(circle_of[kid][0], circle_of[kid])
        return list(circles.values())

    def _linked(self, first: KidId, *, friends_only: bool) -> list[KidId]:
        """Everyone whom a chain of wishes ties to this kid, the nearest first."""
        kids, seen = [first], {first}
        for kid in kids:
            for other, cost in self.wishes[kid].items():
                if other not in seen and (cost < 0 or not friends_only):
                    seen.add(other)
                    kids.append(other)
        return kids

    def _seat(self, circle: list[KidId]) -> None:
        while circle:
            part, circle = circle[: max(self.room)], circle[max(self.room) :]
            size, costs = len(part), map(sum, zip(*map(self._costs, part), strict=True))
            choices = zip(costs, self.room, self.groups, strict=True)
            *_, group = min((cost, -room, group) for cost, room, group in choices if room >= size)
            for kid in part:
                self._put(kid, group)

    def _swap(self, kid: KidId) -> bool:
        home = self._lift(kid)
        costs = self._costs(kid)
        better = [group for group, cost in enumerate(costs) if cost < costs[home]]
        for other in [other for group in better for other in self.members[group]]:
            away = self._lift(other)
            mine, theirs = self._costs(kid), self._costs(other)
            if mine[away] + theirs[home] < mine[home] + theirs[away]:
                self._put(kid, away)
                self._put(other, home)
                return True
            self._put(other, away)
        self._put(kid, home)
        return False

    def _costs(self, kid: KidId) -> list[int]:
        """Of joining each group."""
        costs = self.characters[self.kids[kid].character].copy()
        for other, wish in self.wishes[kid].items():
            if other in self.group_of:
                costs[self.group_of[other]] += wish
        return costs

    def _put(self, kid: KidId, group: int) -> None:
        self.group_of[kid] = group
        self.members[group].append(kid)
        self.room[group] -= 1
        self.characters[self.kids[kid].character][group] += 1

    def _lift(self, kid: KidId) -> int:
        group = self.group_of.pop(kid)
        self.members[group].remove(kid)
        self.room[group] += 1
        self.characters[self.kids[kid].character][group] -= 1
        return group
