"""`mana`, as a host types it."""

import json
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from click.testing import CliRunner

from kiosk.cli import mana
from kiosk.network.listener import DEFAULT_PORT
from kiosk.network.problems import CannotStart
from kiosk.serving.process import refuse_a_share
from kiosk.store.checking import FILE_NAME, check
from kiosk.store.store import Store
from tests.rig.api import HOST_KEY
from tests.rig.processes import kill
from tests.rig.server import PATIENCE_SECONDS, ROOT, Server

MANA = [sys.executable, "-m", "kiosk"]
QUIETLY = ["--no-browser", "--host", "127.0.0.1"]


def complaint(*arguments):
    """The one sentence with which a start is refused."""
    ended = subprocess.run(
        [*MANA, *QUIETLY, *map(str, arguments)],
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )
    assert ended.returncode == 1
    [sentence] = ended.stderr.splitlines()
    return sentence


def test_it_prints_the_hosts_link_and_its_code_and_no_other_key(own_server):
    party = own_server.api.party()
    own_server.api.call("GET", f"/k/{party.keys['door']}/nope", key=None)
    assert f"{own_server.url}/k/{HOST_KEY}" in own_server.output
    assert f"{own_server.public_url}/secure#/k/{HOST_KEY}" in own_server.output
    assert "█" in own_server.output
    assert party.keys["door"] not in own_server.output


def test_a_server_keeps_the_link_out_of_its_journal_and_mana_link_prints_it(tmp_path):
    server = Server(tmp_path)
    server.arguments += ["--public-url", "https://fair.example", "--trusted-proxy", "127.0.0.1"]

    def link():
        return CliRunner().invoke(mana, ["link", "--data", str(server.data)])

    assert (link().exit_code, "--data" in link().output) == (1, True)
    server.start()
    try:
        assert link().stdout == f"https://fair.example/k/{HOST_KEY}\n"
        new = server.api.ok("POST", "/api/keys/replace", {"key": HOST_KEY})["key"]
        assert link().stdout == f"https://fair.example/k/{new}\n"
    finally:
        server.stop()
    assert "mana link" in server.output
    assert not re.search(f"{HOST_KEY}|█", server.output)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_our_files_are_the_users_alone_even_in_an_open_folder_of_an_earlier_release(tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    with closing(Store(check(server.data))) as store:
        store.backups.make()
    theirs = server.data / "shopping.txt"
    theirs.touch()
    for path in (server.data, *server.data.rglob("*")):
        path.chmod(0o755)
    server.start()
    try:
        server.api.ok("POST", "/api/keys/replace", {"key": server.api.party().keys["door"]})
        assert [each for each in server.data.rglob("*") if each.stat().st_mode & 0o077] == [theirs]
    finally:
        server.stop()


def test_a_second_start_says_where_the_first_is_and_harms_nothing(own_server):
    party = own_server.api.party()
    assert own_server.url in complaint("--data", own_server.data)
    assert party.game().play_round()["round"] == 1


def test_bare_mana_keeps_its_key_and_remembers_its_port(tmp_path, monkeypatch):
    monkeypatch.delenv("MANA_HOST_KEY", raising=False)

    def link():
        command = [*MANA, *QUIETLY, "--data", tmp_path / "Fête de Zoë"]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as run:
            try:
                return next(found for line in run.stdout if (found := re.findall(r"http\S+", line)))
            finally:
                kill(run)

    # Stands in for another program on the default port, unless one is there already.
    with socket.socket() as other:
        other.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        with suppress(OSError):
            other.bind(("127.0.0.1", DEFAULT_PORT))
            other.listen()
        first = link()
    assert f":{DEFAULT_PORT}/" not in first[0]
    assert link() == first


def test_a_named_port_that_is_busy_is_an_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "in use" in complaint("--data", tmp_path, "--port", other.getsockname()[1])


def test_a_folder_that_cannot_be_written_gets_one_sentence(tmp_path):
    (tmp_path / "a file").touch()
    assert "--data" in complaint("--data", tmp_path / "a file" / "parties")


def test_a_folder_on_a_network_share_gets_one_sentence():
    for share in (r"\\school\staff\parties", r"\\?\UNC\school\staff\parties"):
        with pytest.raises(CannotStart, match="network share"):
            refuse_a_share(PureWindowsPath(share))
    for own in (PureWindowsPath(r"C:\a"), PureWindowsPath(r"\\?\C:\a"), PurePosixPath("//a/b")):
        refuse_a_share(own)


def test_parties_from_a_newer_version_get_one_sentence(tmp_path):
    Store(check(tmp_path)).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    assert "newer" in complaint("--data", tmp_path)


def test_the_demo_plays_by_itself_and_leaves_nothing(tmp_path, listen):
    hurry = "from kiosk.screens.demo import cast; cast.MOVE_SECONDS = cast.REVEAL_SECONDS = 0.02"
    program = (sys.executable, "-c", f"{hurry}; from kiosk.cli import main; main()")
    demo = Server(tmp_path, command="demo", program=program).start()
    try:
        host = listen(demo, HOST_KEY)
        host.sees(lambda view: any(table["called"] for table in view["tables"].values()))
        assert f"{demo.url}/k/{HOST_KEY}/demo" in demo.output
    finally:
        demo.stop()
    if sys.platform != "win32":  # where a test can only kill it
        assert list(demo.data.iterdir()) == []
    assert "Traceback" not in demo.output


def test_simulate_prints_json_and_the_same_for_the_same_seed():
    arguments = ["simulate", "--game", "mana", "--kids", "26", "--factions", "2", "--games", "20"]
    first, second = (CliRunner().invoke(mana, [*arguments, "--json"]).output for _ in range(2))
    assert first == second
    assert 5 <= json.loads(first)["mean_rounds"] <= 7
    assert 0 < json.loads(first)["tie_rate"] < 1


@pytest.mark.parametrize(
    "arguments",
    [["--kids", "3"], ["--games", "0"], ["--set", "piles"], ["--game", "mandala", "--kids", "3"]],
)
def test_simulate_refuses_what_cannot_be_played(arguments):
    assert CliRunner().invoke(mana, ["simulate", *arguments]).exit_code == 2
