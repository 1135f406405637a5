"""A module's own commands, buttons and questions, as a player meets them."""

from playwright.sync_api import expect

from tapete.server.library import Library
from tests.browser.devices import assert_accessible
from tests.browser.free.tables import seated
from tests.browser.hands import choose, face
from tests.browser.visits import press
from tests.engine.automation.scripted import command, do, module, say

TOP = {"x": -31, "y": -44, "width": 62, "height": 30}
HIT = do("set", property="Hits", by=1)
UNIT = {
    "properties": {"Hits": {"value": 0, "label": "Hits", "input": "number"}},
    "commands": [
        command(HIT, id="hit", menu=["Combat"], shortcut="Ctrl+Z"),
        command(say("They flee"), id="rout", menu=["Combat"]),
        command(id="rally", enabled="Hits > 9"),
    ],
}
LOOKS = {
    "hotspots": [{"box": TOP, "signal": "hit"}, {"box": TOP, "signal": "rout"}],
    "layers": [
        {"text": "<b>{Hits} hits", "levels": [{"box": TOP, "label": True, "background": "#ffffff"}]}
    ],
}
BID = [
    do("ask", prompt="How much?", kind="number", name="sum"),
    do("ask", prompt="In what?", kind="choice", options="['gold', 'salt']"),
    do("set", property="Pot", value="@sum + ' ' + @answer"),
    say("A bid"),
]
TABLE = {
    "properties": {"Pot": {"value": 0, "label": "Pot"}},
    "commands": [
        *(command(id=f"spare {number}") for number in range(30)),
        command(*BID, id="bid"),
        command(do("let", name="x", value="1 / 0"), id="break"),
    ],
}


def test_a_module_is_played_by_its_menus_keys_buttons_sheets_and_questions(server, page):
    Library(server.data).install(module(unit=UNIT, looks=LOOKS, table=TABLE))
    hand = seated(page, server.create("scripted", ["human"], level="free"))
    knight, bar = face(page, "knight"), page.get_by_role("region", name="The game's buttons")
    expect(bar).to_contain_text("Pot 0")

    hand.menu(knight)
    expect(page.get_by_role("menuitem", name="Rally")).to_be_disabled()
    choose(page, "Combat", "Hit")
    expect(knight).to_contain_text("<b>1 hits")
    hand.tap(knight.locator(".hotspot").last)
    expect(knight).to_contain_text("2 hits")
    expect(page.locator(".play-log, .free-news")).to_contain_text("They flee")

    hand.menu(knight)
    choose(page, "Properties")
    page.get_by_label("Hits", exact=True).fill("7")
    press(page, "OK")
    expect(knight).to_contain_text("7 hits")
    expect(page.get_by_role("dialog")).to_have_count(0)
    knight.press("Space")
    expect(page.get_by_role("toolbar", name="Knight")).to_contain_text("Combat")
    knight.press("Alt+z")
    expect(knight).to_contain_text("8 hits")
    knight.press("Control+z")
    expect(knight).to_contain_text("7 hits")

    press(page, "List all the buttons")
    choose(page, "Bid")
    page.get_by_label("Answer").fill("3")
    press(page, "OK")
    press(page, "salt")
    expect(bar).to_contain_text("Pot 3 salt")
    assert_accessible(page)

    press(page, "Break")
    expect(page.locator(".toast.error")).to_contain_text("“Break” failed on the table")
