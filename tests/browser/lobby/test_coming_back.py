"""Notices with no page open, the home screen, the private link, and playing from home."""

import json
from io import BytesIO
from pathlib import Path
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import REFUSALS, assert_accessible, on_lan, remember, sit
from tests.browser.visits import pick, press, wait_online
from tests.support.client import ok, refusal
from tests.support.push import PushService, end_turn, two_people
from tests.support.server import ForkedServer, wait_until

STORED = Path(__file__).parents[2] / "fixtures/browser-storage/version-3.json"
# A real subscription would go to the browser's own push service.
SUBSCRIBE_AS = """
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
  const made = () => localStorage.subscribed ? {
    toJSON: () => (%s),
    options: {},
    unsubscribe: async () => delete localStorage.subscribed,
  } : null;
  PushManager.prototype.getSubscription = async () => made();
  PushManager.prototype.subscribe = async () => (localStorage.subscribed = "yes") && made();
"""
PUSH_AND_TAP = """async (text) => {
  const fire = (event) => new Promise((done) => {
    event.waitUntil = done;
    dispatchEvent(event);
  });
  let shown, opened;
  registration.showNotification = async (title, options) => (shown = { title, ...options });
  registration.getNotifications = async () => [];
  clients.openWindow = async (address) => (opened = address);
  await fire(new PushEvent("push", { data: text }));
  const notification = { ...shown, close() {} };
  await fire(Object.assign(new Event("notificationclick"), { notification }));
  return [shown.title, shown.body, opened];
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def pushing(service, tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("pushing"), push_services=service.origin) as server:
        yield server


def subscribing(devices, browser):
    page = devices.phone()
    page.context.add_init_script(SUBSCRIBE_AS % json.dumps(browser.subscription))
    return page


def subscribed(server, person):
    return server.sql("SELECT language FROM subscriptions WHERE table_id = ?", person.table.id)


def linked(server, secret):
    return {key["table"] for key in ok(server.get("/api/link", secret))["keys"]}


def test_a_closed_page_is_called_back_to_its_table(pushing, service, devices):
    (ana, ben), phone = two_people(pushing), service.browser()
    page = sit(subscribing(devices, phone), ben.table, 1)
    pick(page, "Settings")
    page.get_by_label("Also when Tapete is closed").click()
    wait_until(lambda: subscribed(pushing, ben))
    assert_accessible(page)

    page.goto(f"{pushing.url}/devices")
    end_turn(ana)

    (notice,) = wait_until(lambda: phone.notices)
    page.evaluate("navigator.serviceWorker.getRegistrations()")
    (worker,) = page.context.service_workers
    assert worker.evaluate(PUSH_AND_TAP, json.dumps(notice)) == [
        "Your turn",
        notice["body"],
        ben.table.url,
    ]
    press(page, "Español")
    wait_until(lambda: subscribed(pushing, ben) == [("es",)])
    page.get_by_label("También con Tapete cerrado").uncheck()
    wait_until(lambda: page.evaluate("!localStorage.subscribed"))


def test_a_rematch_that_began_while_the_browser_was_closed_opens_in_its_seat(pushing, devices):
    table = pushing.create("cards", ["human"] * 2)
    ana, _ = table.seats
    ana.send("turns", on=True, order=[1, 0])
    ana.send("pad", scoring={})
    ana.send("score", round=1, points=[1, 0], last=True)
    rematch = ok(ana.post("/successor"))["id"]
    page = sit(devices.phone(), table, 1, url=pushing.url)
    expect(page.locator(".lobby-table")).to_contain_text("A new table is waiting for you")

    page.goto(f"{pushing.url}/t/{rematch}")

    expect(page).to_have_title("● Your turn · Playing cards · Tapete")


def test_what_version_3_stored_keeps_the_link_and_the_notices_going(pushing, service, devices):
    (kept, _), (forgotten, _) = two_people(pushing), two_people(pushing)
    phone = service.browser().subscribe(forgotten)
    secret = ok(pushing.post("/api/links"), 201)["secret"]
    keys = [{"table": each.table.id, "token": each.token, "role": 0} for each in (kept, forgotten)]
    ok(pushing.post("/api/link", {"add": keys}, secret))
    text = STORED.read_text().replace("ENDPOINT", phone.subscription["endpoint"])
    text = text.replace("FORGOTTEN", forgotten.table.id).replace("GIVEN-UP", forgotten.token)
    stored = json.loads(text.replace("SECRET", secret))["localStorage"]
    page = subscribing(devices, phone)
    remember(page, **{key.removeprefix("tapete.1."): value for key, value in stored.items()})

    page.goto(pushing.url)

    wait_until(lambda: subscribed(pushing, kept) and not subscribed(pushing, forgotten))
    expect(page.locator(".lobby-table")).to_have_count(1)


def test_one_link_brings_later_games_too_and_replacing_it_shuts_out_its_holders(pushing, devices):
    devices.tolerate(REFUSALS)
    first, later, own = (pushing.create("draughts") for _ in range(3))
    old = sit(devices.desktop(), first, 0, host=True, url=on_lan(pushing.url))
    old.get_by_role("link", name="Notices and devices").click()
    expect(old.get_by_text("Browsers allow notices only at")).to_be_visible()
    press(old, "Make my link")
    link = old.get_by_label("Link", exact=True).input_value()
    secret = link.partition("#link=")[2]
    old.goto(f"{on_lan(later.url)}#token={later.seats[0].token}")
    wait_until(lambda: later.id in linked(pushing, secret))
    rematch = ok(first.host.post("/successor"))["id"]
    old.goto(on_lan(first.url))
    wait_until(lambda: rematch in linked(pushing, secret))

    new, asked = devices.phone(), []
    new.on("request", lambda sent: asked.append(f"{sent.url} {sent.headers.get('referer')}"))
    sit(new, own, 0, url=link)
    expect(new.get_by_text("This link holds 3 games.")).to_be_visible()
    assert_accessible(new)
    assert secret not in f"{new.url} {asked[1:]}"
    assert own.id not in linked(pushing, secret)
    press(new, "Bring my games here")
    new.get_by_role("link", name="Notices and devices").click()
    assert own.id in linked(pushing, secret)

    press(new, "Replace it")
    new.get_by_role("dialog").get_by_role("button", name="Replace it").click()
    fresh = new.get_by_label("Link", exact=True).input_value().partition("#link=")[2]

    assert refusal(pushing.get("/api/link", secret)) == (401, "bad-token")
    for person in (first.host, first.seats[0], own.seats[0]):
        assert refusal(person.get()) == (401, "bad-token")
    keys = ok(pushing.get("/api/link", fresh))["keys"]
    assert sorted(str(key["role"]) for key in keys) == ["0"] * 4 + ["host"] * 2
    assert all(pushing.get(f"/api/tables/{key['table']}", key["token"]).ok for key in keys)
    # Safari erases the storage, but not the cookie.
    wait_until(lambda: fresh in str(new.context.cookies()))
    erased = devices.phone(storage_state={"cookies": new.context.cookies(), "origins": []})
    erased.goto(on_lan(f"{pushing.url}/devices"))
    expect(erased.get_by_role("button", name="Show the link")).to_be_visible()


def test_an_invitation_on_a_private_address_leads_to_playing_over_the_internet(pushing, devices):
    table = pushing.create("cards", ["human", "open"])
    page = sit(devices.phone("es"), table, 0, url=on_lan(table.url))
    wait_online(page)

    page.get_by_role("link", name="Cómo jugar por internet").click()
    page.reload()

    expect(page.get_by_text(f"tailscale funnel {pushing.port}")).to_be_visible()
    assert_accessible(page)


def test_the_manifest_opens_the_lobby_under_any_prefix_and_has_the_icons_that_it_names(pushing):
    answer = pushing.get("/static/manifest.webmanifest")
    manifest, address = ok(answer), "https://example.org/club/static/manifest.webmanifest"

    assert 'rel="manifest" href="static/manifest.webmanifest"' in pushing.get("/").text
    assert answer.headers["Cache-Control"] == "no-cache"
    for field in ("start_url", "scope"):
        assert urljoin(address, manifest[field]) == "https://example.org/club/"
    for icon in manifest["icons"]:
        picture = Image.open(BytesIO(pushing.get(f"/static/{icon['src']}").content))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
