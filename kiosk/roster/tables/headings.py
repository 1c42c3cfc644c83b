"""What a column's heading speaks of, and which rows are headings."""

import re
from collections.abc import Sequence

from kiosk.roster.choices import (
    ANSWERING,
    DETAILS,
    FIRST,
    LAST,
    MAYBE,
    NAME,
    NAMING,
    REFUSAL,
    REMARKS,
    REPLY,
)
from kiosk.roster.details import asks_if_all_is_well, bars_someone
from kiosk.roster.files.document import Row
from kiosk.roster.items import names_a_group
from kiosk.roster.vocabulary import Words, is_first_name

UNKNOWN = "unknown"
SIBLING = 100  # comes after any numbered child
_PEOPLE = ("child", "sibling", "attendee", "guest")
_ORDINALS = ("child_1", "child_2", "child_3", "child_4")
_NAMES = ("first_name", "last_name", "name")
_ASIDE = re.compile(r"\([^()]{4,}\)")
# The first of these vocabularies that a heading has a word of is its topic, or gives it.
_TOPICS = (
    *("doctor", "alert", "health", "phone", "email", "contact", "born", "count", "team", "age"),
    *("class", "time", "order", "sort", "adult", REMARKS, "other", REPLY, "food", "follow_up"),
    "consent",
)
_PLAIN_HEADINGS = tuple(key for key in _TOPICS if key not in ("health", "food", "adult"))
_GIVES = {"doctor": "other", "health": "alert", "phone": "contact", "follow_up": REMARKS}


def topic_of(heading: str) -> str:
    """A column's meaning, or else what it is about, such as "email"."""
    whole = Words.of(heading[:300])
    words = Words.of(_ASIDE.sub("", heading[:300])) or whole
    if words.have("custody", "barred") or (
        whole.have("pick_up") and not words.have("time", "alert")
    ):
        return "barred" if bars_someone(words) else "pick_up"
    if asks_if_all_is_well(heading[:300]):
        return "alert"
    if not (words.isdigit() or heading.endswith((".", "º", "°")) or words == "invited"):
        if words.are("no", "cannot", "stays_away"):
            return REFUSAL
        if words.are("yes", "maybe") and not words.have("other"):
            return REPLY if words.are("yes") else MAYBE
    if words.have("not_a_first_name"):
        return "other"
    bare = words.without(*_NAMES)
    topic = next((_GIVES.get(key, key) for key in _TOPICS if bare.have(key)), UNKNOWN)
    if topic in (UNKNOWN, REPLY) and whole.have("adult"):
        return "adult"
    if _heads_names(words, whole, topic):
        part = Words.of(heading.rpartition(":")[2])  # "Attendee name: Given name"
        return _part_of_name(part if part.are("first_name", "last_name") else whole)
    is_reply = words.have("reply") and topic in ("time", "class", "sort") and heading.endswith("?")
    return REPLY if is_reply else "consent" if topic == REPLY and words.have("consent") else topic


def _heads_names(words: Words, whole: Words, topic: str) -> bool:
    """True for "Camper", "Who is coming?" and "Your name", but not for "Team name"."""
    rest = words.without(*_NAMES, *_PEOPLE, *_ORDINALS, "filler")
    if words.have(*_NAMES) or whole.without(*_PEOPLE) in ("first", "last"):
        return topic in (UNKNOWN, REPLY) or not rest.strip("0123456789") or "holder" in words
    # "Is your child coming?" heads none.
    if words.have("reply") and not words.have("guest", "several", "sibling"):
        return False
    return words.have(*_PEOPLE) and not re.search("[a-z]{2}", rest.without("reply", "common"))


def _part_of_name(words: Words) -> str:
    rest = words.without("first_name", "last_name")
    first = words.have("first_name") or bool(re.search(r"\bfirst(?:$| and| last)", rest))
    last = words.have("last_name") or "last" in rest.split()
    # "Nome e cognome" and "Nom Prénom" hold both parts, but "Name (first)" holds one.
    has_both = first == last or (words != rest and rest.have("name"))
    return NAME if has_both else FIRST if first else LAST


