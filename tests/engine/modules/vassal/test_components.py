"""Buttons, decks' commands, start-up commands, dice, turn trackers and saved properties."""

import json

import pytest

from tests.engine.modules.vassal.building import a_map, deck, piece, stack, tag, vsav
from tests.engine.modules.vassal.playing import Played, played
from tests.engine.modules.vassal.writing import (
    dynamic,
    entry,
    fields,
    global_key,
    globals_of,
    key,
    keys,
    marks,
    mask,
    report,
    roster,
    send_to,
    to,
    trigger,
)

CARDS = [piece(marks(Rank=rank), name=f"Card {rank}") for rank in (2, 1, 3)]


def action(text, says="", presses="", **attributes):
    doing = {"doReport": "true", "reportFormat": says, "doHotkey": "true", "hotkeys": keys(presses)}
    return tag("DoActionButton", text=text, icon="", **doing | attributes)


def order(game, zone):
    return [game.imported.module.faces[each.face].name[-1] for each in game.inside(zone)]


def test_buttons_press_each_other_by_their_keys_and_lie_in_menus():
    counting = tag("ChangePropertyButton", text="", icon="", hotkey=key("up"), propChanger="I,1")
    looping = {"doLoop": "true", "loopType": "counted", "loopCount": "{1 + 1}"}
    game = played(
        fields("globalhotkey", *entry("Call"), key("up")),
        beside=[
            globals_of(counting, N=0),
            action("Twice", presses="up", **looping),
            action("Tell", "N is $N$", hotkey="84,130"),
            tag("MultiActionButton", text="Both", menuItems="Twice,Tell"),
            tag("ToolbarMenu", text="Tools", menuItems="Both"),
        ],
    )

    assert [(each.menu, each.name) for each in game.commands(None)] == [
        (["Tools"], "Both"),
        ([], ""),
    ]
    game.use("Call")
    assert (game.press("Both"), game.press("Ctrl+T")) == (["N is 3"], ["N is 3"])


def test_a_property_may_name_a_button_and_disable_another():
    locking = tag("ChangePropertyButton", text="Locked: $Locked$", propChanger=to("true"))
    gated = action("Go", canDisable="true", propertyGate="Locked")
    game = Played(globals_of(locking, Locked="false"), gated)

    assert game.menu(None) == ["Locked: false", "Go"]
    game.press("Locked: false")
    assert game.menu(None) == ["Locked: true"]


def test_a_map_s_button_commands_its_own_pieces_and_may_ask_which_are_selected():
    units = [piece(report("hit", "$BasicName$"), name=name) for name in ("Unit", "Other", "Far")]
    buttons = (
        tag("MassKeyCommand", buttonText="All", hotkey=key("hit"), reportFormat="On $CurrentMap$"),
        tag("MassKeyCommand", buttonText="Some", hotkey=key("hit"), filter="Selected = true"),
    )
    game = Played(a_map(stack(*units[:2]), *buttons), a_map(stack(units[2]), name="Rear"))

    assert game.press("All") == ["On Main", "Unit", "Other"]
    game.send(0, "invoke", command=game.commands(None)[1].id, selected=[game.piece().id, "gone"])
    assert game.reports() == ["Unit"]


def test_a_start_up_command_shuffles_so_that_tables_differ():
    cards = [piece(name=f"Card {number}") for number in range(10)]
    pile = deck(*cards, shuffle="Via right-click Menu", shuffleHotkey=key("mix"))
    starting = tag(
        "StartupGlobalKeyCommand", hotkeyOrKeyCommand="sendHotkey", globalHotkey=key("mix")
    )

    first, second = (order(Played(a_map(pile), starting, seed=seed), "events") for seed in (1, 2))

    assert first != second
    assert sorted(first) == sorted(second)


def test_a_button_draws_a_card_into_a_hand_that_the_others_do_not_see():
    cards = [
        piece(mask(), send_to("draw", map_name="{PlayerSide}"), name=n) for n in ("Ace", "Spy")
    ]
    drawing = tag("GlobalKeyCommand", buttonText="Draw", hotkey=key("draw"), deckCount=1,
                  filter='{DeckName == "Events"}', reportFormat="$PlayerSide$ draws")  # fmt: skip
    hands = [a_map(kind="PlayerHand", name=side, side=side) for side in ("Red", "Blue")]
    game = Played(roster("Red", "Blue"), a_map(deck(*cards, shuffle="Never")), *hands, drawing)

    assert game.press("Draw", seat=1) == ["Blue draws"]
    assert (game.piece("Spy").zone, game.shown("Spy", seat=1)["face"]) == ("hand-1", "spy")
    for seat in 0, None:
        assert "spy" not in json.dumps([game.frames(seat), game.view(seat)]).lower()


