"""Free tables with some cards out, and what the server says of their pieces."""

from playwright.sync_api import expect

from tests.browser.hands import hand_on
from tests.browser.visits import take_seat
from tests.support.server import wait_until


def seated(page, table, seat=0, **details):
    """Sit at a free or assist table, and return the hand that plays there."""
    take_seat(page, table, seat, **details)
    expect(page.locator(".free .piece").first).to_be_visible()
    return hand_on(page)


def in_zone(person, zone):
    return [piece for piece in person.view()["pieces"] if piece["zone"] == zone]


def turn_up(person, *xs):
    """Lay cards from the deck face up, in a line across the table, and return their ids."""
    for x in xs:
        top = in_zone(person, "deck")[-1]
        person.send("move", piece=top["id"], zone="table", x=x, y=330, up=True)
    return [piece["id"] for piece in in_zone(person, "table")]


def place_of(person, piece_id):
    [piece] = [each for each in person.view()["pieces"] if each["id"] == piece_id]
    return piece["zone"], piece.get("x"), piece.get("y")


def wait_for_count(person, zone, count):
    wait_until(lambda: len(in_zone(person, zone)) == count)


def piece(page, piece_id):
    return page.locator(f'[data-piece="{piece_id}"]')


def in_the_air(page):
    """What this person carries."""
    return page.locator(".ghost.held")


def carried_by_others(page):
    return page.locator(".free-load")
