import pytest

from tapete.engine.match import Moment, dump_snapshot, load_snapshot, replay
from tapete.engine.messages import Refusal
from tapete.engine.table.turn_state import Dealing, PlaySettings
from tests.engine.automation.scripted import Scripted, buttons, command, do, say
from tests.engine.sitting import as_json, follow

DEAL = (
    do("recall", zone="deck"),
    do("shuffle", zone="deck"),
    do("deal", from_="deck", count=3),
    do("move", from_="deck", count=1, to="discard", up=True),
    do("set", property="Deals", by=1),
)


def test_a_button_with_many_steps_is_one_frame_and_one_undo():
    table = Scripted(table=buttons(*DEAL, properties={"Deals": {"value": 0, "label": "Deals"}}))
    before, view = table.moment, table.view(1)
    assert len(table.use("go").frames) == 1
    assert [len(table.inside(each)) for each in ("deck", "discard", "hand-0")] == [3, 1, 3]
    assert table.view(1)["readouts"] == [{"label": "Deals", "value": "1"}]
    assert follow(view, table.frames(1)) == table.view(1)
    with pytest.raises(Refusal, match="must agree"):
        table.send(0, "undo")
    table.send(0, "undo", agreed=True)
    assert (table.moment.pieces, table.moment.properties) == (before.pieces, before.properties)
    assert table.view(1)["readouts"] == [{"label": "Deals", "value": "0"}]


def test_the_log_and_snapshots_hold_all_that_scripts_did():
    table = Scripted(
        table=buttons(
            *DEAL, do("set", of="first(pieces(), @face == 'knight')", property="A", value=5)
        ),
        looks={"title": "{@plain_name} {Deals}"},
    )
    table.use("go")
    table.use("go", seat=1)
    moment = Moment()
    for entry in table.entries:
        moment = replay(moment, entry)
    assert moment == table.moment == load_snapshot(as_json(dump_snapshot(table.moment)))
    assert table.seen("knight", 0)["name"] == "Knight 2"


def test_a_signal_goes_in_past_guards_and_late_handlers_answer_on_the_way_out():
    def part(name, **more):
        handlers = [
            {"on": ["go"], "steps": [say(f"{name} late")], "late": True},
            {"on": ["go"], "steps": [say(name)]},
        ]
        return {"handlers": handlers, **more}

    table = Scripted(
        unit=part("outer", commands=[command()], uses=["middle", "inner"]),
        behaviours={
            "middle": part("middle"),
            "inner": part("inner", guards=[{"when": "@region == 'North'"}]),
        },
    )
    table.use("go", "squire")
    assert table.reports() == [
        "outer",
        "middle",
        "inner",
        "inner late",
        "middle late",
        "outer late",
    ]
    table.use("go", "knight")
    assert table.reports() == ["outer", "middle", "middle late", "outer late"]


def test_only_what_a_menu_offers_can_be_sent():
    unit = {
        "guards": [{"signals": ["rest"], "when": "@y < 200", "menu": "disable"}],
        "commands": [command(id="rest"), command(id="charge", when="@face == 'knight'")],
        "handlers": [{"on": ["inner", "tap"], "steps": [say("heard")]}],
    }
    box = {"x": 0, "y": 0, "width": 5, "height": 5}
    table = Scripted(unit=unit, looks={"hotspots": [{"box": box, "signal": "tap"}]})
    assert (table.offered("knight"), table.offered("squire")) == (["Charge"], ["Rest"])
    for name, face in ("rest", "knight"), ("charge", "squire"), ("inner", "knight"):
        with pytest.raises(Refusal, match="not on offer"):
            table.use(name, face)
    table.use("tap", "knight")
    assert table.reports() == ["heard"]


def test_a_property_is_found_and_set_from_the_piece_outwards():
    table = Scripted(
        unit=buttons(do("set", property="Supply", by=2)),
        regions={"map": {"North": {"properties": {"Supply": {"value": 4, "maximum": 5}}}}},
        table={"properties": {"Supply": {"value": 2, "minimum": 1, "maximum": 3, "wraps": True}}},
    )
    table.send(0, "invoke", command="go", pieces=[table.piece(f).id for f in ("knight", "squire")])
    assert table.moment.properties == {"": {"Supply": "1"}, "map/North": {"Supply": "5"}}
    assert table.value("Supply", "knight") == 5


def test_an_undo_leaves_others_properties_and_is_refused_if_its_own_have_changed():
    commands = [command(do("set", property=name, by=1), id=name) for name in "ab"]
    table = Scripted(table={"commands": commands}, looks={"title": "{a}{b}"})
    table.use("a")
    table.use("b", seat=1)
    table.send(0, "undo")
    assert table.seen("knight", 0)["name"] == "1"
    table.use("b")
    with pytest.raises(Refusal, match="since"):
        table.send(1, "undo")


