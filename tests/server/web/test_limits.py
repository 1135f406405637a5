"""The real rate limits. Each has a window of its own, so one server serves for all."""

import pytest

from tests.support.client import ok, refusal
from tests.support.forking import STILL_RATES
from tests.support.server import ForkedServer
from tests.support.wire import ACK, EVENT, Wire


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("limited"), rate_factor=1) as server:
        yield server


@pytest.fixture(scope="module")
def timeless(tmp_path_factory):
    """However slowly it runs, it renews no allowance."""
    folder = tmp_path_factory.mktemp("timeless")
    with ForkedServer(folder, env={STILL_RATES: "1"}, rate_factor=1) as server:
        yield server


@pytest.fixture(scope="module")
def table(limited):
    return limited.create("cards", password="correct horse")


def allowed(attempt, most):
    """Return how many attempts come before a refusal that says how long to wait."""
    for count in range(most):
        if (response := attempt()).status_code == 429:
            assert refusal(response) == (429, "rate-limited")
            assert 1 <= int(response.headers["Retry-After"]) <= 60
            return count
    pytest.fail("there is no limit")


def test_creating_tables_is_limited(limited, table):
    wish = {"module": "cards", "seats": []}

    assert allowed(lambda: limited.post("/api/tables", wish), 400) >= 100
    assert refusal(table.host.post("/branch")) == (429, "rate-limited")


def test_after_ten_wrong_codes_not_even_a_right_one_is_told(limited, table):
    for _ in range(12):
        ok(limited.get(f"/api/codes/{table.code}"))

    assert allowed(lambda: limited.get("/api/codes/AAAAAAA"), 30) == 10
    forged = {"X-Forwarded-For": "192.0.2.1"}
    assert limited.get(f"/api/codes/{table.code}", headers=forged).status_code == 429


def test_after_ten_wrong_passwords_not_even_the_right_one_is_told(table):
    assert allowed(lambda: table.stranger.post("/join", {"password": "guess"}), 30) == 10
    assert table.stranger.post("/join", {"password": "correct horse"}).status_code == 429


def test_one_seats_chat_is_limited_but_not_its_play_or_anothers_chat(table):
    ana, ben = table.seats

    assert allowed(lambda: ana.attempt("chat", text="Spam"), 100) >= 10
    ana.send("draw", zone="deck")
    ben.send("chat", text="Enough")


@pytest.mark.parametrize(
    ("event", "data", "allowance"),
    [
        ("command", '{"id": "1", "type": "keep"}', 1000),
        ("live", '{"type": "release"}', 120),
        ("sync", "null", 20),
    ],
)
def test_every_event_is_limited(timeless, event, data, allowance):
    table = timeless.create("cards")
    with Wire(timeless) as wire:
        wire.enter(table.host if event == "command" else table.seats[0])
        for _ in range(allowance + 1):
            wire.send(f'{EVENT}1["{event}", {data}]')
        *let_in, last = [wire.expect(f"{ACK}1")[0].get("error", {}) for _ in range(allowance + 1)]

    assert "rate-limited" not in {each.get("code") for each in let_in}
    assert last["code"] == "rate-limited"
    assert last["retry_after"] >= 1
