"""A turn of two real Vassal modules, between a desktop and a phone, by their own commands."""

import json

import pytest
from playwright.sync_api import expect

from tapete.engine.modules.archive import Archive
from tapete.engine.modules.vassal.conversion import convert
from tapete.server.library import Library
from tests.browser.free.tables import in_zone, piece
from tests.browser.hands import beside, choose, face, hand_on, pieces, zone
from tests.browser.visits import press, take_seat
from tests.support.client import ok

pytestmark = pytest.mark.shared


@pytest.fixture
def offering(start_server, shared):
    """Starts a server that offers one sample module."""

    def start(name):
        server = start_server()
        module, _ = convert(Archive((shared / f"vassal/modules/{name}.vmod").read_bytes(), name))
        Library(server.data).install(module)
        return server

    return start


class Player:
    def __init__(self, page, table, seat):
        self.page = take_seat(page, table, seat)
        self.hand = hand_on(page)
        self.map = page.locator(".free-cloth")
        expect(self.map.locator("button.piece").first).to_be_visible()

    def ready(self):
        """For a moment, a tap on a control shields that spot from a second one."""
        expect(self.page.locator(".tap-shield")).to_have_count(0)
        return self.hand

    def use(self, place, *entries):
        self.ready().menu(place)
        choose(self.page, *entries)

    def show(self, name):
        self.page.get_by_label("Maps", exact=True).select_option(label=name)

    def plan(self, side, *lords):
        """Make Nevsky's secret plan with the two buttons that are drawn on a private map."""
        start, send = (self.map.locator(".hotspot").nth(each) for each in (0, 1))
        self.show(f"{side.title()} Hand")
        expect(zone(self.map, f"{side}-plan-1")).to_be_visible()
        self.ready().tap(start)
        for number, lord in enumerate(lords, 1):
            slot = f"{side}-plan-{number}"
            self.hand.tap(pieces(self.page, f"{lord}-deck"))
            expect(self.page.locator(".free-selection")).to_be_visible()
            self.hand.tap(zone(self.page, slot))
            expect(pieces(self.page, slot)).to_have_count(1)
        self.hand.tap(send)
        self.show("Main Map")


def test_a_turn_of_flashpoint(offering, devices):
    server = offering("flashpoint")
    table, other = (server.create("flashpoint-south-china-sea", level="free") for _ in range(2))
    china, us = Player(devices.desktop(), table, 0), Player(devices.phone(), table, 1)
    log = china.page.locator(".play-log")

    press(china.page, "China Hand: Fill Hand")
    expect(pieces(china.page, "hand-0")).to_have_count(6)
    [fill] = ok(other.seats[0].get("/menu"))["commands"]
    other.seats[0].send("invoke", command=fill["id"])
    dealt = [[card["face"] for card in in_zone(t.seats[0], "hand-0")] for t in (table, other)]
    assert dealt[0] != dealt[1]

    trays = us.page.get_by_role("region", name="Hands and trays")
    trays.get_by_role("button", name="US Hand: Board").click()
    us.ready().tap(trays.locator(".hotspot").first)
    expect(log).to_contain_text("1 card drawn by US.")
    press(us.page, "US Hand: Fill Hand")
    expect(log).to_contain_text("5 cards drawn by US.")

    china.ready().menu(pieces(china.page, "hand-0").last)
    expect(china.page.get_by_role("menu")).not_to_contain_text("DrawingMouseoverIndex")
    choose(china.page, "Play for Operations")
    expect(log).to_contain_text("card played for Operations.")
    at = {(each.get("x"), each.get("y")): each["id"] for each in table.seats[0].view()["pieces"]}
    available, in_vietnam = (piece(china.page, at[spot]) for spot in ((1001, 641), (1386, 1988)))
    china.ready().drag(available, beside(in_vietnam, in_vietnam.bounding_box()["width"], 0))
    expect(log).to_contain_text("Vietnam Economic")
    china.hand.tap(face(china.page, "tension"))
    expect(china.page.get_by_role("toolbar", name="Tension")).to_contain_text("Increase Tension")
    china.page.keyboard.press("=")
    expect(log).to_contain_text("Tension: MEDIUM")

    trays.get_by_role("button", name="US Hand 6").click()
    us.ready().tap(pieces(us.page, "hand-1").last)
    press(us.page, "Play for Scoring Impact")
    expect(pieces(china.page, "event-discard-pile")).to_have_count(1)
    us.use(face(us.page, "score-vietnam"), "Score this Card")
    expect(log).to_contain_text("Score Vietnam: China scores 1 VP")


def test_a_turn_of_nevsky(offering, devices):
    server = offering("nevsky")
    table = server.create("nevsky", level="free", arrangement="start-new-game-pleskau-1240")
    teutons, russians = Player(devices.desktop(), table, 0), Player(devices.phone(), table, 1)
    desktop, phone, log = teutons.page, russians.page, teutons.page.locator(".play-log")

    teutons.hand.tap(face(desktop, "teuton-art-of-war-card-slot").first)
    expect(log).to_contain_text("Teuton Arts of War card drawn.")
    press(phone, "Black Die")
    expect(log).to_contain_text("rolled by Russians")
    teutons.use(face(desktop, "rudolf-von-kassel-castellan-of-wenden"), "Muster Lord")
    expect(face(phone, "rudolf-mat")).to_be_visible()
    teutons.use(face(desktop, "levy"), "Campaign")
    expect(log).to_contain_text("Turn 1: Campaign")

    since = table.seats[0].view()["seq"]
    russians.plan("russian", "gavrilo", "vladislav")
    expect(log).to_contain_text("2 cards sent to Russian Plan deck.")
    heard = json.dumps(ok(table.seats[0].get("/frames", after=since)))
    assert "russian-command" in heard
    assert "gavrilo" not in heard.lower()
    teutons.plan("teuton", "hermann")
    expect(log).to_contain_text("sent to Teuton Plan deck.")

    teutons.use(pieces(desktop, "teuton-command"), "Draw Next Card")
    expect(log).to_contain_text("Teuton Command Card played: Hermann")
    teutons.ready().drag(face(desktop, "hermann-bishop-of-dorpat"), face(desktop, "izborsk-2"))
    expect(log).to_contain_text("moved from Dorpat to Izborsk.")

    russians.use(pieces(phone, "russian-command"), "Draw Next Card")
    expect(log).to_contain_text("Russian Command Card played: Gavrilo")
    gavrilo = face(phone, "gavrilo-voyevoda-of-pskov")
    russians.ready().spread(gavrilo, 12, 48)
    russians.hand.tap(gavrilo)
    press(phone, "Send to Novgorod")
    expect(log).to_contain_text("moved from Pskov to Novgorod.")
