"""Hearts through a real server, which has no code for it."""

import json
import re

import pytest

from tapete.engine.games.hearts.cards import DECK, SUIT
from tests.support.client import TableClient, ok, refusal
from tests.support.server import wait_until
from tests.support.sockets import Socket

CARD = re.compile("|".join(DECK))
HANDS = [DECK[seat::4] for seat in range(4)]


@pytest.fixture
def create(server):
    def create(seats=("human",) * 4, **fields):
        return server.create("hearts", seats, options={"target": 1}, **fields)

    return create


def pieces(person, zone):
    return [piece for piece in person.view()["pieces"] if piece["zone"] == zone]


def faces(person, zone):
    return {piece["face"] for piece in pieces(person, zone)}


def drag(person, card, zone):
    [piece] = [piece for piece in person.view()["pieces"] if piece["face"] == card]
    return person.attempt("move", piece=piece["id"], zone=zone)


def to_act(table):
    return table.seats[table.host.view()["waiting"][0]]


def advance(table, steps):
    for _ in range(steps):
        person = to_act(table)
        person.step(person.view()["legal"][0])


def finish(table):
    while not table.host.view()["winners"]:
        advance(table, 1)


def test_a_person_plays_a_deal_against_each_level_of_ai(create):
    me = create(["human", "ai:easy", "ai:normal", "ai:hard"]).seats[0]

    def turn():
        view = me.view()
        return (view["legal"] or view["winners"]) and view

    while not (view := wait_until(turn))["winners"]:
        me.step(view["legal"][0], after=view["seq"])

    scores = view["game"]["scores"]
    assert sum(scores) in (26, 78)
    assert {scores[seat] for seat in view["winners"]} == {min(scores)}


def test_another_seats_pass_does_not_make_mine_stale(create):
    table = create()
    views = [person.view() for person in table.seats]

    for person, view in zip(table.seats, views, strict=True):
        person.step(view["legal"][0], after=view["seq"])

    assert [len(pieces(table.host, f"pass-{seat}")) for seat in range(4)] == [1] * 4


def test_nothing_sent_to_a_seat_or_a_spectator_names_a_card_that_they_have_not_seen(create):
    table = create()
    me, spectator = table.seats[1], table.join()
    mine, public = set(), set()
    with Socket(me) as my_socket, Socket(spectator) as their_socket:
        while not (now := table.host.view())["winners"]:
            mine |= faces(me, "hand-1")
            public |= set(CARD.findall(json.dumps(now["pieces"])))
            public |= {card for seat in now["game"]["table"]["players"] for card in seat["won"]}
            for person, socket, seen in ((me, my_socket, mine), (spectator, their_socket, set())):
                socket.reach(now["seq"])
                sent = socket.transcript + person.attempt("step", step="play").text
                if now["seq"] % 8 == 0:
                    sent += "".join(person.get(route).text for route in ("", "/log", "/consult"))
                    sent += person.get("/frames", after=1).text
                    sent += person.get("/replay", seq=now["seq"] - 1).text
                assert set(CARD.findall(sent)) <= seen | public
            assert len(public) == 52 - sum(now["game"]["held"] + now["game"]["set_aside"])
            advance(table, 1)
    assert len(mine) == 16 or (len(mine) == 15 and "2-clubs" not in mine)  # It plays itself.


@pytest.mark.parametrize("way", ["export", "branch"])
def test_a_copy_of_a_running_game_deals_the_other_hands_again(server, create, way):
    table = create()
    advance(table, 14)
    me = table.seats[0]
    if way == "export":
        exported = ok(me.get("/export"))
        copy = TableClient(server, server.post("/api/tables/import", exported))
    else:
        copy = TableClient(server, me.post("/branch"))

    real, dealt = (
        [faces(person, f"hand-{seat}") for seat, person in enumerate(each.seats)]
        for each in (table, copy)
    )
    assert dealt[0] == real[0]
    assert all(dealt[seat] != real[seat] for seat in (1, 2, 3))
    assert not CARD.search(copy.seats[2].get("/log").text)
    finish(copy)


def test_a_pass_is_undone_freely_and_a_card_that_others_have_answered_by_consent(create):
    table = create()
    me = table.seats[0]
    hand = faces(me, "hand-0")
    advance(table, 1)
    me.send("undo")
    assert faces(me, "hand-0") == hand

    advance(table, 12)
    player, before = to_act(table), table.host.view()["game"]
    advance(table, 2)
    player.send("undo")
    assert table.host.view()["game"] != before
    for other in set(table.seats) - {player}:
        other.send("vote", proposal=other.room()["proposal"]["id"], agree=True)
    assert table.host.view()["game"] == before


