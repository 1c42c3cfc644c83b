"""The one Jinja environment, for screens and paper alike."""

from collections.abc import Iterable, MutableMapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup, escape

from kiosk.games.characters import CASTS
from kiosk.games.rules import Command
from kiosk.network.qr import qr_svg
from kiosk.web.render import words
from kiosk.web.render.assets import Assets
from kiosk.web.render.language import LANGUAGES, catalogue, language
from kiosk.web.render.macro_cache import RememberingTemplate
from kiosk.web.render.routes import Routes
from kiosk.web.render.theme import drawn_theme


class Templates(Environment):
    template_class = RememberingTemplate

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's chain of mappings would be walked at every drawing and every import.
        return {**self.globals, **(d or {})}


def make_templates(packages: Iterable[str], assets: Assets, routes: Routes) -> Environment:
    by_prefix = {name.rpartition(".")[2]: _templates_of(name) for name in packages}
    templates = Templates(
        loader=ChoiceLoader([_templates_of("kiosk.web.render"), PrefixLoader(by_prefix)]),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.newstyle_gettext = True  # type: ignore[attr-defined]
    templates.filters["json"] = _json
    templates.globals.update(
        _=_gettext,
        gettext=_gettext,
        ngettext=_ngettext,
        pgettext=_pgettext,
        api=routes.api,
        route_url=routes.url,
        asset=assets.url,
        language=language,
        languages=LANGUAGES,
        move=_move,
        qr=lambda text: Markup(qr_svg(text)),
        theme=drawn_theme.get,
        cast=lambda: CASTS[drawn_theme.get()],
        words=words,
    )
    return templates


def _templates_of(package: str) -> FileSystemLoader:
    spec = find_spec(package)
    folders = spec.submodule_search_locations if spec else None
    return FileSystemLoader([Path(folder, "templates") for folder in folders or ()])


def _gettext(wording: str, /, **values: object) -> Markup:
    return _filled(catalogue().gettext(wording), values)


def _ngettext(one: str, many: str, num: int, /, **values: object) -> Markup:
    return _filled(catalogue().ngettext(one, many, num), {"num": num, **values})


def _pgettext(context: str, wording: str, /, **values: object) -> Markup:
    return _filled(catalogue().pgettext(context, wording), values)


def _filled(wording: str, values: dict[str, object]) -> Markup:
    """The wording is ours, and the values are escaped."""
    return Markup(wording) % values if "%" in wording else Markup(wording)


def _json(value: object) -> str:
    """Plain text, which is escaped like any other, so it is safe in an attribute."""
    return msgspec.json.encode(value).decode()


def _move(command: Command) -> Markup:
    """The attributes of a button that sends `command`."""
    kind = command.__struct_config__.tag
    return Markup(f'data-move="{kind}" data-command="{escape(_json(command))}"')
