"""Ages, and the dates that give them or put a form's rows in order."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from kiosk.roster.vocabulary import Words

_OLDEST = 120
_EXCELS_DAY_0 = date(1899, 12, 30)
_TIME = re.compile(r"[T ]?(\d\d?):(\d\d)(?::(\d\d))?[\d.]* ?([ap]?)(?:\.? ?m\b)?.*", re.IGNORECASE)
_AMOUNT = re.compile(r"(\d{1,3}(?:[.,]\d+)?)(?:st|nd|rd|th)? ?(½| 1/2)?([^\d½]*)")
DATE = re.compile(
    r"\d{1,4} ?[./-] ?\d\d? ?[./-] ?\d{2,4}|\d\d?\w{0,2}\.?[ -][^\W\d]{3,}\.?[ -]\d{2,4}"
)


def years_in(text: str) -> float | None:
    """Of "7", "7½", "7 years 6 months" and "18 months"."""
    if re.fullmatch(r"\d(?:\.\d+)?[eE][+-]?0?[01]", text):  # as a statistics program writes it
        text = str(float(text))
    amounts = _AMOUNT.findall(text[:60])
    years = 0.0
    for at, (number, half, rest) in enumerate(amounts):
        unit = Words.of(rest).without("filler")
        is_months = unit.open_with("months")
        if (unit and not is_months and not unit.open_with("years")) or at > is_months:
            return None
        years += (float(number.replace(",", ".")) + bool(half) / 2) / (12 if is_months else 1)
    is_alone = not Words.of(re.split(r"\d", text, maxsplit=1)[0]).without("years")
    return round(years, 1) if amounts and is_alone and years <= _OLDEST else None


def date_in(text: str, today: date, *, day_first: bool) -> date | None:
    """`day_first` decides only where both readings are dates."""
    if re.fullmatch(r"[2-5]\d{4}(?:\.\d+)?", text):
        return _EXCELS_DAY_0 + timedelta(int(float(text)))
    words = Words.of(_TIME.sub("", text[:60])).split()
    numbers = [int(word) for word in words if word.isdecimal()]
    months = [_months()[word] for word in words if word in _months()]
    if len(numbers) == 1 and not months and len(words[0]) == 8:
        numbers = [numbers[0] // 10_000, numbers[0] // 100 % 100, numbers[0] % 100]
    if len(numbers) == 2 and months:
        orders = [(numbers[1], months[-1], numbers[0]), (numbers[0], months[-1], numbers[1])]
    elif len(numbers) != 3:
        return None
    elif numbers[0] > 31:
        orders = [(numbers[0], numbers[1], numbers[2])]
    else:
        orders = [(numbers[2], numbers[1], numbers[0]), (numbers[2], numbers[0], numbers[1])]
        orders = orders if day_first else orders[::-1]
    for year, month, day in orders:
        century = 0 if year > 99 else 2000 if year <= today.year % 100 else 1900
        with suppress(ValueError, OverflowError):
            return date(century + year, month, day)
    return None


def puts_day_first(dates: Iterable[str]) -> bool | None:
    """None if no date of a column shows its order, or if they disagree."""
    orders = set()
    for text in dates:
        if found := re.match(r"(\d\d?) ?([./-]) ?(\d\d?)\b", text):
            if int(found[1]) > 12 or found[2] == ".":
                orders.add(True)
            if int(found[3]) > 12:
                orders.add(False)
    return orders.pop() if len(orders) == 1 else None


def age_on(today: date, born: date | None) -> int | None:
    if born is None:
        return None
    age = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
    return age if 0 <= age <= _OLDEST else None


def moment(text: str, today: date, *, day_first: bool) -> str:
    """A timestamp in a form that sorts."""
    found = _TIME.search(text)
    hour, minute, second, half = found.groups("0") if found else ("0", "0", "0", "")
    hours = int(hour) % 12 + 12 * (half in "pP") if half else int(hour)
    day = date_in(text, today, day_first=day_first)
    return f"{day} {hours:02}:{minute}:{second:0>2}" if day else ""


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names  # slow to load, and few lists have dates

    return {
        Words.of(name): number
        for language in ("de", "fr", "es", "it", "en")
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
    }
