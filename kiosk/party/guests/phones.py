"""The phone numbers in a contact."""

import re
from functools import lru_cache
from typing import NamedTuple

FEWEST_DIGITS = 7
# Nobody has told us the country. Germany's numbers have any length, so its rules find those of all
# countries, and a number with no "+" is dialled as it is written.
_MOST_LENIENT_REGION = "DE"
# What follows a long group of digits, if it starts like another number or like "8-16", is apart.
_END_OF_NUMBER = re.compile(r"(?<=\d{6}) (?=[0+]|\d\d?[-–:])")


class Piece(NamedTuple):
    text: str
    number: str = ""  # what to dial: digits, perhaps after a plus


@lru_cache(maxsize=4096)  # a roll call lists every contact again at each tick
def dialable(contact: str | None) -> tuple[Piece, ...]:
    """Cuts a contact into its phone numbers and the words between them."""
    if not contact:
        return ()
    import phonenumbers as phones

    apart, pieces, done = _END_OF_NUMBER.sub("\n", contact), [], 0
    for match in phones.PhoneNumberMatcher(apart, _MOST_LENIENT_REGION, phones.Leniency.POSSIBLE):
        written = match.raw_string
        digits = phones.normalize_digits_only(written).removesuffix(match.number.extension or "")
        # Half of a longer row of digits would ring a stranger.
        is_half = re.search(r"\d ?\Z", apart[: match.start]) or re.match(
            r" ?\d", apart[match.end :]
        )
        if len(digits) < FEWEST_DIGITS or is_half or written.count("(") != written.count(")"):
            continue
        if "+" in written:
            digits = phones.format_number(match.number, phones.PhoneNumberFormat.E164)
        pieces += [Piece(contact[done : match.start]), Piece(written, digits)]
        done = match.end
    return tuple(piece for piece in (*pieces, Piece(contact[done:])) if piece.text)
