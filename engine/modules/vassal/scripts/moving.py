"""The traits that move pieces, bring them in and take them away."""

from dataclasses import replace
from typing import NamedTuple

from tapete.engine.automation import steps as do
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.broadcasts import Broadcast, say
from tapete.engine.modules.vassal.scripts.functions import distance
from tapete.engine.modules.vassal.scripts.keys import key, key_in
from tapete.engine.modules.vassal.scripts.parts import NEW, Part
from tapete.engine.modules.vassal.scripts.showing import turning
from tapete.engine.modules.vassal.scripts.writing import (
    EMPTY,
    all_of,
    assign,
    joined,
    listed,
    literally,
    named,
    only_if,
    quoted,
    raw,
    run,
)
from tapete.engine.texts import part_name

BACK = "#back map", "#back x", "#back y"
DECK_NAMES = "#decks"
RADIANS = "0.017453292519943295"


class Destination(NamedTuple):
    zone: str
    x: str
    y: str
    found: str = "true"


def _offset(part: Part, first: int, second: int, otherwise: str) -> str:
    fields, scope = part.fields, part.scope
    factors = scope.whole(fields.text(first, "0")), scope.whole(fields.text(second, otherwise))
    return "" if {"0", "(0)"} & set(factors) else " + " + " * ".join(factors)


def _named_place(part: Part, kind: str) -> Destination:
    fields, scope = part.fields, part.scope
    name, board = scope.text(fields.text(3)), scope.text(fields.text(4))
    wanted = own.map_id(name)
    zone = f'({wanted} == "" || {raw("CurrentMap")} == {name} ? @map : {wanted})'
    zone = "@map" if name == EMPTY else zone

    def looked_up(axis: str, place: str, kind: str = kind) -> str:
        entry = joined([zone, quoted(f"/{kind}/"), place])
        return f'lookup("{axis}", {entry})'

    if kind == "G":
        place = scope.text(fields.text(18))
        x, y = (looked_up(axis, place) for axis in "xy")
        point = f"(exists({x}) ? [{x}, {y}] : locate({zone}, {place}))"
        found = f"exists({looked_up('x', board, 'L')}) && exists({point})"
        return Destination(zone, f"round({point}[0])", f"round({point}[1])", found)
    if kind in "ZR":
        place = scope.text(fields.text(15 if kind == "Z" else 16))
        x, y = (looked_up(axis, place) for axis in "xy")
        return Destination(zone, x, y, f"exists({x})")
    x, y = (
        scope.whole(fields.text(index, "0")) + (board != EMPTY) * f" + {looked_up(axis, board)}"
        for axis, index in (("x", 5), ("y", 6))
    )
    return Destination(zone, x, y)


def _other_piece(part: Part, kind: str) -> str:
    """Return the first piece that matches, the nearest, or the next of them in turn."""
    sender = replace(part.scope, subject="@source")
    test = part.scope.of_receiver(sender.fill).condition(part.fields.text(17))
    matching = f"where({own.EVERYWHERE}, {all_of(test, raw('CurrentMap') + ' != ' + EMPTY)})"
    gap = distance(True, "", "@x", "@y", "@source.@x", "@source.@y")
    by_distance = f"sorted({matching}, @map == @source.@map ? {gap} : 999999999)"
    if kind != "C":
        return f"first({matching if kind == 'A' else by_distance})"
    elsewhere = f"where({matching}, @map != @source.@map || {gap} > 0)"
    nearest = f"collect([@source], first({by_distance}).@serial)[0]"
    return f"first(sorted({elsewhere}, @serial + (@serial > {nearest} ? 0 : 999999999)))"


def send_to(part: Part) -> None:
    """`around` says that some trait of the piece can send it back."""
    fields, kind = part.fields, part.fields.text(14)[:1] or "L"
    marks = str(part.library.options.text("sendToLocationMoveTrails") == "Always").lower()
    finding: Steps = ()
    if kind in "ACN":
        other = _other_piece(part, kind)
        finding = (do.Let("goal", other),)
        goal = Destination("@goal.@map", "@goal.CurrentX", "@goal.CurrentY", "exists(@goal)")
    else:
        goal = _named_place(part, kind if kind in "GZR" else "L")
    x, y = goal.x + _offset(part, 9, 11, "1"), goal.y + _offset(part, 10, 12, "1")
    enabled = (
        f"try({goal.found} && ({goal.zone} != @map || {x} != CurrentX || {y} != CurrentY), false)"
    )
    if finding:
        apart = "@map != @source.@map || @x != @source.@x || @y != @source.@y"
        shifted = _offset(part, 9, 11, "1") or _offset(part, 10, 12, "1")
        enabled = f"try(count({other}, {'true' if shifted else apart}) > 0, false)"
    here = raw("CurrentMap"), "CurrentX", "CurrentY"
    noting = map(assign, BACK, here) if part.setting.around else ()
    going = only_if(
        "@to != @map || @to_x != CurrentX || @to_y != CurrentY",
        *noting,
        *run("go", snaps="true", marks=marks),
    )
    aiming = do.Let("to", goal.zone), do.Let("to_x", x), do.Let("to_y", y)
    steps = only_if(f"!@gone && {goal.found}", *aiming, *going)
    part.command(fields.text(1), key_in(fields, 2), *finding, *steps, enabled=enabled)
    zone, x, y = map(named, BACK)
    back = run("go", to=own.map_id(raw(BACK[0])), to_x=x, to_y=y, snaps="false", marks=marks)
    returning = (*back[:-1], *only_if('@to != "" && !@gone', assign(BACK[0], EMPTY), back[-1]))
    part.command(fields.text(7), key_in(fields, 8), *returning, enabled=f'{zone} != ""')


