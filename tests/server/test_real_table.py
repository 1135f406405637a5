"""What the server does for a table that follows a physical game."""

import subprocess

import pytest
import segno

from tapete.engine.games.hearts.cards import DECK
from tests.support.client import ok, refusal
from tests.support.server import TAPETE, wait_until

ROW = ["inspector"] * 5 + ["depot"] * 2
PURCHASE = {"type": "buy", "seat": 1, "title": "red-1", "row": ["track-blue"]}


@pytest.fixture
def at_an_inspector(server):
    table = server.create(seats=["human"] * 3, chance="manual")
    table.host.send("edit", position={"row": ROW, "players": [{}] * 3, "round": 2, "active": 1})
    table.host.step("roll 2")
    return table


def test_a_device_decides_for_the_seats_whose_tokens_it_holds(at_an_inspector):
    host, (first, second, third) = at_an_inspector.host, at_an_inspector.seats

    for outsider in (host, first, first.also(third)):
        assert refusal(outsider.attempt("step", step="take red")) == (409, "illegal-step")
    assert first.also(second).view()["legal"] == first.also(host).view()["legal"] != []
    first.also(host).step("take red")

    assert host.view()["position"]["players"][1]["tokens"]["red"] == 1


def test_no_device_is_offered_the_steps_of_another_secret_hand(server):
    table = server.create("hearts", ["human"] * 4, chance="manual")

    legal = table.seats[0].also(table.host, *table.seats[1:]).view()["legal"]

    assert {step.split()[1] for step in legal} == {"0"}


def test_a_dealers_tap_is_not_made_stale_by_a_person_who_enters_a_card_meanwhile(server):
    table = server.create("hearts", ["human", "human", "human", "ai:easy"], chance="manual")
    seen = table.host.step(f"deal 3 {DECK[0]}")

    table.seats[0].step(f"deal 0 {DECK[1]}")

    assert table.host.step(f"deal 3 {DECK[2]}", after=seen) == seen + 2


def test_any_player_writes_in_the_ledger_which_survives_a_restart_and_an_export(start_server):
    server = start_server()
    table = server.create(ledger=True, options={"goal": "colours-1"})
    assert refusal(table.join().attempt("record", entry=PURCHASE)) == (403, "forbidden")
    assert ok(table.host.get("/module"))["ai"] == []
    table.seats[0].send("record", entry=PURCHASE)

    server.restart()
    copy = server.import_game(ok(table.host.get("/export")))

    for each in (table, copy):
        each.host.send("record", entry={"type": "deliver", "seat": 1, "title": "blue-1"})
        assert each.host.view()["winners"] == [1]
        assert refusal(each.host.attempt("record", entry=PURCHASE)) == (409, "illegal-step")
        each.host.send("undo")
        assert each.host.view()["winners"] == []


def test_a_table_with_rules_keeps_no_ledger(server):
    table = server.create(chance="manual")

    assert refusal(table.host.attempt("record", entry=PURCHASE)) == (400, "bad-input")


