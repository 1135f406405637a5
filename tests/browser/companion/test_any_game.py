"""Full tracking of games that bring no panels of their own."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tapete.engine.games.hearts.cards import DECK
from tests.browser.companion.kitchen import Thumb, news, one_phone, pad, real_table
from tests.browser.devices import assert_accessible, on_lan
from tests.browser.visits import button, view_of
from tests.support.server import Server

HANDS = [DECK[start::4] for start in (3, 2, 1, 0)]
TAP_AT_ONCE = """(steps) => {
  for (const step of steps) document.querySelector(`[data-step="${step}"]`).click();
}"""
TUTORIAL = Path(__file__).parents[3] / "docs" / "examples" / "shut-the-box" / "shut_the_box"


def tutorial_server(site):
    shutil.copytree(TUTORIAL, site / TUTORIAL.name)
    (info := site / "games-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: games\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tapete.modules]\nshut-the-box = shut_the_box\n")
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    return Server(site, env={"PYTHONPATH": path})


def test_in_hearts_a_person_enters_their_hand_and_a_dealer_those_of_the_ai(devices, server):
    dealer, player = devices.phone(), devices.phone()
    dealer.goto(on_lan(server.url))
    dealer.get_by_role("button", name="At a real table").tap()
    dealer.get_by_label("Game", exact=True).select_option("hearts")
    for chair in (2, 3, 4):
        dealer.get_by_label(f"Chair {chair}", exact=True).select_option("ai:easy")
    expect(dealer.locator("dialog")).to_contain_text("Somebody who is not playing keeps this phone")
    button(dealer, "Start the game").tap()
    assert view_of(dealer, server)["you"] is None
    player.goto(dealer.url)
    player.locator("form .primary").tap()

    expect(pad(player).locator('[data-step^="deal 0"]')).to_have_count(52)
    expect(pad(player).locator("[data-step]")).to_have_count(52)
    for seat, hand in enumerate(HANDS):
        page = dealer if seat else player
        expect(page.locator(f'[data-step^="deal {seat}"]')).to_have_count(52)
        page.evaluate(TAP_AT_ONCE, [f"deal {seat} {card}" for card in hand])
        expect(page.locator(f'[data-step^="deal {seat}"]')).to_have_count(0)
    thumb = Thumb(player)
    for card in HANDS[0][-3:]:
        thumb.tap(f'[data-step="pass {card}"]')

    expect(news(dealer).locator(".real-order", has_text="passes")).to_have_count(3)
    expect(button(dealer, "Aloud")).to_have_count(0)
    expect(news(player)).to_contain_text("You pass")
    expect(news(player)).not_to_contain_text("passes")
    expect(player.locator('[data-step^="play"]').first).to_be_visible()
    expect(news(dealer).locator(".real-order", has_text="leads: 2 of clubs")).to_have_count(1)
    assert_accessible(player)


def test_a_plug_in_with_no_javascript_is_tracked_and_corrected(devices, tmp_path):
    with tutorial_server(tmp_path) as server:
        page, table = devices.phone(), real_table(server, ("human", "human"), "shut-the-box")
        thumb = one_phone(page, table)

        thumb.step("dice 1 1")
        expect(news(page)).to_contain_text("Ana: rolled 1 and 1.")
        thumb.press("Correct")
        box = page.get_by_role("region", name="Box (Bruno)")
        button(box, "9").tap()
        page.get_by_label("Move it to").select_option("shut")
        assert_accessible(page)
        thumb.enter(button(page, "Save"))
        assert 9 not in table.host.view()["game"]["boxes"][1]

        thumb.step("dice 1 2")
        expect(pad(page).locator("[data-step]")).to_have_text(["1", "2", "3"])
        page.close()
