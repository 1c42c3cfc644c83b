"""The manual keeps its word."""

import os
import re
import subprocess
import sys

import pytest

from tests.rig.api import HOST_KEY
from tests.rig.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_example_of_the_api_plays_a_game(server):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    environment = {**os.environ, "MANA_HOST_KEY": HOST_KEY, "no_proxy": "*"}
    said = subprocess.check_output([sys.executable, "-c", example, server.url], env=environment)
    assert re.match(rb"Won by (hearts|spades).* in round 5", said)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, _, heading in (
        link.partition("#") for link in re.findall(r"\]\((?!http)(.*?)\)", page.read_text("utf-8"))
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
