from playwright.sync_api import expect

from tests.browser.devices import OUTAGES, PATIENCE_MS, on_lan, remember
from tests.browser.visits import banner, chairs, pick, press, status, steps, wait_online
from tests.support.server import wait_until

ROUNDS = 3


def take_a_turn(pages):
    """Press the first step that any of the pages offers. Return whether the game goes on."""

    def act():
        for page in pages:
            if page.locator(".play-end").count():
                return "over"
            # Found and pressed in one go, since a step may be gone an instant later.
            if steps(page).evaluate_all("([first]) => (first?.click(), !!first)"):
                return "on"
        return None

    return wait_until(act, PATIENCE_MS / 1000) == "on"


def test_three_browsers_and_an_ai_finish_a_game_through_a_network_drop_and_a_restart(
    start_server, devices
):
    devices.tolerate(OUTAGES)
    server = start_server()
    ana, ben, cleo = pages = devices.desktop(), devices.phone(), devices.phone("es")
    for page in pages:
        remember(page, speed="instant")

    ana.goto(on_lan(server.url))
    ana.get_by_role("button", name="Online").click()
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_label("Chair 4", exact=True).select_option(label="AI, normal")
    ana.get_by_text("Goal and house rules").click()
    ana.get_by_label("Goal", exact=True).select_option("colours-4")
    ana.get_by_label("Round limit").fill(str(ROUNDS))
    press(ana, "Create the table")

    ben.goto(ana.get_by_label("Link", exact=True).input_value())
    ben.get_by_label("Your name").fill("Ben")
    press(ben, "Sit down")
    expect(chairs(ana).nth(1)).to_contain_text("Ben")
    cleo.goto(on_lan(server.url))
    cleo.get_by_label("¿Tienes un código?").fill(
        ana.locator(".room-code strong").inner_text().lower()
    )
    press(cleo, "Entrar")
    cleo.get_by_label("Tu nombre").fill("Cleo")
    press(cleo, "Sentarme")
    assert take_a_turn(pages)

    ben.context.set_offline(True)
    expect(status(ben)).to_contain_text("Reconnecting")
    assert take_a_turn(pages)
    ben.context.set_offline(False)
    wait_online(ben)
    assert take_a_turn(pages)

    server.kill()
    expect(cleo.locator(".room-sign.offline")).to_be_visible()
    server.start()
    while take_a_turn(pages):
        pass

    for page in pages:
        expect(page.locator(".play-standings .won")).not_to_have_count(0)
    winners = [page.locator(".play-standings .won .seat-badge").all_inner_texts() for page in pages]
    table = ana.url.rpartition("/")[2]
    stored = server.get(f"/api/tables/{table}/invitation").json()["winners"]
    assert winners == [[str(seat + 1) for seat in stored]] * 3

    press(ana.locator("dialog"), "Rematch")
    expect(ana).not_to_have_url(ben.url)
    expect(banner(ben)).to_contain_text("A new table is waiting")
    press(ben.locator("dialog"), "Rematch")
    expect(ben).to_have_url(ana.url)
    pick(ben, "Players")
    expect(chairs(ben)).to_contain_text(["Ana", "Benyou", "Cleo", "AI, normal"])
    pick(ana, "Delete the table")
    press(ana, "Delete the table")
    expect(ben.get_by_role("heading", name="There is no such table")).to_be_visible()
    expect(ana.locator(".lobby-table")).to_have_count(1)
