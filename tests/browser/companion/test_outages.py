import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.companion.kitchen import news, one_phone, pad, real_table, sheet
from tests.browser.companion.test_tracking import under_way
from tests.browser.devices import OUTAGES, remember
from tests.browser.visits import button, wait_online

STORED = Path(__file__).parents[2] / "fixtures/browser-storage/version-2.json"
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
    expect(page.locator(".real-refused")).to_have_count(2)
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


def buy(thumb, seat, title, *row):
    thumb.tap(f'[data-seat="{seat}"]')
    thumb.tap(f'[data-title="{title}"]')
    thumb.press("Buy it")
    for card in row:
        thumb.tap(f'[data-card="{card}"]')
    thumb.tap('[data-step="buy"]')


def test_kept_entries_count_in_verdicts_outlive_the_tab_and_are_named_if_refused(devices, server):
    devices.tolerate(OUTAGES)
    page, table = devices.phone(), real_table(server, ledger=True)
    thumb, url = one_phone(page, table), page.url

    lose_wifi(page)
    buy(thumb, 0, "red-1")
    buy(thumb, 1, "green-2", "track-blue")
    for title, verdict in (("red-1", "Pay Ana 1 token"), ("blue-1", "Last delivery")):
        thumb.tap('[data-seat="1"]')
        thumb.tap(f'[data-title="{title}"]')
        expect(pad(page)).to_contain_text(verdict)
    context = page.context
    page.close()
    table.host.send("record", entry={"type": "buy", "seat": 3, "title": "red-1"})
    context.set_offline(False)
    tabs = [context.new_page(), context.new_page()]
    for tab in tabs:
        tab.goto(url)

    for tab in tabs:
        expect(tab.locator(".real-refused")).to_contain_text("Not entered: Ana buys Red 1.")
        expect(sheet(tab, "Bruno")).to_contain_text("Green 2")
    button(tabs[1], "Understood").tap()
    expect(tabs[0].locator(".real-outgoing > *")).to_have_count(0)
    assert table.host.heard().count("event.buy") == 2


def test_a_letter_in_version_2_of_the_storage_is_sent(devices, server):
    page, table = devices.phone(), real_table(server, ledger=True)
    stored = json.loads(STORED.read_text().replace("SEAT", table.seats[0].token))
    remember(
        page, **{key.removeprefix("tapete.1."): it for key, it in stored["localStorage"].items()}
    )

    one_phone(page, table)

    expect(news(page)).to_contain_text("Bruno buys Red 1")
    expect(page.locator(".real-refused")).to_contain_text("Carmen buys Green 1")


def test_code_that_could_not_be_loaded_in_a_drop_is_loaded_after_it(devices, server):
    devices.tolerate(OUTAGES)
    page, table = devices.phone(), under_way(server)
    table.host.step("roll 5")
    one_phone(page, table)
    before = pad(page).locator("[data-step]").first.bounding_box()

    lose_wifi(page)
    button(page, "Hint").tap()
    expect(page.locator(".toast.error")).to_contain_text("could not be loaded")
    assert pad(page).locator("[data-step]").first.bounding_box() == before
    page.context.set_offline(False)
    wait_online(page)
    button(page, "Hint").tap()

    expect(page.locator("dialog")).to_contain_text("Take")
