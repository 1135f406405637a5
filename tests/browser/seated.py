"""Playing any game on the generic screen, as a finger or a mouse would."""

from playwright.sync_api import expect

from tests.browser.hands import hand_on, point, zone
from tests.support.server import wait_until

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}

_FAULTS = """() => [...document.querySelectorAll("body *")].flatMap((each) => {
  const box = each.getBoundingClientRect();
  if (!each.checkVisibility() || box.width <= 1) return [];
  const words = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const size = parseFloat(getComputedStyle(each).fontSize);
  const written = words || each.matches(".count, .zone-name, .zone-owner");
  if (written && size < 11.95) return `${size}px: ${each.outerHTML.slice(0, 90)}`;
  const placed = each.matches(".piece, .seating-station, .play-dock, .play-pace");
  const [left, top] = [box.left < -1, box.top < -1];
  const out = left || top || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  return placed && out ? `off the screen: ${each.outerHTML.slice(0, 90)}` : [];
})"""


def assert_fits(page):
    """Fail on text under 12 px, and on a piece or a control that is off the screen."""
    faults = page.evaluate(_FAULTS)
    assert not faults, faults


def grip(piece):
    """The cards of a hand overlap, so only the upper left of each is sure to be free."""
    x, y = point(piece)
    box = piece.bounding_box()
    is_card = "piece-card" in piece.get_attribute("class") and box["height"] > box["width"]
    return (box["x"] + min(12, box["width"] / 2), box["y"] + 16) if is_card else (x, y)


def tap(page, place):
    """Tap once the guard against double taps has lifted."""
    expect(page.locator(".tap-shield")).to_have_count(0)
    hand_on(page).tap(place)


def lit_piece(page, choice):
    face = f'[data-face="{choice["face"]}"]' if "face" in choice else ""
    return page.locator(f'.piece.lit[data-in="{choice["source"]}"]{face}').last


def take_an_offer(page, person):
    """Take the first step on offer by taps alone, and return False once the game is over."""

    def turn():
        view = person.view()
        return (view["legal"] or view["winners"]) and view

    view = wait_until(turn)
    if view["winners"]:
        return False
    choice = view["choices"][0]
    button = page.locator(f'[data-step="{choice["step"]}"]:not([aria-disabled=true])')
    sheet = page.locator(".play-sheet .button.primary")
    first = lit_piece(page, choice) if "source" in choice else button
    expect(first.or_(sheet).first).to_be_visible()
    if sheet.count():
        sheet.click()
    if "source" not in choice:
        button.click()
    else:
        tap(page, grip(first))
        wait_until(lambda: button.count() or sheet.count() or person.view()["seq"] > view["seq"])
        # A sheet is loaded when it is first needed, and may have opened under the finger.
        if sheet.count() and person.view()["seq"] == view["seq"]:
            return take_an_offer(page, person)
        target = zone(page, choice["target"]).and_(page.locator(".lit"))
        rivals = [c for c in view["choices"] if all(c.get(k) == choice.get(k) for k in _DRAG)]
        if target.count() and len(rivals) == 1:
            tap(page, target)
        elif button.count():
            button.click()
    wait_until(lambda: person.view()["seq"] > view["seq"])
    return True


_DRAG = ("face", "source", "target")
