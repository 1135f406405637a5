"""The cookie that holds a spare of a browser's seats."""

import pytest

from tests.support.client import ok, refusal

ROUTE = "/api/keyring/spare"


def keep(server, text, **headers):
    return server.request("POST", ROUTE, json={"text": text}, headers=headers)


def test_the_cookie_is_closed_to_scripts_and_other_sites_and_authorises_nothing(server):
    table = server.create("cards")
    text = f"1|{table.id}:{table.seats[0].token}.0"

    pair, *attributes = keep(server, text).headers["Set-Cookie"].split("; ")

    assert {"HttpOnly", "SameSite=Strict", f"Max-Age={400 * 86_400}"} <= set(attributes)
    assert not any(each.startswith(("Path", "Domain")) for each in attributes)
    assert ok(server.get(ROUTE, headers={"Cookie": pair})) == {"text": text}
    assert refusal(server.get(table.path, headers={"Cookie": pair})) == (401, "no-token")
    foreign = {"Cookie": pair, "Origin": "http://elsewhere.example"}
    assert refusal(server.get(ROUTE, headers=foreign)) == (403, "bad-origin")
    assert refusal(keep(server, text, **foreign)) == (403, "bad-origin")


def test_under_https_it_is_secure(server):
    origin = server.url.replace("http:", "https:")

    assert "; Secure" in keep(server, "1", Origin=origin).headers["Set-Cookie"]


@pytest.mark.parametrize("text", ["a; Domain=example.org", "a\n", "ñ", "a" * 3801])
def test_a_text_that_no_cookie_can_hold_is_refused(server, text):
    assert refusal(keep(server, text)) == (400, "bad-input")
