"""A module's automation, and the turns and scores of a free table."""

import io
import json
import zipfile
from functools import cache, partial

from tapete.engine.modules import limits
from tapete.engine.table.actions import MAX_SELECTION
from tests.bench.waits.cases.commands import gesture
from tests.bench.waits.cases.registry import CASES, TABLE, case, succeeding
from tests.bench.waits.world import PEOPLE
from tests.support.client import ok, refusal

LONGEST_TEXT, MOST_ROUNDS = "ñ" * 5000, 200
ENDLESS = {"do": "repeat", "while": "true", "steps": [{"do": "set", "property": "N", "by": 1}]}
SCRIPTS = {
    "endless": [ENDLESS],
    "search": [{"do": "repeat", "while": "!(Notes =~ '(.*ñ){200}x')", "steps": []}],
    "every-piece": [{"do": "each", "from": "table", "steps": [ENDLESS["steps"][0]]}],
    "ask": [{"do": "ask", "prompt": "Why?"}, {"do": "report", "text": "{@answer}"}],
}


@cache
def scripted_module(w):
    """Install a module of the most pieces, each with a name that follows a property."""
    sheet = {"Notes": {"value": LONGEST_TEXT, "label": "Notes", "input": "lines"}}
    commands = [{"id": name, "name": name, "steps": steps} for name, steps in SCRIPTS.items()]
    commands += [{"id": "grey", "name": "Grey", "enabled": "count(pieces(), count(pieces(), N))"}]
    manifest = {
        "format": 2,
        "id": "scripted",
        "name": "Scripted",
        "faces": [{"id": "unit", "kind": "token", "title": "Unit {N}", "behaviours": ["unit"]}],
        "zones": [{"id": "table", "box": {"x": 0, "y": 0, "width": 900, "height": 900}}],
        "pieces": [
            {"face": "unit", "zone": "table", "x": n % 100 * 9, "y": n // 100 * 9}
            for n in range(w.most(limits.PIECES))
        ],
        "automation": {
            "table": {"properties": sheet | {"N": {"value": 0}}, "commands": commands},
            "behaviours": {"unit": {"properties": {"N": {"value": 0}}}},
        },
    }
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("module.json", json.dumps(manifest))
    return ok(w.server.post("/api/modules", data=data.getvalue()), 201)["module"]


def player(w):
    person = w.server.create(scripted_module(w), PEOPLE).seats[0]
    w.listen(person)
    return person


def past_the_limit(command, w):
    person = player(w)

    def attempt():
        assert refusal(person.attempt("invoke", command=command)) == (409, "bad-script")

    return attempt


CASES["command invoke"] = lambda w: partial(player(w).send, "invoke", command="every-piece")
for name in ("endless", "search"):
    CASES[f"command invoke, {name}"] = partial(past_the_limit, name)
CASES["command answer"] = lambda w: partial(
    player(w).send, "answer", command={"type": "invoke", "command": "ask"}, answers=[LONGEST_TEXT]
)
CASES["command property"] = lambda w: partial(
    player(w).send, "property", name="Notes", value=LONGEST_TEXT.upper()
)
CASES[f"GET {TABLE}/menu"] = lambda w: partial(player(w).get, "/menu")  # Past the limit of work.
CASES[f"GET {TABLE}/properties"] = lambda w: succeeding(player(w).get, "/properties")


def largest_deal(w, _):
    return {"recipe": {"zone": "deck", "count": w.most(MAX_SELECTION // len(PEOPLE))}}


for kind, (fields, *before) in {
    "turns": [lambda *_: {"on": True}],
    "turn": [lambda *_: {"anyway": True}, {"kind": "turns", "on": True}],
    "newdeal": [largest_deal],
    "pad": [lambda *_: {"scoring": {}}],
}.items():
    CASES[f"command {kind}"] = partial(gesture, kind, fields, before)


@case("command score")
def last_round(w):
    person, points = w.server.create("cards", PEOPLE).seats[0], [1] * len(PEOPLE)
    person.send("pad", scoring={})
    *earlier, last = range(1, w.most(MOST_ROUNDS) + 1)
    for number in earlier:
        person.send("score", round=number, points=points)
    return partial(person.send, "score", round=last, points=points)
