"""A module with no client code is played from its pieces and choices. Hearts is one."""

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, remember, sit
from tests.browser.hands import hand_on, pieces, zone
from tests.support.games import play_until


def test_a_lit_piece_is_tapped_or_dragged_to_take_its_step(server, page):
    table = server.create("hearts", ["human", *["ai:easy"] * 3], options={"target": 1})
    remember(page, speed="instant")
    hand = hand_on(sit(page, table, 0))
    lit = page.locator('.piece.lit[data-in="hand-0"]')
    expect(lit).to_have_count(13)
    assert_accessible(page)

    hand.tap(lit.last)
    expect(pieces(page, "pass-0")).to_have_count(1)
    hand.drag(lit.last, zone(page, "pass-0"))
    expect(pieces(page, "pass-0")).to_have_count(2)

    play_until(table)
    expect(page.locator(".play-standings li")).to_have_count(4)
