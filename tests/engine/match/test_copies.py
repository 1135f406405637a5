import json
from functools import reduce
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.engine.match import Moment, Viewer, replay
from tapete.engine.messages import Refusal
from tests.engine.sitting import CARDS, Sitting, as_json


def export(table, seat=None, seed=0):
    entries = table.match.export_entries(Moment(), table.entries, table.moment, seat, Random(seed))
    return as_json(list(entries))


def imported(table, entries):
    return list(table.match.import_entries(entries))


def dealt(swap_secrets):
    """Return one of two tables that differ only in what seat 1 and the deck hide."""
    table = Sitting()
    if swap_secrets:
        low, high = table.inside("deck")[0].face, table.top("deck").face
        text = json.dumps(table.entries[0]).replace(low, "?").replace(high, low).replace("?", high)
        table.moments[1] = replay(Moment(), json.loads(text))
        table.changes[0].entry.update(json.loads(text))
    table.send(1, "draw", zone="deck", count=4)
    table.send(0, "draw", zone="deck", count=4)
    table.send(1, "label", piece=table.top("hand-1").id, text=f"secret {swap_secrets}")
    table.send(1, "sort", zone="hand-1")
    table.send(0, "move", piece=table.top("hand-0").id, zone="discard")
    return table


@pytest.mark.parametrize("seat", [0, None])
def test_a_copy_of_a_running_game_does_not_depend_on_its_secrets(seat):
    one, other = dealt(False), dealt(True)
    assert one.moment != other.moment
    assert export(one, seat) == export(other, seat)
    branches = [t.match.branch(t.moment, seat, Random(0), over=False).entry for t in (one, other)]
    assert branches[0] == branches[1]


def test_a_copy_keeps_what_its_seat_sees_and_still_has_every_card():
    table = dealt(False)
    copy = imported(table, export(table, 0))[-1].moment
    assert table.match.view(copy, Viewer(0))["pieces"] == table.view(0)["pieces"]
    assert sorted(p.face for p in copy.pieces.values() if p.face in CARDS) == CARDS


@pytest.mark.parametrize("steps", [30, 5000])
def test_a_game_with_rules_comes_back_whole_with_its_history(steps):
    table = Sitting("beltrain", options={"goal": "children"})
    table.play(steps)
    changes = imported(table, export(table))
    assert len(changes) >= len(table.changes)
    for change, original in zip(changes, table.changes, strict=False):
        assert change.moment.game == original.moment.game
    last = reduce(replay, (change.entry for change in changes), Moment())
    assert table.match.position(last) == table.match.position(table.moment)
    assert last.marks == {}


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


GAME = Sitting("beltrain", 2)
GAME.play(6)
SAVED = export(GAME)
PLACES = [path for path in places(SAVED) if path]


@given(st.sampled_from(PLACES), st.sampled_from([None, -1, 10**30, "x", [], {}, [[]]]))
def test_a_damaged_game_is_refused_or_can_still_be_viewed(path, junk):
    damaged = as_json(SAVED)
    reduce(lambda node, key: node[key], path[:-1], damaged)[path[-1]] = junk
    try:
        last = imported(GAME, damaged)[-1].moment
    except Refusal as refusal:
        outcome = str(refusal)
    else:
        outcome = GAME.match.view(last, Viewer(0))["level"]
    assert outcome in ("free", "enforce") or outcome.startswith("this saved game is damaged")


def test_a_newer_format_is_refused_by_name():
    with pytest.raises(Refusal, match="format 1 or 2, not 3"):
        imported(GAME, [SAVED[0] | {"format": 3}])


def test_a_small_file_that_asks_for_endless_work_is_refused():
    with pytest.raises(Refusal, match="too many moves"):
        imported(GAME, [SAVED[0], SAVED[0] | {"frames": [{}] * 100_000}])
