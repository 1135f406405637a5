"""What Safari does differently, imitated in Chromium."""

from playwright.sync_api import expect

from tests.browser.companion.kitchen import real_table
from tests.browser.devices import remember, sit
from tests.browser.visits import press, wait_online
from tests.support.server import wait_until

KEYRING = "JSON.parse(localStorage['tapete.1.keyring'])"
ONLY_AFTER_A_TAP = """
  Object.assign(window, { locks: 0, maySpeak: false });
  const tapping = () => window.event?.type === "click";
  speechSynthesis.speak = () => { maySpeak ||= tapping(); };
  navigator.wakeLock.request = async () => {
    if (!tapping()) throw new DOMException("no tap", "NotAllowedError");
    locks += 1;
    return { released: false, release() {} };
  };"""


def test_seats_come_back_after_the_browser_has_erased_its_storage(server, devices):
    page = devices.phone()
    page.goto(server.url)
    press(page, "Play now")
    wait_online(page)
    (held,) = page.evaluate(KEYRING)
    wait_until(lambda: held["table"] in str(cookies := page.context.cookies()) and cookies)

    later = devices.phone(storage_state={"cookies": page.context.cookies(), "origins": []})
    later.goto(page.url)

    wait_online(later)
    assert later.evaluate(KEYRING) == [held]
    assert later.evaluate("document.cookie") == ""
    assert [each["path"] for each in later.context.cookies()] == ["/api/keyring"]


def test_the_first_tap_after_a_reload_brings_back_the_voice_and_the_wake_lock(server, devices):
    page = devices.phone()
    page.add_init_script(ONLY_AFTER_A_TAP)
    remember(page, aloud=True)
    sit(page, real_table(server, ("human", "ai:easy")), 0, host=True)
    expect(page.locator(".real-overview")).to_be_visible()

    def tapped_to_effect():
        page.locator(".real-overview").tap(position={"x": 2, "y": 2})
        return page.evaluate("maySpeak && locks")

    wait_until(tapped_to_effect)
    assert tapped_to_effect() == 1
