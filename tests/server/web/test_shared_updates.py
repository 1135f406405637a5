"""Seats that ask for `offers` get one update between them, which is compressed once."""

import json
import zlib
from contextlib import ExitStack, suppress
from random import Random

import pytest
from websockets.extensions.permessage_deflate import PerMessageDeflate

from tapete.engine.match import Context, Match, Setup, Viewer
from tapete.engine.match.commands import Redo, Step, Undo
from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module
from tapete.server.web.compression import Framer, SharedMessage
from tests.support.sockets import Socket, apply_update, comparable


def play_on(sockets, rng):
    socket = next(each for each in sockets if each.view["legal"])
    seq = socket.command("step", step=rng.choice(socket.view["legal"]))["seq"]
    return [each.reach(seq) for each in sockets]


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_every_seat_gets_the_same_update_and_makes_its_own_view_of_it(server, transport):
    table, rng = server.create("beltrain", ["human"] * 3), Random(1)
    with ExitStack() as stack:
        sharing = [stack.enter_context(Socket(each, transport, True)) for each in table.seats]
        plain = [stack.enter_context(Socket(each)) for each in table.seats]
        for _ in range(20):
            views = [*map(comparable, play_on([*sharing, *plain], rng))]

            assert views[:3] == views[3:]
        assert sharing[0].all("update") == sharing[1].all("update") == sharing[2].all("update")
        assert all("offers" in update for update in sharing[0].all("update"))
        assert "offers" not in plain[0].transcript


def test_a_game_with_secrets_shares_no_update(server):
    table, rng = server.create("hearts", ["human"] * 4), Random(1)
    with ExitStack() as stack:
        sockets = [stack.enter_context(Socket(each, offers=True)) for each in table.seats]
        play_on(sockets, rng)

        assert not any("offers" in each.transcript for each in sockets)


class Receiver:
    def __init__(self, forgets=False, bits=12):
        self.framer = Framer([PerMessageDeflate(True, forgets, 15, bits)])
        self._inflater, self._forgets, self._bits = zlib.decompressobj(-bits), forgets, bits

    def read(self, frame):
        payload = frame[2 if frame[1] < 126 else 4 :]
        if self._forgets:
            self._inflater = zlib.decompressobj(-self._bits)
        return self._inflater.decompress(payload + b"\0\0\xff\xff") if frame[0] & 0x40 else payload


def some_text(rng):
    words = ["station", "signal", "red", "green", "roll"]
    return json.dumps(rng.choices(words, k=rng.choice([3, 40, 300]))).encode()


@pytest.mark.parametrize("seed", range(10))
def test_shared_and_own_messages_can_be_read_in_any_mixture(seed):
    rng = Random(seed)
    clients = [Receiver(), Receiver(), Receiver(), Receiver(bits=9), Receiver(forgets=True)]
    for _ in range(200):
        text = some_text(rng)
        if rng.random() < 0.2:
            client = rng.choice(clients)
            assert client.read(client.framer.frame(text)) == text
            continue
        message = SharedMessage(text)
        for client in rng.sample(clients, rng.choice([2, 5, 5, 5])):
            assert client.read(client.framer.frame_shared(message)) == text


def test_clients_whose_pasts_differ_soon_share_one_compression_that_remembers():
    clients, text = [Receiver() for _ in range(4)], Random(1).randbytes(200).hex().encode()
    for number, client in enumerate(clients):
        client.framer.frame(b"%d" % number * 200)

    for _ in range(3):
        message = SharedMessage(text)
        frames = [client.framer.frame_shared(message) for client in clients]

    assert all(frame is frames[0] for frame in frames)
    assert len(frames[0]) < 20


@pytest.mark.parametrize("game", ["beltrain", "backgammon"])
def test_the_offers_follow_every_step_undo_and_redo(game):
    match, rng = Match(load_module(game), Setup(2)), Random(1)
    past, shared = [match.open(Context(rng=rng)).moment], 0
    views = [match.view(past[0], Viewer(seat)) for seat in range(2)]
    while len(past) < 150 and not match.turn(past[-1]).winners:
        seat = match.turn(past[-1]).waiting[0]
        command = Step(rng.choice(views[seat]["legal"]))
        if rng.random() < 0.3:
            seat, command = rng.randrange(2), rng.choice([Undo(), Redo()])
        context = Context(rng=rng, seq=len(past), seat=seat, agreed=True, recall=past.__getitem__)
        with suppress(Refusal):
            change = match.apply(past[-1], command, context)
            past.append(change.moment)
            frames, offers = match.shared_frames(change)
            update = {"seq": 1, "frames": frames, "offers": {str(n): offers[n] for n in offers}}
            for each in range(2):
                room = {"seq": 0, "room": None, "you": each}
                got = apply_update(views[each] | room, update)
                views[each] = match.view(change.moment, Viewer(each))
                assert comparable(got | room) == comparable(views[each] | room)
            shared += 1
    assert shared > 50
