"""The README's test command works on a machine that has only uv."""

import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.rig.chromium import LINE_TO_RUN, NoBrowser, launch_or_install
from tests.rig.server import ROOT


class Machine:
    """Its installers note that they ran, and only the one named "good" brings a browser."""

    def __init__(self, folder):
        self.folder = folder
        self.notes = folder / "ran"
        self.notes.touch()

    def ran(self):
        return self.notes.read_text("utf-8").split()

    def launch(self):
        if "good" not in self.ran():
            raise NoBrowser
        return "a browser"

    def worker(self, *installers):
        note = "import sys; print(sys.argv[2], file=open(sys.argv[1], 'a'))"
        ways = [[[sys.executable, "-S", "-c", note, self.notes, name]] for name in installers]
        return launch_or_install(self.launch, ways, self.folder)


def test_three_workers_install_one_browser_by_the_first_way_that_works(tmp_path):
    machine = Machine(tmp_path)
    with ThreadPoolExecutor(3) as workers:
        got = list(workers.map(lambda _: machine.worker("bad", "good", "spare"), range(3)))
    assert (got, machine.ran()) == (["a browser"] * 3, ["bad", "good"])


def test_where_no_way_works_it_is_tried_once_and_the_line_to_run_is_said(tmp_path):
    machine = Machine(tmp_path)
    for _ in range(2):
        with pytest.raises(pytest.fail.Exception, match=LINE_TO_RUN):
            machine.worker("bad")
    assert machine.ran() == ["bad"]


def test_every_library_that_we_use_is_pinned_to_a_version_that_we_take():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    lists = [project["build-system"]["requires"], project["project"]["dependencies"]]
    lists += project["project"]["optional-dependencies"].values()
    pinned = {}
    for pin in map(Requirement, chain(*lists)):
        [exact] = pin.specifier
        assert (exact.operator, pin.url) == ("==", None)
        pinned[pin.name] = exact.version
    for wanted in map(Requirement, chain(*project["dependency-groups"].values())):
        assert pinned[canonicalize_name(wanted.name)] in wanted.specifier, wanted
