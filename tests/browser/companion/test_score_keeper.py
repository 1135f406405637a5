from playwright.sync_api import expect

from tests.browser.companion.kitchen import assert_thumb_sized, one_phone, pad, real_table
from tests.browser.companion.test_outages import lose_wifi
from tests.browser.devices import OUTAGES, assert_accessible
from tests.browser.visits import button


def totals(page):
    return page.locator(".play-paper tfoot td")


def test_hearts_is_scored_corrected_and_won_through_a_drop(devices, server):
    devices.tolerate(OUTAGES)
    page = devices.phone(viewport={"width": 360, "height": 640})
    table = real_table(server, module="hearts", ledger=True, options={"target": 60})
    thumb = one_phone(page, table)

    thumb.press("Enter the deal")
    for name, points in (("Ana", "13"), ("Bruno", "5")):
        page.get_by_role("spinbutton", name=name).fill(points)
    page.get_by_role("button", name="Enter", exact=True).tap()
    expect(page.locator("dialog")).to_contain_text("these add up to 18, and must add up to 26")
    page.get_by_role("spinbutton", name="Carmen").fill("6")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(totals(page)).to_have_text(["13", "5", "6", "2"])
    expect(pad(page)).to_contain_text("Bruno deals Pass three cards to the right")
    assert_thumb_sized(page)
    assert_accessible(page)

    thumb.press("Correct")
    page.locator(".real-deal summary").tap()
    page.get_by_role("radio", name="Ana").check()
    table.seats[1].send("record", entry={"type": "deal", "points": [0, 0, 13, 13]})
    thumb.press("Save")
    expect(totals(page)).to_have_text(["0", "26", "39", "39"])

    lose_wifi(page)
    thumb.press("Enter the deal")
    page.get_by_role("radio", name="Bruno").check()
    page.get_by_role("button", name="Enter", exact=True).tap()
    expect(page.locator(".real-kept")).to_contain_text("Deal 3 (Who shot the moon? Bruno)")
    page.context.set_offline(False)
    expect(pad(page)).to_contain_text("Ana and Bruno")

    button(page, "Undo the last entry").tap()
    expect(totals(page)).to_have_text(["0", "26", "39", "39"])


def test_a_correction_that_clashes_keeps_its_draft(server, devices):
    page = devices.phone(viewport={"width": 360, "height": 640})
    table = real_table(server, module="hearts", ledger=True)
    table.seats[1].send("record", entry={"type": "deal", "points": [0, 0, 13, 13]})
    thumb = one_phone(page, table)
    thumb.press("Correct")
    page.locator(".real-deal summary").tap()
    page.get_by_role("radio", name="Ana").check()
    theirs = table.host.view()["position"]
    theirs["deals"][0]["entry"]["points"] = [13, 13, 0, 0]
    table.seats[1].send("edit", position=theirs)

    thumb.press("Save")
    thumb.press("Save mine anyway")

    expect(totals(page)).to_have_text(["0", "26", "26", "26"])
