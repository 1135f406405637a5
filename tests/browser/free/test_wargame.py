"""What a wargamer needs: places in the log, a recap, a ruler, and charts beside the map."""

from playwright.sync_api import expect

from tapete.server.library import Library
from tests.browser.devices import assert_accessible, remember
from tests.browser.free.tables import in_zone, seated
from tests.browser.hands import choose, face
from tests.browser.visits import pick, press
from tests.engine.modules.vassal import building as b

CHART = "<table><tr><th>Odds<td><img src=a.png alt=Star onload=alert(1)></table><script>alert(1)"


def skirmish(server):
    hexes = b.tag("HexGrid", b.tag("HexGridNumbering", stagger="false"), dx=60, dy=70, x0=60, y0=70)
    units = [b.stack(b.piece(name=name), x=x, y=280) for name, x in (("Foot", 180), ("Gun", 420))]
    game = b.imported(
        b.a_map(*units, boards=[b.board(hexes)]),
        b.tag("PlayerRoster", b.tag("entry", "Rebels"), b.tag("entry", "Army")),
        b.tag("HtmlChart", chartName="Combat", fileName="crt.html"),
        files={"crt.html": CHART},
    )
    Library(server.data).install(game.module)
    return server.create("skirmish", ["human"] * 2, level="free")


def test_whoever_comes_back_steps_through_the_moves_and_measures_a_range(server, page):
    table = skirmish(server)
    other = table.seats[1]
    remember(page, seen={table.id: other.view()["seq"]})
    [foot] = [piece for piece in in_zone(other, "main") if piece["face"] == "foot"]
    for y in (210, 280):
        other.send("move", piece=foot["id"], zone="main", x=180, y=y)
    hand, recap = seated(page, table), page.locator(".recap")

    expect(page.get_by_role("heading", level=1)).to_contain_text("Rebels")
    expect(page.locator(".recap-arrow")).to_have_count(2)
    press(page, "Next move")
    expect(recap).to_contain_text("Move 1 of 2")
    expect(recap).to_contain_text("Foot moves 0304 → 0303")
    expect(recap.locator("p")).to_have_count(1)
    expect(face(page, "foot")).to_have_css("top", "185px")
    press(page, "Back to the game")
    expect(face(page, "foot")).to_have_css("top", "255px")

    press(page, "Table tools")
    choose(page, "Ruler")
    reading = page.locator(".ruler-bar")
    expect(reading).to_be_visible()
    hand.drag(face(page, "foot"), face(page, "gun"))
    expect(reading).to_contain_text("Range 4. From 0304 to 0704.")
    expect(page.locator(".ruler-cells")).to_be_visible()
    page.keyboard.press("ArrowUp")
    expect(reading).to_contain_text("From 0304 to 0703.")
    expect(face(page, "foot")).to_have_css("left", "155px")

    pick(page, "Rules and charts", menu="Table tools")
    expect(page.get_by_role("cell").get_by_role("img", name="Star")).to_be_visible()
    expect(face(page, "gun")).to_be_in_viewport()
    expect(page.locator(".reader script, .reader [onload]")).to_have_count(0)
    assert_accessible(page)
