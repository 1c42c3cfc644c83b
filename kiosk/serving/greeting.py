"""What the console says at the start, and the host's page that it opens."""

import os
import sys
import webbrowser

import click

from kiosk.background import on_its_own
from kiosk.network.qr import print_qr
from kiosk.web.kiosk import Kiosk


def greet(kiosk: Kiosk, page: str, *, browser: bool, is_server: bool = False) -> None:
    store, links = kiosk.venue.storage.store, kiosk.host_links(page)
    click.echo("Mana-a-Mana is running. Keep this window open. Ctrl-C stops it.\n")
    if recovery := store.recovery:
        outcome = "The newest backup is open." if recovery.backup_made_at else "It had no backup."
        click.echo(f"The data file was damaged, and is now in {recovery.set_aside_in}. {outcome}\n")
    if os.environ.get("MANA_HOST_KEY", "") not in ("", kiosk.venue.host_key.secret):
        click.echo("The key in MANA_HOST_KEY was replaced, so it stays void. Use the new link.\n")
    # A service's output goes to a journal that others may read. systemd sets the variable.
    if (is_server or "JOURNAL_STREAM" in os.environ) and not sys.stdout.isatty():
        click.echo(f'For the host\'s link, run: mana link --data "{store.folder}"')
    else:
        for label, link in zip(("The host's page", "On another device"), links, strict=False):
            click.echo(f"{label}: {link}")
        click.echo()
        print_qr(links[-1])
        click.echo("Keep this link to yourself: whoever has it runs the party.")
    if browser:
        # Some browsers are not back until they are closed.
        on_its_own(lambda: webbrowser.open(links[0]))
