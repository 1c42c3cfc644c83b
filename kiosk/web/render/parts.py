"""A screen is a tree of parts. After a change, only the parts that changed are drawn and sent."""

from collections.abc import Iterator, Mapping

from jinja2 import Environment
from markupsafe import Markup, escape
from msgspec import Struct

from kiosk.games.characters import Theme
from kiosk.web.render.theme import drawn_theme


class Part(Struct, frozen=True):
    """A template, and all that it reads. Equal values need no redrawing."""

    template: str
    name: str
    values: dict[str, object]
    inside: tuple["Part", ...]


def part(template: str, /, *inside: Part | None, called: str = "", **values: object) -> Part:
    """The template finds the parts `inside` it in `parts`, each under its name.

    That name is the stem of its template's, unless siblings that share one are `called` otherwise.
    """
    name = called or template.rpartition("/")[2].removesuffix(".html")
    return Part(template, name, values, tuple(filter(None, inside)))


class Screen(Struct, frozen=True):
    """A page reloads when anything but its `body` changes."""

    title: str
    body: Part
    styles: tuple[str, ...] = ()  # in static/styles/, after the shared ones
    scripts: tuple[str, ...] = ()  # modules in static/scripts/
    live: bool = True  # False for a page that is drawn once, such as a sheet to print
    pauses: bool = True  # False for a live page that may be read during a pause


class Rendered:
    """A template prints one as `parts.strip`, or all in order as `parts`."""

    def __init__(self, parts: dict[str, Markup]) -> None:
        vars(self).update(parts)

    def __contains__(self, name: str) -> bool:
        return name in vars(self)

    def __len__(self) -> int:
        return len(vars(self))

    def __html__(self) -> str:
        return "".join(vars(self).values())


class Renderer:
    """Renders one viewer's parts. `context` holds what never changes for that viewer."""

    def __init__(
        self, templates: Environment, context: Mapping[str, object], theme: Theme = "animals"
    ) -> None:
        self._templates = templates
        self._context = context
        self._theme = theme

    def whole(self, drawn: Part, path: str = "") -> Markup:
        path = f"{path}/{drawn.name}"
        return Markup(f'<div data-part="{escape(path)}">{self._content(drawn, path)}</div>')

    def changes(self, old: Part | None, new: Part, path: str = "") -> Iterator[tuple[str, str]]:
        """The path and new content of each outermost part that differs."""
        path = f"{path}/{new.name}"
        if old is None or old.values != new.values or _outline(old) != _outline(new):
            yield path, self._content(new, path)
        else:
            for before, after in zip(old.inside, new.inside, strict=True):
                if before != after:
                    yield from self.changes(before, after, path)

    def _content(self, drawn: Part, path: str) -> str:
        inside = {each.name: self.whole(each, path) for each in drawn.inside}
        template = self._templates.get_template(drawn.template)
        token = drawn_theme.set(self._theme)
        try:
            return template.render({**self._context, **drawn.values, "parts": Rendered(inside)})
        finally:
            drawn_theme.reset(token)


def _outline(drawn: Part) -> tuple[str, list[str]]:
    return drawn.template, [each.name for each in drawn.inside]