def test_each_piece_is_tested_when_its_turn_comes():
    step = do("signal", name="hit", from_="deck", where="suit == 'cups' && Hits < 2")
    hit = {"on": ["hit"], "steps": [do("set", property="Hits", by=1), say("{@name}")]}
    table = Scripted(table=buttons(step, properties={"Hits": {}}), card={"handlers": [hit]})
    table.use("go")
    assert table.reports() == ["5 of cups", "4 of cups"]


def test_a_script_follows_a_card_through_new_ids():
    table = Scripted(
        table=buttons(
            do("let", name="card", value="top('deck')"),
            do("shuffle", zone="deck"),
            do("move", pieces="@card", to="hand-{seat}"),
            do("move", pieces="@card", to="map", x=850, y=850),
        )
    )
    old = table.top("deck")
    table.use("go")
    assert table.top("discard").face == old.face
    assert old.id not in table.moment.pieces


def test_moves_by_hand_and_by_step_set_off_events():
    table = Scripted(
        card={
            "handlers": [{"on": ["@moved"], "steps": [say("{@origin.@zone}>{@zone} {@by_hand}")]}]
        },
        zones={
            "discard": {
                "handlers": [
                    {"on": ["@entered"], "steps": [say("in {@piece.rank}")]},
                    {
                        "on": ["@emptied"],
                        "steps": [do("move", from_="deck", count=1, to="discard")],
                    },
                ]
            }
        },
        table={
            "handlers": [
                {"on": ["@start"], "steps": [do("move", from_="deck", count=1, to="discard")]},
                {"on": ["@dropped"], "steps": [say("{length(@dropped)} at {@aim_x}")]},
            ]
        },
    )
    assert table.reports() == ["deck>discard false", "in 5"]
    table.send(0, "move", piece=table.top("discard").id, zone="map", x=40, y=400)
    assert table.reports() == ["discard>map true", "1 at 40", "deck>discard false", "in 4"]


def test_a_table_whose_opening_script_fails_begins_without_it_and_says_so():
    steps = [do("move", from_="deck", count=1, to="discard"), say("{1 / 0}")]
    table = Scripted(table={"handlers": [{"on": ["@start"], "steps": steps}]})

    assert not [each for each in table.moment.pieces.values() if each.zone == "discard"]
    (told,) = (each for each in table.news(0) if each["key"] == "automation.unstarted")
    assert told["values"]["reason"]["key"] == "refusal.bad-script-unnamed"


def test_created_replaced_and_deleted_pieces():
    table = Scripted(
        unit=buttons(
            do("set", property="Wounds", value=2),
            do("create", x="@x + 50", steps=[do("replace", face="die"), do("rotate", by=450)]),
            do("delete"),
            say("{@name} had {@before.Wounds + 0} and has {Wounds} on '{@map}'"),
        )
    )
    table.use("go", "knight")
    assert table.reports() == ["Knight had 0 and has 2 on ''"]
    [new] = [each for each in table.inside("map") if each.x == 150]
    assert (new.face, new.rotation, new.properties) == ("die", 90, {"Wounds": "2"})
    assert "knight" not in {each.face for each in table.inside("map")}


def test_a_piece_is_put_over_or_under_another_without_moving():
    other = "first(pieces('map'), @face == 'squire')"
    orders = [
        command(do("restack", beside=other), id="over"),
        command(do("restack", beside=other, under=True), id="under"),
    ]
    table = Scripted(unit={"commands": orders})
    for order, faces in ("over", ["squire", "knight"]), ("under", ["knight", "squire"]):
        table.use(order, "knight")
        assert [each.face for each in table.inside("map")] == [*faces, "die"]
    assert (table.piece("knight").x, table.piece("knight").y) == (100, 100)


def test_loops_routines_and_variables():
    table = Scripted(
        table=buttons(
            do("repeat", times=9, while_="@pass <= 2", steps=[do("call", routine="twice")]),
            do("each_seat", steps=[say("{@side} {@kept}{@lost}")]),
            do("roll", sides=1, dice=3),
            do("if", test="@total == 3", then=[do("stop")]),
            say("never"),
        ),
        routines={
            "twice": [
                do("let", name="kept", value="@kept + @pass * 2", lasting=True),
                do("let", name="lost", value=1),
            ]
        },
    )
    table.use("go")
    assert table.reports() == ["Red 6", "Blue 6"]


