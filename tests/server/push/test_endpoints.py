"""The list of push services, as a function of text. Nothing here makes a connection."""

import pytest

from tapete.engine.messages import Refusal
from tapete.server.push.endpoints import is_allowed
from tapete.server.settings import Settings, read_settings

DEFAULT = Settings().push_services


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/d61c:APA91b-E_m",
        "https://jmt17.google.com/fcm/send/abc",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=",
        "https://web.push.apple.com/QGuQyavXutnMH",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2bx%2f%3d",
    ],
)
def test_the_browsers_services_are_allowed_until_they_are_switched_off(endpoint):
    assert is_allowed(endpoint, DEFAULT)
    assert not is_allowed(endpoint, "off")
    assert not is_allowed(endpoint, "https://push.example.org")


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "off",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcmxgoogleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/ñ",
        "https://localhost/a",
    ],
)
def test_no_other_address_is(endpoint):
    assert not is_allowed(endpoint, DEFAULT)


@pytest.mark.parametrize("value", ["example.org", "https://*", "https://example.org/path", ""])
def test_a_list_that_is_not_of_origins_stops_the_start(value):
    with pytest.raises(Refusal, match="--push-services"):
        read_settings({"push_services": value})
