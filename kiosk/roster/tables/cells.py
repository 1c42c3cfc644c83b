"""Reads the cells beside a kid's name: their reply, their details, and clues to who they are."""

from kiosk.names import fold
from kiosk.roster.choices import ANSWERING, DETAILS, REFUSAL, REMARKS, REPLY
from kiosk.roster.dates import age_on, date_in, moment, puts_day_first, years_in
from kiosk.roster.details import (
    is_nothing,
    keep,
    keep_beside_a_name,
    keep_remark,
    needs_care,
    with_heading,
)
from kiosk.roster.files.document import Row, quoted
from kiosk.roster.guest_list import Column, Entry, GuestList, Reply
from kiosk.roster.problems import Note
from kiosk.roster.questions import are_kids, still_comes, what_it_means
from kiosk.roster.replies import cancels, reply_in
from kiosk.roster.tables.headings import UNKNOWN, which_child
from kiosk.roster.tables.names import Names
from kiosk.roster.vocabulary import Words

_CLUES = ("email", "adult", "contact", "born", "order")
_WEIGHTIEST_FIRST: tuple[Reply, ...] = ("no", "maybe", "yes")


class Cells:
    def __init__(
        self, guests: GuestList, columns: list[Column], names: list[Names], rows: list[Row]
    ) -> None:
        self._guests = guests
        self._today = guests.choices.today
        self._headings = {column: Words.of(column.heading) for column in columns}
        self._beside = {each: _columns_of(each, names, columns) for each in names}
        self._with_kids_tickets = [c for c in columns if Words.of(" ".join(c.sample)).have("child")]
        self._fullest = max((len(column.sample) for column in columns), default=0)
        self._day_first = {
            column: puts_day_first(row.cell(column.index) for row in rows)
            for column in columns
            if column.meaning == "age" or column.topic == "time"
        }

    def read(self, entry: Entry, row: Row, names: Names) -> bool:
        """False if the row turns out to be a grown-up's."""
        replies = {entry.reply}
        for column in self._beside[names]:
            if not (text := row.shared_cell(column.index)):
                continue
            if column.topic == "sort" and self._is_for_an_adult(column, text, row):
                return False
            self._clue(entry, column, text)
            if column.topic not in ("pick_up", "barred", "adult", "consent") and cancels(text):
                entry.reply = "no"
            elif column.meaning in ANSWERING:
                replies.add(self._reply(column, text, row))
            if column.meaning == "age":
                self._age(entry, column, text, row)
            elif column.meaning in DETAILS and not Words.of(text).are("stays_away"):
                self._detail(entry, column, text, row)
            else:
                self._remark(entry, column, text, row)
        if entry.reply != "no" and {"yes", "no"} <= replies:  # such as Saturday, but not Sunday
            still_comes(self._guests, entry, row, "yes")
        elif entry.reply != "no":
            entry.reply = next((each for each in _WEIGHTIEST_FIRST if each in replies), "")
        return True

    def _clue(self, entry: Entry, column: Column, text: str) -> None:
        if column.topic == "time":
            day_first = self._day_first[column] is not False
            entry.clues.setdefault("time", moment(text, self._today, day_first=day_first))
        elif column.topic in _CLUES and not is_nothing(text):
            entry.clues.setdefault(column.topic, fold(text).replace(" ", ""))

    def _reply(self, column: Column, text: str, row: Row) -> Reply:
        is_unticked = Words.of(text).are("no")
        if column.meaning != REPLY:  # under "No" or "Maybe", any mark counts, even a cross
            return "" if is_unticked else "no" if column.meaning == REFUSAL else "maybe"
        if is_unticked and self._headings[column] in ("yes", "y", "si", "oui", "ja"):
            return ""
        if reply := reply_in(text):
            return reply
        is_no = Words.of(text).have("stays_away", "cannot", "gone", "waiting") and not needs_care(
            text
        )
        return what_it_means(self._guests, column, [row], "no" if is_no else "yes")

    def _is_for_an_adult(self, column: Column, text: str, row: Row) -> bool:
        words = Words.of(text)
        is_unlike_the_kids = column in self._with_kids_tickets and not words.have("child")
        if not (words.have("adult") or is_unlike_the_kids):
            return False
        question = Note("Are those with “%(text)s” kids?", text=quoted(text))
        likely = words.have("child") or not words.have("adult")
        return not are_kids(self._guests, f"adults {words[:60]}", question, [row], likely=likely)

    def _age(self, entry: Entry, column: Column, text: str, row: Row) -> None:
        in_months = self._headings[column].without("age", "filler", "common").are("months")
        amount = f"{text} months" if in_months and text.isdigit() else text
        age = None if column.topic == "born" else years_in(amount)
        if age is None:
            age = self._age_by_birth(column, text, row)
        if age is not None and (column.topic == "born" or "age" not in entry.details):
            entry.details["age"] = [str(age)]
        elif age is None and not is_nothing(text):
            note = Note("%(name)s: “%(text)s” is no age or date of birth, and is not kept.")
            entry.note(note, text=quoted(text))

    def _age_by_birth(self, column: Column, text: str, row: Row) -> int | None:
        """Asks whether the day comes first only if no date shows it, and the age depends on it."""
        by_day, by_month = (
            age_on(self._today, date_in(text, self._today, day_first=order))
            for order in (True, False)
        )
        day_first = self._day_first[column]
        if day_first is None and by_day != by_month:
            question = Note("In a date such as %(date)s, what comes first?", date=quoted(text))
            options = {"day": Note("The day"), "month": Note("The month")}
            day_first = (
                self._guests.ask(f"dates {column.key}", question, options, "day", [row]) == "day"
            )
        return by_month if day_first is False else by_day

    def _detail(self, entry: Entry, column: Column, text: str, row: Row) -> None:
        words, detail = Words.of(text), column.meaning
        if not (told := with_heading(column.heading, detail, text)):
            return
        if told != text:
            entry.keep(detail, told)
        else:
            keep(entry, detail, row.lines(column.index))
        if detail != "alert" and words.have("health"):
            keep(entry, "alert", text)
        elif detail not in ("pick_up", "barred") and words.have("pick_up", "barred"):
            keep(entry, "pick_up", text)

    def _remark(self, entry: Entry, column: Column, text: str, row: Row) -> None:
        """Of any other column, words on health and pick-up are kept, unless the host says no."""
        if column.meaning == REMARKS:
            keep_remark(entry, row.lines(column.index))
            if not (needs_care(text) or cancels(text)) and Words.of(text).have(
                "stays_away", "waiting"
            ):
                entry.reply = what_it_means(self._guests, column, [row], "yes")
        elif column.topic == "company" and reply_in(text) == "yes":
            keep_beside_a_name(self._guests, entry, column.heading)
        elif column.meaning or column.key not in self._guests.choices.columns:
            is_remark = column.topic in (UNKNOWN, REPLY)
            is_rare = column.topic == UNKNOWN and len(column.sample) * 2 < self._fullest
            is_telling = is_rare or needs_care(text, is_remark=is_remark)
            if is_telling and not Words.of(text).have("consent"):
                keep_remark(entry, text, "" if column.meaning else column.heading)


def _columns_of(own: Names, names: list[Names], columns: list[Column]) -> list[Column]:
    """In a row of several kids, each has the columns with their number, or after their name."""
    others = [column for column in columns if not any(column in each for each in names)]
    starts = [each.first.index for each in names]
    numbers = [which_child(each.first.heading) or at for at, each in enumerate(names, 1)]
    between = {column.topic for column in others if starts[0] < column.index < starts[-1]}
    at = names.index(own)

    def is_own(column: Column) -> bool:
        if column.topic in ("adult", "contact", "email"):  # "Phone 2" is no second child's
            return True
        if (number := which_child(column.heading)) in numbers:
            return number == numbers[at]
        is_repeated = sum(other.topic == column.topic for other in others) > 1
        if (is_repeated and column.topic in between) or column.topic in ("age", "born"):
            return at == max(sum(start < column.index for start in starts) - 1, 0)
        return True

    return [*filter(is_own, others)] if names[1:] else others
