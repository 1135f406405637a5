"""An imported Vassal module, as it looks on the wire."""

from tests.engine.modules.vassal.building import a_map, deck, piece, stack, tag, vmod
from tests.engine.modules.vassal.writing import (
    dynamic,
    fields,
    global_key,
    key,
    marks,
    mask,
    report,
    roster,
    send_to,
    to,
    trigger,
)
from tests.support.client import ok, refusal
from tests.support.sockets import Socket


def table_of(server, *elements):
    ok(server.post("/api/modules?name=game.vmod", data=vmod(roster("Red", "Blue"), *elements)), 201)
    return server.create("skirmish").seats


def lying_in(person, zone):
    return [each for each in person.view()["pieces"] if each["zone"] == zone]


def use(person, name, **target):
    commands = ok(person.get("/menu", **target))["commands"]
    (chosen,) = [each["id"] for each in commands if each["name"] == name]
    return person.send("invoke", command=chosen, **target)


def test_no_view_menu_label_or_report_tells_more_than_vassal_shows(server):
    unit = piece(
        report("Flip", "$oldPieceName$ becomes $newPieceName$"),
        mask(),
        report("Plot", "$newPieceName$ plots"),
        ("label;;;10", "$Order$"),
        dynamic("Order", "", Plot=to('{"am" + "bush"}')),
        name="Guard",
    )
    card = piece(mask(), send_to("draw", map_name="{PlayerSide}"), marks(Pile=1), name="Traitor")
    drawing = {"buttonText": "Draw", "hotkey": key("draw"), "filter": "Pile = 1"}
    spy = piece((fields("hide", key("Hide"), "Hide"), "null"), name="Scout")
    red, blue = table_of(
        server,
        a_map(stack(unit), stack(spy, x=500), deck(card), moveWithinFormat="$pieceName$ moves"),
        a_map(kind="PlayerHand", name="Red", side="Red"),
        tag("GlobalKeyCommand", **drawing),
    )
    guard, scout = (each["id"] for each in lying_in(red, "main"))
    use(red, "Flip", piece=guard)
    since = use(red, "Hide", piece=scout)
    guard, scout = (each["id"] for each in lying_in(red, "main"))

    with Socket(blue) as watching:
        use(red, "Plot", piece=guard)
        red.send("move", piece=guard, zone="main", x=50, y=50)
        red.send("move", piece=scout, zone="main", x=777, y=50)
        watching.reach(use(red, "Draw"))
        got = [blue.get(""), blue.get("/frames", after=since), blue.get("/menu", piece=guard)]
        heard = watching.transcript + "".join(each.text for each in got)

    told = [each["values"]["text"] for each in blue.events() if each["key"] == "automation.report"]
    assert told[:3] == ["Guard () becomes Unknown", "Unknown plots", "Unknown moves"]
    assert [each for each in ("ambush", "Plot", "traitor", scout, '"x":777') if each in heard] == []
    assert ok(got[-1])["commands"] == []
    assert "ambush" in str(lying_in(red, "main"))
    assert lying_in(red, "hand-0")[0]["face"] == "traitor"


def test_a_command_without_end_is_refused_by_name_and_the_table_plays_on(server):
    endless = piece(global_key("Charge", "again"), trigger("again", "Charge"), name="Hussar")
    red, _ = table_of(server, a_map(stack(endless)))
    before = red.view()
    hussar = lying_in(red, "main")[0]["id"]

    failed = red.attempt("invoke", command="key Charge", piece=hussar)

    assert refusal(failed)[1] == "bad-script"
    assert "“Charge” failed on Hussar" in failed.json()["error"]["message"]
    assert red.view()["pieces"] == before["pieces"]
    assert red.send("move", piece=hussar, zone="main", x=5, y=5) == before["seq"] + 1
