"""Turns, deals and the score pad of a free table."""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from tapete.engine.match import Moment, dump_snapshot, load_snapshot, replay
from tapete.engine.messages import Refusal
from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.module import Module
from tapete.engine.modules.references import check_references
from tests.engine.sitting import MANIFEST, Sitting, as_json, follow

RUMMY = {"count": 7, "turn_up": "discard"}
PHASES = {"kind": "list", "names": ["Move", {"en": "Fight", "es": "Lucha"}]}
SIDES = {"kind": "list", "names": ["Red", "Blue"], "seats": [0, 1], "levels": [PHASES]}
WINTER = {"start": 1, "last": 2, "label": "Winter {value}"}
YEARS = {"id": "years", "levels": [{"start": 1940, "levels": [SIDES, WINTER]}]}


def cards(seats=3):
    return Sitting("cards", seats, level="free")


def module_with(**fields):
    return Module(msgspec.convert(MANIFEST | fields, Manifest), bytes)


def refused(table, *command, **fields):
    with pytest.raises(Refusal) as caught:
        table.send(*command, **fields)
    return caught.value.code


def standing(table):
    view = table.view()
    label = view["turn_state"]["tracks"][0]["label"]
    return label if isinstance(label, str) else label["en"], view["waiting"]


def end_turns(table, count, **fields):
    seen = []
    for _ in range(count):
        table.send(0, "turn", anyway=True, **fields)
        seen.append(standing(table))
    return seen


def test_turns_go_round_in_the_order_and_direction_chosen_and_skip_empty_chairs():
    table = cards(4)
    assert table.view()["waiting"] == []
    table.send(1, "turns", on=True, order=[0, 2, 1, 3])
    assert refused(table, 1, "turn") == "not-your-turn"
    assert refused(table, 1, "turns", order=[0, 0, 1, 2]) == "bad-input"
    assert refused(table, 0, "turn", back=True) == "bad-input"
    assert end_turns(table, 3, vacant=[1]) == [("Round 1", [2]), ("Round 1", [3]), ("Round 2", [0])]
    table.send(0, "turns", reversed=True)
    assert end_turns(table, 2) == [("Round 2", [3]), ("Round 2", [1])]
    table.send(0, "turns", on=False)
    assert table.view()["waiting"] == []


def test_a_track_runs_its_levels_in_turn_and_goes_back_the_same_way():
    table = Sitting(module_with(tracks=[YEARS]), 2, level="free")
    forward = [standing(table), *end_turns(table, 6)]
    assert forward == [
        ("1940 · Red · Move", [0]),
        ("1940 · Red · Fight", [0]),
        ("1940 · Blue · Move", [1]),
        ("1940 · Blue · Fight", [1]),
        ("1940 · Winter 1", []),
        ("1940 · Winter 2", []),
        ("1941 · Red · Move", [0]),
    ]
    assert end_turns(table, 6, back=True) == forward[-2::-1]
    table.send(1, "turn", to=[[0, 1944], [0, 1], [0, 1]])
    assert table.view()["turn_state"]["tracks"][0]["label"]["es"] == "1944 · Blue · Lucha"
    for place in ([], [[0, 1]], [[0, 1], [2, 0]], [[0, 1], [0, 2], [0, 0]], [[-1, 1], [1, 1]]):
        assert refused(table, 1, "turn", to=place) == "bad-input"


def test_automation_reads_the_turn_and_hears_its_steps():
    sides = SIDES | {"property": "side"}
    levels = [{"start": 1940, "property": "year", "levels": [sides, WINTER]}]
    track = YEARS | {"levels": levels, "motion": "went", "signal": "turned"}
    heard = {
        "on": ["turned"],
        "steps": [{"do": "set", "property": "heard", "value": "side + went"}],
    }
    module = module_with(format=2, tracks=[track], automation={"table": {"handlers": [heard]}})
    table = Sitting(module, 2, level="free")

    def read():
        return table.match.evaluate(table.moment, "join([year, side, heard], ' ')")

    assert read() == "1940 Red "
    end_turns(table, 2)
    assert read() == "1940 Blue Bluenext"
    table.send(0, "undo")
    assert read() == "1940 Red Rednext"
    end_turns(table, 2, back=True)
    assert read() == "1939 Blue Blueback"

    table = Sitting(
        module_with(format=2, play_settings={"turns": True}, automation={}), level="free"
    )
    table.send(1, "newdeal", recipe={"count": 1})
    assert table.match.evaluate(table.moment, "join([round, dealer, turn_seat], ' ')") == "1 1 2"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"tracks": [YEARS | {"at": [[0, 1]]}]}, r"tracks\[0\].at: the track 'years' has no such"),
        ({"tracks": [YEARS, YEARS]}, "already the id"),
        (
            {"play_settings": {"deal": {"zone": "table"}}},
            "play_settings.deal.zone: there is no pile",
        ),
        ({"play_settings": {"deal": {"turn_up": "sky"}}}, "no zone 'sky'"),
    ],
)
def test_a_manifest_whose_tracks_or_play_settings_do_not_fit_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        check_references(module_with(**fields))


