"""The traits that hold values, pass keys on, report and restrict."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Guard, Handler, Property
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.broadcasts import Broadcast, Choice, hotkey, is_own
from tapete.engine.modules.vassal.scripts.changes import Limits, Loop, change
from tapete.engine.modules.vassal.scripts.expressions import Scope, is_java
from tapete.engine.modules.vassal.scripts.functions import attached
from tapete.engine.modules.vassal.scripts.keys import key, key_in, keys
from tapete.engine.modules.vassal.scripts.parts import NEW, Entry, Part, Setting
from tapete.engine.modules.vassal.scripts.writing import (
    MAX_NAME,
    all_of,
    assign,
    listed,
    literally,
    named,
    one_of,
    only_if,
    quoted,
    raw,
    run,
    template,
    whole,
)
from tapete.engine.modules.vassal.sequences import Fields, split
from tapete.engine.table.components import Box

MAX_KEYS = 500
MAX_FIELDS = 50


def marker(part: Part) -> None:
    trait = part.setting.trait
    values = split(trait.state, ",")
    for place, name in enumerate(split(trait.type.removeprefix("mark;"), ",")):
        part.stores(name, values[place] if place < len(values) else "")


def message(part: Part) -> None:
    part.stores(part.fields.text(1), part.fields.text(3))


def basic_name(part: Part) -> None:
    for name in "BasicName", "LocalizedBasicName":
        part.stores(name, part.fields.text(1))


def calculated(part: Part) -> None:
    source = part.fields.text(2)
    part.computes(
        part.fields.text(1), part.scope.text(source if is_java(source) else f"{{{source}}}")
    )


def _changes(part: Part) -> Iterator[tuple[str, str, str]]:
    """Yield the name, the key and the change of each of a property's commands."""
    for each in filter(None, part.fields.array(3)[:MAX_KEYS]):
        command = Fields(each, ":")
        yield command.text(0), key(command.text(1)), command.text(2)


def stored_name(setting: Setting) -> str:
    """For a changeable property, `around` says that an outer one of the same name hides it."""
    title = setting.trait.fields.text(1)[:MAX_NAME]
    return setting.state if setting.around or not title else title


def dynamic(part: Part) -> None:
    name, start = stored_name(part.setting), part.setting.trait.state
    limits = Limits.parse(part.fields.text(2))
    part.stores(name, start)
    if limits.numeric and part.library.mentions("setpieceprop;"):
        value = part.properties[name].value
        part.properties[name] = Property(value, None, limits.low, limits.high, limits.wraps)
    if is_java(start) or start.count("$") > 1:
        part.on(NEW, assign(name, part.scope.text(start)), when=f"{raw(name)} == {quoted(start)}")
    for words, signal, how in _changes(part):
        asking, value = change(how, raw(name), limits, part.scope, tidies=True)
        part.listed(words, signal, *asking, assign(name, value))
    part.hands_on(raw(name), assign(name, "@copied"))
    if part.copy:
        by_name = f"@by_name && has({quoted(name)}, @source)"
        part.copy += (assign(name, raw(name, "@source"), by_name),)


def set_global(part: Part) -> None:
    fields, scope = part.fields, part.scope
    name, where = scope.text(fields.text(1)), scope.text(fields.text(6))
    holder = {
        "Named Map": f'({own.map_id(where)} == "" ? @table : zone({own.map_id(where)}))',
        "Named Zone": f'(exists(try(region(@map, {where}))) ? region(@map, {where}) : @map == "" '
        "? @table : zone(@map))",
    }.get(fields.text(5), "@around")
    for words, signal, how in _changes(part):
        asking, value = change(how, f"raw({name}, {holder})", Limits.parse(fields.text(2)), scope)
        steps = only_if(f"has({name}, {holder})", *asking, do.Set(template(name), value, of=holder))
        part.listed(words, signal, *steps)


def _reach(part: Part, restricted: int, fixed: int, distance: int, held: int) -> str | None:
    fields = part.fields
    usual = f"({fields.whole(distance, 1)})"
    if not fields.flag(restricted):
        return None
    return usual if fields.flag(fixed, True) else whole(raw(fields.text(held)), usual)


def set_on_pieces(part: Part) -> None:
    fields = part.fields
    choice = Choice(
        fields.text(6), fields.text(5), fields.text(11, "-1"), _reach(part, 7, 9, 8, 10)
    )
    for words, signal, how in _changes(part):
        sending = Broadcast(part.library, part.scope)
        name = sending.hold(part.scope.text(fields.text(1)))
        limits = Limits.parse(fields.text(2)) if fields.flag(12) else Limits()
        if how.startswith(("R", "E")):
            asking, value = change(how, '""', Limits.parse(fields.text(2)), part.scope)
        else:
            asking, value = change(how, f"raw({name})", limits, sending.receiver)
        step = do.Set(template(name), value, when=is_own(name))
        if how.startswith("I") and not fields.flag(12):
            amount = sending.receiver.whole(Fields(how, ",").text(1, "1"))
            counts = f'{is_own(name)} && (raw({name}) == "" || is_int(raw({name})))'
            step = do.Set(template(name), by=amount, when=counts)
        part.listed(words, signal, *asking, *sending.each(choice, (step,)))


