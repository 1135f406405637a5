import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.visits import close_dialog, take_seat

# Every size and every language, without paying for each pairing.
each_device = pytest.mark.parametrize(("size", "language"), [("phone", "es"), ("desktop", "en")])


def check(page, shown):
    expect(page.locator(shown).first).to_be_visible()
    assert_accessible(page)


@each_device
def test_the_lobby_and_its_form_are_accessible(server, devices, size, language):
    table = server.create(public=True)
    page = take_seat(devices.open(size, language), table, 0)

    page.goto(server.url)
    check(page, ".lobby-table .button")
    page.locator(".lobby-way").nth(1).click()
    page.locator("summary").click()
    check(page, ".maker-deck")


@each_device
def test_the_room_and_its_dialogs_are_accessible(server, devices, size, language):
    table = server.create(seats=["human", "open", "ai:easy"], password="sesame", turn_seconds=3600)
    page = devices.open(size, language)
    page.goto(f"{server.url}/t/{table.id}")
    check(page, ".room-invitation")
    take_seat(page, table, 0, host=True)
    check(page, ".room-qr img")

    table.join(seat=1, password="sesame").send("chat", text="hola")
    table.seats[0].send("lend", ai="easy")
    check(page, ".room-banner")
    page.locator(".room-chat-button").click()
    check(page, ".room-line")
    close_dialog(page)
    page.locator(".room-header [aria-haspopup]").click()
    check(page, ".menu")
    page.get_by_role("menuitem", name={"en": "Settings", "es": "Ajustes"}[language]).click()
    check(page, ".dialog .check")
    close_dialog(page)
    page.locator(".room-header [aria-haspopup]").click()
    page.get_by_role("menuitem", name={"en": "Replay", "es": "Repetición"}[language]).click()
    check(page, ".replay-transport")


def test_keys_alone_work_a_menu_and_a_dialog_and_focus_comes_back(server, devices):
    page = take_seat(devices.desktop(), server.create(), 0)
    menu = page.get_by_role("button", name="Table menu")
    menu.focus()

    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="Players")).to_be_visible()
    close_dialog(page)

    expect(menu).to_be_focused()
