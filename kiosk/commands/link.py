"""`mana link`: the host's link, which a server keeps out of its journal."""

from pathlib import Path

import click

from kiosk.commands.serve import DATA_OPTION, usual_folder
from kiosk.serving.links import noted_links


@click.command()
@DATA_OPTION
def link(data: Path | None) -> None:
    """Prints the host's link."""
    folder = data or usual_folder()
    try:
        first, *others = noted_links(folder)
    except PermissionError:
        raise click.ClickException(
            f"{folder} is another account's, so run this as that account or as root."
        ) from None
    except (OSError, ValueError):
        raise click.ClickException(
            f"There is no link in {folder}, so start Mana-a-Mana or name its folder with --data."
        ) from None
    click.echo(first)
    for other in others:
        click.echo(f"On another device: {other}", err=True)
