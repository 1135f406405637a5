"""Speed, skipping and digests. The page's clock is stopped, so no test depends on real time."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.beltrain import ROW, against_ai, button, log, sit, staged, step, train
from tests.browser.devices import assert_accessible, remember
from tests.support.games import play_until
from tests.support.server import wait_until

MOST_LAG_MS = 6000
# A rival that is at a depot on card 6 comes back to it with a 2, for as long as a test likes.
LAP = ("roll 2", "again")


def frozen(page, table):
    """Open a table, and then stop the page's clock."""
    page.clock.install()
    expect(train(sit(page, table, 0, host=True), 0)).to_be_visible()

    def pause():
        with suppress(Error):  # On a busy machine, that moment may have passed already.
            page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
            return True

    wait_until(pause)
    return page


def received(page, table):
    """Wait until the page has every change: the seat's last name reaches the screen unpaced."""
    table.seats[0].send("rename", name="Marker")
    page.clock.run_for(1)
    expect(page.locator(".bt-you")).to_contain_text("Marker")


def digest(page, title):
    return page.get_by_role("region", name=title)


def rival_to_roll(server):
    return staged(server, {"at": 1}, {"at": 6}, row=[*ROW[:5], "depot", "clock"], order=[1, 0])


def lap(table, times):
    for each in LAP * times:
        table.seats[1].step(each)


def test_a_move_waits_for_its_animation_until_the_speed_is_instant(server, devices):
    table = staged(server, {"at": 1}, {"at": 1}, order=[1, 0])
    page = frozen(devices.desktop(), table)

    table.host.step("roll 2")
    received(page, table)
    expect(log(page)).not_to_contain_text("inspector")
    button(page, "Speed: Normal").click()
    page.get_by_role("menuitem", name="Instant").click()

    expect(log(page)).to_contain_text("rolls 2 and reaches an inspector")
    page.clock.resume()
    page.reload()
    expect(button(page, "Speed: Instant")).to_be_visible()


def test_the_screen_never_falls_far_behind_other_people(server, devices):
    table = rival_to_roll(server)
    page = frozen(devices.desktop(), table)
    lap(table, 12)
    received(page, table)

    page.clock.run_for(MOST_LAG_MS // 3)
    assert 0 < log(page).get_by_text("rolls again").count() < 12
    page.clock.run_for(MOST_LAG_MS * 2 // 3)

    assert log(page).get_by_text("rolls again").count() == 12


def test_coming_back_to_a_tab_or_a_table_tells_what_was_missed(server, devices):
    table = rival_to_roll(server)
    page = frozen(devices.phone(), table)
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""

    page.evaluate(hide, True)
    lap(table, 2)
    received(page, table)
    page.evaluate(hide, False)
    expect(digest(page, "Since you left")).to_contain_text("2 rolls.")

    page.clock.resume()
    page.goto("about:blank")
    lap(table, 3)
    page.go_back()
    expect(digest(page, "Since you left")).to_contain_text("3 rolls.")


def test_skipping_rolls_up_to_the_next_decision_and_no_further(server, devices):
    table = against_ai(server)
    me, _ = play_until(table, lambda view: view["legal"] == ["roll"] and view["game"]["round"] > 1)
    page = frozen(devices.phone(), table)

    button(page, "Skip ahead").click()

    expect(digest(page, "Meanwhile")).to_contain_text("You roll")
    view = me.view()
    assert len(view["legal"]) > 1
    assert view["room"]["seats"][0]["autoroll"] == "off"
    expect(page.locator("[data-step]").first).to_be_visible()
    expect(button(page, "Skip ahead")).to_be_disabled()


def test_roll_for_me_leaves_only_the_decisions(server, devices):
    table, page = against_ai(server), devices.desktop()
    remember(page, speed="instant")
    expect(train(sit(page, table, 0), 0)).to_be_visible()

    page.keyboard.press("a")

    expect(button(page, "Roll for me")).to_have_attribute("aria-pressed", "true")
    assert len(wait_until(lambda: table.seats[0].view()["legal"])) > 1
    expect(page.locator("[data-step]").first).to_be_visible()
    expect(step(page, "roll")).to_have_count(0)


def test_somebody_who_resigns_can_watch_or_skip_to_the_result(server, devices):
    table, page, sockets = against_ai(server, round_limit=30), devices.phone(), []
    page.on("websocket", lambda socket: sockets.append(socket))
    sit(page, table, 0, host=True)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("menuitem", name="Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()

    expect(button(page, "Start again")).to_be_visible()
    wait_until(lambda: table.host.view()["winners"])
    button(page, "Skip to the result").click()

    expect(page.locator(".play-end .play-plot")).to_be_visible()
    assert len(sockets) == 1  # A second would have jumped over what AI played meanwhile.


def test_somebody_who_is_out_is_told_so_and_can_start_again(server, devices):
    table = staged(server, {"at": 4}, {"at": 1}, {"at": 1})
    page = sit(devices.phone(), table, 0)

    step(page, "roll 1").click()

    expect(page.get_by_role("region", name="Your move")).to_contain_text("You are out")
    expect(train(page, 0)).to_have_count(0)
    assert_accessible(page)
    button(page, "Start again").click()
    page.wait_for_url(lambda url: table.id not in url)
