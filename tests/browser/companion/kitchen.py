"""A kitchen table: a recorded game, and a thumb whose taps are counted."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tapete.engine.games.beltrain import RULES
from tapete.engine.play import Played, start
from tests.browser.devices import PATIENCE_MS, on_lan, sit
from tests.browser.visits import button, wait_online

RECORDING = Path(__file__).parents[2] / "fixtures" / "companion" / "beltrain-game.json"
NAMES = ["Ana", "Bruno", "Carmen", "Dani"]
ARRIVAL = f"""async (css) => {{
  for (const began = Date.now(); !document.querySelector(css); ) {{
    if (Date.now() - began > {PATIENCE_MS}) throw new Error(`waited in vain for ${{css}}`);
    await new Promise((resume) => setTimeout(resume, 10));
  }}
  return document.querySelector(css);
}}"""
AIM = """async (element) => {
  await Promise.allSettled(element.closest("dialog")?.getAnimations().map((a) => a.finished) ?? []);
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  const shielded = () => document.elementFromPoint(...middle)?.matches(".tap-shield");
  while (shielded()) await new Promise((resume) => setTimeout(resume, 10));
  return [...middle, Number(document.querySelector(".real-pad").dataset.seq)];
}"""


def recorded_game():
    """Return the opening state of the recording, and each step as the engine plays it."""
    recording = json.loads(RECORDING.read_text())
    state = opening = start(RULES, recording["seats"], recording["options"])
    game = []
    for step in recording["steps"]:
        seat = state.active
        state, events = RULES.apply(state, seat, step)
        game.append(Played(seat, step, state, events))
    return opening, game


class Thumb:
    """Touches the screen where a target is. That costs less than a locator's own `tap`."""

    def __init__(self, page):
        self.page = page
        self.taps = 0

    def tap(self, target):
        """Tap a CSS selector's element or a locator's, and return the `seq` that was on screen."""
        self.taps += 1
        if isinstance(target, str):
            x, y, seq = self.page.evaluate(f"(css) => ({ARRIVAL})(css).then({AIM})", target)
        else:
            x, y, seq = target.evaluate(AIM)
        self.page.touchscreen.tap(x, y)
        return seq

    def press(self, name):
        self.tap(button(self.page, name))

    def enter(self, target, commands=1):
        """Tap something that sends commands, and wait until the screen shows their outcome."""
        self.page.evaluate(ARRIVAL, f'[data-seq="{self.tap(target) + commands}"]')

    def step(self, step, commands=1):
        self.enter(f'[data-step="{step}"]', commands)


def pad(page):
    return page.locator(".real-pad")


def news(page):
    return page.locator(".real-news")


def sheet(page, name):
    return page.locator(".btr-sheets > li", has_text=name)


def real_table(server, seats=("human",) * 4, module="beltrain", **fields):
    return server.create(module, seats, names=NAMES[: len(seats)], chance="manual", **fields)


def one_phone(page, table):
    """Put a phone on the home network beside the table, with the host's token and each seat's."""
    people = [seat for seat, person in enumerate(table.seats) if person]
    sit(page, table, *people, host=True, url=on_lan(f"{table.server.url}/t/{table.id}"))
    expect(pad(page)).to_be_visible()
    wait_online(page)
    return Thumb(page)


def set_out_from_the_lobby(page, server, way):
    """Return a thumb that has begun a game of four, and has not been charged for that."""
    page.goto(on_lan(server.url))
    thumb = Thumb(page)
    page.get_by_role("button", name="At a real table").tap()
    page.get_by_role("radio", name=way).check()
    for number, name in enumerate(NAMES, 1):
        page.get_by_label(f"Name in chair {number}").fill(name)
    button(page, "Start the game").tap()
    expect(pad(page)).to_be_visible()
    wait_online(page)
    return thumb


def assert_thumb_sized(page):
    """Fail on a button of the pad that is under 44 px either way, or is off the screen."""
    boxes = (
        pad(page)
        .locator("button")
        .evaluate_all("all => all.map((each) => each.getBoundingClientRect().toJSON())")
    )
    assert boxes
    for box in boxes:
        assert min(box["width"], box["height"]) >= 44, box
        assert box["bottom"] <= page.viewport_size["height"], box