def test_a_question_changes_nothing_until_it_is_answered():
    ask = do("ask", prompt="How many, {@side}?", kind="number", maximum=9)
    pick = do("ask", prompt="Of?", kind="choice", options="['x', 'y']", name="what")
    table = Scripted(table=buttons(ask, pick, say("{@answer + 1}{@what}")))

    def answer(*answers):
        table.send(0, "answer", command={"type": "invoke", "command": "go"}, answers=answers)

    with pytest.raises(Refusal) as asked:
        table.use("go")
    assert (asked.value.code, asked.value.reason.values["prompt"]) == (
        "needs-answer",
        "How many, Red?",
    )
    for wrong, cause in (
        [("3",), "Of?"],
        [("ten",), "number"],
        [("10",), "9"],
        [("3", "z"), "choices"],
    ):
        with pytest.raises(Refusal, match=cause):
            answer(*wrong)
    answer("3", "y")
    assert table.reports() == ["4y"]


def test_a_sheet_shows_labelled_properties_and_takes_only_those_with_an_input():
    properties = {
        "Steps": {"value": 2, "label": "Steps", "input": "number", "maximum": 4},
        "Power": {"formula": "Steps * 3", "label": "Power"},
        "Inner": {"value": 1},
    }
    looks = {"layers": [{"levels": [None] * 4, "follows": "Steps", "text": "{Power}"}]}
    table = Scripted(unit={"properties": properties}, looks=looks)
    knight = table.piece("knight").id
    table.send(0, "property", piece=knight, name="Steps", value="7")
    assert [each["value"] for each in table.menu("knight")["properties"]] == ["4", "12"]
    assert table.seen("knight", 1).items() >= {"levels": [3], "texts": ["12"]}.items()
    for name in "Power", "Inner":
        with pytest.raises(Refusal, match="not on offer"):
            table.send(0, "property", piece=knight, name=name, value="1")


def following_suit(level):
    rule = {"accepts": "!exists(@top) || suit == @top.suit", "rule": "Follow suit."}
    table = Scripted(level, zones={"discard": rule})
    for face in "cups-1", "cups-2", "swords-1":
        table.send(0, "move", piece=table.piece(face).id, zone="discard", up=True)
    return table


def test_at_free_a_zone_takes_anything():
    assert following_suit("free").view(1)["departures"] == []


@pytest.mark.parametrize(("ending", "left"), [("keep", 3), ("revert", 2), ("undo", 2), ("move", 2)])
def test_at_assist_a_breach_is_flagged_until_it_is_settled(ending, left):
    table = following_suit("assist")
    [flag] = table.view(1)["departures"]
    assert (flag["seat"], flag["reason"]["values"]["rule"]) == (0, "Follow suit.")
    fields = {"piece": table.top("discard").id, "zone": "map"} if ending == "move" else {}
    table.send(0, ending, agreed=True, **fields)
    assert (table.view(1)["departures"], len(table.inside("discard"))) == ([], left)


def test_looks_that_are_kept_are_those_that_a_fresh_table_would_work_out():
    steps = [
        do("set", property="Era", by=1),
        do("set", property="Rain", by=1, of="region('map', 'North')"),
        do("move", from_="deck", count=1, to="discard"),
        do("move", from_="map", count=1, y="(Era * 150) % 400"),
    ]
    table = Scripted(
        table={"commands": [command(step, id=str(n)) for n, step in enumerate(steps)]},
        looks={"title": "{@face == 'knight' ? Era + '/' + Rain : @y + zone('deck').@size}"},
    )
    for _ in range(25):
        table.use(str(table.rng.randrange(len(steps))))
        for face in "knight", "squire":
            assert table.seen(face, 0)["name"] == table.value("@name", face)


def test_a_script_deals_and_ends_the_turn_as_the_table_does():
    play_settings = PlaySettings(turns=True, deal=Dealing("deck", 2))
    commands = [command(do("new_deal"), id="deal"), command(do("end_turn"), say("{turn_seat}"))]
    table = Scripted(play_settings=play_settings, table={"commands": commands})
    table.use("deal")
    [first] = table.view(0)["waiting"]
    table.use("go")
    assert (len(table.inside("hand-1")), table.view(0)["waiting"]) == (2, [1 - first])
    assert table.reports() == [str(1 - first)]


def test_dice_labels_and_the_order_of_a_pile():
    table = Scripted(
        table=buttons(
            do("roll", from_="map"),
            say("{length(@rolls)} {@total - top('map').@value}"),
            do("count", from_="map", to=5),
            do("label", from_="map", count=1, text="{1 + 1}"),
            do("arrange", zone="deck", order="sorted(pieces('deck'), rank)"),
        )
    )
    ids = {piece.id for piece in table.inside("deck")}
    table.use("go")
    assert (table.reports(), table.piece("die").value, table.piece("die").label) == (
        ["1 1"],
        2,
        "2",
    )
    assert [piece.face for piece in table.inside("deck")[-2:]] == ["swords-1", "cups-1"]
    assert ids.isdisjoint(table.moment.pieces)