def test_serving_the_home_network_prints_its_address_and_that_as_a_qr_code(tmp_path, capsys):
    # A machine may be on no network, so the server is told which address it has.
    own = "import tapete.server.web.network as n; n._own_address = lambda: '192.168.1.20'; "
    command = [*TAPETE[:-1], own + TAPETE[-1], "serve", "--lan", "--port=0", f"--data={tmp_path}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            address = f"http://192.168.1.20:{process.stdout.readline().split(':')[-1].strip()}"
            segno.make_qr(address).terminal(compact=True)
            code = capsys.readouterr().out.splitlines(keepends=True)

            assert address in process.stdout.readline()
            assert [process.stdout.readline() for _ in code] == code
        finally:
            process.terminate()


def enter_hands(table, seats):
    for seat in seats:
        for card in DECK[seat::4]:
            table.seats[seat].step(f"deal {seat} {card}")


def hand_of(person, seat):
    return {each["face"] for each in person.view()["pieces"] if each["zone"] == f"hand-{seat}"}


def test_three_people_play_a_deal_with_an_ai_whose_hand_nobody_enters(server):
    seats = ["ai:easy", "human", "human", "human"]
    table = server.create("hearts", seats, chance="manual", options={"target": 1})
    enter_hands(table, (1, 2, 3))
    table.seats[3].send("undo")
    assert (len(hand_of(table.seats[3], 3)), table.host.view()["waiting"]) == (12, [0, 3])
    table.seats[3].step(f"deal 3 {DECK[-1]}")

    def someone_to_act():
        views = ((person, person.view()) for person in table.seats[1:])
        return next(((who, view) for who, view in views if view["legal"] or view["winners"]), None)

    while not (found := wait_until(someone_to_act))[1]["winners"]:
        assert not found[1]["by_chance"]
        found[0].step(found[1]["legal"][0])


def test_the_last_person_confirms_in_one_step_the_hand_that_is_left(server):
    table = server.create("hearts", ["human"] * 4, chance="manual")
    enter_hands(table, (0, 1))
    assert refusal(table.seats[3].attempt("step", step="*")) == (409, "illegal-step")
    enter_hands(table, (2,))
    assert refusal(table.seats[0].attempt("step", step="*")) == (409, "illegal-step")

    table.seats[3].step(table.seats[3].view()["choices"][-1]["step"])

    assert hand_of(table.seats[3], 3) == set(DECK[3::4])


@pytest.mark.parametrize(
    ("module", "ai", "needed"),
    [("hearts", [1], False), ("hearts", [2, 3], True), ("beltrain", [1, 2], False)],
)
def test_the_form_is_told_whether_somebody_must_hold_the_ais_cards(server, module, ai, needed):
    answer = server.post(f"/api/modules/{module}/dealer", json={"seats": 4, "ai": ai})

    assert ok(answer) == {"needed": needed}


def test_the_steps_of_one_tap_are_taken_and_undone_together(at_an_inspector):
    phone = at_an_inspector.seats[0].also(at_an_inspector.host)
    before = phone.view()["position"]
    assert refusal(phone.attempt("step", step="take red", more=["roll 9"])) == (409, "illegal-step")
    assert phone.view()["position"] == before

    phone.send("step", step="take red", more=["roll 1", "take blue"])
    assert phone.view()["position"]["players"][2]["tokens"]["blue"] == 1
    phone.send("undo")

    assert phone.view()["position"] == before


def test_a_correction_never_erases_what_another_phone_has_entered(server):
    table = server.create(ledger=True)
    seen = table.host.view()
    draft = seen["position"] | {"round": 5}
    table.seats[1].send("record", entry=PURCHASE)

    assert refusal(table.host.attempt("edit", position=draft, after=seen["seq"])) == (409, "stale")
    table.host.send("edit", position=draft, base=seen["position"], after=seen["seq"])

    position = table.host.view()["position"]
    assert (position["round"], position["players"][1]["pending"]["company"]) == (5, "red-1")


@pytest.mark.parametrize("module", ["beltrain", "hearts"])
def test_a_faulty_correction_is_told_in_plain_words(server, module):
    host = server.create(module, ["human"] * 4, ledger=True).host

    answer = host.attempt("edit", position=dict.fromkeys(host.view()["position"], "x"))

    assert answer.json()["error"]["message"].endswith(", not text")


def test_a_card_entered_twice_beside_an_ai_is_put_right_and_the_ai_gets_what_is_left(server):
    table = server.create("hearts", ["ai:easy", "human", "human", "human"], chance="manual")
    enter_hands(table, (1, 2))
    for card in (*DECK[3::4][:-1], DECK[1]):
        table.seats[3].step(f"deal 3 {card}")
    assert table.host.heard()[-1] == "misdeal"

    for seat, person in enumerate(table.seats[1:], 1):
        (card,) = set(DECK[seat::4]) - hand_of(person, seat)
        person.step(f"deal {seat} {card}")

    for seat in (1, 2, 3):
        assert hand_of(table.seats[seat], seat) == set(DECK[seat::4])
        assert not table.seats[seat].view()["by_chance"]


def test_a_host_with_no_seat_asks_the_guests_before_undoing_a_result(server):
    table = server.create(seats=["human", "open"], ledger=True, options={"goal": "colours-1"})
    guest = table.join(seat=1)
    guest.send("record", entry=PURCHASE)
    table.host.send("undo")
    guest.send("record", entry=PURCHASE)
    guest.send("record", entry={"type": "deliver", "seat": 1, "title": "blue-1"})

    table.host.send("undo")

    assert (guest.view()["winners"], guest.room()["proposal"]["awaiting"]) == ([1], [1])
    guest.send("vote", proposal=guest.room()["proposal"]["id"], agree=True)
    assert guest.view()["winners"] == []


def test_a_correction_that_clashes_can_overrule_that_one_thing(server):
    table = server.create(ledger=True)
    base = table.host.view()["position"]
    table.seats[1].send("edit", position=base | {"round": 3})
    table.seats[1].send("record", entry=PURCHASE)
    edit = {"position": base | {"round": 5}, "base": base}
    assert refusal(table.host.attempt("edit", **edit)) == (409, "stale")

    table.host.send("edit", **edit, overrule=True)

    position = table.host.view()["position"]
    assert (position["round"], position["players"][1]["pending"]["company"]) == (5, "red-1")
