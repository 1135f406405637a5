from playwright.sync_api import expect

from tests.browser.devices import REFUSALS
from tests.browser.visits import button, pick, play_until, press, steps, take_seat, view_of


def test_a_replay_starts_where_the_game_did_and_can_be_played_on_from_any_moment(server, devices):
    table = server.create(seats=["human", "open"])
    table.host.send("chat", text="before the start")
    table.join(seat=1)
    began = table.host.view()["seq"]
    # It is seat 0's roll, so that the AI that gets the other chair in the copy does not move on.
    middle = play_until(table, lambda view: view["seq"] > began + 2 and view["legal"] == ["roll"])
    end = play_until(table, lambda view: view["seq"] > middle["seq"] + 4)
    page = take_seat(devices.desktop(), table, 0)
    slider = page.get_by_role("slider")

    pick(page, "Replay")
    expect(slider).to_have_value(str(began))
    press(page, "Play")
    expect(slider).to_have_value(str(end["seq"]))
    expect(button(page, "Play")).to_be_disabled()
    expect(steps(page)).to_have_count(0)
    slider.fill(str(middle["seq"]))
    press(page, "Play on from here")

    expect(page).not_to_have_url(f"{server.url}/t/{table.id}")
    assert view_of(page, server)["position"] == middle["position"]
    assert table.host.view()["seq"] == end["seq"]


def test_an_exported_game_opens_from_the_lobby_and_another_file_is_refused(
    server, devices, tmp_path
):
    devices.tolerate(REFUSALS)
    table = server.create()
    view = play_until(table, lambda view: view["seq"] > 4 and view["by_chance"])
    page = take_seat(devices.desktop(), table, 0)
    with page.expect_download() as download:
        pick(page, "Export the game")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    page.get_by_role("link", name="Back to the lobby").click()

    picker = page.locator("input[type=file]")
    picker.set_input_files({"name": "x.json", "mimeType": "application/json", "buffer": b"[1"})
    expect(page.locator(".toast.error")).to_be_visible()
    picker.set_input_files(saved)

    assert view_of(page, server)["position"] == view["position"]


def test_a_copy_of_a_game_with_secrets_says_what_it_loses_before_it_is_made(server, devices):
    table = server.create("hearts", ["human"] * 4)
    page = take_seat(devices.phone(), table, 0, host=True)
    dialog = page.locator("dialog")

    pick(page, "Export the game")
    expect(dialog).to_contain_text("dealt again at random")
    expect(dialog).to_contain_text("leaves out the moves so far")
    with page.expect_download():
        press(page, "Save this copy")

    pick(page, "Replay")
    press(page, "Play on from here")
    expect(dialog).to_contain_text("dealt again at random")
    press(page, "With everybody")

    expect(page).not_to_have_url(f"{server.url}/t/{table.id}")
    assert page.url.endswith(table.host.room()["successor"])
    expect(page.get_by_text("Choose 3 cards").first).to_be_visible()


def test_the_phones_around_a_real_table_follow_it_to_its_successor(server, devices):
    table = server.create(ledger=True)
    phone = devices.phone()
    phone.goto(f"{server.url}/t/{table.id}")
    press(phone, "Scoreboard")

    successor = table.host.post("/successor").json()["id"]

    expect(phone).to_have_url(f"{server.url}/t/{successor}")
    expect(phone.locator(".real-corner")).to_be_attached()
