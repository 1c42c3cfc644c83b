"""`mana roster`: shows what the product makes of a guest list."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NoReturn

import click

from kiosk.roster.choices import DETAILS, Choices
from kiosk.roster.files.document import quoted
from kiosk.roster.guest_list import GuestList, Question
from kiosk.roster.limits import MOST_BYTES
from kiosk.roster.preview import preview
from kiosk.roster.problems import Unreadable
from kiosk.roster.reader import no_names, read_guest_list

_UNREADABLE = 2


@click.command("roster")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option(
    "--column",
    type=click.IntRange(min=1),
    metavar="N",
    help="The column that holds the kids' names, counted from 1.",
)
@click.option("--json", "as_json", is_flag=True, help="Print details, unsure lines and notes too.")
def roster(file: str, column: int | None, as_json: bool) -> None:
    """Print the kids of a guest list, named as the screens will name them.

    FILE is text, CSV, xlsx, xls, ods, docx, PDF or vCard. Notes go to standard error, with the
    questions that the preview would ask.
    """
    try:
        with click.open_file(file, "rb") as stream:
            content = stream.read(MOST_BYTES + 1)
        guests = read_guest_list(content, Choices(picked=column - 1 if column else None))
    except OSError as error:
        _refuse(f"{Path(file).name} cannot be opened: {error.strerror}.")
    except Unreadable as problem:
        _refuse(str(problem))
    kids = [row for row in preview(guests).rows if row.ticked]
    notes = guests.notes + [note for entry in guests.listed for note in entry.notes]
    told = [str(note) for note in sorted(notes, key=lambda note: note.harm)]
    questions = guests.open_questions
    if as_json:
        unsure = {label: row.text for each in questions for label, row in each.rows.items()}
        remarks = (f"{kid.name}: “{remark}”" for kid in kids for remark in kid.entry.remarks)
        found = {
            "kids": [
                {"name": kid.name, "details": dict.fromkeys(DETAILS) | kid.details} for kid in kids
            ],
            "unsure": [*unsure.values(), *(str(each.text) for each in questions if not each.rows)],
            "notes": [*map(_asked, questions), *told, *remarks],
        }
        _print([json.dumps(found, ensure_ascii=False, indent=1)])
    elif not kids or not all(question.proposed for question in questions):
        _refuse(*_why_not(guests))
    else:
        _print(kid.name for kid in kids)
        _print([*map(_asked, questions), *told], err=True)


def _asked(question: Question) -> str:
    where = "".join(
        f"Row {label} ({quoted(row.text)}): " for label, row in [*question.rows.items()][:1]
    )
    taken = f" Taken as: {question.options[question.proposed]}." if question.proposed else ""
    return f"{where}{question.text}{taken}"


def _why_not(guests: GuestList) -> Iterator[str]:
    for question in guests.open_questions:
        yield _asked(question)
        for value, names in question.options.items() if not question.proposed else ():
            if "," not in value:
                yield f"  --column {value.partition('+')[0]}  {names}"
    if not guests.questions:
        yield "Everyone on this list has declined." if guests.listed else str(no_names())


def _refuse(*lines: str) -> NoReturn:
    _print(lines, err=True)
    sys.exit(_UNREADABLE)


def _print(lines: Iterable[str], *, err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    stream.writelines(f"{line}\n" for line in lines)
    stream.flush()
