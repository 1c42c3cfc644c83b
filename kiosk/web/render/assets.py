"""Serves static/ under a name for this build, so that browsers may keep every file for good."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from flask import Response, request

from kiosk.refusals import Missing

_PACKAGE = Path(__file__).parents[2]
# A wheel holds static/ inside the package. A checkout has it alongside.
STATIC = _PACKAGE / "static" if (_PACKAGE / "static").is_dir() else _PACKAGE.parent / "static"
FOLDERS = ("art", "scripts", "sounds", "styles", "vendor")
# Our own table, since Windows may tell Python that a script is plain text.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}
COMPRESSED = (".css", ".js", ".svg")
SHARED_STYLES = "styles/shared.css"
FIRST_STYLES = ("tokens.css", "base.css")


class Assets:
    def __init__(self) -> None:
        # Held in memory, so that an upgrade under a running server cannot mix two builds.
        self._files = {
            file.relative_to(STATIC).as_posix(): file.read_bytes()
            for folder in FOLDERS
            for file in sorted((STATIC / folder).rglob("*"))
            if file.suffix in TYPES
        }
        self._files[SHARED_STYLES] = self._shared_styles()
        self.build = _fingerprint([*self._files.values(), *map(Path.read_bytes, _own_sources())])
        self.root = f"/static/{self.build}/"
        self._body = cache(self._read)

    def url(self, name: str) -> str:
        return self.root + name

    def serve(self, build: str, name: str) -> Response:
        if name not in self._files:
            raise Missing("no_such_page", "There is no such page.")
        suffix = Path(name).suffix
        zipped = suffix in COMPRESSED and request.accept_encodings.quality("gzip") > 0
        body = self._body(name, zipped)
        response = Response(body, mimetype=TYPES[suffix])
        response.vary.add("Accept-Encoding")
        if zipped:
            response.content_encoding = "gzip"
        if build == self.build:
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        # Safari plays no sound from a server that cannot send a range of it.
        response.make_conditional(request, accept_ranges=True, complete_length=len(body))
        return response

    def _read(self, name: str, zipped: bool) -> bytes:
        return gzip.compress(self._files[name]) if zipped else self._files[name]

    def _shared_styles(self) -> bytes:
        first = [f"styles/shared/{name}" for name in FIRST_STYLES]
        shared = [name for name in self._files if name.startswith("styles/shared/")]
        return b"".join(self._files[name] for name in dict.fromkeys(first + shared))


def _own_sources() -> list[Path]:
    packages = (_PACKAGE, _PACKAGE.parent / "mobile")
    kinds = (".py", ".html", ".po")
    return sorted(file for each in packages for file in each.rglob("*") if file.suffix in kinds)


def _fingerprint(contents: list[bytes]) -> str:
    digest = hashlib.sha256()
    for content in contents:
        digest.update(content)
    return digest.hexdigest()[:10]
