from playwright.sync_api import expect

from tests.browser.devices import remember, sit
from tests.browser.visits import banner, button, pick, play_until, press, steps, take_seat
from tests.support.games import rent_is_due, row_of
from tests.support.server import wait_until

LISTEN = """
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
    window.notified = [];
    ServiceWorkerRegistration.prototype.showNotification = async (title) => notified.push(title);
    Object.defineProperty(Notification, "permission", { value: "granted" });
    document.hasFocus = () => false;
"""


def to_roll(seat):
    return lambda view: view["waiting"] == [seat] and view["by_chance"]


def test_whoever_has_looked_away_is_called_by_title_sound_and_notification(server, devices):
    table = server.create()
    play_until(table, to_roll(1))
    page = devices.desktop()
    page.add_init_script(LISTEN)
    remember(page, **{"turn-notifications": True})
    take_seat(page, table, 0)
    page.get_by_role("heading", name="BelTrain").click()
    expect(page).to_have_title("BelTrain · Tapete")
    assert page.evaluate("[tones, notified]") == [0, []]

    play_until(table, lambda view: view["legal"])

    expect(page).to_have_title("● Your turn · BelTrain · Tapete")
    wait_until(lambda: page.evaluate("tones > 0 && notified[0] === 'Your turn'"))


def test_your_games_say_where_you_are_awaited_and_a_digest_says_what_you_missed(server, devices):
    table = row_of(server, "track-red", ["human", "human"])
    table.seats[0].step("roll")
    page = take_seat(devices.phone(), table, 0)
    expect(page.locator(".play-lines")).to_contain_text("You roll")
    page.goto(server.url)
    yours = page.locator("section", has_text="Your games").locator(".lobby-table")
    expect(yours).to_contain_text("Waiting for")

    play_until(table, lambda view: view["legal"])
    page.reload()
    yours.filter(has_text="Your turn").get_by_role("link").click()

    expect(page.get_by_role("region", name="Since you left")).to_contain_text("roll")


def test_an_owner_claims_rent_against_a_clock_that_everybody_sees(server, devices):
    table = rent_is_due(server)
    tenant, owner = take_seat(devices.phone(), table, 0), take_seat(devices.phone(), table, 1)

    steps(tenant).click()

    for page in (tenant, owner):
        expect(page.get_by_role("timer")).to_contain_text("0:")
    press(owner, "Claim the rent")
    expect(owner.get_by_role("timer")).to_have_count(0)
    assert table.host.view()["position"]["players"][1]["tokens"]["blue"] > 0


def test_undoing_a_roll_needs_the_consent_of_the_other_person(server, devices):
    table = server.create(names=["Ana", "Ben"])
    before = play_until(table, to_roll(0))["position"]
    ana = take_seat(devices.phone(), table, 0)
    ben = take_seat(devices.phone(), table, 1)
    steps(ana).click()

    press(ana, "Ask to undo")
    expect(banner(ana)).to_contain_text("Waiting for Ben to agree.")
    press(ben, "Refuse")
    expect(banner(ana)).not_to_contain_text("Waiting")
    assert "room.declined" in table.host.heard()
    press(ana, "Ask to undo")
    press(ben, "Agree")

    wait_until(lambda: "room.agreed" in table.host.heard())
    assert table.seats[0].view()["position"] == before


def test_a_stalled_goal_is_announced_and_the_table_can_agree_on_a_round_limit(server, devices):
    table = server.create(options={"goal": "colours-4", "deck": {"depot": 20}})
    ana = take_seat(devices.phone(), table, 0)
    ben = take_seat(devices.phone("es"), table, 1)
    expect(banner(ana)).to_contain_text("Nobody can reach the goal")

    press(ana, "Set a limit")
    ana.get_by_label("Round limit").fill("30")
    press(ana, "Propose")
    expect(banner(ben)).to_contain_text("Límite de rondas: 30")
    press(ben, "Aceptar")

    expect(banner(ana)).to_be_empty()
    assert table.host.room()["options"]["round_limit"] == 30


def test_a_chair_can_be_lent_taken_back_paused_and_resigned(server, devices):
    table = server.create()
    page = take_seat(devices.phone(), table, 0, host=True)

    pick(page, "Let an AI play for me")
    expect(banner(page)).to_contain_text("An AI is playing for you.")
    assert table.host.room()["seats"][0]["ai"] == "normal"
    press(page, "I am back")
    pick(page, "Pause")
    expect(banner(page)).to_contain_text("The host has paused the game.")
    assert table.host.room()["seats"][0]["ai"] is None
    press(page, "Resume")
    expect(button(page, "Resume")).to_have_count(0)
    pick(page, "Resign")
    press(page, "Resign")

    wait_until(lambda: table.host.room()["seats"][0]["kind"] == "ai")
    expect(page.locator(".room-stage")).to_contain_text("watching")


def test_one_device_follows_whichever_of_its_seats_is_awaited(server, devices):
    table = server.create(names=["Ana", "Ben"])
    page = take_seat(devices.phone(), table, 0, 1)
    played = set()

    while len(played) < 2:
        view = table.host.view()
        name = ["Ana", "Ben"][view["waiting"][0]]
        expect(page.locator(".room-header h1")).to_contain_text(name)
        steps(page).first.click()
        wait_until(lambda seq=view["seq"]: table.host.view()["seq"] > seq)
        played.add(name)


def test_a_shared_device_covers_the_table_before_it_shows_another_hand(server, devices):
    table = server.create(
        "hearts", ["human", "human", "ai:easy", "ai:easy"], names=["Ana", "Ben", "", ""]
    )
    page = devices.phone()
    remember(page, speed="instant")
    sit(page, table, 0, 1)

    def faces_on_screen():
        return set(
            page.locator(".piece[data-face]").evaluate_all("all => all.map(p => p.dataset.face)")
        )

    def hand(seat):
        return {
            p["face"] for p in table.seats[seat].view()["pieces"] if p["zone"] == f"hand-{seat}"
        }

    press(page, "I am Ana")
    wait_until(lambda: hand(0) <= faces_on_screen())
    while legal := table.seats[0].view()["legal"]:
        table.seats[0].step(legal[0])

    expect(page.get_by_role("heading", name="Pass the device to Ben")).to_be_visible()
    assert faces_on_screen() == set()
    press(page, "I am Ben")
    wait_until(lambda: hand(1) <= faces_on_screen())
    assert not hand(0) & faces_on_screen()
