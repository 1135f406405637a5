"""A mouse or fingers on the table. A place is a locator, or a point of the window."""

import time

from playwright.sync_api import expect

STEPS = 4


def point(place):
    """Return the middle of a locator, once nothing is gliding."""
    if isinstance(place, tuple):
        return place
    expect(place).to_be_visible()
    place.page.wait_for_function(
        "() => !document.getAnimations().some(({ effect }) => effect.target.matches('.piece'))"
    )
    box = place.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def beside(place, dx, dy):
    x, y = point(place)
    return x + dx, y + dy


def pieces(page, zone):
    """The pieces of a zone that can be handled: of a pile or stack, only the top."""
    return page.locator(f'button.piece[data-in="{zone}"]')


def face(page, name):
    return page.locator(f'.piece[data-face="{name}"]')


def zone(page, name):
    return page.locator(f'[data-zone="{name}"]')


def choose(page, *labels):
    """Follow entries of the open menu."""
    for label in labels:
        page.get_by_role("menuitem", name=label).first.click()


class Hand:
    def __init__(self, page):
        self.page = page
        self.at = (0, 0)

    def carry(self, start, end):
        """Lift what is at `start`, and hold it over `end`."""
        start, end = point(start), point(end)
        self.press(start)
        self.slide(end)

    def slide(self, end):
        (x, y), (end_x, end_y) = self.at, point(end)
        for step in range(1, STEPS + 1):
            self.move((x + (end_x - x) * step / STEPS, y + (end_y - y) * step / STEPS))

    def drag(self, start, end):
        self.carry(start, end)
        self.release()


class Mouse(Hand):
    def press(self, at):
        self.move(at)
        self.page.mouse.down()

    def move(self, at):
        self.at = at
        self.page.mouse.move(*at)

    def release(self):
        self.page.mouse.up()

    def tap(self, place):
        self.page.mouse.click(*point(place))

    def double_tap(self, place):
        """The presses carry their own times, which a busy machine cannot stretch."""
        (x, y), screen = point(place), self.page.context.new_cdp_session(self.page)
        self.move((x, y))
        now = time.time()
        for index, kind in enumerate(("mousePressed", "mouseReleased") * 2):
            press = {"button": "left", "clickCount": 1 + index // 2, "timestamp": now + index / 20}
            screen.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **press})

    def menu(self, place):
        self.page.mouse.click(*point(place), button="right")


class Finger(Hand):
    def __init__(self, page):
        super().__init__(page)
        self.screen = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, at):
        self.at = at
        self.touch("touchStart", at)

    def move(self, at):
        self.at = at
        self.touch("touchMove", at)

    def release(self):
        self.touch("touchEnd")

    def tap(self, place):
        self.page.touchscreen.tap(*point(place))

    def menu(self, place):
        self.press(point(place))
        expect(self.page.get_by_role("menu")).to_be_visible()
        self.release()

    def spread(self, place, start, end):
        """Pinch about a place, with the fingers going from `start` to `end` pixels off it."""
        x, y = point(place)
        self.touch("touchStart", (x - start, y), (x + start, y))
        for step in range(1, STEPS + 1):
            off = start + (end - start) * step / STEPS
            self.touch("touchMove", (x - off, y), (x + off, y))
        self.release()


def hand_on(page):
    return Finger(page) if page.evaluate("navigator.maxTouchPoints") else Mouse(page)
