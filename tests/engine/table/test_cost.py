"""A gesture's work, counted in lines of Python, grows with the pieces that it touches."""

import sys

import pytest

from tapete.engine.messages import Refusal
from tapete.engine.modules.module import Module
from tapete.engine.table.piles import MAX_PILE
from tests.bench.gestures import manifest_of, spread
from tests.engine.sitting import Sitting


def lines_run(work):
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += event == "line"
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return count


def sit(zones, pieces):
    return Sitting(Module(manifest_of(zones, pieces), bytes), 8, level="free")


@pytest.mark.parametrize("zone", ["table", "deck", "bag"])
@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("clone", {}),
        ("move", {"zone": "table"}),
        ("move", {"zone": "table", "x": 19, "y": 19}),
        ("move", {"zone": "table", "x": 99_999, "y": 99_999}),
        ("move", {"zone": "discard"}),
        ("give", {"seat": 1}),
        ("delete", {}),
    ],
)
def test_pieces_touched_and_pieces_on_the_table_add_up_and_never_multiply(zone, kind, fields):
    table = sit([], [each | {"zone": zone} for each in spread(1_000)])
    ids = list(table.moment.pieces)[:250]
    lines = lines_run(lambda: table.send(0, kind, piece=ids[0], pieces=ids, **fields))
    assert lines < 400 * len(ids) + 40 * 1_000


def test_an_opening_does_not_go_through_the_pieces_for_each_zone():
    zones = [{"id": f"bag{n}-{{seat}}", "kind": "bag", "per_seat": {}} for n in range(200)]
    pieces = [{"face": "card", "zone": zone["id"], "count": 2} for zone in zones]
    assert lines_run(lambda: sit(zones, pieces)) < 200 * 8 * 200


def test_a_pile_past_the_limit_opens_is_drawn_from_and_is_shuffled_in_parts():
    table = sit([], [{"face": "card", "zone": "deck", "count": MAX_PILE + 2}])
    table.send(0, "draw", zone="deck")
    with pytest.raises(Refusal, match="Split the pile"):
        table.send(0, "shuffle", zone="deck")
    table.send(0, "split", zone="deck", count=1)
    assert len(table.send(0, "shuffle", zone="deck").frames[0].pieces) == 2 * MAX_PILE
