import re

import pytest
from playwright.sync_api import expect

from tests.browser.beltrain import (
    ROW,
    against_ai,
    button,
    card,
    landings,
    log,
    sit,
    staged,
    step,
    train,
)
from tests.browser.devices import assert_accessible, remember
from tests.browser.hands import hand_on
from tests.support.server import wait_until

SHORT = {"goal": "colours-1", "round_limit": 5}
OPEN_STEP = '[data-step]:not([aria-disabled="true"])'
DRAWN = ["signal-red-blue", "track-blue", "clock"]


def play_to_the_end(page, press, midway=lambda: None):
    presses = 0
    while page.wait_for_selector(f"{OPEN_STEP}, .play-end").get_attribute("data-step"):
        seen = log(page).inner_text()
        press()
        expect(log(page)).not_to_have_text(seen, use_inner_text=True)
        presses += 1
        if presses == 3:
            midway()
    return presses


def at_the_sweep(server, page):
    """Seat 0 holds a red token, and lays `DRAWN` in front of the row's last four cards."""
    table = staged(server, {"at": 4, "tokens": {"red": 1}}, {"at": 6}, order=[0, 1], active=1)
    for each in ["roll 1", "stay", *(f"draw {face}" for face in DRAWN)]:
        (table.seats[1] if each == "stay" else table.host).step(each)
    expect(step(sit(page, table, 0), "lay")).to_be_visible()
    return table


def faces(page, *places):
    return [card(page, place).get_attribute("data-face") for place in places]


def test_a_whole_game_is_played_through_a_reload_to_a_rematch(server, page):
    table = against_ai(server, **SHORT)
    remember(page, speed="instant")
    sit(page, table, 0, host=True)

    presses = play_to_the_end(page, page.locator(OPEN_STEP).first.click, midway=page.reload)

    assert presses >= SHORT["round_limit"]
    winners = table.seats[0].view()["winners"]
    badges = page.locator(".play-standings .won .seat-badge")
    expect(badges).to_have_text([str(seat + 1) for seat in winners])
    expect(page.locator(".play-plot circle")).to_have_count(4)
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Rematch").click()
    expect(page.locator(".bt-round")).to_have_text("Round 1/5")
    assert table.id not in page.url


def test_a_whole_game_is_played_by_keys_alone(server, devices):
    table, page = against_ai(server, rivals=1, **SHORT), devices.desktop("es")
    remember(page, speed="instant")
    sit(page, table, 0)

    play_to_the_end(page, lambda: page.keyboard.press(" " if step(page, "lay").count() else "1"))

    assert table.seats[0].view()["winners"]


def test_the_six_landings_allow_for_signals_and_the_log_says_why(server, page):
    table = staged(server, {"at": 1, "tokens": {"green": 1}}, {"at": 1})
    expect(step(sit(page, table, 0), "roll 6")).to_be_visible()

    assert landings(page) == {1: 2, 2: 3, 3: 4, 4: 4, 5: 4, 6: 4}
    expect(page.locator('.bt-landings [data-place="2"]')).to_contain_text("Collect 2 red tokens")
    assert_accessible(page)
    step(page, "roll 6").click()

    why = "Stopped by the green and blue signal: you hold a green token."
    expect(log(page)).to_contain_text(why)
    expect(page.locator(".play-announcer")).to_contain_text(why)
    expect(train(page, 0)).to_have_attribute("data-place", "4")


