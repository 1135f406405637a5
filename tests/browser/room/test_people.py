from playwright.sync_api import expect

from tests.browser.devices import REFUSALS, on_lan
from tests.browser.visits import (
    banner,
    button,
    chairs,
    chat_lines,
    close_dialog,
    pick,
    press,
    take_seat,
    wait_online,
    write,
)
from tests.support.client import refusal
from tests.support.server import wait_until

HOSTILE = ["<img src=x onerror=alert(1)>", "\u202eשלום مرحبا", "👩‍👩‍👧 {seat} $& </script>"]


def test_a_password_keeps_out_whoever_lacks_it(server, devices):
    devices.tolerate(REFUSALS)
    table = server.create(seats=["human", "open", "open"], password="sesame")
    page = devices.phone()
    page.goto(f"{server.url}/t/{table.id}")
    page.get_by_label("Chair 3").check()

    page.get_by_label("Password").fill("barley")
    press(page, "Sit down")
    expect(page.get_by_role("alert")).to_have_text("That is not the password.")
    page.get_by_label("Password").fill("sesame")
    press(page, "Sit down")

    expect(chairs(page).nth(2)).to_contain_text("you")


def test_a_guest_can_change_chair_and_name_and_keeps_the_seat_when_chairs_shift(server, devices):
    table = server.create(seats=["human", "open", "open", "open"])
    table.join(seat=1, name="Ben")
    page = take_seat(devices.phone(), table, 1)

    pick(page, "Leave the chair", "Options for Ben")
    expect(chairs(page).nth(1)).to_contain_text("Free chair")
    button(chairs(page).nth(3), "Sit here").click()
    pick(page, "Change the name", "Options for Player 4")
    page.get_by_label("Name", exact=True).fill("Benito")
    press(page, "Save")
    expect(chairs(page).nth(3)).to_contain_text("Benito")
    table.host.send("seat", seat=1, to="none")
    table.host.send("start", ai="easy")

    pick(page, "Players")
    expect(chairs(page)).to_contain_text(["away", "AI, easy", "Benitoyou"])
    expect(page.locator(".toast.error")).to_have_count(0)


def test_the_host_seats_an_ai_removes_a_person_and_hands_the_role_on(server, devices):
    devices.tolerate(REFUSALS)
    table = server.create(seats=["human", "open", "open", "open"])
    table.join(seat=1, name="Ben")
    cleo = table.join(seat=2, name="Cleo")
    host = take_seat(devices.desktop(), table, 0, host=True)
    ben = take_seat(devices.phone(), table, 1)
    expect(chairs(host)).to_contain_text(["you · host", "here", "away", "Free chair"])

    pick(host, "Remove this person", "Options for Ben")
    press(host, "Remove this person")
    expect(
        ben.get_by_role("heading", name="The host has removed you from this table.")
    ).to_be_visible()

    pick(host, "AI, easy", "Options for Chair 4")
    press(host, "Add a chair")
    pick(host, "Make them the host", "Options for Cleo")
    press(host, "Make them the host")

    expect(chairs(host)).to_contain_text(["you", "Free chair", "host", "AI, easy", "Free chair"])
    expect(button(host, "Add a chair")).to_have_count(0)
    assert cleo.view()["host"]

    pick(host, "Move to another device")
    expect(host.get_by_label("What to move")).to_have_count(0)
    ben.goto(host.locator("dialog").get_by_label("Link", exact=True).input_value())
    expect(chairs(ben).first).to_contain_text("you")
    expect(ben.get_by_text("already been used")).to_have_count(0)


def test_a_chair_that_was_left_goes_to_whom_the_host_lets_in_and_lines_keep_their_authors(
    server, devices
):
    table = server.create("hearts", ["human"] * 4, names=["Ana", "Ben"])
    table.seats[1].send("chat", text=f"{server.url}/t/12345")
    host = take_seat(devices.desktop(), table, 0, host=True)
    ben = take_seat(devices.phone(), table, 1)
    pick(ben, "Players")
    expect(chairs(ben).first).to_contain_text("host")
    pick(ben, "Leave the chair", "Options for Ben")
    press(ben, "Leave the chair")
    expect(banner(host)).to_contain_text("waiting for chair 2")
    expect(button(ben, "Sit here")).to_have_count(0)

    eva = devices.phone()
    eva.goto(host.url)
    eva.get_by_label("Your name").fill("Eva")
    press(eva, "Ask for the chair")
    expect(banner(host)).to_contain_text("Eva asks for chair 2")
    press(host, "Let them sit")

    expect(eva.get_by_text("Choose 3 cards").first).to_be_visible()
    expect(host.locator(".play-lines")).to_contain_text("Ben leaves the chair.")
    for page in (host, eva):
        press(page, "Chat, 1 unread")
        expect(page.locator(".room-line:not(.mine)")).to_contain_text(f"Ben{server.url}/t/12345")


