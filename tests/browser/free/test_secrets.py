"""All that reaches one browser, while somebody else handles cards that it may not see."""

import re

from playwright.sync_api import expect

from tapete.engine.games.cards import MANIFEST
from tests.browser.free.tables import carried_by_others, in_zone, seated, wait_for_count
from tests.browser.hands import beside, choose, pieces, point, zone
from tests.browser.visits import press

NAMES = {face.id: face.name["en"] for face in MANIFEST.faces if face.back}
# These list every face, whoever holds it.
CATALOGUES = re.compile(r"/static/|/module$|/api/modules(/cards)?$")


class Wiretap:
    def __init__(self, page):
        self.page, self.heard, self.responses = page, [], []
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("request", lambda request: self._hear(request.url))
        page.on("requestfinished", lambda request: self.responses.append(request.response()))

    def _hear(self, data):
        self.heard.append(str(data))

    def cards(self):
        """Return the cards named so far on the wire, in the page, or to a screen reader."""
        while self.responses:
            response = self.responses.pop()
            if response.status != 204 and not CATALOGUES.search(response.url):
                self._hear(response.body())
        self.heard += [self.page.content(), self.page.locator("body").aria_snapshot()]
        everything = "\n".join(self.heard)
        return {card for card, name in NAMES.items() if card in everything or name in everything}


def test_no_hidden_face_reaches_the_wire_the_page_or_a_screen_reader(server, devices):
    table = server.create("cards", level="free", names=["Ana", "Ben"])
    ana, ben, her = devices.desktop(), devices.desktop(), table.seats[0]
    tap = Wiretap(ben)
    mouse = seated(ana, table, 0)
    seated(ben, table, 1)
    log, cloth = ben.locator(".play-lines"), beside(zone(ana, "discard"), 0, 140)

    mouse.menu(pieces(ana, "deck"))
    choose(ana, "Search")
    ana.locator(".free-gallery button").nth(7).click()
    expect(log).to_contain_text("Ana looks through Deck.")
    press(ana, "To hand")
    expect(log).to_contain_text("Ana shuffles Deck.")
    her.send("draw", zone="deck", count=2)
    expect(pieces(ana, "hand-0")).to_have_count(3)
    press(ana, "Sort")
    choose(ana, "By rank, aces low")

    mouse.drag(pieces(ana, "deck"), cloth)
    wait_for_count(her, "table", 1)
    mouse.menu(pieces(ana, "table"))
    choose(ana, "Peek")
    expect(log).to_contain_text("Ana peeks at a hidden piece")
    ben.get_by_role("button", name="Ana: 3 in hand").click()
    tray = ben.locator(".free-tray")
    expect(tray.get_by_role("button", name="Hidden piece, Hand (Ana)")).to_have_count(3)
    mouse.carry(pieces(ana, "hand-0").first, beside(cloth, 120, 0))
    expect(carried_by_others(ben)).to_have_count(1)
    assert tap.cards() == set()

    mouse.release()
    wait_for_count(her, "table", 2)
    played = in_zone(her, "table")[-1]["face"]
    expect(ben.get_by_role("button", name=f"{NAMES[played]}, Table")).to_be_visible()
    assert tap.cards() == {played}

    mouse.menu(point(pieces(ana, "hand-0").first))
    choose(ana, "Show to", "Ben")
    expect(tray.locator('[data-in="hand-0"][data-face]')).to_have_count(1)
    assert len(tap.cards()) == 2
