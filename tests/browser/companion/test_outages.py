from playwright.sync_api import expect

from tests.browser.companion.kitchen import news, one_phone, pad, real_table, sheet
from tests.browser.companion.test_tracking import under_way
from tests.browser.devices import OUTAGES
from tests.browser.visits import wait_online

LOCK = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def moves(table):
    events = table.host.events()
    return [(e["values"]["seat"], e["values"]["roll"]) for e in events if e["key"] == "event.move"]


def lose_wifi(page):
    page.context.set_offline(True)
    expect(page.locator(".room-sign.offline")).to_be_attached()


def test_taps_made_without_wifi_are_sent_once_through_a_restart_and_a_reload(devices, start_server):
    devices.tolerate(OUTAGES)
    server, page = start_server(), devices.phone()
    table = under_way(server)
    thumb = one_phone(page, table)

    server.kill()
    lose_wifi(page)
    for roll in (2, 4, 2):
        thumb.tap(f'[data-step="roll {roll}"]')
    expect(pad(page)).to_contain_text("3 taps are kept")
    page.goto("about:blank")
    server.start()
    page.context.set_offline(False)
    page.go_back()

    expect(pad(page)).to_contain_text("What did Dani roll?")
    assert moves(table) == [(0, 2), (1, 4), (2, 2)]
    expect(news(page)).to_contain_text("Carmen rolls 2")


def test_kept_taps_stop_at_a_decision_that_nobody_entered(devices, server):
    devices.tolerate(OUTAGES)
    page, table = devices.phone(), under_way(server)
    thumb = one_phone(page, table)

    lose_wifi(page)
    for roll in (5, 2, 4):
        thumb.tap(f'[data-step="roll {roll}"]')
    page.context.set_offline(False)

    expect(pad(page)).to_contain_text("Ana takes a token.")
    expect(page.locator(".real-kept")).to_have_count(0)
    expect(page.locator(".toast.error").first).to_be_visible()
    assert moves(table) == [(0, 5)]


def test_the_ledger_rules_without_wifi_and_catches_up_after_a_locked_screen(devices, server):
    devices.tolerate(OUTAGES)
    page, table = devices.phone(), real_table(server, ledger=True)
    with page.expect_request_finished(lambda request: "station-blue-2" in request.url):
        thumb = one_phone(page, table)

    lose_wifi(page)
    for seat, title in enumerate(("red-1", "blue-2")):
        thumb.tap(f'[data-seat="{seat}"]')
        thumb.tap(f'[data-title="{title}"]')
        expect(pad(page)).to_contain_text("Collect 1")
        if seat:
            page.locator(".btr-verdict img").evaluate("(picture) => picture.decode()")
        thumb.press("Buy it")
        thumb.tap('[data-step="buy"]')
    page.evaluate(LOCK, True)
    table.host.send("record", entry={"type": "buy", "seat": 3, "title": "green-3"})
    page.context.set_offline(False)
    page.evaluate(LOCK, False)
    wait_online(page)

    for name, title in (("Ana", "Red 1"), ("Bruno", "Blue 2"), ("Dani", "Green 3")):
        expect(sheet(page, name)).to_contain_text(title)
    assert table.host.heard().count("event.buy") == 3