def test_a_host_is_warned_before_orphaning_a_table_and_can_delete_a_damaged_one(
    start_server, devices
):
    devices.tolerate(REFUSALS)
    server = start_server()
    table = server.create("cards")
    page = take_seat(devices.phone(), table, 0, host=True)
    page.get_by_role("link", name="Back to the lobby").click()
    press(page, "Take it off this list")
    expect(page.locator("dialog")).to_contain_text("You are its host.")
    page.goto("about:blank")
    server.kill()
    server.sql("DELETE FROM entries WHERE table_id = ?", table.id)
    server.start()

    page.goto(f"{server.url}/t/{table.id}")
    press(page, "Delete the table")
    press(page.locator("dialog"), "Delete the table")

    expect(page).to_have_url(f"{server.url}/")
    assert refusal(table.host.get()) == (404, "not-found")


def test_the_hosts_settings_reach_everybody(server, devices):
    table = server.create()
    host = take_seat(devices.desktop(), table, 0, host=True)
    watcher = devices.phone()
    watcher.goto(host.url)
    press(watcher, "Just watch")
    press(watcher, "Chat")

    pick(host, "Settings")
    host.get_by_label("Mute the chat").check()
    expect(watcher.locator(".room-chat")).to_contain_text("The host has muted the chat.")
    host.get_by_label("Time for a turn").select_option(label="2 minutes")
    expect(watcher.locator(".room-deadline")).to_contain_text("1:5")
    host.get_by_label("Assist").check()
    wait_until(lambda: table.host.view()["level"] == "assist")
    host.get_by_label("Password").fill("sesame")
    press(host, "Set")

    expect(watcher.get_by_label("Password")).to_be_visible()
    expect(watcher.get_by_role("alert")).to_contain_text("The host has set a new password.")


def test_a_seat_moves_to_another_device_by_a_link_that_works_once(server, devices):
    devices.tolerate(REFUSALS)
    table = server.create()
    old = take_seat(devices.desktop(), table, 0, host=True)
    pick(old, "Move to another device")
    link = old.get_by_label("Link", exact=True).input_value()

    new = devices.phone()
    new.goto(link)
    wait_online(new)
    assert "#" not in new.url
    pick(new, "Players")
    expect(chairs(new).first).to_contain_text("you · host")
    expect(button(old, "Just watch")).to_be_visible()
    assert refusal(table.seats[0].get()) == (401, "bad-token")

    old.goto(link)
    expect(old.get_by_text("That link has already been used.")).to_be_visible()
    assert "#" not in old.url


def test_an_invitation_warns_on_loopback_and_is_copied_even_on_plain_http(server, devices):
    table = server.create(seats=["human", "open"])
    local = take_seat(devices.desktop(), table, 0)
    expect(local.locator(".room-caution")).to_contain_text("tapete serve --lan")

    address = on_lan(f"{server.url}/t/{table.id}")
    page = take_seat(devices.desktop(), table, 0, url=address)
    assert page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
    press(page, "Copy")
    expect(page.locator(".room-caution")).to_have_count(0)
    expect(page.get_by_alt_text("QR code of the link")).not_to_have_js_property("naturalWidth", 0)
    press(page, "Chat")
    page.keyboard.press("ControlOrMeta+V")

    expect(page.get_by_label("Message")).to_have_value(address)


def test_hostile_names_and_chat_stay_text(server, devices):
    table = server.create(seats=["human"] * 4, names=["", *HOSTILE], public=True)
    page = take_seat(devices.phone(), table, 0)
    injected = page.locator("img[src=x], body script")

    for person, text in zip(table.seats[1:], HOSTILE, strict=True):
        person.send("chat", text=text)
    press(page, "Chat, 3 unread")
    write(page, "W" * 500)
    expect(chat_lines(page)).to_have_text([*HOSTILE, "W" * 500])
    assert page.locator(".dialog-body").evaluate("body => body.scrollWidth <= body.clientWidth")
    expect(injected).to_have_count(0)
    close_dialog(page)

    pick(page, "Players")
    expect(chairs(page)).to_contain_text(["Player 1", *HOSTILE])
    expect(injected).to_have_count(0)
    page.goto(server.url)
    expect(page.locator(".lobby-table").first).to_contain_text(HOSTILE[0])
    expect(injected).to_have_count(0)
