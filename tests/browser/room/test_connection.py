import json

from playwright.sync_api import expect

from tests.browser.devices import OUTAGES, REFUSALS, on_lan
from tests.browser.old_proxy import old_proxy
from tests.browser.visits import (
    chat_lines,
    close_dialog,
    play_until,
    press,
    status,
    steps,
    take_seat,
    wait_online,
    write,
)
from tests.support.server import wait_until


def said(table):
    events = table.host.events()
    return [event["values"]["text"] for event in events if event["key"] == "room.chat"]


def with_seat_0_to_roll(server):
    table = server.create()
    play_until(table, lambda view: view["legal"] == ["roll"])
    return table


def test_what_is_sent_offline_waits_through_a_reload_and_arrives_in_order(server, devices):
    devices.tolerate(OUTAGES)
    table = server.create()
    address = on_lan(f"{server.url}/t/{table.id}")
    page = take_seat(devices.phone(), table, 0, url=address)
    press(page, "Chat")

    page.context.set_offline(True)
    write(page, "first")
    write(page, "second")
    expect(status(page)).to_have_text("Offline, 2 to send")
    page.goto("about:blank")
    assert said(table) == []
    page.context.set_offline(False)
    page.goto(address)

    wait_until(lambda: len(said(table)) >= 2)
    assert said(table) == ["first", "second"]


def test_a_move_that_was_overtaken_rolls_back_with_the_reason(server, devices):
    devices.tolerate(OUTAGES)
    table = with_seat_0_to_roll(server)
    page = take_seat(devices.phone("es"), table, 0, url=on_lan(f"{server.url}/t/{table.id}"))

    page.context.set_offline(True)
    steps(page).click()
    expect(status(page)).to_have_text("Sin red, 1 por enviar")
    seq = table.seats[0].step("roll")
    page.context.set_offline(False)

    expect(page.locator(".toast.error")).to_contain_text("La partida ya había avanzado")
    expect(page.locator(".room-sign.pending, .room-sign.offline")).to_have_count(0)
    assert table.host.view()["seq"] == seq


def test_it_all_works_by_long_polling_under_a_prefix_and_a_lost_answer_repeats_nothing(
    server, devices
):
    devices.tolerate(OUTAGES, REFUSALS, "status of 502")
    with old_proxy(server) as proxy:
        page = devices.desktop()
        page.goto(f"{proxy.url}/")
        press(page, "Play now")
        wait_online(page)
        assert page.url.startswith(f"{proxy.url}/t/")

        table = with_seat_0_to_roll(server)
        page = take_seat(devices.phone(), table, 0, url=f"{proxy.url}/t/{table.id}")
        before = table.host.view()["seq"]
        steps(page).click()
        wait_until(lambda: table.host.view()["seq"] > before)

        press(page, "Chat")
        proxy.lose = b"only once"
        write(page, "only once")
        write(page, "and then this")
        expect(chat_lines(page)).to_have_text(["only once", "and then this"])
        assert proxy.lose is None
        assert said(table) == ["only once", "and then this"]


def test_a_client_that_misses_an_update_asks_for_the_whole_view(server, devices):
    table = server.create()
    page = devices.phone()

    def lose_one_update(socket):
        upstream = socket.connect_to_server()
        upstream.on_message(lambda text: "mislaid" in text or socket.send(text))

    page.route_web_socket("**/socket.io/**", lose_one_update)
    take_seat(page, table, 0)
    press(page, "Chat")

    table.seats[1].send("chat", text="mislaid")
    table.seats[1].send("chat", text="next")

    expect(chat_lines(page)).to_have_text(["mislaid", "next"])


def test_two_tabs_on_one_seat_both_work_and_closing_one_leaves_the_seat_present(server, devices):
    table = with_seat_0_to_roll(server)
    first = take_seat(devices.desktop(), table, 0)
    second = first.context.new_page()
    second.goto(first.url)
    rival = take_seat(devices.phone(), table, 1)

    for tab, text in ((first, "one"), (second, "two")):
        tab.locator(".room-chat-button").click()
        write(tab, text)
        expect(chat_lines(tab).last).to_have_text(text)
    expect(chat_lines(first)).to_have_text(["one", "two"])
    first.close()
    close_dialog(second)
    before = table.host.view()["seq"]
    expect(status(rival)).to_be_empty()
    second.goto("about:blank")
    expect(status(rival)).to_have_text("Player 1 is away")
    second.go_back()
    steps(second).click()

    wait_until(lambda: table.host.view()["seq"] > before)


def test_pointers_are_dropped_while_offline_not_queued(server, devices):
    devices.tolerate(OUTAGES)
    table = server.create("cards")
    page = devices.desktop()
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    take_seat(page, table, 0, url=on_lan(f"{server.url}/t/{table.id}"))
    take_seat(devices.phone(), table, 1)

    def pointers():
        return [text for text in sent if json.dumps("pointer") in text]

    def wave():
        page.mouse.move(500, 300)
        page.mouse.move(700, 400, steps=5)
        return pointers()

    wait_until(wave)
    page.context.set_offline(True)
    expect(status(page)).to_have_text("Reconnecting…")
    sent.clear()
    wave()
    press(page, "Chat")
    write(page, "back")
    page.context.set_offline(False)

    expect(chat_lines(page)).to_have_text(["back"])
    assert pointers() == []
