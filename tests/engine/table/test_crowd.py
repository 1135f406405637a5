"""Many people act at once, each on a view that may be some moves old."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tapete.engine.match import Moment, Viewer, dump_snapshot, load_snapshot, replay
from tapete.engine.messages import Refusal
from tests.engine.sitting import CARDS, Sitting, as_json, follow

VIEWERS = (0, 1, 2, None)


def any_gesture(rng, view, zones):
    ids = [piece["id"] for piece in view["pieces"]]
    some = {"piece": rng.choice(ids), "pieces": rng.sample(ids, rng.choice([0, 0, 0, 2]))}
    pile = rng.choice([{"zone": rng.choice(zones)}, {"piece": rng.choice(ids)}])
    spot = {"zone": rng.choice(zones), "x": rng.randrange(9) * 40, "y": rng.randrange(9) * 40}
    return rng.choice(
        [
            *[("move", some | spot | {"index": rng.randrange(5)})] * 5,
            ("move", some | spot | {"up": rng.random() < 0.5}),
            ("stack", some | {"onto": rng.choice(ids)}),
            *((kind, some) for kind in ("flip", "roll", "peek")),
            *((kind, some | {"seat": rng.randrange(4)}) for kind in ("give", "show")),
            ("rotate", some | {"degrees": 90}),
            ("adjust", some | {"by": 1}),
            ("label", some | {"text": "mine"}),
            ("lock", some | {"locked": rng.random() < 0.2}),
            *((kind, pile) for kind in ("shuffle", "cut", "split", "draw", "deal", "search")),
            *((kind, {"zone": rng.choice(zones)}) for kind in ("sort", "recall")),
            *[("undo", {"agreed": True})] * 4,
        ]
    )


def crowd(seed):
    """Yield the table after each gesture that it accepts."""
    table, rng = Sitting(seed=seed), Random(seed)
    zones = [zone for zone in table.match.module.zones(3) if zone != "supply"]
    stale = {seat: table.view(seat) for seat in range(3)}
    for _ in range(250):
        seat = rng.randrange(3)
        if rng.random() < 0.6:
            stale[seat] = table.view(seat)
        held = {rng.choice(list(table.moment.pieces)): rng.randrange(3)}
        kind, fields = any_gesture(rng, stale[seat], zones)
        with suppress(Refusal):
            table.send(seat, kind, held=held, **fields)
            yield table


@pytest.mark.parametrize("seed", range(12))
def test_every_card_is_in_exactly_one_place_that_exists(seed):
    accepted = 0
    for table in crowd(seed):
        pieces, accepted = table.moment.pieces, accepted + 1
        assert Counter(p.face for p in pieces.values() if p.face in CARDS) == Counter(CARDS)
        assert {piece.zone for piece in pieces.values()} <= set(table.match.module.zones(3))
        assert all(piece.id == key for key, piece in pieces.items())
    assert accepted > 60


@pytest.mark.parametrize("seed", range(4))
def test_clients_and_the_log_keep_up_and_no_hidden_card_is_sent(seed):
    views, replayed = None, Moment()
    for table in crowd(seed):
        if views is None:
            opening = table.moments[1]
            views = {seat: as_json(table.match.view(opening, Viewer(seat))) for seat in VIEWERS}
            replayed = replay(replayed, table.entries[0])
        for seat in VIEWERS:
            before, views[seat] = views[seat], follow(views[seat], table.frames(seat))
            assert views[seat] == table.view(seat)
            seen = {piece["face"] for piece in before["pieces"] + views[seat]["pieces"]}
            sent = json.dumps(table.frames(seat))
            assert {card for card in CARDS if card in sent} <= seen
        replayed = replay(replayed, as_json(table.changes[-1].entry))
        assert replayed == table.moment == load_snapshot(as_json(dump_snapshot(table.moment)))
