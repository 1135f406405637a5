"""The traits that decide how a piece looks, and who sees it."""

from collections.abc import Hashable

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Guard, Handler
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.layers import LayerTrait, parse_layer
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.expressions import is_java
from tapete.engine.modules.vassal.scripts.keys import key, key_in
from tapete.engine.modules.vassal.scripts.parts import MARK, UNMARK, Entry, Part
from tapete.engine.modules.vassal.scripts.writing import (
    EMPTY,
    assign,
    listed,
    literally,
    named,
    one_of,
    quoted,
    raw,
    run,
    whole,
)
from tapete.engine.modules.vassal.sequences import Fields, number_or, split
from tapete.engine.modules.vassal.traits import Trait
from tapete.engine.texts import part_name

MAX_LISTED = 15_000
ECHO = object()
"""Marks a mask or an invisibility whose key an outer one has too. It would undo that one's work."""


def layer(part: Part) -> None:
    """Its state counts the levels from 1, and is negative while the layer is off."""
    spec, value = parse_layer(part.setting.trait), named(part.state)
    (_followed if spec.follows else _stepped)(part, spec)

    def by_level(words: list[str]) -> str:
        known = listed(map(quoted, ["", *words]))
        return f"{known}[max(0, {value})]" if len(known) < MAX_LISTED else '""'

    names = [each.removeprefix("+").removesuffix("+") for each in spec.level_names]
    told = {"_Level": value, "_Active": f"{value} > 0"}
    told |= {"_Image": by_level(spec.images), "_Name": by_level(names)}
    for suffix, formula in told.items():
        if part.library.mentions(suffix):
            part.computes(spec.name + suffix, formula)


def _stepped(part: Part, spec: LayerTrait) -> None:
    count, value, place = len(spec.images), named(part.state), part.setting.layer
    level, size = f"level({place})", f"abs({value})"
    part.computes(part.state, f"{level} < {count} ? {level} + 1 : {count - 1} - {level}")

    def turn(number: str, on: str = f"{value} > 0") -> do.Step:
        return do.Count(to=f"{number} - 1 + ({on} ? 0 : {count})", layer=place)

    if spec.switches:
        for signal in spec.activate.keys:
            part.on(signal, turn(size, f"{value} < 0"))
        if spec.activate.name:
            part.entries.append(Entry(spec.activate.name, next(iter(spec.activate.keys), "")))
    for command, by, end in (spec.increase, 1, count), (spec.decrease, -1, 1):
        beyond = count + 1 - end if spec.loops else end
        for index, signal in enumerate(command.keys):
            part.command(
                command.name if count > 1 and not index else "",
                signal,
                turn(f"({size} == {end} ? {beyond} : {size} + {by})"),
                enabled=None if spec.loops else f"{size} != {end}",
            )
    wanted = do.Let("wanted", part.scope.whole(spec.reset_level, value))
    for signal in spec.reset.keys:
        reset = turn(f"max(1, min({count}, abs(@wanted)))", "@wanted > 0")
        part.command(spec.reset.name, signal, wanted, reset)
    for signal in spec.random.keys:
        part.command(spec.random.name, signal, turn(f"random(1, {count})"))
    part.hands_on(value, turn("abs(int(@copied))", "int(@copied) > 0"))


def _followed(part: Part, spec: LayerTrait) -> None:
    source = spec.follows
    text = part.scope.text(source) if is_java(source) else raw(source.strip().strip("$"))
    first, count = spec.first_value, len(spec.images)
    level = f"max(1, min({count}, {whole(text, f'({first})')} + {1 - first}))"
    switch, is_on = f"{part.state} on", part.setting.trait.state != "-1"
    if is_on and not spec.switches:
        part.computes(part.state, level)
        return
    part.stores(switch, is_on)
    part.computes(part.state, f"({named(switch)} ? 1 : -1) * {level}")
    if spec.switches:
        for signal in spec.activate.keys:
            part.on(signal, assign(switch, f"!{named(switch)}"))
        if spec.activate.name:
            part.entries.append(Entry(spec.activate.name, next(iter(spec.activate.keys), "")))
    part.hands_on(named(part.state), assign(switch, "int(@copied) > 0"))


def label(part: Part) -> None:
    fields, written = part.fields, f"{part.state} written"
    name, signal = fields.text(16, "TextLabel"), key_in(fields, 1)
    source = part.setting.trait.state.strip().replace(f"${name}$", "")
    inner_name = part.setting.around if isinstance(part.setting.around, str) else '""'
    text = part.scope.words(PieceName=inner_name, pieceName=inner_name).text(source)
    if signal:
        text = f"has({quoted(written)}) ? {raw(written)} : {text}"
        title = fields.text(2, "Change Label")
        ask = do.Ask(literally(plain(title)) or part_name("new-value"), value=raw(part.state))
        part.command(title, signal, ask, assign(written, "@answer"))
    part.computes(part.state, text)
    part.computes(name, raw(part.state))
    if signal:
        part.hands_on(text, assign(written, "@copied"))


