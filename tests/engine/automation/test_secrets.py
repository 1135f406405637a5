import json
from random import Random

import pytest

from tapete.engine.match import Moment
from tapete.engine.messages import Refusal
from tests.engine.automation.scripted import Scripted, buttons, command, do, say
from tests.engine.sitting import follow

MASKED = {"commands": [command(do("flip"), do("show"), id="mask")], "uses": ["inside"]}
INSIDE = {
    "guards": [{"cover": True, "when": "!@seen"}],
    "properties": {"Power": {"value": 7, "label": "Power", "input": "number"}},
    "commands": [command(say("{'a' - Power}"), id="ambush")],
}


def exported(table, seat):
    entries = table.match.export_entries(Moment(), table.entries, table.moment, seat, Random(0))
    return list(entries)


def test_a_hidden_piece_offers_only_what_lies_before_its_cover():
    table = Scripted(unit=MASKED, behaviours={"inside": INSIDE}, looks={"title": "P{Power}"})
    table.use("mask", "knight")
    assert (table.offered("knight"), table.offered("knight", 1)) == (["Mask", "Ambush"], ["Mask"])
    assert table.menu("knight", 1)["properties"] == []
    assert table.seen("knight", 0)["name"] == "P7"
    assert "name" not in table.seen("knight", 1)
    with pytest.raises(Refusal, match="not on offer"):
        table.use("ambush", "knight", seat=1)
    with pytest.raises(Refusal, match="not on offer"):
        table.send(1, "property", piece=table.piece("knight").id, name="Power", value="1")


def test_cards_in_a_deck_or_in_another_hand_have_no_menu_and_the_log_names_no_command():
    table = Scripted(card={"commands": [command(id="bluff")]})
    table.send(0, "draw", zone="deck")
    assert (table.offered("cups-4"), table.offered("cups-5")) == ([], ["Bluff"])
    with pytest.raises(Refusal) as refused:
        table.menu("cups-5", 1)
    assert refused.value.code == "not-yours"
    table.use("bluff", "cups-5")
    assert "bluff" not in json.dumps(table.frames(1)).lower()


def test_a_look_that_depends_on_the_seat_reaches_that_seat_alone():
    table = Scripted(looks={"layers": [{"levels": [None], "text": "{@seat == 1 ? 'spy' : '-'}"}]})
    assert [table.seen("knight", seat)["texts"] for seat in (0, 1)] == [["-"], ["spy"]]
    assert "spy" not in json.dumps([table.frames(0), table.view(), exported(table, 0)])


def test_a_concealed_piece_exists_for_its_owner_alone():
    unit = {"commands": [command(do("conceal")), command(do("conceal", stop=True), id="back")]}
    table = Scripted(unit=unit)
    first, view = table.piece("knight").id, table.view(1)
    table.use("go", "knight")
    assert follow(view, table.frames(1)) == table.view(1)
    assert (table.seen("knight", 0)["concealed"], table.seen("knight", 1)) == (True, None)
    table.send(0, "move", piece=table.piece("knight").id, zone="map", x=777, y=50)
    assert table.frames(1) == []
    assert '"x": 777' not in json.dumps(exported(table, 1))
    with pytest.raises(Refusal) as refused:
        table.use("back", "knight", seat=1)
    assert refused.value.code == "unknown-piece"
    table.use("back", "knight")
    assert table.seen("knight", 1)["id"] != first


def test_an_export_leaves_out_what_scripts_learnt_from_hidden_pieces():
    table = Scripted(
        table=buttons(
            do("set", property="Next", value="'is ' + top('deck').@face"),
            do("set", property="Copy", value="Next"),
            do("set", property="Memo", value="Next", of="first(pieces(), @face == 'knight')"),
            do("let", name="card", value="'is ' + top('deck').@face"),
            do("set", property="Late", value="@card"),
            do("set", property="Score", value=12),
        )
    )
    table.use("go")
    entries = exported(table, 0)
    assert "is cups" not in json.dumps([entries, table.view(0)])
    *_, last = table.match.import_entries(json.loads(json.dumps(entries)))
    assert last.moment.properties[""] == {"Score": "12"}


@pytest.mark.parametrize(
    "steps",
    [
        [say("{top('deck').suit - 1}")],
        [
            do("move", from_="deck", count=1, to="discard"),
            do("ask", prompt="{top('discard').suit}"),
        ],
        [
            do("move", from_="deck", count=1, to="discard"),
            do("refuse", text="{top('discard').suit}"),
        ],
    ],
)
def test_a_command_that_leaves_no_trace_is_no_free_look(steps):
    with pytest.raises(Refusal) as refused:
        Scripted(table=buttons(*steps)).use("go")
    assert "cups" not in f"{refused.value} {refused.value.reason}"


@pytest.mark.parametrize(
    ("step", "offer"),
    [
        (do("set", property="A", value="random(1, 6)"), "consent"),
        (say("{top('deck').@name}", to="@seat"), "consent"),
        (do("flip", from_="deck", count=1), "consent"),
        (do("show", from_="deck", count=1), "consent"),
        (say("{zone('deck').@size} cards"), "free"),
    ],
)
def test_undoing_chance_or_a_look_needs_consent(step, offer):
    table = Scripted(table=buttons(step))
    table.use("go")
    assert table.view(0)["undo"] == offer


def test_a_card_that_a_script_hides_cannot_be_followed():
    table = Scripted(card=buttons(do("move", to="deck", bottom=True), do("shuffle", zone="deck")))
    table.send(0, "move", piece=table.top("deck").id, zone="map", up=True)
    known = {*table.moment.pieces}
    table.use("go", "cups-5")
    assert known.isdisjoint(piece.id for piece in table.inside("deck"))
    assert "serial" not in json.dumps([table.frames(1), table.view(1)])
