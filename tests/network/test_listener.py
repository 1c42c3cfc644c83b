import pytest

from kiosk.network import listener
from kiosk.network.listener import listen
from kiosk.network.problems import CannotStart

HOST = "127.0.0.1"


def port_got(port=None, remembered=None, **default):
    with listen(HOST, port, remembered, **default) as opened:
        return opened.getsockname()[1]


@pytest.fixture
def busy():
    with listen(HOST, 0, None) as opened:
        yield opened.getsockname()[1]


@pytest.fixture
def default(busy):
    return port_got(0)


def test_a_named_port_that_is_busy_is_an_error(busy):
    with pytest.raises(CannotStart, match=f"Port {busy} is in use"):
        listen(HOST, busy, None)


def test_the_remembered_port_comes_before_the_default(default):
    free = port_got(0)
    assert port_got(remembered=free, default=default) == free


def test_the_default_stands_in_for_a_remembered_port_that_cannot_be_had(default, busy):
    assert {port_got(remembered=port, default=default) for port in (None, busy, 70_000)} == {
        default
    }


def test_a_busy_default_gives_way_to_a_port_just_above(busy):
    assert busy < port_got(default=busy) < busy + listener.PORTS_TO_TRY


@pytest.mark.parametrize(
    ("host", "port", "cause"),
    [
        ("my laptop", None, "not an address"),
        ("203.0.113.9", None, "not this computer's address"),
        ("203.0.113.9", 8000, "not this computer's address"),
        (HOST, 70_000, "no port 70000"),
    ],
)
def test_a_bad_host_or_port_is_named(host, port, cause):
    with pytest.raises(CannotStart, match=cause):
        listen(host, port, None)
