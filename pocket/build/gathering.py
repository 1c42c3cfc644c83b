"""Gathers Pyodide, the libraries that pyproject.toml names, and the product itself."""

import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import click
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from kiosk.web.render.assets import FOLDERS, STATIC
from kiosk.web.render.language import CATALOGUES, LANGUAGES
from pocket.wording import IN_PLACE_OF

POCKET = Path(__file__).parents[1]
PROJECT = POCKET.parent
PYODIDE = POCKET / "node_modules" / "pyodide"
LEFT_OUT = shutil.ignore_patterns("__pycache__", "*.po")


def run(program: str, *arguments: str | Path) -> None:
    if not (found := shutil.which(program)):
        raise click.ClickException(f"Building the pocket edition needs {program} on the PATH.")
    if subprocess.run([found, *arguments], cwd=POCKET).returncode:
        raise click.ClickException(f"{program} failed, and has said why above.")


def fetch_pyodide() -> None:
    run("npm", "install", "--no-save", "--no-audit", "--no-fund", "--loglevel=error")


def gather_libraries(into: Path) -> None:
    about = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    install: list[str | Path] = ["pip", "install", "--quiet", "--no-build", "--target", into]
    install += ["--no-compile-bytecode", "--link-mode=copy", "--python-version", about["python"]]

    # MarkupSafe has no wheel for a browser, but any of its wheels works without the C part.
    pins = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [markupsafe] = (pin for pin in pins if pin.startswith("markupsafe=="))
    run("uv", *install, "--python-platform=linux", markupsafe)
    for compiled in (into / "markupsafe").glob("_speedups*"):
        compiled.unlink()
    done = into.with_name("done.txt")
    done.write_text("markupsafe", "utf-8")
    platform = f"--python-platform=wasm32-pyemscripten_{about['abi_version']}"
    run("uv", *install, platform, "--excludes", done, "-r", PROJECT / "pyproject.toml")

    shutil.rmtree(into / "bin", ignore_errors=True)
    for unused in ("geodata", "carrierdata", "tzdata"):  # 4 MB that say where a number belongs
        shutil.rmtree(into / "phonenumbers" / unused)
    for locale in (into / "babel" / "locale-data").glob("*.dat"):
        if locale.stem not in ("root", *LANGUAGES):
            locale.unlink()
    for file in [*into.rglob("*.pyi"), *into.glob("*.dist-info/RECORD")]:
        file.unlink()


def gather_product(into: Path) -> None:
    for package in ("kiosk", "mobile"):
        shutil.copytree(PROJECT / package, into / package, ignore=LEFT_OUT)
    for folder in FOLDERS:
        shutil.copytree(STATIC / folder, into / "static" / folder)
    shutil.copytree(POCKET / "templates", into / "pocket" / "templates")
    for module in POCKET.glob("*.py"):
        shutil.copy(module, into / "pocket")
    styles = into / "static" / "styles" / "pocket"
    styles.mkdir()
    shutil.copy(POCKET / "web" / "pocket.css", styles)
    vendor = into / "static" / "vendor"
    (vendor / "libraries.js").rename(vendor / "laptop.js")
    shutil.copy(POCKET / "web" / "libraries.js", vendor)
    for code in LANGUAGES:
        compile_catalogue(code, into / CATALOGUES.relative_to(PROJECT))


def compile_catalogue(code: str, into: Path) -> None:
    catalogue = catalogue_of(code)
    for laptops, ours in IN_PLACE_OF.items():
        said = translated(catalogue, ours)
        catalogue.delete(laptops)
        catalogue.add(laptops, said)
    with (into / f"{code}.mo").open("wb") as file:
        write_mo(file, catalogue)


def catalogue_of(code: str) -> Catalog:
    source = CATALOGUES / f"{code}.po"
    if not source.exists():
        return Catalog(code, fuzzy=False)
    with source.open("rb") as file:
        return read_po(file)


def translated(catalogue: Catalog, wording: str) -> str:
    message = catalogue.get(wording)
    return str(message.string) if message and message.string else wording
