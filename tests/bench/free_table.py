"""Drags, pans and drops on a table of 2,000 pieces in Chromium, and weighs a move on the wire.

    python -m tests.bench.free_table [--pieces 2000] [--device phone] [--slowdown 4]

Every piece lies apart and is on the screen, which is the worst case. The pointer moves once a
frame. `fps` and `late_frames` are by the wall clock, so they need a quiet machine. `cpu_ms` is the
processor time of the page's main thread for each frame, of which 16.7 ms are to be had.
"""

import json
from itertools import pairwise
from math import ceil, cos, sin, sqrt
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace
from playwright.sync_api import expect, sync_playwright

from tapete.engine.modules.discovery import load_module
from tapete.engine.modules.module import Module
from tapete.engine.table.components import Box, Placement, Zone
from tapete.server.library import Library
from tests.browser.chromium import system_chromium
from tests.browser.devices import PATIENCE_MS, SIZES, Devices
from tests.browser.hands import hand_on, point
from tests.browser.visits import take_seat
from tests.support.server import Server, wait_until
from tests.support.sockets import Socket

FRAMES = 240
LATE_MS = 25
COUNT_FRAMES = """() => {
  const stamps = (window.stamps = []);
  const tick = (now) => window.stamps === stamps && (stamps.push(now), requestAnimationFrame(tick));
  requestAnimationFrame(tick);
}"""


def crowded(count):
    """Return the playing cards, face up in rows."""
    cards = load_module("cards")
    faces, columns = cards.manifest.faces[:-1], ceil(sqrt(count * 2))
    table = Zone("table", box=Box(0, 0, 70 * columns + 70, 95 * ceil(count / columns) + 95))
    pieces = tuple(
        Placement(
            faces[n % len(faces)].id, "table", x=70 + n % columns * 70, y=95 + n // columns * 95
        )
        for n in range(count)
    )
    manifest = replace(cards.manifest, id="crowd", zones=(table,), pieces=pieces, arrangements=())
    return Module(manifest, cards.read)


class Meter:
    def __init__(self, page, slowdown):
        self.page, self.tools = page, page.context.new_cdp_session(page)
        self.tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def cpu_ms(self):
        metrics = self.tools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    def cost(self, act):
        started = self.cpu_ms()
        act()
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return round(self.cpu_ms() - started, 1)

    def circle(self, move, middle):
        """Move round a point. Chromium takes each move with a frame, which paces them."""
        self.page.evaluate(COUNT_FRAMES)
        started = self.cpu_ms()
        for n in range(FRAMES):
            move((middle[0] + 80 * sin(n / 20), middle[1] + 80 - 80 * cos(n / 20)))
        spent = self.cpu_ms() - started
        stamps = self.page.evaluate("window.stamps.splice(0)")
        self.page.evaluate("window.stamps = null")
        gaps = [later - earlier for earlier, later in pairwise(stamps)]
        return {
            "fps": round(1000 * len(gaps) / sum(gaps), 1),
            "late_frames": sum(gap > LATE_MS for gap in gaps),
            "cpu_ms": round(spent / FRAMES, 2),
        }


def measure(page, table, slowdown):
    hand, meter = hand_on(page), Meter(page, slowdown)
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    middle = point(page.locator(".map-view"))
    me = table.seats[0]
    cards = me.view()["pieces"]
    card = page.locator(f'[data-piece="{cards[len(cards) // 3]["id"]}"]')
    hand.tap(card)  # Seen from so far, a finger takes a piece only if it is selected.
    expect(card).to_have_attribute("aria-pressed", "true")
    start = point(card)
    hand.press(start)
    figures = {"lift_cpu_ms": meter.cost(lambda: hand.move((start[0] + 12, start[1])))}
    expect(page.locator(".ghost.held")).to_have_count(1)
    figures["drag"] = meter.circle(hand.move, middle)
    with Socket(table.seats[1]) as other:
        figures["drop_cpu_ms"] = meter.cost(hand.release)
        [update] = wait_until(lambda: other.all("update"))
        figures["move_bytes"] = len(json.dumps(["update", update], separators=(",", ":")))
    expect(page.locator(".ghost")).to_have_count(0)
    corner = page.locator(".map-view").bounding_box()
    hand.press((corner["x"] + 2, corner["y"] + 2))
    hand.slide(middle)
    figures["pan"] = meter.circle(hand.move, middle)
    hand.release()
    return figures


@click.command(help=__doc__)
@click.option("--pieces", default=2000)
@click.option("--device", type=click.Choice(list(SIZES)), default="desktop")
@click.option("--slowdown", default=1, help="Make the page's processor this many times slower.")
def main(pieces, device, slowdown):
    expect.set_options(timeout=PATIENCE_MS)
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as tools:
        Library(server.data).install(crowded(pieces))
        table = server.create("crowd", level="free")
        browser = tools.chromium.launch(executable_path=system_chromium())
        page = take_seat(Devices(browser).open(device), table, 0)
        expect(page.locator(".piece")).to_have_count(pieces)
        print(json.dumps({"pieces": pieces, "device": device, **measure(page, table, slowdown)}))


if __name__ == "__main__":
    main()