def test_a_new_deal_gathers_shuffles_deals_and_passes_on_as_one_undo():
    table = cards()
    table.send(1, "turns", on=True)
    table.send(1, "newdeal", recipe=RUMMY)
    table.send(2, "move", piece=table.top("hand-2").id, zone="area-2")
    before, held = table.moment, {piece.id for piece in table.inside("hand-0")}
    assert (before.turn_state.dealer, table.view()["waiting"]) == (1, [2])

    table.send(0, "newdeal")

    sizes = [len(table.inside(zone)) for zone in ("hand-0", "hand-2", "area-2", "discard", "deck")]
    assert sizes == [7, 7, 0, 1, 32]
    assert [event["key"] for event in table.news()] == ["table.new-deal"]
    assert (table.moment.turn_state.dealer, table.view()["waiting"]) == (2, [0])
    assert held.isdisjoint(table.moment.pieces)
    assert {piece["zone"] for piece in table.view(0)["pieces"] if piece["face"]} == {
        "hand-0",
        "discard",
    }
    assert refused(table, 0, "undo") == "needs-consent"
    table.send(0, "undo", agreed=True)
    assert (table.moment.pieces, table.moment.turn_state) == (before.pieces, before.turn_state)
    assert refused(table, 0, "newdeal", recipe={"count": 19}) == "too-few"
    assert refused(table, 0, "newdeal", recipe={"turn_up": "hand-0"}) == "bad-input"


def test_a_pad_totals_rounds_takes_corrections_and_ends_the_game():
    table = cards(4)
    table.send(0, "pad", scoring={"target": 100, "best": "low", "teams": 2})
    table.send(0, "score", round=1, points=[60, -5])
    assert refused(table, 1, "score", round=1, points=[60, -5]) == "stale"
    assert refused(table, 1, "score", round=2, points=[1, 2, 3]) == "bad-input"
    assert refused(table, 1, "pad", scoring={}) == "bad-input"
    table.send(1, "score", round=1, was=[60, -5], points=[70, -5])
    table.send(1, "score", round=2, points=[30, 20])
    assert (table.view()["turn_state"]["sheet"]["totals"], table.view()["winners"]) == (
        [100, 15],
        [1, 3],
    )

    assert refused(table, 0, "newdeal", recipe=RUMMY) == "illegal-step"
    assert refused(table, 1, "undo") == "needs-consent"
    assert refused(table, 0, "score", round=2, was=[30, 20], points=[30, 200]) == "needs-consent"
    assert refused(table, 0, "pad", scoring=None) == "needs-consent"
    table.send(0, "score", round=2, was=[30, 20], points=None, agreed=True)
    assert table.view()["winners"] == []
    table.send(0, "score", round=2, points=[-75, 0], last=True)
    assert table.view()["winners"] == [0, 1, 2, 3]


def test_partners_sit_alternately_in_the_order_of_play_and_keep_their_points():
    table = cards(4)
    table.send(0, "pad", scoring={"target": 10, "teams": 2})
    table.send(3, "turns", order=[0, 2, 1, 3], dealer=1)
    table.send(0, "score", round=1, points=[5, 0])

    assert refused(table, 0, "turns", order=[0, 1, 2, 3]) == "bad-input"
    assert refused(table, 3, "undo") == "bad-input"
    table.send(0, "turns", order=[1, 3, 0, 2])
    table.send(0, "score", round=2, points=[5, 0])

    sheet = table.view()["turn_state"]["sheet"]
    assert (sheet["teams"], sheet.get("dealer")) == ([[0, 1], [2, 3]], None)
    assert table.view()["winners"] == table.news()[-1]["values"]["seats"] == [0, 1]


def test_an_undo_leaves_other_peoples_scores_and_refuses_to_cross_their_turn():
    table = cards()
    table.send(2, "turns", on=True)
    table.send(0, "turn")
    table.send(2, "pad", scoring={})
    table.send(0, "undo")
    assert table.view()["waiting"] == [0]
    assert table.view()["turn_state"]["sheet"]
    table.send(0, "turn")
    table.send(1, "turn")
    assert refused(table, 0, "undo") == "moved-since"