def facings(fields: Fields) -> int:
    return max(1, fields.whole(1, 6))


def turning(part: Part, *steps: do.Step) -> Steps:
    """A mat takes its cargo round with it."""
    if not part.library.has_mats:
        return steps
    return (do.Let("angle", "@rotation"), *steps, do.Call("turn cargo", when='MatName != ""'))


def stored_angle(trait: Trait) -> float:
    """Return how far clockwise a rotation turns the traits inside it."""
    count, state = facings(trait.fields), number_or(trait.state, 0)
    return (-state if count == 1 else state * 360 / count) % 360


def angle_name(state: str) -> str:
    return f"{state} angle"


def rotation(part: Part) -> None:
    """The piece's angle is the sum of its rotations'. Each keeps its own, except the outermost.

    That one's `around` holds the states of the others, and it has whatever is left.
    """
    fields, count, inner = part.fields, facings(part.fields), part.setting.around
    step, rest, kept = f"{360 / count:.9f}", 4 if count == 1 else 6, angle_name(part.state)
    if isinstance(inner, tuple):
        others = " + ".join(named(angle_name(each)) for each in inner)
        angle = f"(((@rotation - ({others})) % 360 + 360) % 360)" if inner else "@rotation"
        part.hands_on("@rotation", do.Rotate(to="number(@copied)"))
    else:
        angle = named(kept)
        part.stores(kept, "0")
        part.hands_on(angle, assign(kept, "@copied"))

    def turn(to: str) -> Steps:
        noting = [] if isinstance(inner, tuple) else [assign(kept, "(@turned % 360 + 360) % 360")]
        return turning(part, do.Let("turned", to), do.Rotate(by=f"@turned - {angle}"), *noting)

    if count == 1 and fields.text(3):
        prompt = part_name("degrees")
        ask = do.Ask(prompt, kind="number", value=f"round({angle})", minimum=-360, maximum=360)
        part.listed(fields.text(3), key_in(fields, 2), ask, *turn("number(@answer)"))
    for index, sign in ((2, "+"), (3, "-")) if count > 1 else ():
        if sign == "+" or key_in(fields, 2) != key_in(fields, 3):
            part.on(key_in(fields, index), *turn(f"{angle} {sign} {step}"))
        part.listed(fields.text(index + 2), key_in(fields, index))
    chance = "random(0, 359)" if count == 1 else f"random(0, {count - 1}) * {step}"
    part.listed(fields.text(rest + 1), key_in(fields, rest), *turn(chance))
    asked = part.scope.text(fields.text(rest + 6))
    if count > 1 and fields.flag(rest + 7, True):
        wanted = f"(try(int(number({asked})), 1) - 1) * {step}"
    else:
        wanted = f"try(number({asked}), 0)"
        wanted = wanted if count == 1 else f"round({wanted} / {step}) * {step}"
    part.listed(fields.text(rest + 5), key_in(fields, rest + 4), *turn(wanted))
    name = fields.text(rest + 2)
    part.stores("#turns", True)
    part.computes(f"{name}_Facing", f"round({angle} / {step}) % {count} + 1")
    part.computes(f"{name}_Degrees", f"round({angle}) % 360")


def _allies(part: Part, access: str) -> list[str] | None:
    return list(map(plain, split(access[6:], ":"))) if access.startswith("sides:") else None


def hiding_key(trait: Trait) -> str:
    return key_in(trait.fields, 1, "I" * (trait.kind == "hide"))


def mask_mark(trait: Trait) -> str:
    return f"|{hiding_key(trait)}|"


def among_hiders(trait: Trait, outer: list[Trait], masks: list[Trait]) -> Hashable:
    """Return `ECHO` or, among masks with different keys, the outermost's mark."""
    if hiding_key(trait) in map(hiding_key, outer):
        return ECHO
    return mask_mark(masks[0]) if len(set(map(hiding_key, masks))) > 1 else None


def _toggling(part: Part) -> Steps:
    """Of several masks, a deck puts on the outermost. The piece shows once all are off."""
    if not isinstance(outermost := part.setting.around, str):
        return run("mask", hide=f"!{named(own.MASKED)}", masker="@seat")
    mark, masks = quoted(mask_mark(part.setting.trait)), raw(own.MASKS)
    toggled = f'contains(@masks, {mark}) ? replace(@masks, {mark}, "") : @masks + {mark}'
    return (
        do.Let(
            "masks", f'!{named(own.MASKED)} ? "" : {masks} == "" ? {quoted(outermost)} : {masks}'
        ),
        do.Let("masks", f'Obscured ? "" : {toggled}'),
        assign(own.MASKS, "@masks"),
        *run("mask", hide='@masks != ""', masker="@seat"),
    )


