import pytest

from tapete.engine.match import Moment, Viewer, replay
from tapete.engine.messages import Refusal
from tests.engine.sitting import Sitting, follow

ROW = ["track-red", "inspector", "signal-red-blue", "depot", "station-red-1", "tunnel", "clock"]


def at_the_start(level, chance="server"):
    """Return a game in round 2 in which seat 0, on card 1 with a red token, is to roll."""
    table = Sitting("beltrain", 2, level=level, chance="manual")
    players = [{"at": 1, "tokens": {"red": 1}}, {"at": 1}]
    table.send(0, "edit", position={"row": ROW, "round": 2, "players": players})
    if chance == "server":
        table.match = Sitting("beltrain", 2, level=level).match
    return table


def at_the_inspector(level):
    table = at_the_start(level, "manual")
    table.send(0, "step", step="roll 1")
    table.match = Sitting("beltrain", 2, level=level).match
    return table


def players(table):
    return table.match.position(table.moment)["players"]


def refusal(table, *command, **fields):
    with pytest.raises(Refusal) as caught:
        table.send(*command, **fields)
    return caught.value


@pytest.mark.parametrize("level", ["assist", "enforce"])
def test_a_drag_that_matches_a_legal_step_is_that_step(level):
    table = at_the_inspector(level)
    token = table.inside("bank-blue")[0]
    table.send(0, "move", piece=token.id, zone="tokens-0")
    assert players(table)[0]["tokens"]["blue"] == 1
    assert table.moment.pieces[token.id].zone == "tokens-0"
    assert (table.view()["waiting"], table.view()["departures"]) == ([1], [])


def test_rolling_the_die_is_the_step_roll():
    table = at_the_start("assist")
    table.send(0, "roll", piece=table.top("die").id)
    assert table.changes[-1].frames[0].step.startswith("roll ")


def test_enforce_refuses_any_other_drag_with_the_reason():
    table = at_the_start("enforce")
    refused = refusal(table, 0, "move", piece=table.find("train-0", "row-1").id, zone="row-5")
    assert refused.code == "illegal-step"
    assert refused.reason.key in table.match.module.rules.texts["en"]


def test_assist_flags_any_other_drag_and_waits():
    table = at_the_start("assist")
    table.send(0, "move", piece=table.find("train-0", "row-1").id, zone="row-5")
    view = table.view(0)
    assert [each["seat"] for each in view["departures"]] == [0]
    assert (view["legal"], view["problem"]) == ([], None)
    assert "match.departed" in [event["key"] for event in table.news(1)]


@pytest.mark.parametrize(("verdict", "place"), [("keep", 5), ("revert", 1), ("undo", 1)])
def test_a_departure_is_kept_or_undone(verdict, place):
    table = at_the_start("assist")
    table.send(0, "move", piece=table.find("train-0", "row-1").id, zone="row-5")
    table.send(0, verdict)
    assert players(table)[0]["at"] == place
    assert table.find("train-0", f"row-{place}")
    assert table.view(0)["legal"] == ["roll"]


def test_tidying_within_a_zone_is_no_departure():
    table = at_the_start("assist")
    table.send(0, "move", piece=table.find("train-0", "row-1").id, zone="row-1", x=9, y=9)
    table.send(1, "add", face="note", zone="row-7", text="hello")
    assert (table.view(0)["departures"], table.view(0)["legal"]) == ([], ["roll"])


def test_an_invalid_table_cannot_be_kept_or_enforced():
    table = at_the_start("assist")
    table.send(0, "move", piece=table.find("depot", "row-4").id, zone="row-5")
    problem = table.view()["problem"]["key"]
    assert refusal(table, 0, "keep").reason.key == problem
    assert refusal(table, None, "level", level="enforce", host=True).reason.key == problem


def test_the_rules_go_on_from_what_was_done_at_the_free_level():
    table = at_the_start("enforce")
    table.send(None, "level", level="free", host=True)
    assert (table.view(0)["legal"], table.view(0)["game"]) == ([], None)
    table.send(1, "move", piece=table.top("bank-green").id, zone="tokens-1")
    table.send(None, "level", level="enforce", host=True)
    assert players(table)[1]["tokens"]["green"] == 1
    assert table.news(1)[0] == {"key": "match.level", "values": {"seat": None, "level": "enforce"}}


def test_switching_level_does_not_turn_a_hidden_card_over():
    table = at_the_start("enforce")
    table.send(None, "level", level="free", host=True)
    table.send(0, "move", piece=table.find("clock", "row-7").id, zone="discard")
    table.send(0, "move", piece=table.top("deck").id, zone="row-7")
    assert "face down" in str(refusal(table, None, "level", level="enforce", host=True))


def test_a_free_table_can_ask_what_each_roll_would_do():
    table = Sitting("beltrain", 3, level="free")
    answer = table.match.consult(table.moment, Viewer(0), table.rng)
    assert (answer["problem"], len(answer["outcomes"])) == (None, 6)
    assert len(table.inside("deck")) == 42


def test_the_host_enters_real_rolls_for_any_seat():
    table = at_the_start("enforce", "manual")
    rolls = [f"roll {n}" for n in range(1, 7)]
    assert table.view(0)["legal"] == table.view(host=True)["legal"] == rolls
    assert table.view(1)["legal"] == table.view()["legal"] == []


def test_nobody_picks_a_roll_or_edits_a_game_whose_chance_is_the_servers():
    table = at_the_start("enforce")
    assert refusal(table, 0, "step", step="roll 6").code == "illegal-step"
    assert refusal(table, 0, "edit", position={}).code == "not-manual"


@pytest.mark.parametrize("seed", [0, 2, 6])
def test_a_position_laid_out_and_read_back_is_the_same_at_every_step(seed):
    table = Sitting("beltrain", 2 + seed, seed, options={"goal": "colours-2"})
    views, replayed = {0: table.view(0), None: table.view()}, replay(Moment(), table.entries[0])
    for _ in range(40):
        position = table.match.position(table.moment)
        for level in ("free", "assist", "enforce", None):
            if level:
                table.send(None, "level", level=level, host=True)
            elif not table.view()["winners"]:
                assert table.match.position(table.moment) == position
                table.play(1)
            else:
                return
            replayed = replay(replayed, table.changes[-1].entry)
            assert replayed == table.moment
            for seat, view in views.items():
                views[seat] = follow(view, table.frames(seat))
                assert views[seat] == table.view(seat)
