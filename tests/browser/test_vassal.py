"""An imported Vassal module, played at the free table."""

from playwright.sync_api import expect

from tapete.server.library import Library
from tests.browser.devices import sit
from tests.browser.hands import choose, face, hand_on, pieces
from tests.engine.modules.vassal import building as b


def test_a_counter_s_own_commands_turn_its_layer_and_send_it_to_a_deck(server, page):
    steps = b.layer("a.png,b.png", f4="Take a hit", f28="1")
    unit = b.piece("return;Withdraw;87,130;Reserve", steps, name="Guards", image="")
    game = b.imported(b.a_map(b.stack(unit), b.deck(name="Reserve", faceDown="Never")))
    Library(server.data).install(game.module)
    sit(page, server.create("skirmish", ["human"], level="free"), 0)
    hand, counter = hand_on(page), face(page, "guards")

    hand.menu(counter)
    choose(page, "Take a hit")
    reduced = game.face.layers[0].levels[1].image
    expect(counter.locator(f'img[src$="{reduced}"]')).to_be_visible()

    hand.menu(counter)
    choose(page, "Withdraw")
    expect(pieces(page, "reserve")).to_have_count(1)
