"""What outside programs rely on: the public routes, used with nothing but HTTP."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import ok, refusal
from tests.support.games import on_turn, pieces_in, play_until, to_decision
from tests.support.server import wait_until

ROLLS = [f"roll {number}" for number in range(1, 7)]


def test_the_server_is_healthy_and_lists_its_modules_with_their_levels(server):
    modules = {each["id"]: each for each in ok(server.get("/api/modules"))["modules"]}

    assert server.get("/healthz").status_code == 200
    assert modules["beltrain"]["name"] == "BelTrain"
    assert modules["beltrain"]["levels"] == modules["hearts"]["levels"]
    assert modules["beltrain"]["levels"] == ["free", "assist", "enforce"]
    assert modules["cards"]["levels"] == ["free"]


def test_the_creator_gets_the_tokens_of_the_human_seats_and_an_open_one_holds_up_the_start(server):
    table = server.create(seats=["human", "ai:normal", "ai:easy", "open"], level="enforce")
    view = table.seats[0].view()

    assert [bool(each) for each in table.seats] == [True, False, False, False]
    assert table.url == f"{server.url}/t/{table.id}"
    assert (view["you"], view["level"], view["legal"], view["winners"]) == (0, "enforce", [], [])
    assert refusal(table.seats[0].attempt("step", step="roll")) == (409, "illegal-step")

    table.join(seat=3)

    assert on_turn(table)[1]["legal"] == ["roll"]


def test_the_set_up_is_done_before_the_creation_is_answered(server):
    table = server.create()
    views = [each.view() for each in table.seats]

    assert sorted(view["legal"] for view in views) == [[], ["roll"]]
    assert len(views[0]["position"]["row"]) == 7
    assert set(views[0]["position"]) == {"row", "players", "order", "active", "round", "discard"}
    assert {piece["face"] for piece in pieces_in(views[0], "deck")} == {None}


def test_a_whole_game_offers_only_rolls_and_real_decisions_and_ends_with_winners(server):
    table = server.create(seats=["human", "ai:easy"], options={"round_limit": 8})
    numbers = []

    def check(view):
        assert view["legal"] == ["roll"] or len(view["legal"]) > 1
        assert not any(step in ROLLS or step.startswith("draw") for step in view["legal"])
        numbers.append(view["seq"])

    _, last = play_until(table, check)

    assert numbers == sorted(set(numbers))
    assert set(last["winners"]) <= {0, 1}
    assert refusal(table.seats[0].attempt("step", step="roll")) == (409, "illegal-step")


def test_ai_plays_to_the_end_with_nobody_connected(server):
    table = server.create(seats=["ai:normal", "ai:easy"], options={"round_limit": 5})

    assert wait_until(lambda: table.host.view()["winners"])


@pytest.mark.parametrize("module", ["beltrain", "cards", "hearts"])
def test_the_hosts_token_alone_sees_what_a_spectator_sees(server, module):
    table = server.create(module, ["human"] * 4)
    host, spectator = table.host.view(), table.join().view()

    assert (host["you"], host["legal"]) == (None, [])
    assert (host["pieces"], host["game"]) == (spectator["pieces"], spectator["game"])


@pytest.mark.parametrize("step", ["roll 6", "buy", "draw depot", "", "ROLL", "roll " * 100])
def test_any_step_that_is_not_legal_is_refused_and_changes_nothing(server, step):
    person, view = on_turn(server.create())

    assert refusal(person.attempt("step", step=step)) == (409, "illegal-step")
    assert person.view()["seq"] == view["seq"]


def test_a_seat_that_must_wait_cannot_step(server):
    table = server.create()
    _, view = on_turn(table)

    waiting = table.seats[1 - view["you"]]

    assert refusal(waiting.attempt("step", step="roll")) == (409, "illegal-step")


@pytest.mark.parametrize("name", ["1", "", "名前 🚂\0", "long" * 1000], ids=len)
def test_any_string_names_a_command_and_the_same_one_again_changes_nothing(server, name):
    first, second = server.create("cards").seats
    command = {"id": name, "type": "draw", "zone": "deck", "count": 2}

    answer = ok(first.post("/commands", command))

    assert ok(first.post("/commands", command)) == answer == {"seq": first.view()["seq"]}
    assert ok(second.post("/commands", command)) == {"seq": answer["seq"] + 1}
    assert len(pieces_in(first.view(), "deck")) == 50


def test_a_repeat_that_would_be_refused_now_still_gets_its_first_answer(server):
    (person,) = server.create("cards", ["human"]).seats
    top = pieces_in(person.view(), "deck")[-1]["id"]
    command = {"id": "take", "type": "move", "piece": top, "zone": "hand-0"}

    answer = ok(person.post("/commands", command))

    assert person.post("/commands", command | {"id": "new"}).status_code == 409
    assert ok(person.post("/commands", command)) == answer


def test_a_command_is_remembered_after_an_undo_and_a_restart_and_seq_never_goes_back(start_server):
    server = start_server()
    (person,) = server.create("cards", ["human"]).seats
    command = {"id": "draw", "type": "draw", "zone": "deck", "count": 1}
    answer = ok(person.post("/commands", command))
    undone = person.send("undo")

    server.restart()

    assert ok(person.post("/commands", command)) == answer
    assert person.view()["seq"] == undone > answer["seq"]
    assert len(pieces_in(person.view(), "deck")) == 54


def test_a_refused_command_is_not_remembered(server):
    person, _ = on_turn(server.create())

    assert refusal(person.attempt("step", id="a", step="buy")) == (409, "illegal-step")
    assert person.step("roll", id="a") == person.view()["seq"]


def test_a_step_is_stale_once_its_decision_has_passed_but_not_after_chat(server):
    table = server.create()
    person, view = on_turn(table)
    table.host.send("chat", text="Good luck")

    seq = person.step("roll", id="first", after=view["seq"])
    play_until(table, lambda now: now["you"] == view["you"] and now["legal"] == ["roll"])

    assert refusal(person.attempt("step", step="roll", after=view["seq"])) == (409, "stale")
    assert person.step("roll", id="first", after=view["seq"]) == seq


def test_the_host_switches_the_level_and_the_position_needs_rules(server):
    table = server.create()
    person, before = to_decision(table)
    assert refusal(person.attempt("level", level="free")) == (403, "forbidden")

    table.host.send("level", level="free")
    free = person.view()
    table.host.send("level", level="enforce")

    assert (free["level"], free["legal"], "position" in free) == ("free", [], False)
    assert person.view()["position"] == before["position"]
    assert person.view()["legal"] == before["legal"]


def test_with_manual_chance_the_host_enters_the_set_up_and_anybodys_roll(server):
    table = server.create(seats=["human", "ai:normal"], chance="manual")
    rng, person = random.Random(0), table.seats[0]
    while (legal := table.host.view()["legal"]) != ROLLS:
        assert not set(legal) & set(ROLLS)
        table.host.step(rng.choice(legal))

    def chance_of_the_person():
        view = person.view()
        if view["legal"] == ROLLS:
            return view
        if view["legal"]:
            person.step(view["legal"][0])
        elif view["by_chance"]:
            table.host.step(table.host.view()["legal"][0])
        return None

    view = wait_until(chance_of_the_person)

    assert table.host.view()["legal"] == ROLLS
    assert refusal(person.attempt("step", step="roll")) == (409, "illegal-step")
    assert person.step("roll 3") == view["seq"] + 1


def test_a_manual_draw_is_legal_only_for_a_card_in_the_deck(server):
    table = server.create(chance="manual", options={"deck": {"depot": 20, "clock": 1}})
    host = table.host
    while not (legal := host.view()["legal"])[0].startswith("draw"):
        host.step(legal[0])
    assert legal == ["draw depot", "draw clock"]

    host.step("draw clock")

    assert host.view()["legal"] == ["draw depot"]
    assert refusal(host.attempt("step", step="draw clock")) == (409, "illegal-step")
    assert "draw clock" in [choice["step"] for choice in host.view()["choices"]]
    host.step("draw clock", anyway=True)
    assert host.view()["position"]["row"][:2] == ["clock", "clock"]


def test_cards_are_shuffled_drawn_moved_and_flipped_and_a_hand_is_its_seats_secret(server):
    first, second = server.create("cards", level="free").seats
    assert [(p["zone"], p["face"]) for p in first.view()["pieces"]] == [("deck", None)] * 54

    first.send("shuffle", zone="deck")
    first.send("draw", zone="deck", count=3)
    card, *_ = hand = pieces_in(first.view(), "hand-0")
    assert [bool(piece["face"]) for piece in hand] == [True] * 3
    assert [piece["face"] for piece in pieces_in(second.view(), "hand-0")] == [None] * 3

    first.send("move", piece=card["id"], zone="table", x=10, y=20)
    (played,) = pieces_in(second.view(), "table")
    second.send("flip", piece=played["id"])
    (flipped,) = pieces_in(second.view(), "table")
    assert {played["face"], flipped["face"]} == {card["face"], None}

    second.send("move", piece=flipped["id"], zone="discard")
    assert len(pieces_in(first.view(), "discard")) == 1


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"module": "monopoly"}, "monopoly"),
        ({"level": "strict"}, "level"),
        ({"module": "cards", "level": "enforce"}, "no level enforce"),
        ({"seats": ["human"]}, "2 to 8 seats"),
        ({"seats": ["human", "robot"]}, "robot"),
        ({"seats": ["human", "ai:genius"]}, "genius"),
        ({"module": "cards", "seats": ["ai:easy"]}, "no rules"),
        ({"options": {"goal": "glory"}}, "goal"),
        ({"options": {"colour": 1}}, "colour"),
        ({"seats": ["human", "open"], "options": {"deck": {"depot": 1}}}, "at least 14"),
        ({"chance": "fate"}, "chance"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(server, fields, cause):
    wish = {"module": "beltrain", "seats": ["human", "human"], **fields}

    response = server.post("/api/tables", wish)

    assert refusal(response)[0] == 400
    assert cause in response.json()["error"]["message"]


def test_the_rate_limits_leave_room_for_20_tables_at_once_and_a_burst_of_commands(start_server):
    server = start_server(rate_factor=1)
    with ThreadPoolExecutor(20) as pool:
        tables = list(pool.map(lambda _: server.create("cards", ["human"]), range(20)))
        (person,) = tables[0].seats
        # Five seconds' worth at 50 a second: as many as can fall within one window of the limit.
        numbers = set(pool.map(lambda _: person.send("autoroll", mode="off"), range(250)))

    assert (len({table.id for table in tables}), len(numbers)) == (20, 250)