def test_a_replay_shows_each_moment_as_the_seat_saw_it(create):
    table = create()
    me, seen = table.seats[2], []
    for _ in range(4):
        seen.append(me.view())
        advance(table, 6)

    for view in seen:
        replayed = ok(me.get("/replay", seq=view["seq"]))
        assert (replayed["game"], replayed["pieces"]) == (view["game"], view["pieces"])


def enter(table, hands):
    for place in range(max(map(len, hands))):
        for seat, hand in enumerate(hands):
            for card in hand[place : place + 1]:
                (table.seats[seat] or table.host).step(f"deal {seat} {card}")


def at_first_trick(create, level):
    """The two of clubs is led, and seat 2 is to follow."""
    table = create(level=level, chance="manual")
    enter(table, HANDS)
    advance(table, 12)
    assert table.host.view()["waiting"] == [2]
    return table


def test_at_enforce_a_revoke_is_refused_with_the_rule(create):
    me = at_first_trick(create, "enforce").seats[2]
    diamond = next(card for card in faces(me, "hand-2") if SUIT[card] == "diamonds")

    refused = drag(me, diamond, "trick-2")

    assert refusal(refused) == (409, "illegal-step")
    assert refused.json()["error"]["reason"]["key"] == "why.follow"


def test_a_game_goes_through_assist_an_override_and_the_free_table_to_a_winner(create):
    table = at_first_trick(create, "assist")
    me, after_me = table.seats[2:]
    diamond = next(card for card in faces(me, "hand-2") if SUIT[card] == "diamonds")

    ok(drag(me, diamond, "trick-2"))
    [departure] = after_me.view()["departures"]
    assert departure["reason"] == {"key": "why.follow", "values": {"suit": "clubs"}}
    me.send("keep")
    ok(drag(after_me, after_me.view()["choices"][0]["face"], "trick-3"))
    assert after_me.view()["departures"] == []

    table.host.send("level", level="free")
    first = table.seats[0]
    ok(drag(first, min(faces(first, "hand-0")), "trick-0"))
    table.host.send("level", level="enforce")
    assert len(faces(table.host, "last")) == 4
    finish(table)


def test_with_real_cards_people_enter_their_own_hands_and_the_host_enters_the_ais(create):
    table = create(["human", "human", "human", "ai:normal"], chance="manual")
    table.seats[0].step("deal 0 queen-spades")

    assert table.seats[1].view()["legal"] == [f"deal 1 {card}" for card in DECK]
    assert table.host.view()["legal"] == [f"deal 3 {card}" for card in DECK]
    assert refusal(table.host.attempt("step", step="deal 1 2-clubs")) == (409, "illegal-step")

    table.seats[0].step("undeal 0 queen-spades")
    enter(table, HANDS)
    for person in table.seats[:3]:
        for _ in range(3):
            person.step(person.view()["legal"][0])
    told = wait_until(lambda: [e for e in table.host.events() if e["key"] == "exchanged"])
    assert [event["values"]["seat"] for event in told] == [3]


def test_a_card_entered_twice_looks_like_any_other_and_is_put_right_at_the_end(create):
    def frames_after(card):
        table = create(chance="manual")
        table.seats[0].step("deal 0 queen-spades")
        seq = table.seats[1].step(f"deal 1 {card}")
        [update] = ok(table.seats[1].get("/frames", after=seq - 1))["updates"]
        [frame] = update["frames"]
        return sorted(piece["zone"] if piece else "" for piece in frame["pieces"].values())

    assert frames_after("queen-spades") == frames_after("king-spades")

    table = create(chance="manual")
    enter(table, [(HANDS[2][7], *HANDS[0][1:]), *HANDS[1:]])
    assert table.host.heard()[-1] == "misdeal"
    held = [faces(person, f"hand-{seat}") for seat, person in enumerate(table.seats)]
    enter(table, [sorted(set(hand) - has) for hand, has in zip(HANDS, held, strict=True)])
    assert table.host.heard()[-1] == "dealt.left"


def test_passed_cards_are_still_marked_once_the_two_of_clubs_has_led_itself(server):
    table = server.create("hearts", ["human"] * 4, chance="manual")
    hands = [DECK[seat::4] for seat in range(4)]
    for seat, hand in enumerate(hands):
        for card in hand:
            table.seats[seat].step(f"deal {seat} {card}")
    for seat, hand in enumerate(hands):
        for card in hand[-3:]:
            table.seats[seat].step(f"pass {card}")
    leader = table.seats[0]
    if leader.view()["legal"]:
        leader.step("play 2-clubs")

    game = leader.view()["game"]
    assert game["held"][0] == 12
    assert set(game["marked"]["hand-0"]) == set(hands[3][-3:])