def return_to_deck(part: Part) -> None:
    fields, is_new = part.fields, part.fields.number(6) >= 2
    name = part.scope.text(fields.text(8 if is_new else 3))
    asking: Steps = ()
    if fields.flag(7, True) if is_new else not fields.text(3):
        prompt = literally(plain(fields.text(4))) or part_name("deck")
        decks = f'split({raw(DECK_NAMES, "@table")}, "\\n")'
        asking, name = (do.Ask(prompt, kind="choice", options=decks),), "text(@answer)"
    unladen = f'MatName == "" || count({own.CARGO}) == 0' if part.library.has_mats else None
    steps = only_if(unladen, *asking, *run("to deck", to=own.deck_id(name), keyed="true"))
    part.command(fields.text(1), key_in(fields, 2), *steps, enabled=unladen)


def turned(x: str, y: str, degrees: str) -> tuple[str, str]:
    cos, sin = (f"{each}(({degrees}) * {RADIANS})" for each in ("cos", "sin"))
    return f"({x} * {cos} - {y} * {sin})", f"({x} * {sin} + {y} * {cos})"


def shift(part: Part) -> None:
    """`around` says that the distance turns with the piece."""
    fields, scope = part.fields, part.scope
    across = do.Let("across", scope.whole(fields.text(3, "0")) + _offset(part, 6, 8, "0"))
    down = do.Let("downwards", f"-({scope.whole(fields.text(4, '60'))}{_offset(part, 7, 9, '0')})")
    x, y = turned("@across", "@downwards", "@rotation" if part.setting.around else "0")
    x, y = f"round(CurrentX + {x})", f"round(CurrentY + {y})"
    aim = run("go", to="@map", to_x=x, to_y=y, snaps="true", marks="true")
    moving: Steps = aim
    if fields.flag(5):  # The top piece takes its stack along, and the others do nothing.
        last = "@stack[0].@serial == @serial"
        together = do.Each(aim[-1:], pieces="reverse(@stack)")
        moving = (do.Let("stack", own.STACK), *only_if(last, *aim[:-1], together))
    steps = only_if('@map != ""', across, down, *moving)
    part.command(fields.text(1, "Move Forward"), key_in(fields, 2, "M"), *steps)


def pivot(part: Part) -> None:
    """`around` is the number of facings of the rotation inside it."""
    fields, count = part.fields, part.setting.around
    if not isinstance(count, int):
        return
    x, y = turned(f"({fields.whole(3)})", f"({fields.whole(4)})", "@rotation")
    step = f"{360 / count:.9f}"
    by = "@degrees" if count == 1 else f"round(@degrees / {step}) * {step}"
    swung_x, swung_y = turned("@pivot_x", "@pivot_y", by)
    swing = (
        do.Let("pivot_x", x),
        do.Let("pivot_y", y),
        *turning(part, do.Rotate(by=by)),
        *run("leave", was="@self"),
        *run("put", to="@map", snaps="true", to_x=f"CurrentX + round(@pivot_x - {swung_x})",
             to_y=f"CurrentY + round(@pivot_y - {swung_y})"),
        *run("announce", dragged="[@self]"),
        *run("arrive", marks="true"),
    )  # fmt: skip
    ask = do.Ask(part_name("degrees"), "degrees", "number", minimum=-360, maximum=360)
    first = do.Let("degrees", f"{fields.number(6, 90):f}") if fields.flag(5, True) else ask
    part.command(fields.text(1, "Pivot"), key_in(fields, 2), first, *swing)
    second = do.Let("degrees", f"{fields.number(10, 270):f}")
    part.command(fields.text(8), key_in(fields, 9), second, *swing)


