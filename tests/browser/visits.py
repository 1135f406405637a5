"""What people do in the lobby and around a table, by the words that they see."""

from playwright.sync_api import expect

from tests.browser.devices import remember, sit
from tests.support.client import ok


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def pick(page, entry, menu="Table menu"):
    press(page, menu)
    page.get_by_role("menuitem", name=entry, exact=True).click()


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def chairs(page):
    return page.locator(".room-chairs > li")


def banner(page):
    return page.locator(".room-banners")


def status(page):
    return page.locator(".room-status")


def steps(page):
    return page.locator("[data-step]:not([aria-disabled=true])")


def write(page, text):
    """Send a line in the open chat."""
    page.locator(".room-chat input").fill(text)
    page.keyboard.press("Enter")


def chat_lines(page):
    return page.locator(".room-chat [role=log] p")


def take_seat(page, table, *seats, **details):
    """Sit at a table with no animation to wait for, and return once the page is connected."""
    remember(page, speed="instant")
    sit(page, table, *seats, **details)
    wait_online(page)
    return page


def wait_online(page):
    expect(page.locator(".room-header")).to_be_attached()
    expect(page.locator(".room-sign.offline")).to_have_count(0)


def view_of(page, server):
    """Return the host's view of the table that the page has just made and gone to."""
    wait_online(page)
    newest, *_ = page.evaluate("JSON.parse(localStorage['tapete.1.keyring'])")
    assert page.url.endswith(newest["table"])
    return ok(server.get(f"/api/tables/{newest['table']}", newest["keys"][-1]["token"]))


def play_until(table, condition):
    """Play people's seats through the API until the condition holds for the first seat's view."""
    while not condition(view := table.seats[0].view()):
        assert not view["winners"]
        for person in filter(None, table.seats):
            if legal := person.view()["legal"]:
                person.step(legal[0])
                break
    return view
