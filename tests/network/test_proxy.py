import pytest

from kiosk.network.addresses import Reach
from kiosk.network.problems import CannotStart
from kiosk.network.proxy import behind, read_proxy


def seen(sender, **headers):
    app = behind(read_proxy("127.0.0.1"), lambda environ, _respond: environ, has_https=True)
    return app({"REMOTE_ADDR": sender, "wsgi.url_scheme": "http", **headers}, None)


@pytest.mark.parametrize(
    ("sender", "forwarded", "believed"),
    [
        ("127.0.0.1", "203.0.113.9", "203.0.113.9"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        ("127.0.0.1", "203.0.113.9:4711", "203.0.113.9"),
        ("127.0.0.1", "[2001:db8::9]:4711", "2001:db8::9"),
        ("::ffff:127.0.0.1", "2001:db8::9", "2001:db8::9"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.2", "203.0.113.9", "127.0.0.2"),
    ],
)
def test_the_last_forwarded_address_is_believed_from_the_proxy_alone(sender, forwarded, believed):
    assert seen(sender, HTTP_X_FORWARDED_FOR=forwarded)["REMOTE_ADDR"] == believed


@pytest.mark.parametrize(
    ("sender", "said", "believed"),
    [
        ("127.0.0.1", {"HTTP_X_FORWARDED_PROTO": "https"}, "https"),
        ("127.0.0.1", {"HTTP_X_FORWARDED_PROTO": "http"}, "http"),
        ("127.0.0.1", {}, "https"),
        ("127.0.0.2", {"HTTP_X_FORWARDED_PROTO": "https"}, "http"),
    ],
)
def test_https_is_believed_from_the_proxy_alone(sender, said, believed):
    assert seen(sender, **said)["wsgi.url_scheme"] == believed


def test_the_laptop_itself_needs_no_https_though_its_address_is_the_proxys():
    app = behind(read_proxy("127.0.0.1"), lambda environ, _respond: environ, has_https=False)
    reach, own = Reach("127.0.0.1", 7777), {"REMOTE_ADDR": "127.0.0.1", "wsgi.url_scheme": "http"}
    assert reach.is_private(app({**own}, None))
    assert not reach.is_private(app({**own, "HTTP_X_FORWARDED_FOR": "203.0.113.9"}, None))


@pytest.mark.parametrize("text", ["", "proxy.example.org", "10.0.0.0/8", "0.0.0.0"])
def test_a_proxy_is_named_by_one_numeric_address(text):
    with pytest.raises(CannotStart, match="--trusted-proxy"):
        read_proxy(text)
