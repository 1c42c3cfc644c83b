"""Moves every pinned library up: `uv run --extra lint python -m scripts.upgrade`.

It rewrites the pins in pyproject.toml from the groups below them. The pins are the wheel's own
requirements, so every way of installing gets them, and unlike a lock file they name no registry.
"""

import subprocess
from collections.abc import Iterable
from pathlib import Path

import click
import tomlkit
from packaging.requirements import Requirement
from tomlkit.items import Array

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
# What the starters run on. A host has no compiler, so each library needs a wheel for all of them.
SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
STARTERS_PYTHON = "3.13"


def resolve(*arguments: str, given: Iterable[str] = ()) -> list[str]:
    command = ["uv", "pip", "compile", "--no-header", "--no-annotate", "--quiet", *arguments]
    done = subprocess.run(
        command, cwd=PROJECT.parent, input="\n".join(given), text=True, stdout=subprocess.PIPE
    )
    if done.returncode:
        raise click.ClickException("uv could not resolve the libraries, and has said why above.")
    return done.stdout.splitlines()


def pins_of(*groups: str, within: Iterable[str] = ()) -> list[str]:
    chosen = [f"--group={group}" for group in groups]
    return resolve("--universal", "--python-version=3.11", "-c", "-", *chosen, given=within)


def check_wheels(pins: list[str]) -> None:
    for system in SYSTEMS:
        target = f"--python-platform={system}", f"--python-version={STARTERS_PYTHON}"
        resolve("-", "--no-build", *target, given=pins)


def one_a_line(pins: Iterable[str]) -> Array:
    lines = tomlkit.array()
    lines.extend(pins)
    return lines.multiline(True)


def main() -> None:
    project = tomlkit.parse(PROJECT.read_text("utf-8"))
    groups = project.unwrap()["dependency-groups"]
    # One resolution of all the groups, so that the tests' tools never ask for another version.
    together = pins_of(*groups)
    pins = {group: pins_of(group, within=together) for group in groups}
    app, build = pins.pop("app"), pins.pop("build")
    check_wheels(app)
    in_app = {Requirement(pin).name for pin in app}
    project["build-system"]["requires"] = one_a_line(build)
    project["project"]["dependencies"] = one_a_line(app)
    for extra, wanted in pins.items():
        own = (pin for pin in wanted if Requirement(pin).name not in in_app)
        project["project"]["optional-dependencies"][extra] = one_a_line(own)
    PROJECT.write_text(tomlkit.dumps(project), "utf-8", newline="\n")
    click.echo("The pins are rewritten. Run .ci/run before you commit them.")


if __name__ == "__main__":
    main()
