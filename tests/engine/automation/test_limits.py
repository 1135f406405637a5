import pytest

from tapete.engine.automation import limits
from tapete.engine.messages import Refusal
from tapete.engine.modules.references import check_references
from tests.engine.automation.scripted import Scripted, buttons, command, do, module, say

DOUBLING = do("let", name="a", value="'x' + @a + @a")


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (do("repeat", steps=[]), "too much work"),
        (do("signal", name="go"), "without end"),
        (say("{Loop}"), "without end"),
        (say("{try(Loop)}"), "without end"),
        (do("repeat", steps=[do("create")]), "too many pieces"),
        (do("repeat", steps=[say("again")]), "too much in the log"),
        (do("repeat", steps=[DOUBLING]), "too much text"),
        (do("repeat", steps=[do("set", property="P{@pass}", value=f"'{'x' * 999}'")]), "much text"),
        (say("{range(1, 2000000000)}"), "too long a list"),
        (say(f"{{'a' =~ '{'a' * 1001}'}}"), "regular expressions"),
        (do("move", to="{Nowhere}"), "there is no zone"),
    ],
)
def test_past_a_limit_the_refusal_names_the_piece_and_the_command(step, cause, monkeypatch):
    monkeypatch.setattr(limits, "WORK", 200_000)
    table = Scripted(unit=buttons(step, properties={"Loop": {"formula": "Loop + 1"}}))
    with pytest.raises(Refusal, match=f"“Go” failed on Knight.*{cause}") as refused:
        table.use("go", "knight")
    assert refused.value.code == "bad-script"


@pytest.mark.parametrize("title", ["{Loop}", "{count(range(1, 9999), count(range(1, 9999)) > 0)}"])
def test_a_look_past_a_limit_does_not_keep_the_table_from_being_played(title):
    table = Scripted(looks={"title": title}, unit={"properties": {"Loop": {"formula": "Loop"}}})
    table.send(0, "move", piece=table.piece("knight").id, zone="map", x=5, y=5)
    assert (table.piece("knight").x, "name" in table.seen("knight", 0)) == (5, False)


def test_a_pattern_that_would_backtrack_for_ever_is_simply_answered():
    assert Scripted().value(f"'{'a' * 5000}b' =~ '(a+)+'") is False


def test_fifty_signals_may_nest_with_their_routines():
    deeper = do("each", steps=[do("if", test="N < 50", then=[do("call", routine="again")])])
    table = Scripted(
        unit=buttons(do("set", property="N", by=1), deeper),
        routines={"again": [do("signal", name="go")]},
    )
    table.use("go", "knight")
    assert table.value("N", "knight") == 50


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ({"table": buttons(say("{1 +}"))}, r"table.commands\[0\].steps\[0\].text: .*ends too soon"),
        ({"table": buttons(do("shuffle", zone="dek"))}, "no zone 'dek'; did you mean 'deck'"),
        ({"table": buttons(do("if", test=True, else_=[do("create", face="x")]))}, "no face 'x'"),
        ({"table": buttons(do("call", routine="x"))}, "no routine 'x'"),
        ({"table": buttons(do("set", property="x"))}, "either a value or by"),
        ({"table": buttons(do("jump"))}, "not one of the choices"),
        ({"table": {"handlers": [{"on": ["@strat"], "steps": []}]}}, "did you mean '@start'"),
        ({"unit": {"uses": ["card"]}, "card": {"uses": ["unit"]}}, "in a circle"),
        ({"unit": {"uses": ["other"]}}, "no behaviour 'other'"),
        ({"unit": {"commands": [command(when="coutn(1)")]}}, "did you mean count"),
        ({"zones": {"discard": {"accepts": "suit = 1"}}}, "accepts: .*cannot go on"),
        ({"regions": {"map": {"South": {}}}}, "no region 'South'"),
        ({"looks": {"title": "{a"}}, r"faces\[\d+\].title: .*not closed"),
    ],
)
def test_a_check_says_where_a_module_is_wrong(parts, said):
    with pytest.raises(Refusal, match=said):
        check_references(module(**parts))