@pytest.mark.parametrize(
    ("command", "attributes", "left", "sent"),
    [
        ("", {"reversible": "true", "reverseCommand": "Go"}, "312", ""),
        ("", {"reshufflable": "true", "reshuffleCommand": "Go", "reshuffleTarget": "Used"},
         "", "312"),
        (tag("DeckSortKeyCommand", menuText="Go", sortParameters="Rank|false|true"), {}, "321", ""),
        (
            tag("DeckSendKeyCommand", menuText="Go", targetDeck="Used", stop="true",
                stopExpression="{Rank == 1}"),
            {}, "21", "3",
        ),
    ],
    ids=["reverse", "reshuffle", "sort", "send"],
)  # fmt: skip
def test_a_deck_has_commands_of_its_own(command, attributes, left, sent):
    slots = [tag("CardSlot", each) for each in CARDS]
    pile = tag("DrawPile", *slots, command, name="Events", shuffle="Never", **attributes)
    game = Played(a_map(pile, deck(name="Used", shuffle="Never")))

    game.use("Go", zone="events")

    assert (order(game, "events"), order(game, "used")) == ([*left], [*sent])


def test_a_deck_counts_its_cards_and_presses_a_key_when_it_is_emptied():
    counting = {"expressionCounting": "true", "countExpressions": "high: Rank > 1"}
    emptied = {"hotkeyOnEmpty": "true", "emptyHotkey": key("out")}
    main = a_map(deck(*CARDS[:2], **counting, **emptied), stack(piece()))
    game = Played(main, action("", "Empty", hotkey=key("out")))

    assert (game.read("Events_numPieces"), game.read("Events_high")) == ("2", "1")
    assert (game.drag(500, 50, "Card 1"), game.drag(600, 50, "Card 2")) == ([], ["Empty"])


def test_a_deck_that_a_command_empties_is_refilled_before_its_next_draw():
    cards = [piece(send_to("draw", 50, 50), name=f"Card {number}") for number in range(3)]
    refilled = {"hotkeyOnEmpty": "true", "emptyHotkey": key("refill")}
    back = {"reshufflable": "true", "reshuffleTarget": "Events", "reshuffleHotkey": key("refill")}
    drawing = global_key("one", "draw", "DeckName = Events", of_deck=1)
    decks = deck(cards[0], **refilled), deck(*cards[1:], name="Used", x=600, **back)
    game = played(trigger("Draw", "one one"), drawing, on_map=decks)

    game.use("Draw")

    assert [len(game.inside(zone)) for zone in ("main", "events", "used")] == [3, 1, 0]


def test_a_command_that_spares_decks_still_reaches_a_hand():
    hand = a_map(stack(piece(report("hit", "Hit"), name="Card")), kind="PlayerHand", side="Red")
    main = a_map(stack(piece(global_key("Go", "hit", of_deck=0))), name="Field")

    assert Played(main, hand).use("Go") == ["Hit"]


def test_dice_report_their_roll_keep_it_and_show_it():
    written = "$name$: $result1$+$result2$=$result$"
    dice = {"nDice": 2, "nSides": 6, "addToTotal": 10, "reportTotal": "true"}
    game = Played(tag("DiceButton", name="Fire", text="Fire", reportFormat=written, **dice))

    (said,) = game.press("Fire")

    first, second = (each.value + 1 for each in reversed(game.inside("dice")))
    assert said == f"Fire: {first}+{second}={first + second + 10}"
    assert game.read("Fire_result", None) == str(first + second + 10)


def test_a_turn_tracker_keeps_its_properties_reports_and_presses_keys():
    phases = tag("ListTurnLevel", property="Phase", list="Move,Fight")
    turns = tag("CounterTurnLevel", phases, property="Turn", turnFormat='{"T" + value}')
    resting = tag("TurnGlobalHotkey", hotkey=key("rest"), match="Phase = Move")
    wording = {"turnFormat": r"$level1$\n$level2$", "reportFormat": "$oldTurn$ > $newTurn$"}
    tracker = tag("TurnTracker", turns, resting, name="Turn", nexthotkey="78,130", **wording)
    game = Played(tracker, action("", "Rest in $Turn$", hotkey=key("rest")))

    assert game.press("Ctrl+N") == ["T1 - Move > T1 - Fight"]
    assert game.press("Ctrl+N") == ["Rest in 2", "T1 - Fight > T2 - Move"]


def test_a_scenario_s_option_is_a_property_that_a_player_sets():
    option = tag("ListScenarioProperty", name="Fog", description="Fog of war", initialValue="No",
                 options="No,Some")  # fmt: skip
    game = Played(tag("GlobalProperties", tag("ScenarioPropertiesOptionTab", option, name="Rules")))

    assert game.read("Fog", None) == "No"
    game.press("Fog of war", answers=["Some"])
    assert game.read("Fog", None) == "Some"


def test_a_set_up_brings_the_properties_of_its_pieces_its_maps_and_its_turn():
    save = vsav(
        piece(dynamic("N", "4"), key="1", at="Main;30;40;7;1;OldMap;Rear"),
        "GlobalProperty\t;Score;12;Module",
        "GlobalProperty\t;Rain;heavy;Main",
        "TURNTurn0\t0|6;0;false;-1",
    )
    game = Played(
        a_map(stack(piece(dynamic("N"), report("x", "$OldMap$"))), globals_of(Rain="none")),
        globals_of(Score=0),
        tag("TurnTracker", tag("CounterTurnLevel", property="Turn"), name="Turn"),
        files={"late.vsav": save},
        arrangement="late",
    )

    found = [game.read(name) for name in ("N", "OldMap", "Score", "Rain", "Turn")]
    assert found == ["4", "Rear", "12", "heavy", "6"]
