"""Reads the kids from text that people wrote: a chat, a note, or a bare column."""

from kiosk.names import fold
from kiosk.roster.choices import Choices
from kiosk.roster.files.document import Row
from kiosk.roster.guest_list import REMARKS, ColumnUse, GuestList, Source, last_first_note
from kiosk.roster.messages.mentions import Mention, Mentions
from kiosk.roster.messages.post import PostReading
from kiosk.roster.messages.posts import posts_in
from kiosk.roster.problems import Harm, Note
from kiosk.roster.wording.details import speaks_of_health
from kiosk.roster.wording.lines import is_odd
from kiosk.roster.wording.looks import might_be_title, names_an_occasion
from kiosk.roster.wording.replies import Reply

_MOST_QUOTED = 30


def read_message(rows: list[Row], choices: Choices) -> GuestList:
    guests = GuestList(sources=[Source(rows)])
    posts = [post for post in posts_in(rows) if post.lines]
    senders = {fold(word) for post in posts for word in post.sender.split()}
    mentions = Mentions(guests)
    unnamed: dict[str, tuple[str, str]] = {}
    said: list[tuple[str, list[Mention]]] = []
    reading = None
    for post in posts:
        reading = PostReading(post, guests, senders, after=reading)
        said.append((post.sender, reading.read()))
        mentions.take(*said[-1])
        for row, text, reply in reading.nameless:
            if reply is Reply.NO:
                unnamed.pop(post.sender, None)
                for entry in mentions.of(post.sender):
                    entry.row, entry.reply = row, reply
            else:
                unnamed[post.sender] = row, text
    for sender, (row, text) in unnamed.items():
        if not mentions.has_named_anyone(sender):
            guests.miss(row, f"{sender}: {text}")
    if any(entry.last for entry in guests.listed):
        guests.notes.append(last_first_note())
    if any(post.is_guessed for post in posts):
        guests.notes.append(Note("The name before each colon was not taken for a kid's."))
    _doubt_lone_words(guests, said)
    if posts and (not senders or len(posts[0].lines) > 2):
        _doubt_the_first_line(guests, posts[0].lines[0][1])
    _offer_remarks(guests, choices)
    return guests


def _doubt_lone_words(guests: GuestList, said: list[tuple[str, list[Mention]]]) -> None:
    """Only the rest of a chat tells a "Crikey" from a kid: how others answer, and who says it."""
    named = {fold(m.entry.first) for _, mentions in said for m in mentions if not m.is_lone}
    lone = [
        (sender, each.entry)
        for sender, mentions in said
        for each in mentions
        if each.is_lone and " " not in each.entry.first and fold(each.entry.first) not in named
    ]
    sure = [(who, m) for who, mentions in said for m in mentions if m.entry.reply or m.is_listed]
    have_answered = {sender for sender, _ in sure}
    is_the_custom = len(lone) > len({fold(each.entry.first) for _, each in sure}) or len(sure) < 3
    listed = set(guests.entries)
    kept = []
    for sender, entry in lone:
        if entry not in listed:
            continue
        if is_the_custom and sender not in have_answered:
            kept.append(entry.first)
        else:
            entry.untick()
    if kept:
        guests.notes.append(
            Note(
                "Messages of one word were taken for kids. Please check: %(names)s.",
                names=", ".join(kept[:_MOST_QUOTED]) + "…" * (len(kept) > _MOST_QUOTED),
            )
        )


def _doubt_the_first_line(guests: GuestList, line: str) -> None:
    """A title such as "Little Acorns" could be a kid's name after all."""
    if len(guests.entries) < 2:
        return
    first, *others = guests.entries
    if line.strip("*_ ") != first.first or is_odd(first.first):
        return
    if names_an_occasion(first.first):
        first.untick()
    elif might_be_title(first.first, above=[entry.first for entry in others[:3]]):
        first.doubt()


def _offer_remarks(guests: GuestList, choices: Choices) -> None:
    """What stands beside the names, as in "Ada (nuts)", can be kept like a table's column."""
    remarked = [entry for entry in guests.listed if REMARKS in entry.cells]
    if not remarked:
        return
    proposed = "alert" if any(speaks_of_health(each.cells[REMARKS]) for each in remarked) else ""
    use = ColumnUse(REMARKS, None, "", choices.meaning(REMARKS, proposed), proposed)
    guests.columns[REMARKS] = use
    for entry in remarked if not use.is_detail else ():
        remark = entry.cells[REMARKS]
        entry.notes.append(
            Note(
                "Row %(row)s: “%(text)s” was left off the name of %(name)s.",
                Harm.WRONG_NAME if speaks_of_health(remark) else Harm.NONE,
                row=entry.row,
                text=remark[:60],
                name=entry.first,
            )
        )
