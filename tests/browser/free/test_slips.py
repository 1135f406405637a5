"""Slips of the finger and of the network at a free table."""

from playwright.sync_api import expect

from tests.browser.free.tables import in_zone, piece, seated, turn_up, wait_for_count
from tests.browser.hands import choose, pieces
from tests.support.server import wait_until


def test_discards_are_drawn_a_key_asks_before_deleting_and_a_reload_ends_a_search(server, devices):
    table, page = server.create("cards", level="free"), devices.desktop()
    me = table.seats[0]
    discard, card = turn_up(me, 380, 480)
    me.send("move", piece=discard, zone="discard")
    mouse = seated(page, table)

    mouse.double_tap(pieces(page, "discard"))
    wait_for_count(me, "hand-0", 1)

    piece(page, card).hover()
    page.keyboard.press("Backspace")
    expect(page.get_by_role("dialog")).to_contain_text("Delete")
    assert len(in_zone(me, "table")) == 1
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    wait_for_count(me, "table", 0)

    mouse.menu(pieces(page, "deck"))
    choose(page, "Search")
    expect(page.locator(".free-gallery button")).to_have_count(52)
    page.reload()
    wait_until(lambda: not any(each["face"] for each in in_zone(me, "deck")))


def test_a_card_shows_its_name_until_its_picture_comes_back_by_itself(server, devices):
    table, page = server.create("cards", level="free"), devices.phone()
    devices.tolerate("ERR_FAILED")
    [card] = turn_up(table.seats[0], 480)
    page.route("**/*.svg", lambda route: route.abort())
    seated(page, table)
    name = in_zone(table.seats[0], "table")[0]["face"].rpartition("-")[2]
    expect(piece(page, card).locator(".face-words")).to_contain_text(name, ignore_case=True)

    page.unroute("**/*.svg")
    expect(page.locator(".piece .face-words")).to_have_count(0)
    assert piece(page, card).locator("img").evaluate("image => image.naturalWidth") > 0
