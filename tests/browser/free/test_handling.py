"""One person's gestures: by finger, by mouse and by keys alone."""

from playwright.sync_api import expect

from tapete.server.library import Library
from tests.browser.devices import assert_accessible
from tests.browser.free.tables import (
    in_the_air,
    in_zone,
    piece,
    place_of,
    seated,
    turn_up,
    wait_for_count,
)
from tests.browser.hands import beside, choose, face, pieces, point
from tests.browser.visits import button, press
from tests.engine.modules.vassal import building as b
from tests.support.server import wait_until


def test_a_round_of_cards_by_touch_in_spanish(server, devices):
    table, page = server.create("cards", level="free"), devices.phone("es")
    finger, me = seated(page, table), table.seats[0]

    finger.menu(pieces(page, "deck"))
    choose(page, "Repartir")
    press(page, "3")
    expect(pieces(page, "hand-0")).to_have_count(3)
    finger.drag(pieces(page, "hand-0").last, page.locator('[data-anchor="hand-1"]'))
    wait_for_count(me, "hand-1", 4)

    finger.tap(pieces(page, "hand-0").last)
    assert_accessible(page)
    press(page, "Boca abajo")
    finger.tap(pieces(page, "table"))
    press(page, "Voltear")
    expect(page.locator('[data-in="table"][data-face]')).to_have_count(1)

    width = pieces(page, "deck").bounding_box()["width"]
    finger.spread(beside(pieces(page, "deck"), 0, 90), 30, 45)
    wait_until(lambda: pieces(page, "deck").bounding_box()["width"] > 1.4 * width)
    finger.menu(pieces(page, "deck"))
    choose(page, "Recoger todas")
    wait_for_count(me, "deck", 54)


def test_several_cards_are_boxed_moved_and_stacked_with_a_mouse(server, devices):
    table, page = server.create("cards", level="free"), devices.desktop()
    me = table.seats[0]
    left, right = turn_up(me, 380, 480)
    mouse = seated(page, table)

    page.keyboard.down("Shift")
    mouse.drag(beside(piece(page, left), -50, -55), beside(piece(page, right), 50, 55))
    page.keyboard.up("Shift")
    mouse.drag(piece(page, left), beside(piece(page, left), -150, 0))
    wait_until(lambda: place_of(me, left)[1] < 300)
    assert round(place_of(me, right)[1] - place_of(me, left)[1]) == 100

    expect(page.locator(".ghost")).to_have_count(0)
    page.keyboard.press("e")
    wait_until(lambda: [each.get("rotation") for each in in_zone(me, "table")] == [90, 90])

    mouse.menu(piece(page, left))
    choose(page, "Stack")
    expect(page.locator('[data-in="table"] .count')).to_have_attribute("data-count", "2")
    assert_accessible(page)


def test_a_card_is_drawn_carried_and_turned_by_keys_alone(server, devices):
    table, page = server.create("cards", level="free"), devices.desktop()
    me, keys = table.seats[0], page.keyboard
    seated(page, table)
    while not pieces(page, "deck").evaluate("(top) => top === document.activeElement"):
        keys.press("Tab")

    keys.press("d")
    expect(pieces(page, "hand-0")).to_have_count(1)
    expect(pieces(page, "deck")).to_be_focused()
    for key in ("m", *["ArrowDown"] * 6):
        keys.press(key)
    expect(in_the_air(page)).to_have_count(1)
    keys.press("Enter")
    wait_for_count(me, "table", 1)
    expect(pieces(page, "table")).to_be_focused()

    keys.press("f")
    expect(page.locator('[data-in="table"][data-face]')).to_be_focused()
    keys.press("e")
    wait_until(lambda: in_zone(me, "table")[0].get("rotation") == 90)


def test_counters_stack_in_a_cell_and_one_is_taken_from_beneath_to_another_map(server, page):
    grid = b.tag("SquareGrid", x0=100, y0=100, dx=200, dy=200)
    guards, scouts = b.piece(name="Guards"), b.piece(name="Scouts", image="a.png")
    field = b.a_map(b.stack(guards, y=100), b.stack(scouts, x=300, y=100), boards=[b.board(grid)])
    game = b.imported(field, b.a_map(name="Rear"), name="Two maps")
    Library(server.data).install(game.module)
    table = server.create("two-maps", ["human"], level="free")
    hand, me = seated(page, table), table.seats[0]
    side = face(page, "guards").bounding_box()["width"]

    hand.drag(face(page, "scouts"), beside(face(page, "guards"), side * 1.4, side * 1.4))
    wait_until(lambda: {(each["x"], each["y"]) for each in in_zone(me, "main")} == {(100, 100)})

    if button(page, "Rear").count() and not page.locator('[data-zone="rear"]').count():
        press(page, "Rear")
    expect(page.locator(".ghost")).to_have_count(0)
    top = beside(face(page, "scouts"), -side / 4, side / 4)
    hand.tap(top)
    page.locator(".free-stack").get_by_role("button", name="Guards").click()
    hand.drag(top, point(page.locator('[data-zone="rear"]')))
    wait_until(lambda: [each["face"] for each in in_zone(me, "rear")] == ["guards"])