def mask(part: Part) -> None:
    fields, library = part.fields, part.library
    allies, masker = _allies(part, fields.text(6)), raw(own.MASKER)
    seats = library.seats(allies or [])
    mine = f"{masker} == text(@seat) || (@kind == 'hand' && @seen)"
    if allies is not None:
        mine += f' || ({masker} != "" && {one_of("@side", allies)})'
    part.stores(own.MASKABLE, True)
    part.stores(own.KEPT_MASK, False)
    part.stores(own.MASKER, "")
    part.stores(own.ALLIES, ",".join(map(str, seats)))
    part.computes("ObscuredToOthers", named(own.MASKED))
    part.computes("Obscured", f"{named(own.MASKED)} && !({mine})")
    part.guard = Guard(when="Obscured || @unmasking == @serial", cover=True)
    may = f'!Obscured || {masker} == ""' if allies is None else one_of("@side", allies)
    allowed = None if library.options.text("nonOwnerUnmaskable") == "Always" else may
    allowed = allowed and f'text(@seat) == "" || {allowed}'
    signal = hiding_key(part.setting.trait)
    if signal and part.setting.around is not ECHO:
        # The key that takes off another's mask goes no further in.
        part.on(signal, do.Let("unmasking", "@serial", lasting=True), when="Obscured")
        passed = do.Let("unmasking", EMPTY, lasting=True)
        part.handlers.append(Handler((signal,), (passed,), late=True))
        part.on(signal, *_toggling(part), when=allowed)
    if name := fields.text(3, "Mask"):
        part.entries.append(Entry(name, signal, when=allowed))
    if fields.text(4).startswith("P") and (peek := key(fields.text(4)[1:])):
        masked = f"{named(own.MASKED)} && ({allowed or 'true'})"
        part.on(peek, do.Show(), when=f"{named(own.MASKED)} && !Obscured")
        part.entries.append(Entry(fields.text(7, "Peek"), peek, when=masked))
    side = part.scope.twice().text(fields.text(11))
    seat = f"first(range(0, {len(library.sides) - 1}), side(@item) == @dealt)"
    dealing = do.Let("dealt", side), do.Let("masker", f"try({seat})")
    deal = (*dealing, *run("mask", hide='text(@masker) != ""'))
    part.on(key_in(fields, 10), *deal, when=f'!Obscured || {masker} == ""')
    copied = run("mask", hide='@copied == "true"', masker=raw(own.MASKER, "@source"))
    part.hands_on(named(own.MASKED), *copied)


def invisibility(part: Part) -> None:
    fields = part.fields
    allies = _allies(part, fields.text(4))
    seats = None if allies is None else listed(map(str, part.library.seats(allies)))
    may = "@seen || !@concealed" if allies is None else one_of("@side", allies)
    toggle = do.If("@concealed", (do.Conceal(stop=True),), (do.Conceal(seats),), when=may)
    steps = () if part.setting.around is ECHO else (toggle,)
    part.command(fields.text(2, "Invisible"), hiding_key(part.setting.trait), *steps, enabled=may)
    part.stores(own.UNREPORTED, fields.flag(7))
    part.computes("InvisibleToOthers", "@concealed")
    part.computes("Invisible", "@concealed && !@seen")
    part.hands_on("@concealed", do.Conceal(seats, when='@copied == "true"'))


def moved_mark(part: Part) -> None:
    fields = part.fields
    part.computes("Moved", f"level({part.setting.layer}) == 1")
    part.stores(own.TRUE_MOVES, fields.flag(7))

    def mark(moved: str) -> do.Step:
        return do.Count(to=f"{moved} ? 1 : 0", layer=part.setting.layer)

    part.command(fields.text(4, "Mark Moved"), key_in(fields, 5, "M"), mark("!Moved"))
    part.command(fields.text(8), key_in(fields, 9), mark("true"))
    part.command(fields.text(10), key_in(fields, 11), mark("false"))
    part.on(MARK, mark("true"))
    part.on(UNMARK, mark("false"))
    part.hands_on("Moved", mark('@copied == "true"'))


def area_of_effect(part: Part) -> None:
    """Only the switch comes through, since scripts read it."""
    fields, name = part.fields, f"{part.fields.text(11)}_Active"
    part.stores(name, fields.flag(4, True))
    if not fields.flag(4, True):
        part.listed(fields.text(5), key_in(fields, 6), assign(name, f"!{named(name)}"))
        part.listed(fields.text(12), key_in(fields, 13), assign(name, "true"))
        part.listed(fields.text(14), key_in(fields, 15), assign(name, "false"))
