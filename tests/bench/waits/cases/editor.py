"""The table editor, with a design of the most zones, buttons and pieces."""

import json

from tapete.engine.modules import limits
from tests.bench.waits.cases.registry import CASES, MODULE, case, succeeding
from tests.support.client import ok

ZONES, BUTTONS, STEPS = 60, 30, 30


def largest_design(w):
    cards = [{"name": f"Card {n}", "text": "ñ" * 100} for n in range(w.most(limits.CSV_ROWS))]
    own = {"kind": "cards", "recipe": {"name": "Own", "cards": cards}}
    chips = {"kind": "tokens", "name": "Chips", "colour": "#aa2222", "count": w.most(130)}
    grid = {"columns": 100, "rows": 100}
    area = {"kind": "area", "name": "Area", "width": 4000, "height": 4000, "grid": grid}
    zones = [{"id": "deck", "kind": "pile", "name": "Deck", "contents": [own]}]
    zones += [area | {"id": f"z{n}", "contents": [chips]} for n in range(ZONES - 1)]
    steps = [{"do": "shuffle", "zone": "deck"}] * STEPS
    buttons = [{"id": f"b{n}", "name": "Shuffle", "steps": steps} for n in range(BUTTONS)]
    return {"format": 1, "name": "Largest", "zones": zones, "buttons": buttons}


def form(w):
    return [("design", (None, json.dumps(largest_design(w))))]


CASES["POST /api/editor/preview"] = lambda w: succeeding(
    w.server.post, "/api/editor/preview", largest_design(w)
)
for route in ("/api/editor/module", "/api/editor/trial"):
    CASES[f"POST {route}"] = lambda w, route=route: succeeding(w.server.post, route, files=form(w))
CASES["GET /api/editor/pictures/{name}"] = lambda w: succeeding(
    w.server.get, "/api/editor/pictures/supplied/cards/ace-clubs.svg"
)


@case(f"GET {MODULE}/design")
def kept_design(w):
    module = ok(w.server.post("/api/editor/module", files=form(w)), 201)["module"]
    return succeeding(w.server.get, f"/api/modules/{module}/design")
