"""What format 3 makes of format 2's ties, passes and notes."""

import hashlib
import shutil
import sqlite3
from contextlib import closing

import pytest

from kiosk.party.guests.passes import LETTERS
from kiosk.store.checking import FILE_NAME
from tests.rig.host import Host
from tests.rig.laptop import Laptop
from tests.store.test_released import RELEASED


def printed_code(secret):
    """As format 2 printed it on slips."""
    number, unused, code = int.from_bytes(hashlib.sha256(secret.encode()).digest()), [*LETTERS], ""
    for _ in range(4):
        number, at = divmod(number, len(unused))
        code += unused.pop(at)
    return code


@pytest.fixture
def host(tmp_path):
    """Ada is tied to Ben, and here Ben to Chloé too. Ada's note came from a list."""
    shutil.copy(RELEASED / "format-2.mana", tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file, file:
        ids = dict(file.execute("SELECT name, id FROM guests"))
        for one, other in (("Ben", "Chloé"), ("Chloé", "Ben")):
            tie = "UPDATE guests SET siblings = json_insert(siblings, '$[#]', ?) WHERE name = ?"
            file.execute(tie, (ids[other], one))
        file.execute("UPDATE guests SET fingerprint = 'listed' WHERE name = 'Ada'")
        secrets = dict(file.execute("SELECT seat, secret FROM keys WHERE role = 'pass'"))
    host = Host(Laptop(tmp_path))
    host.ids = ids
    host.codes = {name: printed_code(secrets[kid]) for name, kid in ids.items() if kid in secrets}
    yield host
    host.laptop.store.close()


def test_a_chain_of_ties_is_one_family_and_its_printed_slips_collect_it_and_nobody_else(host):
    for name, code in host.codes.items():
        family = {"Ada", "Ben", "Chloé"} if name in ("Ada", "Ben", "Chloé") else {name}
        page = host.reads(f"pick-up?code={code}&lang=en")
        assert {kid for kid in host.codes if kid in page} == family
    assert len(host.codes) > 5


@pytest.mark.parametrize(
    ("answer", "kept"),
    [("May collect", ("Mum only", None)), ("Must not collect", (None, "Mum only"))],
)
def test_the_host_is_asked_about_a_note_from_a_list_and_the_door_warned_until_then(
    host, answer, kept
):
    hand_over = f"pick-up?kid={host.ids['Ben']}&lang=en"
    assert "Check the notes on pick-up" in host.reads("play?lang=en")
    assert "Ask the host: may this person collect Ada, or not? Mum only" in host.reads(hand_over)
    assert host.asks("PATCH", f"kids/{host.ids['Ben']}", presence="here").ok
    refused = host.asks("POST", "pick-ups", kids=[host.ids["Ben"]], to="Mum").json()["error"]
    assert (refused["code"], refused["message"].endswith("Ada: Mum only.")) == ("barred", True)
    assert host.presses("guests?lang=en", answer).ok
    details = host.party.guests[host.ids["Ada"]].details
    assert (details.pick_up, details.barred) == kept
    assert "Ask the host" not in host.reads(hand_over)
    assert "Check the notes" not in host.reads("guests?lang=en")
