"""The product inside the test's own process: real SQLite, but no network. Quick."""

from unittest.mock import patch

import requests
from flask import Flask
from jinja2 import MemcachedBytecodeCache
from werkzeug.routing import Rule

from kiosk.app import create_app
from kiosk.network.addresses import Reach
from kiosk.party.venue import Venue
from kiosk.store.checking import check
from kiosk.store.store import Store
from kiosk.web.render.assets import Assets
from tests.rig.api import HOST_KEY, Api


class Compiled(dict):
    """Lets all the laptops of a run compile each template once."""

    def set(self, name, code, _timeout=None):
        self[name] = code


class RuleCompiledOnce(Rule):
    """And each route, which is half of the time that a laptop takes to start."""

    builders = {}

    def _compile_builder(self, append_unknown=True):
        route = self.rule, append_unknown, repr(self.defaults)
        if route not in self.builders:
            self.builders[route] = super()._compile_builder(append_unknown)
        return self.builders[route]


COMPILED = MemcachedBytecodeCache(Compiled())
ASSETS = Assets()


class Laptop:
    def __init__(self, data):
        self.data = data
        self.adapters = []
        self.api = Api(self._request)
        self._start()

    def _start(self):
        self.store = Store(check(self.data))
        self.venue = Venue(self.store, HOST_KEY)
        reach = Reach("0.0.0.0", 7777, tls_port=7877, adapters=lambda: self.adapters)
        with (
            patch.object(Flask, "url_rule_class", RuleCompiledOnce),
            patch("kiosk.app.Assets", lambda: ASSETS),
        ):
            self.app = create_app(self.venue, reach)
        self.app.testing = True
        self.kiosk = self.app.extensions["kiosk"]
        self.screens = self.app.extensions["screens"]
        self.kiosk.templates.bytecode_cache = COMPILED
        self.client = self.app.test_client()

    def restart(self):
        self.store.close()
        self._start()

    def page(self, key, page=""):
        """The HTML of /k/KEY/PAGE."""
        response = self.api.call("GET", f"/k/{key}/{page}".rstrip("/"), key=None)
        assert response.status_code == 200, response.text
        return response.text

    def _request(self, method, path, **options):
        """Answers as `requests` does, so that one `Api` serves for a process too."""
        got = self.client.open(path, method=method, **options)
        return as_requests(got.status_code, got.headers, got.data)


def as_requests(status, headers, content):
    response = requests.Response()
    response.status_code, response._content = status, content
    response.headers.update(headers)
    response.encoding = "utf-8"
    return response
