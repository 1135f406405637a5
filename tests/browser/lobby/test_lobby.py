import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.devices import REFUSALS, on_lan
from tests.browser.visits import (
    button,
    chairs,
    pick,
    play_until,
    press,
    take_seat,
    view_of,
    wait_online,
)

STORED = Path(__file__).parents[2] / "fixtures/browser-storage/version-1.json"
FIRST_LOAD_BYTES = 150_000


def test_play_now_starts_the_first_company_against_three_normal_ais(server, devices):
    page = devices.phone()
    page.goto(server.url)

    press(page, "Play now")

    room = view_of(page, server)["room"]
    assert (room["module"], room["options"]["goal"]) == ("beltrain", "colours-1")
    assert [seat["ai"] for seat in room["seats"]] == [None, "normal", "normal", "normal"]

    page.go_back()
    page.get_by_role("button", name="Rulebook game").click()
    assert view_of(page, server)["room"]["options"]["goal"] == "colours-4"


def test_the_form_makes_the_table_that_it_shows(server, devices):
    page = devices.desktop()
    page.goto(server.url)
    page.get_by_role("button", name="Solo").click()

    page.get_by_role("radio", name="Two colours").check()
    press(page, "Remove chair 4")
    page.get_by_label("Chair 2", exact=True).select_option(label="AI, easy")
    page.get_by_label("Assist").check()
    page.get_by_text("Goal and house rules").click()
    page.get_by_label("Rent must be claimed").check()
    page.get_by_label("Tokens of each colour").fill("9")
    expect(page.get_by_role("radio", name="Two colours")).to_be_checked()
    press(page, "Start the game")

    view = view_of(page, server)
    assert view["level"] == "assist"
    assert [seat["ai"] for seat in view["room"]["seats"]] == [None, "easy", "normal"]
    assert (
        view["room"]["options"].items()
        >= {"goal": "colours-2", "claim_rent": True, "bank": 9}.items()
    )


def test_a_public_table_made_from_the_shelf_is_listed_for_strangers(start_server, devices):
    devices.tolerate(REFUSALS)
    server = start_server()
    server.create(seats=["human", "open"])
    host, stranger = devices.desktop(), devices.phone()
    host.goto(server.url)
    host.get_by_role("button", name="Dominoes 2–4").click()
    host.get_by_label("List it in the lobby").check()
    press(host, "Create the table")
    wait_online(host)

    stranger.goto(server.url)
    stranger.get_by_label("Got a code?").fill("NO/PE")
    press(stranger, "Join")
    expect(stranger.get_by_role("alert")).to_have_text("No table has that code.")
    expect(stranger.locator(".lobby-table")).to_contain_text(["Dominoes"])
    stranger.locator(".lobby-table a").click()

    expect(button(stranger, "Sit down")).to_be_visible()


def test_your_games_says_where_you_are_awaited(server, devices):
    table = server.create(names=["Ana", "Ben"])
    play_until(table, lambda view: view["waiting"] == [1])
    page = take_seat(devices.phone(), table, 0)
    page.get_by_role("link", name="Back to the lobby").click()
    yours = page.locator("section", has=page.get_by_role("heading", name="Your games"))
    expect(yours).to_contain_text("Waiting for Ben")

    play_until(table, lambda view: view["legal"])
    page.reload()

    expect(yours).to_contain_text("Your turn")
    expect(page).to_have_title("● Your turn (1) · Tapete")
    press(page, "Take it off this list")
    press(page.locator("dialog"), "Take it off this list")
    expect(yours).to_have_count(0)


def test_the_language_follows_the_browser_until_it_is_chosen(server, devices):
    page = devices.phone("es")
    page.goto(f"{server.url}/rules/beltrain")
    expect(page.locator("html")).to_have_attribute("lang", "es")

    press(page, "English")
    page.goto(server.url)

    expect(button(page, "Play now")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_browser_that_withholds_storage_can_still_play(server, devices):
    page = devices.phone()
    page.add_init_script(
        """for (const area of ["localStorage", "sessionStorage"])
             Object.defineProperty(window, area, { get() { throw new DOMException("denied"); } })"""
    )
    page.goto(server.url)

    press(page, "Play now")
    pick(page, "Players")

    expect(chairs(page).first).to_contain_text("you · host")


def test_what_version_1_stored_in_a_browser_still_opens(server, devices):
    table = server.create(seats=["human", "open"])
    text = STORED.read_text().replace("TABLE", table.id).replace("HOST", table.host.token)
    stored = json.loads(text.replace("SEAT", table.seats[0].token))
    page = devices.phone()
    page.add_init_script(
        f"""for (const [area, items] of Object.entries({json.dumps(stored)}))
              for (const key in items) window[area][key] = JSON.stringify(items[key])"""
    )

    page.goto(server.url)
    page.get_by_role("link", name="1 silla libre").first.click()

    expect(chairs(page).first).to_contain_text("Anitatú · anfitrión")


def test_the_first_load_of_a_table_is_under_150_kb_without_images(server, devices):
    table = server.create(seats=["human"] * 4)
    # The worst case: on plain HTTP, browsers accept gzip but not Brotli.
    page = take_seat(devices.phone(), table, 0, url=on_lan(f"{server.url}/t/{table.id}"))
    expect(page.locator(".play-pace")).to_be_visible()

    sizes = page.evaluate(
        """performance.getEntries()
             .filter(({ name, transferSize }) => transferSize && !name.includes("/files/"))
             .map(({ name, transferSize }) => [name, transferSize])"""
    )

    print(f"first load: {sum(size for _, size in sizes)} bytes in {len(sizes)} requests")
    assert any(name.endswith(".js") for name, _ in sizes)
    assert sum(size for _, size in sizes) < FIRST_LOAD_BYTES


def test_the_shelf_is_in_a_phone_s_first_screen_and_two_taps_start_a_game(server, devices):
    page = devices.phone(viewport={"width": 360, "height": 640})
    page.goto(server.url)
    shelf = page.locator(".lobby-shelf > li")
    expect(shelf.first).to_be_in_viewport(ratio=1)
    expect(shelf.filter(has_text="Chess and draughts")).to_contain_text("2 players")
    expect(shelf.filter(has_text="Block dominoes")).to_contain_text("2 or 4 players")

    page.get_by_role("radio", name="3", exact=True).check()
    expect(shelf.filter(has_text="Block dominoes")).to_have_count(0)
    shelf.filter(has_text="Brisca").get_by_role("button").click()
    press(page, "Start the game")

    room = view_of(page, server)["room"]
    assert (room["module"], len(room["seats"]), room["status"]) == ("brisca", 3, "playing")
