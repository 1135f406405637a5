"""The table moves freely, and the rules watch."""

from playwright.sync_api import expect

from tests.browser.beltrain import staged, step
from tests.browser.devices import assert_accessible
from tests.browser.free.tables import in_zone, seated, wait_for_count
from tests.browser.hands import face, hand_on, pieces, zone
from tests.browser.visits import button, close_dialog, pick, press, take_seat
from tests.support.server import wait_until


def switch(page, table, level):
    pick(page, "Settings")
    page.get_by_role("radio", name=level).check()
    wait_until(lambda: table.host.view()["level"] == level.lower())
    close_dialog(page)


def test_a_game_goes_enforce_assist_override_free_enforce_and_has_a_winner(server, devices):
    ana_holds = {"at": 1, "tokens": {"blue": 1, "red": 1}}
    table = staged(server, ana_holds, {"at": 1}, options={"goal": "children"})
    ana = take_seat(devices.desktop(), table, 0, host=True)
    ben = take_seat(devices.phone(), table, 1)
    mouse, me = hand_on(ana), table.seats[0]

    switch(ana, table, "Assist")
    expect(ben.locator(".free-assist")).to_contain_text("Waiting for")
    mouse.carry(face(ana, "train-0"), zone(ana, "row-5"))
    expect(ana.locator('.zone.lit[data-zone="row-4"]')).to_be_attached()
    expect(ana.locator('.zone.lit[data-zone="row-5"]')).to_have_count(0)
    mouse.release()
    for page in ana, ben:
        expect(page.locator(".free-departures")).to_contain_text("signal")
    assert_accessible(ben)
    press(ben, "Keep it")
    wait_until(lambda: me.view()["position"]["players"][0]["at"] == 5)

    mouse.drag(face(ana, "train-0"), zone(ana, "discard"))
    expect(button(ana, "Keep it")).to_be_disabled()
    expect(ana.locator(".free-problem")).to_contain_text("train")
    ana.locator(".free-departures").get_by_role("button", name="Undo").click()
    expect(ana.locator('[data-face="train-0"][data-in="row-5"]')).to_be_visible()

    switch(ana, table, "Free")
    mouse.drag(pieces(ana, "bank-green").last, zone(ana, "tokens-0"))
    wait_for_count(me, "tokens-0", 3)
    mouse.drag(face(ana, "train-0"), zone(ana, "row-2"))
    wait_for_count(me, "row-2", 2)
    pick(ana, "What would happen here?", menu="Table tools")
    expect(ana.locator(".free-terms")).to_contain_text("inspector")
    close_dialog(ana)

    switch(ana, table, "Enforce")
    expect(ben.locator(".free")).to_have_count(0)
    me.step("roll 1")
    step(ana, "take yellow").click()
    wait_until(lambda: me.view()["winners"] == [0])
    expect(ben.get_by_text("Player 1 wins").first).to_be_visible()


def test_a_drag_is_a_step_and_the_rest_is_done_for_me(server, devices):
    table = server.create("hearts", ["human", *["ai:easy"] * 3], level="assist")
    page, me = devices.phone(), table.seats[0]
    finger = seated(page, table)
    expect(page.locator(".piece.lit")).to_have_count(13)

    finger.drag(pieces(page, "hand-0").last, zone(page, "pass-0"))
    wait_for_count(me, "pass-0", 1)
    assert me.view()["departures"] == []

    press(page, "Do it for me")
    wait_until(lambda: any(each.startswith("play") for each in me.view()["legal"]))
    assert in_zone(me, "pass-0") == []
    expect(page.locator('.piece.lit[data-in="hand-0"]').first).to_be_visible()
