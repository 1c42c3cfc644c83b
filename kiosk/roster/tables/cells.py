"""Takes apart a cell of names, which may hold several kids, or an answer too."""

import re
from typing import NamedTuple

from kiosk.names.whole_names import first_and_last, is_partial
from kiosk.roster.wording.company import is_only_company, without_company, without_family
from kiosk.roster.wording.lines import (
    AND,
    COMMA,
    LONGEST_ITEM,
    answer_in,
    is_struck_out,
    name_and_remark,
    set_apart_struck,
)
from kiosk.roster.wording.looks import last_and_first, looks_like_name, without_bullet
from kiosk.roster.wording.replies import Reply, marked_reply

_SEVERAL = re.compile(
    r"[,;&/+\n~(、|]|[x×] ?\d|\d ?[x×]|: | (?:and|und|et|ed?|y|u\.|plus|with|con|avec|mit|AND|UND) "
)
_ALWAYS_BETWEEN = re.compile(r"\n|[;|](?![^()]*\))|(?<=\w\w) ?/ ?(?=[^\W\d])(?![^()]*\))")
_AGE = re.compile(
    r",? \(?(?:aged? )?\d\d?(?: ?(?:yo|yrs?|years?(?: old)?|anni|años|ans|Jahre|J\.))?\)?$"
)
_ONLY = re.compile("^(?:Just|Only|Both|Solo|Sólo|Juste|Nur) (?=[A-ZÀ-Ý])")


class Named(NamedTuple):
    name: str
    written: str
    reply: Reply | None = None
    struck: bool = False


def kids_in(cell: str, *, splits_at_commas: bool, is_free_text: bool) -> tuple[list[Named], bool]:
    """The kids, and whether the cell speaks of more than it names.

    A cell with one kid stays as typed, unless its column `is_free_text`, as a form's answers are.
    """
    if len(cell) > LONGEST_ITEM or not _SEVERAL.search(cell):
        return [_named(cell, is_bare=is_free_text)], False
    lines = [without_company(without_family(line)) for line in cell.splitlines()]
    text = set_apart_struck("\n".join(line for line, _ in lines))
    parts = [
        part for piece in _ALWAYS_BETWEEN.split(text) for part in _parts(piece, splits_at_commas)
    ]
    named = [
        _named(without_bullet(part), is_bare=True) for part in parts if not is_only_company(part)
    ]
    lacks_names = any(lacks for _, lacks in lines) or len(named) < len(parts)
    if (
        named
        and all(looks_like_name(each.name) for each in named)
        and (len(parts) > 1 or lacks_names)
    ):
        has_small = any(each.name.islower() for each in named) and not text.islower()
        if not has_small:
            return _with_shared_last_name(named), lacks_names
    return [_named(" ".join(text.split()), is_bare=is_free_text)], lacks_names


def _parts(piece: str, splits_at_commas: bool) -> list[str]:
    is_list = splits_at_commas or piece.count(",") > 1 or "~" in piece or _are_whole_names(piece)
    pieces = COMMA.split(piece) if is_list else [piece]
    parts = [part.strip() for each in pieces for part in _at_and(each.strip())]
    return [part for part in parts if any(map(str.isalpha, part))]


def _are_whole_names(piece: str) -> bool:
    """True for "Ada Ott, Ben Ott". "García López, Ana María" is one kid."""
    one, other = last_and_first(piece) or ("", "")
    return " " in one and " " in other and one.split()[-1] == other.split()[-1]


def _at_and(text: str) -> list[str]:
    names = AND.split(text)
    if len(names) == 2 and (pair := last_and_first(names[0])):  # "Ott, Ada and Ben"
        return (
            [f"{pair[0]}, {name.strip()}" for name in (pair[1], names[1])]
            if "," not in names[1]
            else names
        )
    is_one_surname = len(names) == 2 and re.search(" [ye] ", text) and " " not in names[1].strip()
    return [text] if is_one_surname and first_and_last(names[0])[1] else names  # "Ortega y Gasset"


def _named(text: str, *, is_bare: bool) -> Named:
    struck = is_struck_out(text)
    text = text.replace("~", "").strip() if struck else text
    if marked_reply(text) is Reply.NO:
        return Named(text, text, Reply.NO)
    name, remark = name_and_remark(text)
    answer = answer_in(remark) if remark != "?" else None
    if not answer:
        name = _ONLY.sub("", _AGE.sub("", text)) if is_bare else text
    return Named(name, name, answer, struck)


def _with_shared_last_name(named: list[Named]) -> list[Named]:
    """In "Ada and Ben Ott", both are Otts."""
    *others, final = named
    last = first_and_last(final.name)[1] if "," not in final.name else ""
    if not last or not all(is_partial(each.name) and " " not in each.name for each in others):
        return named
    return [*(each._replace(name=f"{each.name} {last}") for each in others), final]
