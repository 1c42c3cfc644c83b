"""A guest list's preview, as the host's page asks for it and sends it back."""

import json
import re
from functools import cached_property
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urlencode

from tests.rig.api import Party


class _Form(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.rows, self.remove, self.offered, self.buttons = {}, {}, {}, []
        self.questions = {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        control = dict(attributes)
        if "data-question" in control:
            self._options = self.questions[control["data-question"]] = []
        if "data-answer" in control:
            self._options.append(control["data-answer"])
        if "data-api" in control:
            self.buttons.append(control)
        kind, _, rest = control.get("name", "").partition(".")
        if kind == "remove" and "disabled" not in control:
            self.offered[control["value"]] = rest.removesuffix("[]")
            self.remove[control["value"]] = "checked" in control
        elif kind == "rows":
            at, _, field = rest.partition(".")
            value = "checked" in control if control.get("type") == "checkbox" else control["value"]
            self.rows.setdefault(int(at), {}).update({field: value} if field else json.loads(value))


class Preview:
    """`rows` and `remove` hold the fields that its form would send."""

    def __init__(self, api, source, party=None, **choices):
        self.api, self._source, self._party, self._choices = api, source, party, choices
        query = {"party": party.id} if party else {}
        query |= {"file": "yes"} if isinstance(source, bytes) else {}
        content = source if isinstance(source, bytes) else source.encode()
        body = json.dumps(choices).encode() + b"\n" + content
        self.response = api.call("POST", f"/api/guest-lists/preview?{urlencode(query)}", data=body)
        self.html = self.response.json().get("html", "")

    @cached_property
    def _form(self):
        return _Form(self.html)

    @property
    def rows(self):
        return self._form.rows

    @property
    def remove(self):
        return self._form.remove

    @property
    def can_store(self):
        return bool(self._form.buttons)

    def answer(self, *answers):
        """The preview once its first questions are answered so."""
        given = dict(zip(self._form.questions, answers, strict=False))
        return Preview(self.api, self._source, self._party, **self._choices | {"answers": given})

    @property
    def count(self):
        return int(re.search(r'id="guests-count">(\d+)', self.html)[1])

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.html)).split())

    def send(self, presence=None, **naming):
        """With no `presence`, the main button is clicked."""
        [button] = [
            button
            for button in self._form.buttons
            if (f'"{presence}"' in button["data-body"] if presence else "main" in button["class"])
        ]
        remove = {}
        for kid in filter(self.remove.get, self.remove):
            remove.setdefault(self._form.offered[kid], []).append(kid)
        rows = {str(at): self.rows[at] for at in sorted(self.rows)}
        body = {**json.loads(button["data-body"]), "rows": rows, "remove": remove, "party": naming}
        return self.api.call(*button["data-api"].split(), body)

    def store(self, presence=None, **naming):
        stored = self.send(presence, **naming)
        assert stored.ok, stored.text
        return Party(self.api, self.api.ok("GET", f"/api/parties/{stored.json()['id']}"))


def names(party):
    return [kid["name"] for kid in party.now()["kids"]]
