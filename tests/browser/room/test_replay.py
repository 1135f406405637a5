from playwright.sync_api import expect

from tests.browser.devices import REFUSALS
from tests.browser.visits import button, pick, play_until, press, steps, take_seat, view_of


def test_a_replay_starts_where_the_game_did_and_can_be_played_on_from_any_moment(server, devices):
    table = server.create(seats=["human", "open"])
    table.host.send("chat", text="before the start")
    table.join(seat=1)
    began = table.host.view()["seq"]
    middle = play_until(table, lambda view: view["seq"] > began + 2 and view["by_chance"])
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
