"""Full tracking of games that bring no panels of their own."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tapete.engine.games.hearts.cards import DECK
from tests.browser.companion.kitchen import Thumb, news, one_phone, pad, real_table
from tests.browser.devices import assert_accessible, on_lan, sit
from tests.browser.seated import SMALL_PHONE
from tests.browser.visits import button, view_of
from tests.support.server import Server

HANDS = [DECK[seat::4] for seat in range(4)]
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


def test_the_phone_that_will_hold_an_ais_secret_cards_takes_no_seat(devices, server):
    page = devices.phone()
    page.goto(on_lan(server.url))
    page.get_by_role("button", name="At a real table").tap()
    page.get_by_label("Game", exact=True).select_option("hearts")
    page.get_by_label("Chair 4", exact=True).select_option("ai:easy")
    expect(page.locator("dialog")).to_contain_text("The AI's hand follows from yours")
    page.get_by_label("Chair 3", exact=True).select_option("ai:easy")
    expect(page.locator("dialog")).to_contain_text("This needs one more person")
    assert_accessible(page)
    button(page, "Start the game").tap()

    seats = view_of(page, server)["room"]["seats"]
    assert [seat["kind"] for seat in seats] == ["open", "open", "ai", "ai"]


def test_in_hearts_a_person_enters_their_hand_and_a_dealer_that_of_the_ai(devices, server):
    table = real_table(server, ("human", "human", "human", "ai:easy"), "hearts")
    for seat in (1, 2):
        for card in HANDS[seat]:
            table.seats[seat].step(f"deal {seat} {card}")
    player, dealer = sit(devices.phone(), table, 0), sit(devices.phone(), table, host=True)

    for seat, page in ((3, dealer), (0, player)):
        expect(page.locator(f'[data-step^="deal {seat}"]')).to_have_count(52)
        expect(page.locator(".real-cards [data-step]")).to_have_count(52)
        page.evaluate(TAP_AT_ONCE, [f"deal {seat} {card}" for card in HANDS[seat]])
        expect(page.locator('[data-step^="deal"]')).to_have_count(0)
    for card in HANDS[0][-3:]:
        Thumb(player).tap(f'[data-step="pass {card}"]')
    Thumb(player).tap("[data-confirm]")
    for seat in (1, 2):
        for card in HANDS[seat][-3:]:
            table.seats[seat].step(f"pass {card}")

    expect(news(dealer).locator(".real-order", has_text="Dani passes")).to_have_count(1)
    expect(button(dealer, "Aloud")).to_have_count(0)
    expect(news(player)).to_contain_text("You pass")
    expect(news(player)).not_to_contain_text("passes")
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


def test_long_news_on_a_small_phone_leaves_the_winner_and_the_table_in_view(devices, server):
    table = real_table(server, module="hearts", options={"target": 1})
    for seat, hand in enumerate(HANDS):
        for card in hand:
            table.seats[seat].step(f"deal {seat} {card}")
    while waiting := table.host.view()["waiting"]:
        person = table.seats[waiting[0]]
        person.step(person.view()["legal"][0])
    page = sit(devices.phone(**SMALL_PHONE), table, 0)

    expect(news(page)).to_contain_text("Deal 1 is over.")
    expect(pad(page).get_by_role("alert")).to_be_in_viewport(ratio=1)
    heights = page.locator(".piece").evaluate_all("all => all.map((each) => each.offsetHeight)")
    assert 0 < max(heights) < 60
