"""Reads a Word document (docx): its paragraphs as text, and its tables as rows."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

from kiosk.roster.files import kinds
from kiosk.roster.files.document import Document, Row
from kiosk.roster.limits import check_cells, check_rows

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_STYLES = "p[style-name='Title'] => h1:fresh\np[style-name='Subtitle'] => h2:fresh"


def read_word(content: bytes) -> Document:
    from xml.etree.ElementTree import fromstring

    import mammoth

    html = mammoth.convert_to_html(
        io.BytesIO(content),
        style_map=_STYLES,
        include_embedded_style_map=False,
        convert_image=mammoth.images.img_element(lambda _picture: {}),
    ).value
    body = fromstring(f"<body>{html}</body>")
    rows: list[Row] = []
    for block in body:
        if block.tag == "table":
            rows += _table(block, len(rows) + 1)
        else:
            rows += [
                Row(str(at), [line.strip()], is_text=True)
                for at, line in enumerate(_lines(block), len(rows) + 1)
            ]
    check_rows(len(rows))
    check_cells(sum(len(row.cells) for row in rows))
    rows = [row for row in rows if any(row.cells)]
    if not rows and body.find(".//img") is not None:
        raise kinds.scan()
    if all(row.is_text for row in rows):
        return Document("\n".join(row.text for row in rows))
    return Document(sheets={"": rows})


def _table(table: "Element", first: int) -> Iterator[Row]:
    """A cell that is merged downwards is missing from the rows below, which must not shift."""
    merged: dict[int, tuple[str, int]] = {}  # by column: its text, and the last row that it covers
    rows = (row for part in table for row in ([part] if part.tag == "tr" else part))
    for at, row in enumerate(rows, first):
        above = {column: text for column, (text, last) in merged.items() if last >= at}
        cells: list[str] = []
        for cell in row:
            while len(cells) in above:
                cells.append("")
            text = "\n".join(
                line.removeprefix("- ") for part in cell for line in _lines(part)
            ).strip()
            merged[len(cells)] = text, at + int(cell.get("rowspan", 1)) - 1
            cells += [text, *[""] * min(int(cell.get("colspan", 1)) - 1, 300)]
        yield Row(str(at), cells, above)


def _lines(block: "Element") -> Iterator[str]:
    """A list's items get a bullet and headings a colon, as a person would type them."""
    if block.tag in ("ol", "ul"):
        for item in block:
            yield from (f"- {line}" for line in _text(item).splitlines())
            for inner in (each for each in item if each.tag in ("ol", "ul")):
                yield from _lines(inner)
    else:
        mark = ":" if block.tag.startswith("h") else ""
        yield from (line.rstrip(mark) + mark for line in _text(block).splitlines())


def _text(element: "Element") -> str:
    if element.tag == "br":
        return "\n"
    inside = (element.text or "") + "".join(
        ("" if each.tag in ("ol", "ul", "sup") else _text(each)) + (each.tail or "")
        for each in element
    )
    return f"~{inside.strip()}~ " if element.tag == "s" and inside.strip() else inside
