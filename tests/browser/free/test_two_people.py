"""Ana has a mouse and Ben a touch screen, at one free table."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.devices import OUTAGES
from tests.browser.free.tables import (
    carried_by_others,
    in_the_air,
    in_zone,
    piece,
    place_of,
    seated,
    turn_up,
    wait_for_count,
)
from tests.browser.hands import beside, face, pieces, point, zone
from tests.browser.visits import press
from tests.support.server import wait_until


@pytest.fixture
def two(server, devices):
    """Two cards lie face up before them."""
    table = server.create("cards", level="free", names=["Ana", "Ben"])
    cards = turn_up(table.seats[0], 380, 560)
    ana, ben = devices.desktop(), devices.phone()
    mouse, finger = seated(ana, table, 0), seated(ben, table, 1)
    return SimpleNamespace(
        me=table.seats[0], cards=cards, ana=ana, ben=ben, mouse=mouse, finger=finger
    )


def test_drags_are_seen_live_never_conflict_and_are_undone_one_by_one(two):
    me, ana, ben, (hers, his) = two.me, two.ana, two.ben, two.cards
    seq, homes = me.view()["seq"], [place_of(me, card) for card in two.cards]

    two.mouse.move(beside(piece(ana, hers), 0, 90))
    expect(ben.locator(".free-pointer")).to_contain_text("Ana")
    two.mouse.carry(piece(ana, hers), beside(piece(ana, hers), 0, 70))
    two.finger.carry(piece(ben, his), beside(piece(ben, his), 0, 60))
    expect(ben.locator(".free-drag")).to_contain_text("Ana")
    expect(carried_by_others(ana)).to_have_count(1)
    assert me.view()["seq"] == seq

    two.mouse.release()
    wait_until(lambda: place_of(me, hers) != homes[0])
    two.finger.release()
    wait_until(lambda: place_of(me, his) != homes[1])
    expect(ana.locator(".free-trail")).to_have_count(2)
    moved = place_of(me, his)

    ana.keyboard.press("Control+z")
    wait_until(lambda: place_of(me, hers) == homes[0])
    assert place_of(me, his) == moved
    expect(carried_by_others(ana)).to_have_count(0)
    expect(carried_by_others(ben)).to_have_count(0)


def test_of_two_who_grab_one_piece_one_gets_it_and_the_other_sees_why(two):
    ana, ben, card = two.ana, two.ben, two.cards[0]

    two.mouse.carry(piece(ana, card), zone(ana, "area-0"))
    expect(carried_by_others(ben)).to_have_count(1)
    two.finger.carry(piece(ben, card), zone(ben, "discard"))

    expect(ben.locator(".toast")).to_have_text("Ana is holding that piece.")
    expect(in_the_air(ben)).to_have_count(0)
    two.finger.release()
    two.mouse.release()
    expect(pieces(ben, "area-0")).to_have_count(1)
    assert in_zone(two.me, "discard") == []


def test_a_second_finger_a_cancelled_touch_and_a_closed_page_each_let_go(two):
    ana, ben, finger, card = two.ana, two.ben, two.finger, two.cards[0]
    seq = two.me.view()["seq"]

    def second_finger():
        finger.touch("touchStart", finger.at, (60, 400))
        expect(in_the_air(ben)).to_have_count(0)
        finger.release()

    for interrupt in (second_finger, lambda: finger.touch("touchCancel"), ben.close):
        expect(ben.locator(".ghost, [data-lifted]")).to_have_count(0)
        finger.carry(piece(ben, card), zone(ben, "discard"))
        expect(carried_by_others(ana)).to_have_count(1)
        interrupt()
        expect(carried_by_others(ana)).to_have_count(0)

    assert two.me.view()["seq"] == seq
    two.mouse.drag(piece(ana, card), zone(ana, "discard"))
    wait_for_count(two.me, "discard", 1)


def test_a_drag_does_not_wait_for_the_network(server, devices):
    devices.tolerate(OUTAGES)
    table, page = server.create("cards", level="free"), devices.phone()
    [card] = turn_up(table.seats[0], 380)
    finger = seated(page, table)

    page.context.set_offline(True)
    expect(page.locator(".room-sign.offline")).to_be_visible()
    finger.drag(piece(page, card), zone(page, "discard"))
    expect(pieces(page, "discard")).to_have_count(1)
    assert in_zone(table.host, "discard") == []

    page.context.set_offline(False)
    wait_for_count(table.host, "discard", 1)


def test_each_side_of_a_chessboard_is_near_its_player_and_a_capture_is_one_move(server, devices):
    table = server.create("chess", level="free")
    black = devices.phone()
    finger = seated(black, table, 1)
    queen, victim = face(black, "black-queen"), face(black, "white-queen")
    home, target = point(queen), point(victim)
    assert home[1] > target[1]

    finger.carry(home, (target[0] + 9, target[1] - 9))
    wait_until(lambda: point(black.locator(".free-landing")) == pytest.approx(target, abs=1))
    finger.release()

    expect(pieces(black, "captured-white")).to_have_count(1)
    expect(black.locator(".ghost")).to_have_count(0)
    assert point(queen) == pytest.approx(target, abs=1)
    press(black, "Undo")
    expect(pieces(black, "board")).to_have_count(32)
