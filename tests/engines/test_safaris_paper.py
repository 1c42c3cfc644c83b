"""The sheets as WebKit prints them."""

import subprocess
from pathlib import Path

import pypdfium2
import pytest
import requests

from tests.rig.api import HOST_KEY
from tests.slow.test_paper import ink, ruler_mm

PRINTER = ["/usr/bin/python3", Path(__file__).with_name("print_with_webkit.py")]
LONGEST_PRINT_SECONDS = 120


@pytest.fixture
def print_out(server, desktop, tmp_path):
    def print_out(sheet, paper, safari):
        """The printed sides, and how many pages the sheet has."""
        party = server.api.party(4)
        party.game()  # or it would be a birthday, whose kit is small
        url = f"{server.url}/k/{HOST_KEY}/paper/{sheet}?party={party.id}"
        file = tmp_path / "print.pdf"
        subprocess.run(
            [*PRINTER, url, paper, safari, file],
            env={**desktop, "LC_ALL": "C.UTF-8"},  # GTK finds its printer by the English name
            timeout=LONGEST_PRINT_SECONDS,
            check=True,
        )
        html = requests.get(url, proxies={"http": ""}).text
        return list(pypdfium2.PdfDocument(file)), html.count('class="paper-page')

    return print_out


@pytest.mark.parametrize("safari", ["new", "old"])
@pytest.mark.parametrize("paper", ["iso_a4", "na_letter"])
def test_cones_print_at_their_true_size_on_five_sides(print_out, paper, safari):
    sides, _ = print_out("cones", paper, safari)
    assert [ruler_mm(side) for side in sides] == pytest.approx([100] * 5, abs=0.6)
    assert max(ink(side, 1).getbbox()[3] for side in sides) <= 265


def test_the_kit_prints_page_for_page_within_an_old_safaris_margins(print_out):
    sides, pages = print_out("kit", "na_letter", "old")
    assert len(sides) == pages > 20