def nearness_to_the_kid(heading: str) -> int:
    """A child's name comes before an attendee's, that before a plain one, and that before yours."""
    words = Words.of(heading)
    if words.have("child", "sibling"):
        return 3
    if words.have("attendee"):
        return 2
    return int(not re.search("[a-z]", words.without(*_NAMES, "guest", "filler", "reply")))


def which_child(heading: str) -> int:
    """2 for "Child 2", "Child B" and "Age of second child", and 0 if it does not say."""
    words = Words.of(heading).without("first_name", "last_name")
    number = 0
    if found := re.search(r"(?<![\d-])[1-9](?![\d-])|(?<=\w{3} )[A-D]\b", heading):
        number = "ABCD".find(found[0]) + 1 or int(found[0])
    elif words.have(*_PEOPLE) and not words.endswith("first"):
        number = next((at for at, key in enumerate(_ORDINALS, 1) if words.have(key)), 0)
    return number + SIBLING * words.have("sibling")


def puts_last_name_first(heading: str) -> bool:
    """True for "Cognome e nome", "Nom Prénom" and "Name (last, first)"."""
    words = Words.of(heading).without(*_PEOPLE)
    if words.open_with("last_name"):
        return words.without("last_name").have("name", "first_name")
    return "last first" in words or (words.open_with("name") and words.have("first_name"))


def are_headings(row: Row) -> bool:
    cells = row.filled[:60]
    if len(cells) == 1:
        is_plain = not re.search(r"[\d:]", cells[0]) and nearness_to_the_kid(cells[0])
        return bool(is_plain) and topic_of(cells[0]) in NAMING
    has_values = any(_is_a_value(cell) for cell in cells[:3])
    is_labelled = cells[0].endswith(":") and not cells[1].endswith(":")  # "Teacher:, Mrs Hill"
    if has_values or is_labelled:
        return False
    topics = [*map(topic_of, cells)]
    numbers = [which_child(cell) for at, cell in enumerate(cells) if topics[at] in NAMING]
    known = [topic for topic in topics if topic not in (UNKNOWN, *ANSWERING, "food")]
    if 0 in numbers or len(numbers) > 1 or (numbers and not all(map(which_child, cells))):
        return len(known) > 1 or len(topics) < 5 or 0 in numbers
    # With no heading of names, "Quill, Red team, nut allergy" must stay a kid's row.
    bare = sum(Words.of(cell).are(*_PLAIN_HEADINGS) or cell[-1] == "?" for cell in cells)
    return are_groups(cells) or (not numbers and bare > 1 and bare * 3 >= len(cells))


def _is_a_value(cell: str) -> bool:
    """True for "May Ott", but not for "May eat everything"."""
    is_name = is_first_name(cell) and not (
        Words.of(cell).open_with("may") and topic_of(cell) in DETAILS
    )
    return is_name or "@" in cell


def are_groups(headings: Sequence[str]) -> bool:
    """Whether lists stand side by side: "Boys" and "Girls", or "Coming" and "Not coming"."""
    lists = set(filter(heads_a_list, headings))
    others = (heading for heading in headings if heading not in lists and Words.of(heading))
    return len(lists) > 1 and all(
        topic_of(each) in ("age", "alert", "other", REMARKS) for each in others
    )


def heads_a_list(heading: str) -> bool:
    words = Words.of(heading)
    is_answer = len(words) > 3 and words.are("comes", "stays_away", "maybe")
    is_all_kids = words.are("several") and not words.have("name")  # "Bambini" beside "Bambine"
    is_named = words.are("day") or words.open_with("honorific") or names_a_group(heading)
    is_column = not words.without("class", "team", "age")  # "Year group"
    return is_answer or is_all_kids or (is_named and not is_column)
