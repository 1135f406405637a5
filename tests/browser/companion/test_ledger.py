from playwright.sync_api import expect

from tests.browser.companion.kitchen import (
    assert_thumb_sized,
    news,
    one_phone,
    pad,
    real_table,
    sheet,
)
from tests.browser.devices import assert_accessible
from tests.browser.visits import button
from tests.engine.games.beltrain.positions import pending

PLAYERS = [
    {"tokens": {"red": 2, "blue": 2}, "pending": pending("yellow-1", red=1, blue=1)},
    {"companies": ["red-1", "green-2"]},
    {"companies": ["blue-3"]},
    {},
]


def under_way(page, server, *, counting):
    table = real_table(server, ledger=True)
    table.host.send("edit", position={"players": PLAYERS, "counting": counting})
    return table, one_phone(page, table)


def land(thumb, seat, title, tracks=0):
    thumb.tap(f'[data-seat="{seat}"]')
    thumb.tap(f'[data-title="{title}"]')
    if tracks:
        thumb.tap(f'[data-tracks="{tracks}"]')


def test_rent_takes_three_taps_and_a_debtor_is_led_out_of_the_game(devices, server):
    page = devices.phone()
    table, thumb = under_way(page, server, counting=False)

    land(thumb, 2, "red-1", tracks=2)
    expect(pad(page)).to_contain_text("Pay Bruno 3 tokens")
    expect(pad(page)).to_contain_text("At a rival's operative company you pay its value")
    assert thumb.taps == 3
    assert_thumb_sized(page)
    assert_accessible(page)

    thumb.press("I can't pay")
    expect(pad(page)).to_contain_text("customs card")
    thumb.press("No")
    thumb.step("dissolve blue-3")
    page.reload()
    expect(pad(page)).to_contain_text("Take 4 tokens")
    thumb.press("Still short")
    thumb.step("out")
    expect(sheet(page, "Carmen")).to_contain_text("Out")

    thumb.press("Round over: who is next?")
    assert_thumb_sized(page)
    for seat, place in ((3, 4), (1, 6), (0, 4)):
        thumb.tap(page.locator(f'[data-seat="{seat}"] button').nth(place - 1))
    expect(news(page)).to_contain_text("order: Ana, Dani and Bruno.")
    expect(news(page)).to_contain_text("Ana discards the 3 rear cards")

    for _ in range(3):
        thumb.enter(button(page, "Undo the last entry"))
    assert table.host.view()["position"]["players"][2]["companies"] == ["blue-3"]


def test_counted_tokens_pay_rent_and_come_back_for_a_dissolved_company(devices, server):
    page = devices.phone("es")
    table, thumb = under_way(page, server, counting=True)

    land(thumb, 0, "red-1")
    expect(pad(page)).to_contain_text("ni pagas ni cobras")
    thumb.enter(button(page, "Marcar la entrega"))
    land(thumb, 0, "green-2", tracks=2)
    thumb.tap('[data-step="pay blue"]')
    thumb.step("pay blue")
    land(thumb, 2, "green-2")
    thumb.press("No puedo pagar")
    thumb.press("No")
    thumb.step("dissolve blue-3")
    for colour in ("green", "green", "yellow", "yellow"):
        thumb.step(f"take {colour}")
    thumb.step("pay yellow")

    ana, bruno, carmen, _ = table.host.view()["position"]["players"]
    assert ana["pending"]["route"] == {"blue": 1}
    assert bruno["tokens"] == {"red": 1, "green": 0, "yellow": 1, "blue": 2}
    assert carmen["tokens"] == {"red": 0, "green": 2, "yellow": 1, "blue": 0}


def test_the_reference_shows_every_card_and_is_searched_without_accents(devices, server):
    page = devices.phone("es")
    _, thumb = under_way(page, server, counting=False)

    thumb.press("Reglas")
    expect(page.locator("dialog article .face-image")).to_have_count(28 + 12)
    page.get_by_role("searchbox").fill("TUNEL")

    expect(page.locator("dialog article").first).to_contain_text("Túnel")
    expect(page.locator("dialog article .face-image")).to_have_count(1)
    assert_accessible(page)


def test_the_ledger_asks_for_starting_tokens_and_about_a_tie(devices, server):
    page = devices.phone(viewport={"width": 360, "height": 640})
    table = real_table(server, ("human",) * 2, ledger=True, options={"goal": "children"})
    thumb = one_phone(page, table)
    for name, colour in (("Ana", "red"), ("Bruno", "blue")):
        expect(pad(page)).to_contain_text(f"Which token did {name} draw?")
        thumb.step(f"token {colour}")
    expect(pad(page)).to_contain_text("Who has landed")

    page, table = devices.phone(), real_table(server, ledger=True, options={"round_limit": 1})
    table.host.send("record", entry={"type": "round", "trains": [[seat, 1] for seat in range(4)]})
    thumb = one_phone(page, table)
    expect(pad(page)).to_contain_text("Who holds the most tokens?")
    thumb.tap('[data-seat="2"]')
    thumb.press("End the game")
    expect(pad(page)).to_contain_text("Carmen wins")
