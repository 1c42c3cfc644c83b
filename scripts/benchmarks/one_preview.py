"""Reads and previews one guest list, and loads nothing else, so that its memory is that work's.

python -m scripts.benchmarks.one_preview LIST [EARLIER_LIST]
"""

import sys
from pathlib import Path

from kiosk.roster.matching import Known
from kiosk.roster.preview import PreviewRow, preview
from kiosk.roster.reader import read_guest_list


def rows_of(file: str, known: list[Known]) -> list[PreviewRow]:
    return preview(read_guest_list(Path(file).read_bytes()), known, b"salt", names="first").rows


def main(file: str, earlier: str = "") -> None:
    """Prints how many kids are offered to a party with 50 walk-ins, and the earlier list."""
    known = [Known(str(number), f"Walk-in {number}", None) for number in range(50)]
    for row in rows_of(earlier, []) if earlier else ():
        whole_name = str(row.details.get("full_name", ""))
        known.append(Known(row.fingerprint, row.name, row.fingerprint, whole_name))
    print(sum(row.ticked and not row.same_as for row in rows_of(file, known)))


if __name__ == "__main__":
    main(*sys.argv[1:])