@pytest.mark.parametrize(
    ("motion", "places"), [("no-preference", [6, 7, 6, 5, 4]), ("reduce", None)]
)
def test_a_train_rebounds_card_by_card_unless_motion_is_reduced(server, devices, motion, places):
    page = sit(devices.phone(reduced_motion=motion), staged(server, {"at": 6}, {"at": 1}), 0)
    page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (frames, timing) {
            if (this.matches(".bt-engine")) window.frames_ = frames.map((each) => each.translate);
            return animate.call(this, frames, timing);
          };
        }"""
    )

    step(page, "roll 4").click()
    expect(log(page)).to_contain_text("rebound")

    frames = page.evaluate("window.frames_")
    stops = frames and [int(each.split("%")[0]) // 100 + 1 for each in frames[1::2]]
    assert stops == places


def test_buying_states_the_route_and_deliveries_are_ticked_off(server, devices):
    row = ["track-blue", "station-red-1", "station-blue-1", "track-green", *["clock"] * 3]
    table = staged(server, {"at": 1, "tokens": {"red": 3}}, {"at": 3}, row=row)
    page = sit(devices.phone(), table, 0)

    step(page, "roll 1").click()
    expect(step(page, "buy")).to_contain_text("Green 1 and Blue 1")
    expect(step(page, "collect")).to_contain_text("3 → 4")
    step(page, "buy").click()
    expect(page.locator('.bt-stop[data-done="false"]')).to_have_count(2)
    for each in ("roll 1", "draw inspector", "roll 1"):
        table.host.step(each)

    expect(page.locator('.bt-stop[data-done="true"] .bt-goods')).to_have_count(1)
    expect(page.get_by_role("button", name="Red 1 has goods to deliver to Green 1")).to_be_visible()


def test_tapping_a_card_says_what_it_does_and_what_it_is_worth(server, devices):
    table = staged(server, {"at": 1}, {"at": 1, "companies": ["red-1"]})
    page = sit(devices.phone("es"), table, 0)

    card(page, 2).tap()

    dialog = page.get_by_role("dialog", name="Estación roja 1")
    expect(dialog).to_contain_text("compras su compañía por 3 fichas rojas")
    expect(dialog).to_contain_text("Ahora vale 2.")
    assert_accessible(page)


def test_the_sweep_is_dragged_into_order_and_its_preview_comes_true(server, page):
    table = at_the_sweep(server, page)
    hand = hand_on(page)

    hand.drag(page.locator('.piece[data-face="signal-red-blue"]'), card(page, 7))
    expect(card(page, 7)).to_have_attribute("data-face", "signal-red-blue")
    hand.tap(page.locator('.piece[data-face="clock"]'))
    hand.tap(page.locator('.piece[data-face="signal-red-blue"]'))
    expect(card(page, 7)).to_have_attribute("data-face", "clock")
    arranged, previewed = faces(page, 5, 6, 7), landings(page)
    assert_accessible(page)
    step(page, "lay").click()

    expect(step(page, "roll 1")).to_be_visible()
    game = table.seats[0].view()["game"]
    assert game["row"][4:] == arranged == ["track-blue", "signal-red-blue", "clock"]
    assert previewed == {each["roll"]: each["path"][-1] for each in game["rolls"]}
    assert previewed[6] == 6


def test_the_sweep_is_arranged_by_keys_and_previews_station_values(server, devices):
    row = [*ROW[:5], "depot", "station-blue-2"]
    table = staged(server, {"at": 3}, {"at": 3}, row=row, active=1)
    for each in ("roll 1", "draw clock", "draw track-blue"):
        table.host.step(each)
    page = sit(devices.desktop(), table, 0)
    expect(step(page, "lay")).to_be_visible()
    track_first = faces(page, 6) == ["track-blue"]
    expect(page.locator(".bt-value")).to_have_count(1 if track_first else 0)

    page.keyboard.type("67")
    expect(page.locator(".bt-value")).to_have_count(0 if track_first else 1)
    page.keyboard.press(" ")

    wait_until(lambda: table.seats[0].view()["game"]["phase"] == "roll")
    assert table.seats[0].view()["game"]["values"][4] == (1 if track_first else 2)


def test_an_owner_claims_rent(server, devices):
    owner, debtor = {"at": 1, "companies": ["red-1"]}, {"at": 1, "tokens": {"blue": 3}}
    table = staged(server, owner, debtor, order=[1, 0], options={"claim_rent": True})
    page = sit(devices.phone(), table, 0)
    expect(train(page, 1)).to_be_visible()

    table.host.step("roll 1")
    step(page, "claim").click()

    expect(page.locator(".bt-you .bt-player")).to_have_accessible_name(re.compile("2 blue tokens"))


@pytest.mark.parametrize("seats", [2, 8])
def test_a_phone_shows_the_whole_table_without_scrolling(server, devices, seats):
    route = {"red": 1, "green": 2, "yellow": 3, "blue": 1}
    titles = [f"{colour}-{number}" for number in (1, 2) for colour in route]
    players = [
        {"at": 1, "tokens": dict.fromkeys(route, 1), "pending": {"company": title, "route": route}}
        for title in titles[:seats]
    ]
    page = sit(devices.phone("es"), staged(server, *players), 0)

    step(page, "roll 2").click()

    expect(step(page, "take blue")).to_be_in_viewport(ratio=1)
    assert page.locator(".bt-table").evaluate("(e) => e.scrollHeight - e.clientHeight") == 0


def test_each_tip_is_shown_once_and_they_can_be_turned_off(server, devices):
    page = devices.phone()
    remember(page, speed="instant")
    sit(page, against_ai(server), 0)
    tip = page.get_by_role("complementary", name="Tip")

    expect(tip).to_contain_text("Tap any card")
    button(page, "Close this tip").click()
    expect(tip).to_have_count(0)
    while not tip.count():
        page.locator(OPEN_STEP).first.click()
        page.wait_for_selector(OPEN_STEP)
    expect(tip).not_to_contain_text("Tap any card")
    button(page, "Show no more tips").click()
    page.reload()

    page.wait_for_selector(OPEN_STEP)
    expect(tip).to_have_count(0)


@pytest.mark.parametrize(
    ("language", "notice"), [("en", "is a reconstruction"), ("es", "es una reconstrucción")]
)
def test_the_rules_page_has_art_rulings_and_the_credit(server, devices, language, notice):
    page = devices.phone(language)
    page.goto(f"{server.url}/rules/beltrain")

    expect(page.get_by_role("heading", name=notice)).to_be_visible()
    expect(page.locator(".bt-rulings li")).to_have_count(16)
    expect(page.locator(".play-rules")).to_contain_text(re.compile("Yuyu.*BY.NC.ND.SA"))
    page.wait_for_function("() => document.querySelector('.bt-figure img').naturalWidth > 0")
    assert_accessible(page)
