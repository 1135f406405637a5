"""Slips of the finger: double taps, keys pressed early, and an undo that reaches far back."""

from playwright.sync_api import expect

from tests.browser.beltrain import button, log, sit, staged, step
from tests.browser.companion.kitchen import one_phone
from tests.browser.devices import assert_accessible, remember
from tests.support.games import on_turn, row_of
from tests.support.server import wait_until

# What a second tap would hit, looked up in the page so that no delay of the test's own counts.
SECOND_TAP = """() => addEventListener("click", ({ clientX: x, clientY: y }) => {
  window.second = new Promise((found) => setTimeout(
    () => found(document.elementFromPoint(x + 5, y).className), 120));
}, { once: true, capture: true })"""
PRESS_ON_SIGHT = """new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-step]")) return;
  observer.disconnect();
  const press = new KeyboardEvent("keydown", { key: "h", bubbles: true });
  setTimeout(() => document.body.dispatchEvent(press));
}).observe(document, { subtree: true, childList: true })"""


def second_tap_reaches(page, target):
    page.evaluate(SECOND_TAP)
    target.tap()
    return page.evaluate("window.second") != "tap-shield"


def test_a_second_tap_reaches_a_stepper_but_no_die_and_no_dialog_that_has_opened(server, devices):
    options = {"deck": {"track-red": 20}}
    table = staged(server, {"at": 1}, {"at": 1}, row=["track-red"] * 7, options=options)
    page = devices.phone()
    one_phone(page, table)

    assert not second_tap_reaches(page, step(page, "roll 1"))
    wait_until(lambda: table.host.view()["waiting"] == [1])
    assert not second_tap_reaches(page, button(page, "Correct"))
    assert second_tap_reaches(page, page.locator(".btr-stepper button").nth(1))


def test_a_key_pressed_as_the_table_appears_is_answered(server, devices):
    table, page = staged(server, {"at": 1}, {"at": 1}), devices.desktop()
    table.seats[0].step("roll 2")
    page.add_init_script(PRESS_ON_SIGHT)

    sit(page, table, 0)

    expect(page.locator("[data-advice]")).to_have_count(4)


def test_a_long_undo_asks_first_leaves_the_log_and_is_redone(server, devices):
    table = row_of(server, "track-red", ["human", "ai:easy"], round_limit=5)
    ana, page = table.seats[0], devices.phone()
    ana.step("roll")
    on_turn(table)
    ana.send("autoroll", mode="on")
    winners = wait_until(lambda: ana.view()["winners"])
    remember(page, speed="instant")
    sit(page, table, 0)
    expect(page.locator(".play-plot text.axis")).to_have_text(["1", "2", "3", "4"])
    button(page, "Close").tap()

    button(page, "Undo").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Undo 8 moves?")
    assert_accessible(page)
    button(page, "Take them back").tap()

    expect(step(page, "roll")).to_be_visible()
    expect(log(page)).not_to_contain_text("Round")
    button(page, "Redo").tap()
    expect(log(page)).to_contain_text("Round 5")
    assert ana.view()["winners"] == winners
