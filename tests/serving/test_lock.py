import subprocess
import sys

import pytest

from kiosk.network.problems import CannotStart
from kiosk.serving.lock import only_one
from tests.rig.processes import kill

FIRST_START = """
import pathlib, sys
from kiosk.serving.lock import only_one
with only_one(pathlib.Path(sys.argv[1])) as announce:
    announce("http://127.0.0.1:7777")
    print(flush=True)
    sys.stdin.read()
"""


def refusal(folder):
    with pytest.raises(CannotStart) as raised, only_one(folder):
        pass
    return str(raised.value)


def test_a_second_start_says_where_the_first_is_until_that_is_killed(tmp_path):
    folder = tmp_path / "la festa" / "di Zoë"
    command = [sys.executable, "-c", FIRST_START, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        for _ in range(2):
            assert "already running at http://127.0.0.1:7777 " in refusal(folder)
        kill(first)
    with only_one(folder):
        assert "already starting" in refusal(folder)


def test_a_failure_inside_frees_the_folder_and_is_not_blamed_on_it(tmp_path):
    for _ in range(2):
        with pytest.raises(PermissionError), only_one(tmp_path):
            raise PermissionError


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert f"cannot save in {tmp_path / 'file' / 'data'}" in refusal(tmp_path / "file" / "data")
