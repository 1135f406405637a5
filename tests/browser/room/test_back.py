"""The browser's Back closes what lies over a page, and only then leaves it."""

from playwright.sync_api import expect

from tests.browser.visits import button, close_dialog, pick, press, take_seat


def test_back_closes_one_layer_at_a_time_and_a_replay_shows_the_running_clock(server, devices):
    table = server.create(turn_seconds=600)
    page = devices.phone()
    page.goto(server.url)
    take_seat(page, table, 0)
    dialogs = page.locator("dialog")

    pick(page, "Players")
    pick(page, "Change the name", "Options for Player 1")
    for left in (1, 0):
        page.go_back()
        expect(dialogs).to_have_count(left)
    pick(page, "Replay")
    expect(page.locator(".replay-header").get_by_role("timer")).to_be_visible()
    page.go_back()
    expect(button(page, "Table menu")).to_be_visible()

    pick(page, "Settings")
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    close_dialog(page)
    page.go_back()
    expect(page).to_have_url(f"{server.url}/")


def test_the_rules_open_over_the_new_table_form_which_keeps_its_entries(server, devices):
    page = devices.phone()
    page.goto(server.url)
    page.get_by_role("button", name="Online").click()
    page.get_by_label("Password").fill("sesame")

    press(page.locator("dialog"), "Rules")
    expect(page.locator(".play-rules")).to_be_visible()
    page.go_back()

    expect(page.locator(".play-rules")).to_have_count(0)
    expect(page.get_by_label("Password")).to_have_value("sesame")
