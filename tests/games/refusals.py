"""Expects a refusal by its code."""

from contextlib import contextmanager

import pytest

from kiosk.refusals import Illegal


@contextmanager
def refused(code, kind=Illegal):
    with pytest.raises(kind) as refusal:
        yield refusal
    assert refusal.value.code == code
