import pytest

from tests.network.rig import PollingPhone, SocketPhone, TinyServer


@pytest.fixture(scope="package")
def _patient_server():
    """Never gives up on a ping, so that only the rule under test can drop a phone."""
    with TinyServer(PONG_WITHIN_SECONDS=600, SWEEP_EVERY_SECONDS=0.05) as server:
        yield server


@pytest.fixture(scope="package")
def _hasty_server():
    """Pings all the time."""
    with TinyServer(
        PING_EVERY_SECONDS=0.02, PONG_WITHIN_SECONDS=600, SWEEP_EVERY_SECONDS=0.02
    ) as server:
        yield server


@pytest.fixture
def server(_patient_server):
    yield from printing_nothing(_patient_server)


@pytest.fixture
def hasty_server(_hasty_server):
    yield from printing_nothing(_hasty_server)


@pytest.fixture(params=[SocketPhone, PollingPhone], ids=["websocket", "polling"])
def phone_on(request):
    return request.param


def printing_nothing(server):
    before = server.log
    yield server
    assert server.log.removeprefix(before) == ""
