"""One name on several rows: a kid whose rows add up, or namesakes."""

from collections import defaultdict
from collections.abc import Mapping

from kiosk.names import fold
from kiosk.names.whole_names import is_partial
from kiosk.roster.files.document import Row
from kiosk.roster.guest_list import Entry, GuestList
from kiosk.roster.problems import Note

_FAMILY_CLUES = ("email", "adult", "contact", "born", "order")
_MOST_COMPARED = 5
_MOST_ASKED_SINGLY = 3


def join_repeats(guests: GuestList, rows: Mapping[str, Row]) -> None:
    earlier: dict[str, list[Entry]] = defaultdict(list)
    unsure: list[tuple[Entry, Entry, str]] = []
    joined: dict[Entry, Entry] = {}
    for entry in guests.listed:
        name, email = fold(entry.whole_name), entry.clues.get("email")
        # A form that is sent again may have "Leo" once, and "Leo Ott" once.
        sender = f"{name.partition(' ')[0]} {email}" if email else name
        others = earlier[name][-_MOST_COMPARED:] or [
            other
            for other in earlier[sender][-1:]
            if " " not in min(name, other.whole_name, key=len)
        ]
        verdicts = {_verdict(other, entry): other for other in others}
        if "one" in verdicts:
            joined[entry] = verdicts["one"]
            continue
        unsure += [(verdicts[v], entry, v[:3]) for v in ("one?", "two?") if v in verdicts][:1]
        for key in {name, sender}:
            earlier[key].append(entry)
    are_many = len({fold(entry.whole_name) for _, entry, _ in unsure}) > _MOST_ASKED_SINGLY
    for other, entry, proposed in unsure:
        key = f"twice {proposed if are_many else fold(entry.whole_name)}"
        text = Note("%(name)s stands twice. One kid, or two?", name=entry.whole_name)
        text = Note("Some names stand twice. Is each one kid, or two?") if are_many else text
        options = {"one": Note("One kid"), "two": Note("Two kids")}
        if guests.ask(key, text, options, proposed, [rows[other.row], rows[entry.row]]) == "one":
            joined[entry] = other
    for entry in guests.listed:
        kid = entry
        while kid in joined:
            kid = joined[kid]
        if kid is not entry:
            _add_up(kid, entry)
    guests.listed = [entry for entry in guests.listed if entry not in joined]


def _verdict(one: Entry, other: Entry) -> str:
    """Whether they are "one" kid or "two". A question mark makes it a proposal."""
    if other.is_repeat:
        return "one"
    ours, theirs = _clues(one), _clues(other)
    alike = {topic: ours[topic] == theirs[topic] for topic in ours.keys() & theirs.keys()}
    family = [alike[topic] for topic in _FAMILY_CLUES if topic in alike]
    is_form, is_whole = "time" in alike, not is_partial(other.whole_name)
    other_group = alike.get("group") is False
    other_age = False in (alike.get("age"), alike.get("born"))
    if any(family):  # though it may be only their teacher, or the office's email
        if all(family) and (is_whole or is_form) and not (other_age or other_group):
            return "one"
        is_likely = is_form or (all(family) and (is_whole or one.reply != other.reply))
        return "one?" if is_likely else "two?"
    if other_age or (family and other_group) or (not is_whole and (family or other_group)):
        return "two?" if is_form and is_whole else "two"
    if is_form and is_whole and not (family or other_group):
        return "one"
    has_more = one.reply != other.reply or (is_whole and one.details != other.details)
    is_likely = is_form or alike.get("sheet") is False or (has_more and not family)
    return "one?" if is_likely and not other_group else "two?"


def _clues(entry: Entry) -> dict[str, str]:
    details = {name: entry.details[name][0] for name in ("age", "group") if name in entry.details}
    return details | entry.clues


def _add_up(kid: Entry, more: Entry) -> None:
    """The row that was sent last has the say on coming, age and group. Nothing else is lost."""
    is_later = more.clues.get("time", "") >= kid.clues.get("time", "")
    if more.struck != kid.struck:  # the row that is not struck through has replaced the other
        is_later = kid.struck
        kid.struck = False
    if is_later:
        kid.reply = more.reply or kid.reply
        kid.clues |= more.clues
    if len(more.whole_name) > len(kid.whole_name):
        kid.first, kid.last = more.first, more.last
    for detail, texts in more.details.items():
        if detail not in ("age", "group"):
            for text in texts:
                kid.keep(detail, text)
        elif is_later or detail not in kid.details:
            kid.details[detail] = texts
    kid.remarks += [remark for remark in more.remarks if remark not in kid.remarks]
    kid.notes += more.notes
    kid.places += more.places