def place_marker(part: Part) -> None:
    """For a replacement, `around` holds the states of the traits inside it, if only they count."""
    fields, definition = part.fields, part.fields.text(3, "null")
    replaces = part.setting.trait.kind == "replace"
    if definition == "null":
        return
    number, sending = part.library.marker(definition), Broadcast(part.library, part.scope)
    across, up = (part.scope.twice().whole(fields.text(index, "0")) for index in (5, 6))
    x, y = turned("@across", "@downwards", "@rotation" if fields.flag(7) else "0")
    inner = part.setting.around if isinstance(part.setting.around, tuple) else None
    copying = run(
        f"copy {number}",
        by_name=str(fields.flag(13)).lower(),
        inner_only=str(inner is not None).lower(),
        inner=listed(map(quoted, inner or ())),
    )
    steps = (
        do.Call(f"new {number}"),
        *([assign("PieceId", quoted(fields.text(10)))] if definition.startswith("+/") else ()),
        do.Signal(NEW),
        *(copying if replaces and fields.flag(7) else ()),
        *([do.Rotate(to="@source.@rotation", when='has("#turns")')] if fields.flag(7) else ()),
        *run(
            "set down",
            joins="@across == 0 && @downwards == 0",
            under=str(fields.whole(11) in (1, 3)).lower(),
            adjoins=str(fields.whole(11) in (2, 3)).lower(),
        ),
        *([assign("ParentID", "@source.@serial")] if part.library.mentions("ParentID") else ()),
        *sending.parameters(fields.text(14)),
        *([do.Remember(), do.Signal(literally(then))] if (then := key_in(fields, 8)) else ()),
    )
    words = [raw("LocationName"), '": "', raw("PieceName"), quoted(f" {fields.text(4)} *")]
    told = say(joined(words), "@public") if fields.text(4, "null") != "null" else ()
    placing = only_if(
        f'!@gone && exists(lookup("markers", "{number}"))',
        *sending.lets(),
        do.Let("across", across),
        do.Let("downwards", f"-{up}"),
        do.Let("to_x", f"int(CurrentX + {x})"),
        do.Let("to_y", f"int(CurrentY + {y})"),
        do.Create(f'{{lookup("markers", "{number}")}}', "{@map}", "@x", "@y", False, steps=steps),
        *told,
        *([do.Call("remove")] if replaces else ()),
    )
    part.listed(fields.text(1), key_in(fields, 2), *placing)


def _cloning(part: Part) -> Steps:
    noting = (
        [assign("CloneID", "@serial", 'CloneID == ""')] if part.library.mentions("CloneID") else []
    )
    settling = run("put", to="@map", to_x="CurrentX", to_y="CurrentY", snaps="false")
    copy = do.Create(to="{@map}", x="@x", y="@y", snap=False, steps=settling)
    return only_if('@map != ""', *noting, copy)


def _deleting() -> Steps:
    return only_if('@map != ""', *run("note place", was="@self"), do.Call("remove"))


def clone(part: Part) -> None:
    part.command(part.fields.text(1), key_in(part.fields, 2), *_cloning(part))


def delete(part: Part) -> None:
    part.command(part.fields.text(1), key_in(part.fields, 2), *_deleting())


def basic_piece(part: Part) -> None:
    """Before there were traits for them, the basic piece had keys to clone and delete."""
    fields = part.fields
    part.stores("BasicName", fields.text(4))
    is_told = part.library.options.text("autoReport", "Always") == "Always"

    def told(deed: str) -> Steps:
        words = joined([raw(own.PUBLIC_NAME), quoted(f" {deed} in "), raw("LocationName"), '" *"'])
        return say(words, "!@concealed") if is_told else ()

    cloning, deleting = (key(fields.text(index).strip()[:1]) for index in (1, 2))
    part.command(part_name("clone"), cloning, *_cloning(part), *told("cloned"))
    part.command(part_name("delete"), deleting, *told("deleted"), *_deleting())


def fixed(part: Part) -> None:
    part.stores("IgnoreGrid", "g" in part.fields.text(1))
    part.stores("NoStack", part.fields.text(3) != "L")


def mat(part: Part) -> None:
    part.stores("MatName", part.fields.text(1) or " ")
    part.computes("MatID", joined([raw("MatName"), '"_"', "text(@serial)"]))
    part.computes("MatNumCargo", f"count({own.CARGO})")


def cargo(part: Part) -> None:
    fields = part.fields
    part.stores("IsCargo", True)
    part.stores(own.MAT, "")
    part.stores("#keeps facing", fields.flag(2, True))
    part.stores("#reach x", str(fields.whole(3)))
    part.stores("#reach y", str(fields.whole(4)))
    theirs = {
        "": "MatName", "ID": "MatID", "X": "CurrentX", "Y": "CurrentY", "BasicName": "BasicName",
        "PieceName": "PieceName", "LocationName": "LocationName", "Zone": "CurrentZone",
        "Board": "CurrentBoard", "Map": "CurrentMap",
        **{f"Prop{digit}": f"CurrentMatProp{digit}" for digit in range(10)},
    }  # fmt: skip
    formulas = {name: raw(its, own.OWN_MAT) for name, its in theirs.items()}
    formulas |= {f"Offset{a}": f"{own.OWN_MAT}.Current{a} - Current{a}" for a in "XY"}
    for name, formula in formulas.items():
        if not name.startswith("Prop") or part.library.mentions(f"CurrentMat{name}"):
            part.computes(f"CurrentMat{name}", f'{named(own.MAT)} == "" ? "" : try({formula})')
    part.on(key_in(fields, 5), do.Call("find mat"))
    part.on(key_in(fields, 6), assign(own.MAT, EMPTY))
