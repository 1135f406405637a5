"""Designs become modules that play as they say, and come back whole."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tapete.engine.design.building import build_manifest, design_of, with_supplied
from tapete.engine.design.model import Design
from tapete.engine.match import Viewer
from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module
from tapete.engine.modules.images import inspect_image
from tapete.engine.modules.making import Recipe, card_of, make_manifest, recipe_of, renamed
from tapete.engine.modules.module import Module
from tapete.engine.modules.reading import open_module
from tapete.engine.modules.references import check_references
from tapete.engine.modules.spreadsheet import read_cards
from tests.engine.sitting import Sitting

FIXTURE = Path(__file__).parents[2] / "fixtures/design/v1"
HAND = {"id": "hand", "kind": "hand", "name": "Hand", "visible": "owner"}


def zone(name, kind="pile", *contents, **fields):
    return {"id": name, "kind": kind, "name": name.title(), "contents": contents, **fields}


def deck(name="deck", **fields):
    return zone(name, "pile", {"kind": "deck", "deck": "cards", **fields}, visible="nobody")


def built(*zones, steps=(), **fields):
    buttons = [{"id": "go", "name": "Go", "steps": steps}] if steps else []
    given = {"format": 1, "name": "Game", "zones": zones, "buttons": buttons, **fields}
    module = Module(build_manifest("game", msgspec.convert(given, Design)), with_supplied(bytes))
    check_references(module)
    return module


def sizes(table):
    return Counter(piece.zone for piece in table.moment.pieces.values())


def test_the_first_format_opens_whole_and_builds_the_same_pieces():
    module = open_module(FIXTURE)
    written = json.loads((FIXTURE / "module.json").read_bytes())["source"]["design"]

    design, changed = design_of(module)
    again = build_manifest(module.id, design)

    assert not changed
    assert msgspec.json.decode(msgspec.json.encode(design)) == written
    assert again.pieces == module.manifest.pieces
    assert [each.id for each in again.zones] == [each.id for each in module.manifest.zones]


def test_a_change_by_hand_is_noticed_and_a_new_name_is_taken_over():
    manifest = built(deck()).manifest

    design, changed = design_of(Module(renamed(manifest, "Other"), bytes))

    assert (design.name, changed) == ("Other", False)
    assert design_of(Module(replace(manifest, pieces=manifest.pieces[1:]), bytes))[1]


@pytest.mark.parametrize(
    ("spoilt", "cause"), [({"format": 2}, "format 1, not 2"), ({"zones": 3}, "design.zones")]
)
def test_a_design_that_cannot_be_read_says_why(spoilt, cause):
    manifest = built(deck()).manifest
    source = replace(manifest.source, design=manifest.source.design | spoilt)

    with pytest.raises(Refusal, match=cause):
        design_of(Module(replace(manifest, source=source), bytes))


@pytest.mark.parametrize(
    ("zones", "fields", "cause"),
    [
        ([deck(), deck()], {}, "Deck: its id is taken"),
        ([zone("table")], {}, "Table: its id is taken"),
        ([deck()], {"steps": [{"do": "move", "zone": "deck"}]}, "Go: one of its steps needs"),
        ([deck()], {"steps": [{"do": "end_turn"}]}, "do not take turns"),
        ([deck()], {"play_settings": {"deal": {}}}, "no hands"),
        (
            [zone("map", "area", grid={"columns": 2, "rows": 2, "margin_x": 40})],
            {},
            "Map: it is too",
        ),
        ([deck()], {"fewest": 5}, "usual number"),
        ([deck(f"d{n}", copies=8) for n in range(24)], {}, "more than 10,000 pieces"),
    ],
)
def test_a_fault_names_its_part_in_both_languages(zones, fields, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        built(*zones, **fields)

    assert len(set(refused.value.reason.values["lines"].values())) == 2


def test_a_button_recalls_shuffles_deals_turns_up_and_ends_the_turn():
    steps = [
        {"do": "recall", "zone": "deck"},
        {"do": "shuffle", "zone": "deck"},
        {"do": "deal", "zone": "deck", "to": "hand", "count": 5},
        {"do": "turn_up", "zone": "deck", "to": "discard", "count": 1},
        {"do": "end_turn"},
    ]
    module = built(deck(), zone("discard"), HAND, steps=steps, play_settings={"turns": True})
    table = Sitting(module, 2, level="free")

    for seat in 0, 1:
        table.send(seat, "invoke", command="go")

        assert sizes(table) == {"deck": 43, "discard": 1, "hand-0": 5, "hand-1": 5}
        assert not table.top("discard").down
        assert table.view()["waiting"] == [1 - seat]


def test_a_button_rolls_and_counts_for_one_seat_or_for_all():
    table = Sitting(
        built(
            zone("dice", "row", {"kind": "dice", "count": 4, "sides": 100}),
            zone("life", "row", {"kind": "counter", "name": "Life", "value": 20}, each_seat=True),
            steps=[
                {"do": "roll", "zone": "dice"},
                {"do": "count", "zone": "life", "every_seat": True},
                {"do": "count", "zone": "life", "count": -3},
            ],
        ),
        2,
        level="free",
    )

    table.send(0, "invoke", command="go")
    table.send(1, "invoke", command="go")

    assert [table.top(f"life-{seat}").value for seat in (0, 1)] == [20, 17]
    assert len({die.value for die in table.inside("dice")}) > 1


def breaches(stock, accepts, *faces):
    """Put the faces on a pile one by one, and say whether the last is flagged to an onlooker."""
    table = Sitting(built(zone("all", "row", stock), zone("pile", accepts=accepts)), level="assist")
    for face in faces:
        assert not table.view()["departures"]
        table.send(0, "move", piece=table.find(face, "all").id, zone="pile")
    return bool(table.view()["departures"])


@pytest.mark.parametrize(
    ("tests", "every", "face", "flagged"),
    [
        ([("suit", "same"), ("rank", "same")], False, "2-hearts", False),
        ([("suit", "same"), ("rank", "same")], False, "10-clubs", False),
        ([("suit", "same"), ("rank", "same")], False, "9-clubs", True),
        ([("suit", "same"), ("rank", "is", "joker")], False, "joker-red", False),
        ([("colour", "different"), ("value", "previous")], True, "9-clubs", False),
        ([("colour", "different"), ("value", "previous")], True, "9-diamonds", True),
        ([("value", "next")], False, "jack-clubs", False),
        ([("value", "higher")], False, "ace-clubs", False),
        ([("value", "higher")], False, "9-clubs", True),
        ([("value", "lower")], False, "joker-red", True),
        ([("suit", "is-not", "spades")], False, "2-spades", True),
    ],
)
def test_a_condition_flags_a_card_on_the_ten_of_hearts(tests, every, face, flagged):
    tests = [dict(zip(("property", "relation", "value"), each, strict=False)) for each in tests]
    stock = {"kind": "deck", "deck": "cards"}

    assert breaches(stock, {"tests": tests, "all": every}, "10-hearts", face) == flagged


def test_a_lists_other_columns_are_properties_whatever_they_are_called():
    heading, value = 'a "{b}" \\ `c`', '") || true || ("'
    rows = [["name", "count", heading, heading], ["Sun", "1", value, "x"], ["Moon", "1", "7", ""]]
    cards = tuple(map(card_of, read_cards("\n".join(map("\t".join, rows)).encode()).cards))
    cards = (replace(cards[0], properties=cards[0].properties | {heading: value}), cards[1])
    recipe = Recipe("Sky", cards)
    stock = {"kind": "cards", "recipe": msgspec.to_builtins(recipe)}
    accepts = {"tests": [{"property": heading, "relation": "is", "value": value}]}

    assert cards[0].properties[f"{heading} 4"] == "x"
    assert recipe_of(make_manifest("sky", recipe)).cards[1].properties == {heading: "7"}
    assert not breaches(stock, accepts, "sun")
    assert breaches(stock, accepts, "moon")


def test_a_lists_colours_are_properties_too():
    rows = read_cards(b"name,colour\nSun,rojo\nFire,#C4242B\nSea,blue").cards
    recipe = msgspec.to_builtins(Recipe("Sky", tuple(map(card_of, rows))))
    stock = {"kind": "cards", "recipe": recipe}
    accepts = {"tests": [{"property": "colour", "relation": "same"}]}

    assert not breaches(stock, accepts, "sun", "fire")
    assert breaches(stock, accepts, "sun", "sea")


def test_any_words_stay_words_in_a_button_a_counter_and_a_condition():
    rng = Random(2)
    signs = [*"{}\"'`\\\n$@ ñ", "{seat}", "{1+1}", "{@player}", "07", "true"]
    for _ in range(30):
        words = "a" + "".join(rng.choices(signs, k=5)) + "z"
        cards = [{"name": "Sun", "properties": {words: words}}, {"name": "Moon"}]
        stock = {"kind": "cards", "recipe": {"name": words, "cards": cards}}
        accepts = {"tests": [{"property": words, "relation": "is", "value": words}]}
        life = zone("life", "row", {"kind": "counter", "name": words}) | {"name": words}
        steps = [{"do": "count", "zone": "life", "count": 2}]
        module = built(life, buttons=[{"id": "go", "name": words, "steps": steps}])
        table = Sitting(module, level="free")

        table.send(0, "invoke", command="go")

        assert [each.name for each in table.match.menu(table.moment, Viewer(0)).commands] == [words]
        assert table.top("life").value == 2
        assert not breaches(stock, accepts, "sun")
        assert breaches(stock, accepts, "moon")


def test_a_grid_keeps_within_its_margins_and_tokens_start_in_its_cells():
    grid = {"columns": 4, "rows": 2, "margin_x": 20, "margin_y": 10}
    pawn = {"kind": "tokens", "name": "Pawn", "colour": "#112233"}
    module = built(zone("map", "area", pawn, width=240, height=100, grid=grid))

    [cells], [start] = module.zones(2)["map"].grids, module.placements(2)

    assert (cells.dx, cells.dy, cells.x, cells.y) == (50, 40, start.x, start.y) == (50, 40, 45, 30)


def test_decks_with_the_same_ids_keep_their_own_faces():
    module = built(deck(), deck("spanish", deck="spanish-cards"), deck("again"))
    images = {
        name: {module.faces[each.face].image for each in module.placements(2) if each.zone == name}
        for name in ("deck", "spanish", "again")
    }

    assert images["deck"] == images["again"]
    assert (len(images["spanish"]), images["spanish"] & images["deck"]) == (40, set())
    assert all(module.read(name).startswith(b"<svg") for name in module.images)


def test_any_sound_design_opens_and_its_button_loses_no_piece():
    rng = Random(1)
    stocks = [
        {"kind": "deck", "deck": "dominoes"},
        {"kind": "tokens", "name": "Pawn", "colour": "#112233", "count": 3},
        {"kind": "tokens", "name": "Pawn", "colour": "#445566", "worth": 5},
        {"kind": "dice", "sides": 4},
        {"kind": "counter", "name": "Counter"},
    ]
    for _ in range(25):
        kinds = rng.choices(["pile", "row", "area", "melds", "bag", "hand"], k=4)
        zones = [
            zone(f"z{n}", kind, *rng.sample(stocks, rng.randrange(3)), each_seat=rng.random() < 0.4)
            for n, kind in enumerate(kinds)
        ]
        steps = [
            {"do": verb, "zone": source["id"], "to": target["id"], "count": rng.choice([None, 2])}
            for verb in rng.choices(["move", "turn_up", "roll", "count", "shuffle"], k=3)
            for source, target in [rng.sample(zones, 2)]
        ]
        table = Sitting(built(*zones, steps=steps), 3, level="free")
        before = Counter(piece.face for piece in table.moment.pieces.values())

        table.send(0, "invoke", command="go")

        assert Counter(piece.face for piece in table.moment.pieces.values()) == before


@pytest.mark.parametrize(
    ("module_id", "dealt"),
    [
        ("rummy", {"deck": 37, "discard": 1, "hand-0": 7}),
        ("poker", {"deck": 48, "hand-0": 2, "chips-1": 19}),
        ("escoba", {"deck": 30, "middle": 4, "hand-0": 3}),
    ],
)
def test_a_shipped_table_deals_and_reopens_in_both_languages(module_id, dealt):
    module = load_module(module_id)
    check_references(module)
    design, changed = design_of(module)
    table = Sitting(module, 2, level="free")

    table.send(0, "newdeal")

    assert dealt.items() <= sizes(table).items()
    assert not changed
    assert all(inspect_image(name, module.read(name)).width for name in module.images)
    names = (each.name for each in (design, *design.zones, *design.buttons))
    assert all(set(text) == {"en", "es"} for text in (*names, design.rules, design.description))


def test_a_hand_of_poker_sweeps_the_bets_into_the_winners_stacks():
    table = Sitting("poker", 2, level="free")
    table.send(0, "newdeal")
    for seat in 0, 1:
        chip = table.find("token-chip-of-25", f"chips-{seat}")
        table.send(seat, "move", piece=chip.id, zone=f"bet-{seat}")

    table.send(0, "invoke", command="flop")
    table.send(1, "invoke", command="fold")
    table.send(0, "invoke", command="show")
    downs = {
        name: [each.down for each in table.inside(name)] for name in ("board", "muck", "bet-0")
    }
    table.send(0, "invoke", command="take")

    stacks = Counter((piece.face, piece.x, piece.y) for piece in table.inside("chips-0"))
    assert sorted(stacks.values()) == [3, 7, 10]
    assert downs == {"board": [False] * 3, "muck": [True] * 3, "bet-0": [False] * 2}
    assert sizes(table) == {"deck": 52, "chips-0": 20, "chips-1": 18}
