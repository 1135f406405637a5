"""A free card table, from the first deal to a rematch."""

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible
from tests.browser.free.tables import in_zone, seated, wait_for_count
from tests.browser.hands import pieces, point, zone
from tests.browser.visits import button, press


def test_a_phone_deals_melds_ends_its_turn_scores_and_asks_for_a_rematch(server, devices):
    table = server.create("cards", ["human"] * 3, level="free", names=["Ana", "Ben", "Cho"])
    page, (ana, ben, _) = devices.phone(), table.seats
    finger = seated(page, table, 1)
    assert point(zone(page, "area-1"))[1] > point(zone(page, "deck"))[1]
    assert point(zone(page, "area-2"))[0] < point(zone(page, "area-0"))[0]

    ana.send("turns", order=[0, 2, 1])
    expect(page.locator(".seating-station bdi")).to_have_text(["Ben", "Ana", "Cho"])

    ana.send("turns", order=[0, 1, 2], dealer=0)
    press(page, "New deal")
    page.get_by_label("How many to each").fill("3")
    press(page, "Deal")
    expect(pieces(page, "hand-1")).to_have_count(3)
    expect(page).to_have_title("● Your turn · Playing cards · Tapete")
    expect(page.locator("dialog, .ghost")).to_have_count(0)

    for card in range(2):
        pieces(page, "hand-1").nth(card).tap()
        expect(page.locator(".piece.selected")).to_have_count(card + 1)
    finger.tap(zone(page, "area-1"))
    wait_for_count(ben, "area-1", 2)
    expect(pieces(page, "hand-1")).to_have_count(1)
    pieces(page, "hand-1").tap()
    pieces(page, "area-1").last.tap()
    wait_for_count(ben, "area-1", 3)
    assert len({card["x"] for card in in_zone(ben, "area-1")}) == 1
    press(page, "End turn")
    expect(page.locator('.seating-station[aria-current="true"]')).to_contain_text("Cho")

    press(page, "Scores")
    page.get_by_label("The game ends when a total reaches").fill("50")
    press(page, "Keep score")
    press(page, "Enter scores")
    page.get_by_role("spinbutton", name="Ben").fill("60")
    press(page, "Save")
    result = page.get_by_role("dialog", name="You win")
    expect(result.locator("tfoot td")).to_have_text(["0", "60", "0"])
    assert_accessible(page)
    result.get_by_role("button", name="Rematch").click()
    expect(button(page, "Round 1")).to_be_visible()
    press(page, "New deal")
    expect(pieces(page, "hand-1")).to_have_count(3)
