"""Browsers reach a cluster through deploy/'s nginx, by TLS and under a path prefix."""

from playwright.sync_api import expect

from tests.browser.devices import OUTAGES, REFUSALS
from tests.browser.visits import chat_lines, press, take_seat, write
from tests.cluster.services import Nginx, PostgreSQL, Redis
from tests.cluster.workers import Cluster
from tests.support.client import refusal

NO_WEBSOCKET = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(url.replace("socket.io", "nowhere")); }
}"""


def test_people_are_invited_and_play_on_when_their_worker_is_killed(devices, tmp_path):
    devices.tolerate(OUTAGES, REFUSALS, "status of 503")
    with (
        PostgreSQL() as postgresql,
        Redis() as redis,
        Cluster(tmp_path, postgresql, redis, 2) as cluster,
        Nginx(cluster, "/club") as nginx,
    ):
        host = devices.desktop(ignore_https_errors=True)
        host.goto(nginx.url)
        expect(host.get_by_role("button", name="Play now", exact=True)).to_be_visible()
        table = nginx.create("cards", ["human", "human", "open"])
        take_seat(host, table, 0, host=True)
        expect(host.locator("input[readonly]").first).to_have_value(f"{nginx.url}/t/{table.id}")
        table.host.send("start")
        guest = devices.phone(ignore_https_errors=True)
        guest.add_init_script(NO_WEBSOCKET)
        take_seat(guest, table, 1)
        press(host, "Chat")
        press(guest, "Chat")
        write(host, "before")
        expect(chat_lines(guest)).to_have_text(["before"])

        cluster.owner().kill()
        write(guest, "after")

        expect(chat_lines(host)).to_have_text(["before", "after"])
        expect(chat_lines(guest)).to_have_text(["before", "after"])
        devices.close()
        cluster.close()
        assert refusal(nginx.get("/api/server")) == (503, "busy")
