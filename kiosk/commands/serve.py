"""`mana serve`, and the options that it shares with `mana demo`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from platformdirs import user_data_path

from kiosk.network.problems import CannotStart
from kiosk.serving.process import run

if TYPE_CHECKING:
    from kiosk.web.kiosk import Kiosk

DATA_OPTION = click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Where parties are kept."
)
_OPTIONS = (
    DATA_OPTION,
    click.option("--host", default="0.0.0.0", metavar="ADDRESS", help="Serve on this one only."),
    click.option("--port", type=int, metavar="N", help="Else the last one used, or a free one."),
    click.option("--tls-port", type=int, metavar="N", help="The same, for https."),
    click.option("--public-url", metavar="URL", help="The address for QR codes."),
    click.option("--trusted-proxy", metavar="ADDRESS", help="Believe its X-Forwarded headers."),
    click.option("--no-browser", is_flag=True, help="Do not open the host's page."),
)


def usual_folder() -> Path:
    return user_data_path("mana-a-mana", appauthor=False)


def server_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def run_server(
    data: Path, prepare: "Callable[[Kiosk], str]" = lambda _: "", **options: Any
) -> None:
    try:
        run(data, prepare, **options)
    except CannotStart as problem:
        raise click.ClickException(str(problem)) from None


@click.command()
@server_options
def serve(data: Path | None, **options: Any) -> None:
    """Runs the party server. Bare `mana` does the same."""
    run_server(data=data or usual_folder(), **options)