def global_key(part: Part) -> None:
    fields = part.fields
    reach = _reach(part, 5, 8, 6, 9)
    choice = Choice(
        fields.text(4), fields.text(12), fields.text(11, "-1"), reach, spares_sender=True
    )
    steps = Broadcast(part.library, part.scope).send(
        choice, key_in(fields, 3, "K"), fields.text(14), quiet=fields.flag(7, True)
    )
    part.command(fields.text(1), key_in(fields, 2, "G"), *steps)


def global_hotkey(part: Part) -> None:
    fields = part.fields
    part.command(fields.text(1), key_in(fields, 2, "H"), *hotkey(key_in(fields, 3)))


def attachment(part: Part) -> None:
    """An attachment is a list of serials. The one with no name lists those of all the others."""
    fields, title = part.fields, part.fields.text(1)[: MAX_NAME // 2]
    name, pieces = own.ATTACHED + title, attached(quoted(title))
    part.stores(name, "")
    part.stores("AttachName", title)
    for count in f"{title}_AttachCount", "AttachCount":
        part.computes(count, f"length({pieces})")

    def link(holder: str, other: str, linked: bool) -> Iterator[do.Step]:
        for each in name, own.ATTACHED:
            rest = f'where(split({raw(each, holder)}, ","), text(@item) != text(@linked))'
            value = f'join({rest}, ",")' + ' + "," + text(@linked)' * linked
            yield do.Let("linked", f"{other}.@serial")
            yield do.Set(literally(each), value, of=holder, when=f"has({quoted(name)}, {holder})")

    def both(linked: bool, mutual: bool) -> Steps:
        return (
            *link("@source", "@self", linked),
            *(link("@self", "@source", linked) if mutual else ()),
        )

    def detach(condition: str) -> Steps:
        steps = both(False, fields.text(18) == "remove")
        return Broadcast(part.library, part.scope).each(Choice(condition, among=pieces), steps)

    choice = Choice(
        fields.text(7), fields.text(13), fields.text(12, "-1"), _reach(part, 8, 10, 9, 11)
    )
    others = None if fields.flag(20) else "@serial != @source.@serial"
    joining = only_if(others, *both(True, fields.text(17, "nothing") != "nothing"))
    attach = Broadcast(part.library, part.scope).each(choice, joining)
    if fields.flag(21, True):
        kin = Choice("", among=f"where({own.EVERYWHERE}, has({quoted(name)}))")
        mutual = only_if(others, *both(True, True))
        part.on(NEW, *Broadcast(part.library, part.scope).each(kin, mutual))
        return
    cleared = detach("") if fields.text(19, "clear") == "clear" else ()
    part.command(fields.text(3), key_in(fields, 4), *cleared, *attach)
    part.command(fields.text(5), key_in(fields, 6), *detach(""))
    part.command(fields.text(14), key_in(fields, 15), *detach(fields.text(16)))


def _to_self(signal: str) -> Steps:
    return (do.Signal(literally(signal)),) if signal else ()


def trigger(part: Part) -> None:
    fields, scope = part.fields, part.scope
    own_key, condition = key_in(fields, 3, "T"), scope.condition(fields.text(4))
    steps = tuple(step for each in keys(fields.text(6))[:MAX_KEYS] for step in _to_self(each))
    if fields.flag(7):
        kind, index = fields.text(10), fields.text(15) if fields.flag(14) else ""
        part.stores(index, "0")
        steps = Loop(
            kind,
            fields.text(13),
            fields.text(11 if kind == "while" else 12),
            key_in(fields, 8),
            key_in(fields, 9),
            index,
            fields.text(16, "1"),
            fields.text(17, "1"),
        ).around(steps, _to_self, scope)
    watched = tuple(dict.fromkeys(filter(None, [own_key, *keys(fields.text(5))])))
    if watched and steps:
        part.handlers.append(Handler(watched, steps, condition, late=True))
    if name := fields.text(2, "Trigger"):
        part.entries.append(Entry(name, own_key, condition))


def report_scope(scope: Scope) -> Scope:
    return replace(scope, recalls=True).words(
        mapName=raw("CurrentMap"),
        location=raw("LocationName"),
        oldMapName=raw("OldMap"),
        oldLocation=raw("OldLocationName"),
        oldPieceName=raw(own.PUBLIC_NAME, "@before"),
        newPieceName=raw(own.PUBLIC_NAME),
        menuCommand="@command_name",
    )


def report(part: Part) -> None:
    """`around` holds what the menu calls its keys, if the report says that."""
    fields, scope = part.fields, report_scope(part.scope)
    forwards, backwards = keys(fields.text(1)), keys(fields.text(3))
    cycle = fields.array(4)[:MAX_FIELDS] if fields.text(4) and part.setting.trait.state else []
    place, count = named(part.state), len(cycle)
    if cycle:
        part.stores(part.state, "0")
    names = dict(part.setting.around) if isinstance(part.setting.around, tuple) else {}
    visible = "!@concealed || !@before.@concealed" if part.library.mentions("hide;") else None
    heard = None if fields.flag(6) else "@muted != true"
    groups: dict[tuple[bool, str | None], list[str]] = {}
    for each in dict.fromkeys([*forwards, *backwards]):
        groups.setdefault((each in forwards, names.get(each)), []).append(each)
    for (is_forward, name), signals in groups.items():
        steps: list[do.Step] = [] if name is None else [do.Let("command_name", quoted(name))]
        text = scope.text(fields.text(2, "$location$: $newPieceName$ *"))
        if cycle:
            steps.append(
                assign(part.state, f"({place} + {1 if is_forward else count - 1}) % {count}")
            )
            text = f"{listed(map(scope.text, cycle))}[({place} + {count - 1}) % {count}]"
        steps += only_if(heard, *run("report change", message=text))
        part.handlers.append(Handler(tuple(signals), tuple(steps), visible, late=True))


def restrict_commands(part: Part) -> None:
    fields = part.fields
    if signals := tuple(keys(fields.text(4))):
        part.computes(part.state, part.scope.condition(fields.text(3)) or "true")
        hides = fields.text(2) != "Disable"
        part.guard = Guard(signals, named(part.state), "hide" if hides else "disable")


def restrict_access(part: Part) -> None:
    fields, holder = part.fields, raw(own.HOLDER)
    stranger = (
        f"!{one_of('@side', map(plain, fields.array(1)))}" if part.library.has_roster else None
    )
    anothers = f'{holder} != "" && {holder} != text(@seat)' if fields.flag(2) else None
    if condition := all_of(stranger, anothers):
        # Nobody sends the start-up commands, and they reach every piece.
        part.computes(part.state, f'text(@seat) != "" && {condition}')
        part.guard = Guard(when=named(part.state))
        part.computes("Restricted", named(part.state))
        part.computes("RestrictedMovement", named(part.state) if fields.flag(3, True) else "false")
    if anothers:
        part.stores(own.HOLDER, "")
        part.on("@moved", assign(own.HOLDER, "@seat"), when=f'@by_hand && {holder} == ""')


def sub_menu(part: Part) -> None:
    part.entries.append(Entry(part.fields.text(1), members=tuple(part.fields.array(2))))


def separator(part: Part) -> None:
    part.entries.append(Entry("", key_in(part.fields, 2)))


def action_button(part: Part) -> None:
    fields = part.fields
    x, y, width, height = (fields.number(index) for index in range(2, 6))
    if fields.number(9) >= 1:
        corners = [
            fields.number(11 + index) for index in range(2 * min(fields.whole(10), MAX_KEYS))
        ]
        xs, ys = corners[::2] or [0], corners[1::2] or [0]
        x, y, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    is_whole = fields.flag(8) or width <= 0 or height <= 0
    if (signal := key_in(fields, 1, "A")) and not fields.flag(7):
        part.hotspot = None if is_whole else Box(x, y, width, height), signal, plain(fields.text(6))


def property_sheet(part: Part) -> None:
    fields = part.fields
    asks: list[do.Step] = []
    values = iter(split(part.setting.trait.state, "~"))
    for written in filter(None, split(fields.text(1), "~")[:MAX_FIELDS]):
        kind, name, value = written[0], written[1:MAX_NAME], next(values, "")
        if not name or kind == "2":  # A heading.
            continue
        counts = kind in "34567"
        shown = value.partition("/")[0] if counts else value.replace("|", "\n")
        part.stores(name, shown)
        part.properties[name] = Property(
            part.properties[name].value,
            label=plain(name),
            input="number" if counts else "lines" if kind == "1" else "text",
        )
        ask = do.Ask(literally(plain(name)), kind="number" if counts else "text", value=raw(name))
        asks += [ask, assign(name, "@answer")]
    signal = key(fields.text(8) or fields.text(3)[:1] or "P") or f"sheet {part.state}"
    part.command(fields.text(2), signal, *asks)


def spreadsheet(part: Part) -> None:
    name = plain(part.fields.text(3))
    part.properties[part.state] = Property(label=name, input="lines")
    steps = do.Ask(literally(name), value=raw(part.state)), assign(part.state, "@answer")
    part.command(name, key_in(part.fields, 4) or f"sheet {part.state}", *steps)


def only_a_name(name: int, signal: int, letter: str = "") -> Callable[[Part], None]:
    """Return the translation of a trait whose key stays in the menu, for others to act on."""
    return lambda part: part.command(part.fields.text(name), key_in(part.fields, signal, letter))
