"""A module with no client code is played from its pieces and choices."""

import pytest
from playwright.sync_api import expect

from tapete.engine.modules.discovery import load_module, packaged_modules
from tests.browser.devices import assert_accessible, remember, sit
from tests.browser.hands import hand_on, pieces, zone
from tests.browser.seated import SMALL_PHONE, assert_fits, grip, take_an_offer, tap
from tests.browser.visits import press
from tests.support.games import play_until
from tests.support.server import wait_until

SEATED = [m for m in packaged_modules() if any(z.place for z in load_module(m).manifest.zones)]


def hearts(server, page, **options):
    table = server.create("hearts", ["human", *["ai:easy"] * 3], options=options)
    remember(page, speed="instant")
    sit(page, table, 0)
    return table


def test_three_cards_are_passed_only_once_confirmed_and_those_received_are_marked(server, page):
    table, hand = hearts(server, page), hand_on(page)
    lit = page.locator('.piece.lit[data-in="hand-0"]')
    expect(lit).to_have_count(13)
    assert_accessible(page)

    tap(page, lit.last)
    expect(pieces(page, "pass-0")).to_have_count(1)
    hand.drag(grip(lit.first), zone(page, "pass-0"))
    expect(pieces(page, "pass-0")).to_have_count(2)
    lit.nth(4).press("Enter")
    expect(pieces(page, "pass-0")).to_have_count(3)
    press(page, "Take back")
    expect(pieces(page, "pass-0")).to_have_count(2)
    assert table.seats[0].view()["game"]["set_aside"][0] == 2

    tap(page, lit.last)
    press(page, "Pass them to AI 2")
    expect(page.locator(".piece.marked")).not_to_have_count(0)


def test_a_card_that_may_not_be_played_is_refused_with_the_rule(server, devices):
    page = devices.phone(**SMALL_PHONE)
    devices.tolerate("status of 409")

    def must_follow(view):
        held = len(view["game"]["table"]["players"][0]["hand"])
        return view["game"]["prompt"]["key"] == "prompt.follow" and len(view["legal"]) < held

    play_until(hearts(server, page, target=500), must_follow)
    page.reload()
    page.keyboard.press("Escape")
    expect(page.locator(".play-prompt")).to_contain_text("Follow suit")
    tap(page, grip(page.locator('.piece[data-in="hand-0"]:not(.lit)').first))

    expect(page.get_by_text("must follow suit")).to_be_visible()


def test_the_end_of_a_deal_waits_to_be_read_and_scores_by_team(server, devices):
    page = devices.phone("es", **SMALL_PHONE)
    table = server.create("brisca", ["human", *["ai:easy"] * 3], options={"target": 3})
    remember(page, speed="instant")
    sit(page, table, 0)
    expect(page.get_by_text("Pareja")).to_be_visible()

    _, view = play_until(table, lambda view: view["game"]["deal"] == 2)

    sheet = page.locator(".play-sheet")
    expect(sheet).to_contain_text("Fin de la mano 1")
    expect(sheet.locator(".play-reasons p")).to_have_count(2)
    expect(sheet.locator("tfoot td")).to_have_text([str(n) for n in view["game"]["scores"][:2]])
    assert_accessible(page)
    assert_fits(page)
    for _ in range(2):
        page.reload()
        expect(sheet).to_contain_text("Fin de la mano 1")
    press(page, "Continuar")
    expect(sheet).to_have_count(0)
    page.reload()
    expect(page.locator(".piece.lit").first).to_be_visible()
    expect(sheet).to_have_count(0)


@pytest.mark.parametrize("module_id", SEATED)
def test_a_full_table_fits_a_small_phone_and_is_played_by_taps(server, devices, module_id):
    module = load_module(module_id)
    seats = module.manifest.seats.maximum
    # At a full table, one quick deal can reach the usual target.
    targets = [each for each in module.rules.options if each.name == "target" and each.default > 1]
    options = {each.name: each.maximum for each in targets}
    table = server.create(module_id, ["human", *["ai:easy"] * (seats - 1)], options=options)
    page = devices.phone(**SMALL_PHONE)
    remember(page, speed="instant")
    sit(page, table, 0)

    for _ in range(4):
        assert take_an_offer(page, table.seats[0])

    expect(page.locator(".seating-station")).to_have_count(seats)
    assert_fits(page)


def test_partners_win_together(server, page):
    table = server.create("brisca", ["human", *["ai:easy"] * 3], options={"target": 1})
    _, view = play_until(table, lambda view: view["winners"])
    sit(page, table, 0)

    title = "Your team wins!" if 0 in view["winners"] else "AI 2 and AI 4 win"
    expect(page.locator(".play-end h2")).to_have_text(title)


def test_the_hands_laid_down_on_the_end_screen_show_every_index(server, devices):
    page = devices.phone(**SMALL_PHONE)
    table = server.create("gin-rummy", ["ai:normal", "ai:normal"], options={"target": 1})
    wait_until(lambda: table.host.view()["winners"])
    sit(page, table, host=True)

    cards = page.locator(".play-end .play-group > .face-image")
    expect(cards).to_have_count(20)
    first, second = (cards.nth(n).bounding_box()["x"] for n in (0, 1))
    assert second - first >= 16


def test_at_normal_speed_the_next_deal_is_not_shown_until_the_sheet_is_read(server, devices):
    table = server.create("brisca", ["human", "ai:easy"], options={"target": 3})
    play_until(table, lambda view: len(view["legal"]) == 2)  # The last choice of the deal.
    page = sit(devices.phone(**SMALL_PHONE), table, 0)

    assert take_an_offer(page, table.seats[0])

    expect(page.locator(".play-sheet")).to_contain_text("Deal 1 is over")
    assert table.seats[0].view()["game"]["deal"] == 2
    expect(pieces(page, "hand-0")).to_have_count(0)
    press(page, "Continue")
    expect(page.locator('.piece.lit[data-in="hand-0"]')).to_have_count(3)
