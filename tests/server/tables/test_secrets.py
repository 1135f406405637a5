"""Every byte that a seat and a spectator get, searched for what they may not know."""

import json
import re
from collections import Counter
from random import SystemRandom

from tapete.server.rooms.draft import CHANCE
from tests.support.client import ok
from tests.support.games import pieces_in, play_until, row_of
from tests.support.wire import Wire

CARD = re.compile(r"\b(?:\w+-(?:clubs|diamonds|spades|hearts)|joker-\w+)\b")


def all_that_reached(person, wire):
    """Return the packets that a person was sent, and the answer of every route about the game."""
    wire.call("sync")
    last = person.view()["seq"]
    routes = ["", "/invitation", "/consult", "/log?limit=500", "/frames?limit=500"]
    routes += [f"/replay?seq={seq}" for seq in (1, last // 2, last)]
    packets = [packet.lstrip("0123456789") for packet in wire.heard]
    return [*filter(None, packets), *(person.get(route).text for route in routes)]


def objects_in(texts):
    found = []
    for text in texts:
        json.loads(text, object_hook=lambda each: found.append(each) or each)
    return found


def test_a_whole_game_shows_nobody_the_deck_a_seed_or_anothers_token(server):
    seats, password = ["human", "open", "ai:easy"], "correct horse"
    table = server.create(seats=seats, options={"round_limit": 6}, password=password)
    seat, spectator = table.seats[0], table.join(password=password)
    with Wire(server) as playing, Wire(server) as watching:
        playing.enter(seat)
        watching.enter(spectator)
        table.join(seat=1, password=password)
        play_until(table)
        heard = {
            seat: all_that_reached(seat, playing),
            spectator: all_that_reached(spectator, watching),
        }
    room = server.heads()[table.id]["room"]
    stored = [room["watch_key"], room["host_hash"], room["password_hash"]]
    stored += [chair["token_hash"] for chair in room["chairs"][:2]]
    tokens = [each.token for each in (table.host, *table.seats[:2], spectator)]

    for person, texts in heard.items():
        everything = "".join([*texts, person.get("/export").text])
        assert [each for each in (*stored, *tokens, password) if each in everything] == []
        assert not re.search(r'"\w*(seed|rng|random)\w*":', everything)
        in_deck = [each for each in objects_in(texts) if each.get("zone") == "deck"]
        assert len(in_deck) > 100
        # They differ in nothing but an id and a height, and what the rules count has no order.
        assert len({json.dumps(each | {"id": 0, "z": 0}, sort_keys=True) for each in in_deck}) == 1
        assert in_deck[0]["face"] is None
        bags = [each["deck"] for each in objects_in(texts) if "phase" in each and "deck" in each]
        assert {type(count) for bag in bags for count in bag.values()} == {int}
    assert table.code not in "".join(heard[spectator])


def test_no_token_or_password_is_stored(server):
    table = server.create("cards", password="correct horse")

    stored = b"".join(file.read_bytes() for file in server.data.glob("tapete.db*"))
    stored += json.dumps(server.heads()[table.id]).encode()

    assert table.id.encode() in stored
    for secret in (table.host.token, table.seats[0].token, "correct horse"):
        assert secret.encode() not in stored


def test_a_free_table_names_only_the_cards_that_each_has_seen(server):
    table = server.create("cards")
    (ana, ben), spectator = table.seats, table.join()
    with Wire(server) as playing, Wire(server) as watching:
        playing.enter(ana)
        watching.enter(spectator)
        unshuffled = {piece["id"] for piece in spectator.view()["pieces"]}
        ben.send("shuffle", zone="deck")
        assert unshuffled.isdisjoint(piece["id"] for piece in spectator.view()["pieces"])
        ben.send("deal", zone="deck", count=5)
        ben.send("sort", zone="hand-1")
        ben.send("peek", piece=pieces_in(ben.view(), "deck")[-1]["id"])
        ben.send("search", zone="deck")
        ben.send("shuffle", zone="deck")
        played = pieces_in(ben.view(), "hand-1")[0]
        ben.send("move", piece=played["id"], zone="table", up=True)
        hand = {piece["face"] for piece in pieces_in(ana.view(), "hand-0")}

        assert set(CARD.findall("".join(all_that_reached(ana, playing)))) == {played["face"], *hand}
        assert set(CARD.findall("".join(all_that_reached(spectator, watching)))) == {played["face"]}


def test_a_copy_of_a_running_table_has_another_deck_and_other_hands(server):
    table = server.create("cards")
    ana, ben = table.seats
    ana.send("shuffle", zone="deck")
    ana.send("deal", zone="deck", count=10)
    copies = [ana.branch(), server.import_game(ok(ana.get("/export")))]

    def faces(person, zone):
        pieces = sorted(pieces_in(person.view(), zone), key=lambda piece: piece.get("z", 0))
        return [piece["face"] for piece in pieces]

    for each in (table, *copies):
        each.seats[1].send("search", zone="deck")
    for copy in copies:
        assert faces(copy.seats[0], "hand-0") == faces(ana, "hand-0")
        assert set(faces(copy.seats[1], "hand-1")) != set(faces(ben, "hand-1"))
        assert faces(copy.seats[1], "deck") != faces(ben, "deck")


def test_the_same_position_rolls_differently_each_time_with_the_systems_randomness(server):
    table = row_of(server, "depot", ["human", "human"])
    person, rolls = table.seats[0].also(table.seats[1]), Counter()

    while len(rolls) < 6 and rolls.total() < 200:
        person.step("roll")
        rolls[person.view()["game"]["die"]] += 1
        person.send("undo")

    assert sorted(rolls) == [1, 2, 3, 4, 5, 6]
    assert type(CHANCE) is SystemRandom
