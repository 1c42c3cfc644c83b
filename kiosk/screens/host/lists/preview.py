"""The preview: its questions, and the source beside the kids."""

from typing import NamedTuple

from msgspec.structs import asdict

from kiosk.party.party import Party
from kiosk.party.rows import Guest, new_secret
from kiosk.roster import choices as meaning
from kiosk.roster.choices import Choices
from kiosk.roster.details import REMARKS_KEY
from kiosk.roster.files.document import Document, quoted
from kiosk.roster.guest_list import Column, GuestList, Question
from kiosk.roster.matching import Known
from kiosk.roster.messages.posts import without_time
from kiosk.roster.preview import Preview, preview
from kiosk.roster.problems import Harm
from kiosk.roster.questions import IS_A_KID, NOBODY
from kiosk.roster.reader import read_document
from kiosk.roster.sheets import SHEET_KEY
from kiosk.screens.host.lists.kids import Difference, Guests, difference
from kiosk.screens.host.lists.said import said
from kiosk.screens.host.lists.source import shown_sources
from kiosk.web.render import words
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, part

LINES_QUOTED = 3
MOST_QUESTIONS_SHOWN = 100


class Asked(NamedTuple):
    question: Question
    text: str
    lines: list[str]
    options: dict[str, str]


class Importing:
    """Takes what it needs of the party first, so that `draw` can run on a thread."""

    def __init__(self, party: Party | None, document: Document, choices: Choices) -> None:
        self._party_id = party.id if party else None
        self._guests = Guests(party)
        self._document, self._choices = document, choices
        ticket = new_secret()
        self._salt = party.row.salt if party else ticket
        self._ticket = {"ticket": ticket, "seen": len(party.row.stored_lists) if party else 0}
        self._unticked = party.row.unticked if party else frozenset()
        self._is_safe = bool(party and party.settings.safe_pick_up)

    def draw(self) -> Part:
        guest_list = read_document(self._document, self._choices)
        names = self._choices.names or ("last_first" if guest_list.last_name_leads else "first")
        known = [*map(_known, self._guests.by_id.values())]
        shown = preview(
            guest_list, known, self._salt.encode(), names=names, unticked=self._unticked
        )
        kids = difference(shown, self._guests, self._salt)
        has_whole_names = any(
            "full_name" in row.details and not row.entry.last for row in shown.rows
        )
        on_pick_up = any(
            {"pick_up", "barred"} & row.details.keys() for row in shown.rows if row.ticked
        )
        return part(
            "lists/preview.html",
            _questions(guest_list),
            self._source(guest_list, shown, kids),
            _columns(guest_list),
            part(
                "lists/kids.html",
                kids=kids,
                notes=[(said(note), note.harm is Harm.LOST_KID) for note in guest_list.notes],
                lengthened=shown.lengthened,
                is_newer_list=shown.is_newer_list,
                is_first_list=not known,
                names=names if has_whole_names else "",
                headings=words.detail_headings(),
            ),
            count=len(kids.new),
            open_questions=len(guest_list.open_questions),
            party=self._party_id,
            is_first_list=not known,
            is_safe=self._is_safe or on_pick_up,
            switches_on=on_pick_up and not self._is_safe,
            ticket=self._ticket
            | {"lengthen": {g.id: name for g, name in shown.lengthened.items()}},
        )

    def _source(self, guest_list: GuestList, shown: Preview, kids: Difference) -> Part:
        """A list of nothing but names would only be shown twice."""
        texts = [row.text for source in guest_list.sources for row in source.rows]
        typed = [kid.first for kid in guest_list.listed if not kid.by_hand]
        is_plain = texts == typed and not (
            guest_list.columns or guest_list.sheets or self._document.spellings
        )
        return part(
            "lists/source.html",
            sources=[]
            if is_plain and not self._choices.shape
            else shown_sources(guest_list, shown.rows),
            sheets=guest_list.sheets,
            spellings=self._document.spellings,
            meanings=_meanings(),
            tappable={kid.at: kid.row.ticked for kid in (*kids.new, *kids.left_out)},
            declined={at for at, row in enumerate(shown.rows) if row.entry.declined},
        )


def _known(kid: Guest) -> Known:
    details = {name: str(value) for name, value in asdict(kid.details).items() if value}
    whole_name = details.pop("full_name", "")
    return Known(kid.id, kid.name, kid.fingerprint, whole_name, bool(kid.earlier_names), details)


def _questions(guest_list: GuestList) -> Part:
    """Those that are answered keep their place, so that nothing moves under the finger."""
    later = {question.key for question in guest_list.open_questions[MOST_QUESTIONS_SHOWN:]}
    asked = [
        Asked(
            question,
            said(question.text),
            [
                quoted(without_time(row.text), 200)
                for row in [*question.rows.values()][:LINES_QUOTED]
            ],
            {
                value: text if isinstance(text, str) else said(text)
                for value, text in question.options.items()
            },
        )
        for question in guest_list.questions.values()
        if question.key not in later
    ]
    unlikely = [
        q.key
        for q in guest_list.open_questions
        if q.proposed == NOBODY and q.key.startswith(IS_A_KID)
    ]
    return part(
        "lists/questions.html",
        asked=asked,
        unlikely=[key for key in unlikely if key not in later],
        nobody=NOBODY,
    )


def _columns(guest_list: GuestList) -> Part:
    """Offers each column that may hold a detail, and names every other that is not kept."""
    headings = words.detail_headings()
    columns = guest_list.columns.values()
    offers = [
        (each, each.meaning if each.meaning in headings else each.offer)
        for each in columns
        if each.meaning not in (*meaning.NAMING, *meaning.ANSWERING)
    ]
    return part(
        "lists/columns.html",
        offers=[
            (each, _title(each), detail, headings[detail]) for each, detail in offers if detail
        ],
        not_kept=[_title(each) for each, detail in offers if not (detail or each.meaning)],
        remarks=meaning.REMARKS,
    )


def _title(column: Column) -> str:
    if column.key == REMARKS_KEY:
        return gettext("Other remarks")
    if column.key == SHEET_KEY:
        return gettext("The sheet's name")
    return column.heading or gettext("Column %(number)s", number=column.index + 1)


def _meanings() -> dict[str, str]:
    return {
        meaning.NOT_KEPT: gettext("Not kept"),
        meaning.NAME: gettext("Kid's name"),
        meaning.FIRST: gettext("First name"),
        meaning.LAST: gettext("Last name"),
        meaning.REPLY: gettext("Coming?"),
        meaning.REFUSAL: gettext("Ticked: not coming"),
        meaning.MAYBE: gettext("Ticked: maybe"),
        meaning.REMARKS: gettext("Remarks"),
        **words.detail_headings(),
    }
