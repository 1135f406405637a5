"""Global key commands: choosing pieces all over the table, and sending each a key."""

from dataclasses import dataclass

from tapete.engine.automation import steps as do
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.expressions import Scope
from tapete.engine.modules.vassal.scripts.functions import attached
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.writing import (
    EMPTY,
    MAX_NAME,
    all_of,
    assign,
    constant,
    literally,
    named,
    only_if,
    quoted,
    raw,
)
from tapete.engine.modules.vassal.sequences import Fields, split

_ORDERS = {"GREATER": ">", "GREATER_EQUALS": ">=", "LESS": "<", "LESS_EQUALS": "<="}
_OWN_LISTS = ("CURSTACK", "CURMAT", "CURATTACH", "CURLOC", "DECK", "LOCATION", "XY")
"""With any other target, Vassal asks for the pieces in range, among which the sender is not."""
_MATCHES = {"MATCH": "=~", "NOT_MATCH": "!~"}


@dataclass(frozen=True)
class Choice:
    """Which pieces a command reaches, in Vassal's words."""

    filter: str
    target: str = ""
    from_deck: str = "-1"
    """How many of each deck, or -1 for all."""
    reach: str | None = None
    """An expression for the greatest range from the sender."""
    among: str = own.EVERYWHERE
    spares_sender: bool = False


class Broadcast:
    """The sender's values are read once, before any piece has been touched."""

    def __init__(self, library: Library, sender: Scope) -> None:
        self._library = library
        self._sender = sender
        self._held: dict[str, str] = {}
        self.receiver = sender.of_receiver(lambda name: self.hold(sender.fill(name)))

    def hold(self, value: str) -> str:
        if constant(value) is not None:
            return value
        return "@" + self._held.setdefault(value, f"sent{len(self._held)}")

    def lets(self) -> Steps:
        return tuple(do.Let(name, value) for value, name in self._held.items())

    def parameters(self, written: str) -> Steps:
        """Set properties of the receiver, but never one of its map or of the table."""
        pairs = [Fields(each, ":") for each in split(written, ",") if each]
        names = [(pair.text(0)[:MAX_NAME], pair.text(1)) for pair in pairs if pair.text(0)]
        return tuple(
            assign(name, self.receiver.text(value), is_own(quoted(name))) for name, value in names
        )

    def send(self, choice: Choice, key: str, parameters: str = "", quiet: bool = False) -> Steps:
        if not key:
            return ()
        steps = self.each(
            choice, (do.Remember(), *self.parameters(parameters), do.Signal(literally(key)))
        )
        hush, speak = (do.Let("muted", each, lasting=True) for each in (True, False))
        return (hush, *steps, speak) if quiet else steps

    def each(self, choice: Choice, steps: Steps) -> Steps:
        target = Fields(choice.target, "|")
        pieces, place = (
            self._place(target, choice.among) if target.flag(1) else (choice.among, None)
        )
        near = None
        if choice.reach is not None:
            here = ", ".join(self.hold(each) for each in ("@x", "@y"))
            near = f"@map == {self.hold('@map')} && cells(@map, {here}, @x, @y) <= "
            near += self.hold(choice.reach)
            if choice.spares_sender and not (target.flag(1) and target.text(2) in _OWN_LISTS):
                near += f" && @serial != {self.hold('@serial')}"
        test = all_of(
            self._property(target) if target.flag(10) else None,
            place,
            near,
            f"!{named(own.CLOSED)}" if self._library.has_closed_decks else None,
            self.receiver.condition(choice.filter),
        )
        most = None
        if choice.from_deck.strip() != "-1":
            most = f"max(0, {self._sender.twice().whole(choice.from_deck)})"
        if most and choice.from_deck.strip() != "0":
            # A deck that lies face up is not mixed as cards enter, though it gives any of them.
            pieces = f"sorted({pieces}, {named(own.RANDOM)} ? random(1, 999999999) : 0)"
        return (*self.lets(), do.Each(steps, pieces=pieces, where=test, per_pile=most))

    def _text(self, written: str) -> str:
        return self.hold(self._sender.twice().text(written))

    def _place(self, target: Fields, among: str) -> tuple[str, str | None]:
        def same(name: str, value: str) -> str:
            return f"{raw(name)} == {value}"

        def as_sender(name: str) -> tuple[str, str]:
            return own.HERE, same(name, self.hold(raw(name)))

        kind = target.text(2) or "MAP"
        match kind:
            case "CURSTACK" | "CURMAP":
                return (
                    f'(@kind == "pile" ? stack() : reverse({own.STACK}))'
                    if kind == "CURSTACK"
                    else own.HERE,
                    None,
                )
            case "CURMAT":
                return f'(MatName == "" && {named(own.MAT)} == "" ? [] : {own.LOAD})', None
            case "CURZONE" | "CURLOC":
                return as_sender("CurrentZone" if kind == "CURZONE" else "LocationName")
            case "CURATTACH":
                return self._attachment(target)
            case "DECK":
                deck = own.deck_id(self._text(target.text(9)))
                return f'({deck} == "" ? [] : pieces({deck}))', None
        name = self._text(target.text(3))
        there = own.on_named_map(name)
        pieces = among if name == EMPTY else f'({name} == "" ? {among} : {there})'
        if kind == "XY":
            x, y = (self._text(target.text(index, "0")) for index in (7, 8))
            return pieces, f"{same('CurrentX', x)} && {same('CurrentY', y)}"
        name, index = {"ZONE": ("CurrentZone", 5), "LOCATION": ("LocationName", 6)}.get(
            kind, ("", 0)
        )
        return pieces, same(name, self._text(target.text(index))) if name else None

    def _attachment(self, target: Fields) -> tuple[str, str | None]:
        pieces, which = attached(self._text(target.text(14))), self._text(target.text(15))
        if which == EMPTY:
            return pieces, None
        chosen = f"(is_int({which}) ? try([{pieces}[int({which}) - 1]], []) : {pieces})"
        return chosen, f'{which} == "" || is_int({which}) || {raw("BasicName")} == {which}'

    def _property(self, target: Fields) -> str | None:
        name, value = self._text(target.text(11)), self._text(target.text(12))
        how = target.text(13) or "EQUALS"
        if name == EMPTY:
            return None
        if how in _ORDERS:
            order = _ORDERS[how]
            as_numbers = f"number(raw({name})) {order} number({value})"
            return f"has({name}) && try({as_numbers}, raw({name}) {order} {value})"
        if how in _MATCHES:
            return f"has({name}) && try(raw({name}) {_MATCHES[how]} {value}, false)"
        equal = f"raw({name}) == {value}" + ("" if constant(value) else f" && has({name})")
        return f"!({equal})" if how == "NOT_EQUALS" else equal


def is_own(name: str) -> str:
    return f"has({name}) && !has({name}, @around)"


def hotkey(key: str) -> Steps:
    """Press every button that has this key."""
    return (do.Signal(literally(key), pieces="@table"),) if key else ()


def say(text: str, when: str | None = None) -> Steps:
    return only_if(when, do.Let("say", text), do.Call("say")) if text != EMPTY else ()
