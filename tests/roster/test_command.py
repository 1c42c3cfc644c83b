import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from kiosk.commands.roster import roster


def run(tmp_path, text, *options):
    file = tmp_path / "list.csv"
    file.write_bytes(text.encode())
    return CliRunner().invoke(roster, [str(file), *options])


def test_kids_go_to_standard_output_and_notes_to_standard_error(tmp_path):
    result = run(tmp_path, "Name,RSVP\nZoë,yes\nBen,no\nCy,yes")
    assert (result.exit_code, result.stdout) == (0, "Zoë\nCy\n")
    assert result.stderr == "Row 3: Ben declined, and is left out.\n"


def test_an_unreadable_file_gets_status_2_and_the_cause(tmp_path):
    result = run(tmp_path, "{\\rtf1 Ada}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "kind of file" in result.stderr


def test_an_ambiguous_file_names_the_option_that_settles_it(tmp_path):
    text = "Name,Guest\nEva,Ada\nJo,Ben"
    result = run(tmp_path, text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--column 2  Guest: Ada, Ben" in result.stderr
    assert run(tmp_path, text, "--column", "2").stdout == "Ada\nBen\n"


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_piped_names_keep_letters_that_the_system_s_encoding_lacks(tmp_path, encoding):
    file = tmp_path / "list.csv"
    file.write_bytes("王芳\nZoë".encode())
    command = [sys.executable, "-m", "kiosk", "roster", str(file)]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": encoding})
    assert printed.decode().splitlines() == ["王芳", "Zoë"]


def test_json_has_the_details_and_each_line_that_would_be_asked_about(tmp_path):
    found = json.loads(run(tmp_path, "Zoë (no nuts)\nBen ❌\nCy\nCan Quill come?", "--json").stdout)
    assert [(kid["name"], kid["details"]["alert"]) for kid in found["kids"]] == [
        ("Zoë", "no nuts"),
        ("Cy", None),
    ]
    assert found["unsure"] == ["Can Quill come?"]
    assert found["notes"][-1] == "Row 2: Ben declined, and is left out."


def test_a_list_on_which_everyone_declines_is_refused(tmp_path):
    result = run(tmp_path, "Name,RSVP\nAda,No")
    assert (result.exit_code, result.stderr) == (2, "Everyone on this list has declined.\n")
