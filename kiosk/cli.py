"""The `mana` command."""

import io
import sys

import click

from kiosk.commands.demo import demo
from kiosk.commands.link import link
from kiosk.commands.roster import roster
from kiosk.commands.serve import serve
from kiosk.commands.simulate import simulate

OWN_OPTIONS = ("--help", "--version")


@click.group(commands=[serve, demo, link, roster, simulate])
@click.version_option(package_name="mana-a-mana", prog_name="Mana-a-Mana")
def mana() -> None:
    """Runs the kids' party game Mana-a-Mana. With no command, it serves."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An old console cannot print every name or path, but a file or a pipe can take them all.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_OPTIONS):
        arguments.insert(0, "serve")
    mana(arguments, prog_name="mana")
