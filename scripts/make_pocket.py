"""Builds the pocket edition: `python -m scripts.make_pocket FOLDER`. See docs/hosts/install.md."""

from pathlib import Path

import click

from pocket.build.site import build


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Builds the pocket edition in FOLDER, for any static host with https."""
    size = build(folder)
    click.echo(f"The pocket edition is in {folder}. A first visit fetches {size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
