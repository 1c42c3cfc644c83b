"""What a section finds: figures beside their targets, and the Markdown that shows them."""

from collections.abc import Iterable
from statistics import quantiles
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: str
    target: str = ""
    met: bool | None = None  # None for a figure that has no target


def noted(what: str, value: float, unit: str = "") -> Figure:
    return Figure(what, amount(value, unit))


def under(limit: float, what: str, value: float, unit: str) -> Figure:
    return Figure(what, amount(value, unit), f"under {limit:g} {unit}", value < limit)


def at_most(times: float, what: str, ratio: float) -> Figure:
    return Figure(what, f"{ratio:.2f} times", f"at most {times:g} times", ratio <= times)


def none(what: str, count: int) -> Figure:
    return Figure(what, str(count), "none", count == 0)


def amount(value: float, unit: str) -> str:
    decimals = 0 if value >= 100 or isinstance(value, int) else 1 if value >= 10 else 2
    return f"{value:,.{decimals}f} {unit}".strip()


def percentile(values: Iterable[float], rank: int) -> float:
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def row(section: str, figure: Figure) -> str:
    verdict = {True: "yes", False: "**no**", None: ""}[figure.met]
    return f"| `{section}` | {figure.what} | {figure.value} | {figure.target} | {verdict} |"
