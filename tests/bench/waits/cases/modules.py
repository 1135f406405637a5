"""The server and its modules."""

import json
from functools import partial

from tapete.engine.modules import limits
from tests.bench.waits.cases.registry import CASES, MODULE, NOTE, case, succeeding
from tests.support.client import ok

for path in (
    "/healthz",
    "/readyz",
    "/metrics",
    "/api/server",
    "/api/keyring/spare",
    "/api/openapi.json",
    "/api/module.schema.json",
):
    CASES[f"GET {path}"] = lambda w, path=path: succeeding(w.server.get, path)
CASES["GET /"] = lambda w: succeeding(w.server.get, "/")
CASES["POST /api/keyring/spare"] = lambda w: succeeding(
    w.server.post, "/api/keyring/spare", {"text": "k" * 3800}
)
CASES["POST /api/qr"] = lambda w: succeeding(w.server.post, "/api/qr", {"text": "🚂" * 500})
CASES["POST /api/modules"] = lambda w: succeeding(
    w.server.post, "/api/modules", data=w.module_zip("uploaded")
)
CASES["GET /api/modules"] = lambda w: w.module and succeeding(w.server.get, "/api/modules")
for tail in ("", "/archive"):
    CASES[f"GET {MODULE}{tail}"] = lambda w, tail=tail: succeeding(
        w.server.get, f"/api/modules/{w.module}{tail}"
    )


@case(f"GET {MODULE}/files/{{digest}}/{{name}}")
def largest_image(w):
    files = ok(w.server.get(f"/api/modules/{w.module}"))["files"]
    return succeeding(w.server.get, f"/{files}back.svg")


@case(f"POST {MODULE}/set-ups")
def largest_set_up(w):
    note = {"zone": "table", "face": "note", "label": "n" * 300}
    table = {"name": "Notes", "seats": 2, "pieces": [note] * w.most(limits.PIECES)}
    return succeeding(w.server.post, "/api/modules/cards/set-ups", table)


@case("POST /api/maker/cards")
def longest_card_list(w):
    text = "é" * (limits.CSV_BYTES // limits.CSV_ROWS - 20)
    rows = "".join(f"Card {n},{text},1\n" for n in range(w.most(limits.CSV_ROWS) - 1))
    data = f"name,text,count\n{rows}".encode("cp1252")
    return succeeding(w.server.post, "/api/maker/cards", data=data)


@case(f"POST {MODULE}/deck")
def longest_deck_list(w):
    rows = "tunnel,0\n" * (w.most(limits.CSV_ROWS) - 2)
    return partial(w.server.post, "/api/modules/beltrain/deck", data=f"card,count\n{rows}depot,30")


def make_largest(w):
    cards = [{"name": f"Card {n}", "text": NOTE} for n in range(w.most(limits.CSV_ROWS))]
    images = [("images", (f"{n}.png", b"unused")) for n in range(len(cards))]
    recipe = {"recipe": json.dumps({"name": "Made", "cards": cards}, ensure_ascii=False)}
    made = ok(w.server.post("/api/maker/module", data=recipe, files=images), 201)
    return f"/api/modules/{made['module']}"


CASES["POST /api/maker/module"] = lambda w: partial(make_largest, w)
CASES[f"GET {MODULE}/recipe"] = lambda w: succeeding(w.server.get, f"{make_largest(w)}/recipe")
CASES[f"DELETE {MODULE}"] = lambda w: succeeding(w.server.request, "DELETE", make_largest(w))
CASES[f"PATCH {MODULE}"] = lambda w: succeeding(
    w.server.request, "PATCH", f"/api/modules/{w.module}", json={"name": "Renamed"}
)


CASES[f"POST {MODULE}/dealer"] = lambda w: succeeding(
    w.server.post, "/api/modules/hearts/dealer", {"seats": 4, "ai": [1, 2, 3]}
)
CASES[f"POST {MODULE}/print"] = lambda w: succeeding(
    w.server.post, "/api/modules/beltrain/print", {}
)
