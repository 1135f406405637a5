import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.engine.match import Viewer
from tapete.engine.messages import Refusal
from tapete.engine.modules.vassal.sequences import split
from tapete.engine.modules.vassal.traits import MAX_TRAITS, BrokenPiece, decode_piece, unnest
from tests.engine.modules.vassal import writing as w
from tests.engine.modules.vassal.building import (
    a_map,
    deck,
    layer,
    nest,
    piece,
    stack,
)
from tests.engine.modules.vassal.playing import Played

AWKWARD = st.text("ab;,/\t\\' ", max_size=8)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("a;;b;", ["a", "", "b", ""]),
        (r"a\;b;c", ["a;b", "c"]),
        (r"a\\;b", [r"a\;b"]),
        (r"'a\';'", ["a\\", "'"]),
    ],
)
def test_a_backslash_escapes_a_delimiter_but_never_a_backslash(text, tokens):
    assert split(text, ";") == tokens


@given(st.lists(AWKWARD, max_size=6), st.sampled_from(["null;0;0", "piece;;;a;'Tis the Kings'"]))
def test_any_traits_survive_nesting(traits, basic):
    assert unnest(nest([*traits, basic])) == [*traits, basic]


@given(st.text("+/\t\\;'a", max_size=40))
def test_the_decoder_answers_any_text_with_traits_or_a_broken_piece(text):
    with suppress(BrokenPiece):
        assert decode_piece(f"+/{text}").traits


def test_a_piece_may_have_hundreds_of_traits_but_not_endlessly_many():
    assert len(decode_piece(piece(*["report;"] * 300)).kinds) == 300
    with pytest.raises(BrokenPiece):
        decode_piece("+/null/" + "report;\t" * MAX_TRAITS + "piece/")


EVERY_TRAIT = [
    ("obs;70,130;back.png;Flip;B;Unknown;player:", "null"),
    layer("a.png,b.png", f1="On", f4="Up", f10="Reset", f11="1", f26="false", f28="1", f31="2"),
    layer("a.png,b.png", f22="true", f23="{Step}", f24="0", f32="Side", f33="true"),
    ("emb;A;On;];Up;[;Down;3;4;a.png,+ one;b.png,two", "-1"),
    (r"PROP;Step;true,0,5,false;Up:1\,0:I\,1,Set:2\,0:P\,3,Ask:3\,0:R\,x", "1"),
    ("rotate;6;1;2;Right;Left", "2"),
    ("rotate;1;1;Turn", "30.5"),
    ("label;76,130;Write;12;0,0,0;255,255,255;t;2;l;3;b;r;$label$;Dialog;0;90", "$Step$"),
    ("mark;Side,Kind", "Red,Tank"),
    ("immob;n;V;L", ""),
    ("return;Discard;68,130;Events;Which?;;2;false;Events", ""),
    ("sendto;Go;1;Main;Field;10;20;Back;2;1;1;2;2;;L;Zone;Region;;0101", ""),
    (w.trigger("Go", "a b", "{Step > 0}", "a", (w.key("b"), "", "counted", "", "", 2)), ""),
    (w.report("Go a", "$oldStep$ {", w.keys("b"), "x,y"), "0"),
    (
        w.global_key("Go", "b", "Side = $Side$", among=w.target("DECK", "Main", "Events"), reach=2),
        "",
    ),
    (w.set_global("Score", "Named Zone", "North", Go="I,{Step}"), ""),
    (w.fields("setpieceprop", "Step", "true,0,3", w.changes(Go="I,1"), "", w.target("CURMAT")), ""),
    (w.fields("placemark", *w.entry("Go"), piece(), "text", 5, 5, True, w.key("b"), "", 1, 3), ""),
    (w.fields("replace", *w.entry("Go"), piece(), "null", 0, 0, True, "", "", 2, 0, True), ""),
    (w.fields("translate", *w.entry("Go"), "{Step}", 60, True, 1, 1, 2, 2), ""),
    (w.fields("pivot", *w.entry("Go"), 10, 10, True, 90), ""),
    (w.fields("hideCmd", "", "Hide", "Step < 2", w.keys("Go")), ""),
    (w.fields("attach", "crew", "", *w.entry("Go"), "", "", "{Step}", True, 2), "1;7"),
    (w.fields("locCommand", "", "locZones", "", "To $LocationOfCommand$", w.key("a")), ""),
    (w.fields("button", w.key("Go"), 0, 0, 9, 9, "", False, False, 1, 2, 0, 0, 5, 5), ""),
    ("calcProp;Sum;{SumStack(Step) + 1}", ""),
    ("restrict;Red;true;true", ""),
    ("hide;72,130;Hide;0,0,0;sides:Red", "null"),
    ("submenu;More;Go,Up", ""),
    ("propertysheet;0Motto~3Wounds;Sheet;P;0", "a~2/5"),
    ("markmoved;moved.gif;0;0;Moved;77,130", "true"),
    ("mat;Tray", ""),
    ("matPiece;;true;5;5", "noMat"),
]
JUNK = [
    *("", " ", "0", "-1", "1e308", "-1e308", "nan", "inf", "1e-320", "9" * 5000, "٣", "²", "true"),
    *("{", "{}", "$", "$$", "{a?b:c}", "'", "\\", ",,,", "999,999,999", "x" * 30_000, "{seat}"),
    *("<html><![x", "<html><!--", "<html>&#99999999999;", "G", "Z", "R", "../../a", "é\n\n"),
]


@pytest.mark.parametrize("seed", range(3))
def test_damaged_traits_still_make_a_valid_module_with_every_piece_that_plays_or_refuses(seed):
    rng = random.Random(seed)

    def damaged(text):
        fields = text.split(";")
        for _ in range(rng.randrange(4)):
            fields[rng.randrange(len(fields))] = rng.choice(JUNK)
        return ";".join(fields[: rng.choice([None, None, rng.randrange(1, 35)])])

    def damaged_piece():
        traits = rng.choices(EVERY_TRAIT, k=rng.randrange(6))
        return piece(*[(damaged(kind), damaged(state)) for kind, state in traits])

    pieces = [damaged_piece() for _ in range(100)]
    game = Played(
        a_map(*(stack(each, x=rng.randrange(800)) for each in pieces[20:]), deck(*pieces[:20]))
    )

    assert len(game.moment.pieces) == len(pieces)
    for _ in range(30):
        chosen = rng.choice(game.inside("main")).id
        with suppress(Refusal):
            offered = game.match.menu(game.moment, Viewer(0), chosen).commands
            game.send(0, "move", piece=chosen, zone="main", x=rng.randrange(800), y=400)
            for command in offered[:3]:
                game.send(0, "invoke", piece=chosen, command=command.id)
    assert len(game.changes) > 10
