from playwright.sync_api import expect

from tests.browser.companion.kitchen import (
    assert_thumb_sized,
    news,
    one_phone,
    pad,
    real_table,
    sheet,
)
from tests.browser.devices import assert_accessible, on_lan
from tests.browser.visits import button, close_dialog

ROW = ["depot", "station-red-2", "track-red", "tunnel", "track-blue", "inspector", "customs"]
LISTENING = "window.said = []; speechSynthesis.speak = ({ text }) => said.push(text); null"


def under_way(server, seats=("human",) * 4, **position):
    table = real_table(server, seats)
    players = [{"at": 1, "tokens": {"blue": 1}} for _ in seats]
    table.host.send("edit", position={"row": ROW, "players": players, "round": 2, **position})
    return table


def test_a_game_in_progress_is_entered_and_an_impossible_one_is_refused(devices, server):
    page, table = devices.phone(), real_table(server, ("human", "human"))
    thumb = one_phone(page, table)
    cards = ("Depot", "Tunnel", "Clock", "Inspector", "Clock", "Red station 1", "Customs")

    thumb.press("We have already begun")
    assert_accessible(page)
    for card in cards:
        button(page, card).tap()
    page.get_by_role("radio", name="Bruno").tap()
    page.get_by_role("radio", name="3", exact=True).tap()
    page.locator('[data-title="blue-2"]').tap()
    page.locator('[data-title="blue-2"]').tap()
    button(page, "Save").tap()
    expect(page.locator("dialog")).to_contain_text("The pending route of Bruno needs some goods")
    button(page, "More: Goods still to deliver, red").tap()
    button(page, "Bruno").tap()
    button(page, "Save").tap()

    expect(pad(page)).to_contain_text("What did Bruno roll?")
    expect(page.locator('[data-step="roll 3"]')).to_contain_text("Last delivery, to Red 1")
    assert_thumb_sized(page)


def test_an_ai_says_what_to_move_and_the_next_person_gets_a_hint(devices, server):
    page = devices.phone()
    thumb = one_phone(page, under_way(server, ("human", "ai:easy", "human"), active=1))
    page.evaluate(LISTENING)
    thumb.press("Aloud")

    expect(pad(page)).to_contain_text("Roll the die for Bruno.")
    thumb.tap('[data-step="roll 5"]')
    orders = news(page).locator(".real-order")
    expect(orders).to_contain_text(["Move Bruno to card 6: an inspector.", "Give Bruno a"])
    page.wait_for_function("() => /^Move Bruno to card 6.* Give Bruno/.test(said.at(-1))")
    assert_accessible(page)

    thumb.step("roll 5")
    thumb.press("Hint")
    page.locator('[data-advice="take green"]').tap()
    expect(news(page)).to_contain_text("Carmen takes a green token")


def test_likely_cards_come_first_and_one_that_our_deck_lacks_is_only_a_warning(devices, server):
    page = devices.phone()
    thumb = one_phone(page, under_way(server))

    thumb.step("roll 6")
    cards = pad(page).locator("[data-step]")
    expect(cards.first).to_have_attribute("data-step", "draw inspector")
    expect(cards.last).to_have_accessible_name("Draw customs (not expected)")
    assert_thumb_sized(page)
    thumb.step("draw customs")

    expect(news(page)).to_contain_text("our deck had no copy left of customs")
    expect(pad(page)).to_contain_text("What did Bruno roll?")


def test_other_devices_join_on_plain_http_as_a_sheet_and_as_the_scoreboard(devices, server):
    table = under_way(server)
    page, own, board = devices.phone(), devices.phone("es"), devices.desktop()
    thumb = one_phone(page, table)
    thumb.press("Phones")
    expect(page.locator(".room-qr img")).to_be_visible()
    assert page.evaluate("navigator.clipboard") is None
    button(page, "Copy").tap()
    expect(page.locator(".toast")).to_contain_text("Copied")
    link = page.locator("dialog input").input_value()
    assert link == on_lan(f"{server.url}/t/{table.id}")
    close_dialog(page)

    own.goto(link)
    button(own, "Ana").tap()
    board.goto(link)
    button(board, "Scoreboard").click()
    thumb.step("roll 1")

    expect(news(own)).to_contain_text("Cobras 2 fichas rojas")
    expect(own.locator('[data-own="true"]')).to_contain_text("Ana")
    expect(sheet(board, "Ana").get_by_role("img", name="2 red tokens")).to_be_visible()
    expect(board.locator(".room-qr img")).to_be_visible()
    expect(pad(own)).to_have_count(0)
    assert_accessible(board)