def test_the_log_a_snapshot_the_frames_and_a_copy_all_agree_on_the_turn_state():
    table, rng = cards(), Random(4)
    view = table.view(1)
    for _ in range(150):
        rows = len((table.view()["turn_state"]["sheet"] or {"rows": []})["rows"])
        kind, fields = rng.choice(
            [
                ("turn", {"anyway": True, "back": rng.random() < 0.2}),
                ("turns", {"on": rng.random() < 0.8, "reversed": rng.random() < 0.5}),
                ("turns", {"dealer": rng.randrange(3), "order": rng.sample(range(3), 3)}),
                ("newdeal", {"recipe": RUMMY}),
                ("pad", {"scoring": {"target": 500}}),
                ("score", {"round": rows + 1, "points": rng.sample(range(30), 3)}),
                ("undo", {}),
                ("redo", {}),
            ]
        )
        try:
            table.send(rng.randrange(3), kind, agreed=True, **fields)
        except Refusal:
            continue
        view = follow(view, table.frames(1))
        assert view == table.view(1)
    moment = Moment()
    for entry in table.entries:
        moment = replay(moment, entry)
    assert moment.turn_state.deals
    assert moment.turn_state.pad
    assert moment == table.moment == load_snapshot(as_json(dump_snapshot(moment)))
    copy = table.match.export_entries(Moment(), table.entries, moment, 1, rng)
    *_, last = table.match.import_entries(as_json([*copy]))
    assert last.moment.turn_state == moment.turn_state


def test_a_stored_turn_state_of_the_first_version_opens():
    saved = json.loads((Path(__file__).parents[2] / "fixtures/turn-state/v1.json").read_text())
    table = cards()
    table.moments.append(load_snapshot(saved))
    assert standing(table) == ("Round 1", [1])
    table.send(0, "score", round=2, points=[70, 0, 0])
    assert (table.view()["turn_state"]["sheet"]["totals"], table.view()["winners"]) == (
        [105, 0, -5],
        [0],
    )


def holding(*faces):
    table = cards()
    for face in faces:
        table.send(0, "add", face=face, zone="hand-0")
    return table


@pytest.mark.parametrize(
    ("by", "aces", "order"),
    [
        ("suit", "high", "10-clubs ace-clubs 2-hearts king-hearts joker-red"),
        ("suit", "low", "ace-clubs 10-clubs 2-hearts king-hearts joker-red"),
        ("rank", "high", "2-hearts 10-clubs king-hearts ace-clubs joker-red"),
        ("rank", "low", "ace-clubs 2-hearts 10-clubs king-hearts joker-red"),
    ],
)
def test_a_hand_sorts_by_suit_or_rank_with_aces_high_or_low(by, aces, order):
    table = holding("joker-red", "king-hearts", "ace-clubs", "2-hearts", "10-clubs")
    table.send(0, "sort", zone="hand-0", by=by, aces=aces)
    assert [piece.face for piece in table.inside("hand-0")] == order.split()


@pytest.mark.parametrize(
    "meld",
    [
        "ace-clubs 2-clubs 3-clubs 4-clubs",
        "jack-clubs queen-clubs king-clubs ace-clubs",
        "5-hearts joker-red 7-hearts 8-hearts",
    ],
)
def test_a_meld_lies_in_order_and_takes_another_players_card(meld):
    last, *laid = meld.split()
    table = cards()
    for face in reversed(laid):
        table.send(0, "add", face=face, zone="hand-0")
    first, *others = (piece.id for piece in table.inside("hand-0"))
    table.send(0, "move", piece=first, pieces=others, zone="area-0")
    table.send(1, "add", face=last, zone="hand-1")
    table.send(1, "stack", piece=table.top("hand-1").id, onto=first)
    assert [piece.face for piece in table.inside("area-0")] == meld.split()
    table.send(0, "move", piece=table.top("deck").id, zone="area-0")
    assert [piece.x for piece in table.inside("area-0")] == [1, 1, 1, 1, 2]


@pytest.mark.parametrize("module", ["cards", "dominoes"])
def test_a_program_that_names_a_point_in_a_seats_area_finds_its_piece_there(module):
    table = Sitting(module, 2, level="free")
    table.send(0, "move", piece=table.top("deck").id, zone="area-0", x=64, y=48, up=True)
    table.send(0, "add", face=table.top("area-0").face, zone="area-0", x=160, y=48)
    assert [(piece.x, piece.y) for piece in table.inside("area-0")] == [(64, 48), (160, 48)]
