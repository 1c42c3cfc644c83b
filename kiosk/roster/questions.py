"""The questions that tables and messages both ask."""

import re
from collections.abc import Sequence
from typing import cast

from kiosk.names import fold, tidy
from kiosk.roster.files.document import Row, quoted
from kiosk.roster.guest_list import Column, Entry, GuestList, Place, Reply
from kiosk.roster.problems import Note
from kiosk.roster.vocabulary import Words, is_first_name

NOBODY = "-"
IS_A_KID = "kid "  # starts the key of each such question
MOST_OFFERED = 30


def coming_or_not() -> dict[str, Note]:
    return {"yes": Note("Coming"), "no": Note("Not coming")}


def is_coming(guests: GuestList, name: str, row: Row, proposed: str) -> str:
    """For what may be a name, or not. It is asked once, however often it stands in the list."""
    text = Note("Is “%(name)s” a kid who is coming?", name=quoted(name))
    options = coming_or_not() | {NOBODY: Note("Not a kid")}
    return guests.ask(IS_A_KID + fold(name), text, options, proposed, [row])


def doubt_if_made_up(name: str) -> str:
    """The answer to propose for "Test Test", "xxx" or "Santa". It is empty for other names."""
    words = Words(re.sub(r"\bx{3,9}\b", "xx", Words.of(name)))
    if not words.have("made_up"):
        return ""
    rest = words.without("made_up", "template", "child", "name", "not_a_first_name")
    return "yes" if any(map(str.isalpha, rest)) else NOBODY


def still_comes(guests: GuestList, kid: Entry, row: Row, proposed: Reply) -> None:
    """For a row that casts doubt on what was said of a kid before."""
    key = f"still {fold(kid.whole_name)} {fold(row.text)[-60:]}"
    text = Note("Is %(name)s coming?", name=kid.whole_name)
    kid.reply = cast(Reply, guests.ask(key, text, coming_or_not(), proposed, [row]))


def what_it_means(guests: GuestList, column: Column, rows: Sequence[Row], proposed: Reply) -> Reply:
    """For an answer that we do not know. It is asked once for all the rows that have it."""
    answer = rows[0].shared_cell(column.index)
    text = Note("What does “%(answer)s” mean?", answer=quoted(answer))
    if column.heading:
        text = Note(
            "What does “%(answer)s” mean under “%(heading)s”?",
            answer=quoted(answer),
            heading=column.heading,
        )
    key = f"means {column.key} {fold(answer)[:60]}"
    return cast(Reply, guests.ask(key, text, coming_or_not(), proposed, rows))


def are_kids(guests: GuestList, key: str, text: Note, rows: Sequence[Row], *, likely: bool) -> bool:
    options = {"yes": Note("Yes, add them"), "no": Note("No, leave them out")}
    return guests.ask(key, text, options, "yes" if likely else "no", rows) == "yes"


def unnamed_kid(guests: GuestList, row: Row) -> Entry | None:
    text = Note("This has no kid's name. Who is it for?")
    key, options = f"unnamed {fold(row.text)[:80]}", {NOBODY: Note("Nobody")}
    name = tidy(guests.ask(key, text, options, NOBODY, [row], takes_a_name=True))
    if name in ("", NOBODY):
        return None
    return guests.add(Entry(row.label, name, places=[Place(row.label)]))


def whose(
    guests: GuestList, row: Row, words: str, kids: Sequence[Entry], likely: Sequence[Entry] = ()
) -> list[Entry]:
    """For words that must not be lost, such as an allergy. They may be about all the `likely`."""
    offered: dict[str, list[Entry]] = {}
    for kid in kids[:MOST_OFFERED]:
        name = kid.whole_name
        offered[f"{name} ({kid.row})" if name in offered else name] = [kid]
    if likely[1:]:
        offered[" + ".join(kid.whole_name for kid in likely[:MOST_OFFERED])] = [*likely]
    answer = guests.ask(
        f"whose {fold(words)[:80]} {next(iter(offered), '')}",
        Note("Whom is this about? “%(words)s”", words=quoted(words, 200)),
        {**{name: name for name in offered}, NOBODY: Note("Nobody")},
        next((name for name, each in offered.items() if each == [*likely]), NOBODY),
        [row],
    )
    for kid in offered.get(answer, []):
        kid.places.append(Place(row.label))
    return offered.get(answer, [])


def are_last_name_first(
    guests: GuestList,
    pairs: Sequence[tuple[str, str]],
    rows: Sequence[Row],
    *,
    likely: bool = False,
) -> bool:
    """For "Rossi, Ada", which is written just as "Ada, Ben" is."""
    lefts, rights = zip(*pairs, strict=True)
    left, right = share_of_first_names(lefts), share_of_first_names(rights)
    if len(pairs) > 2 and right >= 0.5 and left <= 0.2:
        return True
    is_likely = right > left * 2 or (left < 0.4 and (likely or is_sorted(lefts)))
    last, first = map(quoted, pairs[0])
    whole = f"{first} {last}"
    options = {
        "one": Note("One kid: %(name)s", name=whole),
        "two": Note("Two kids: %(one)s and %(other)s", one=last, other=first),
    }
    text = Note("Two kids on each line, or last name first?")
    return guests.ask("pairs", text, options, "one" if is_likely else "two", rows) == "one"


def share_of_first_names(names: Sequence[str]) -> float:
    sample = names[:100]
    return sum(map(is_first_name, sample)) / max(len(sample), 1)


def is_sorted(names: Sequence[str]) -> bool:
    """Registers go by the last name. Two names are in order as often as not."""
    keys = [*map(fold, names[:100])]
    return len(keys) > 2 and keys == sorted(keys)
