"""What a deck does: its menu, its keys, what it counts and what it admits."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Behaviour, Command, Handler, Property
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.opening import Deck, empty_size
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.broadcasts import Broadcast, Choice, hotkey, say
from tapete.engine.modules.vassal.scripts.keys import key
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.parts import EMPTIED
from tapete.engine.modules.vassal.scripts.writing import (
    MAX_NAME,
    all_of,
    literally,
    named,
    one_of,
    only_if,
    quoted,
    raw,
    run,
)
from tapete.engine.modules.vassal.sequences import Fields, split
from tapete.engine.texts import part_name

_BY_MENU = "Via right-click Menu"


class Order(NamedTuple):
    """One of a deck's commands."""

    name: str
    hotkey: str
    steps: Steps
    when: str | None = None


class DeckScript:
    def __init__(self, deck: Deck, library: Library) -> None:
        self._deck, self._node, self._library = deck, deck.node, library
        self._id = deck.zone.id
        self._holder = f"zone({quoted(self._id)})"
        self._cards = f"pieces({quoted(self._id)})"
        self._scope = replace(library.scope, subject=self._holder)
        self._turns_over = self._node.text("faceDown") in (_BY_MENU, "MenuDefaultUp")
        self._orders = [each for each in self._all_orders() if library.fitting(each.steps)]

    def behaviour(self) -> Behaviour:
        node, owners, name = self._node, self._deck.owners, self._node.text("name")
        is_random = node.text("shuffle", "Always") == "Always" and not self._deck.zone.mixed
        closed = f'text(@seat) != "" && !{one_of("@side", map(plain, owners or ()))}'
        properties = {
            "DeckName": Property(name),
            own.DRAWS_UP: Property(node.flag("drawFaceUp")),
            own.RANDOM: Property(is_random),
            own.SHUFFLED: Property(node.text("shuffle", "Always") == "Always"),
            own.EMPTY_SIZE: Property(",".join(str(int(side)) for side in empty_size(node))),
            own.MOST_DRAWN: Property(int(node.number("maxStack", 10))),
            own.CLOSED: Property(False) if owners is None else Property(formula=closed),
        }
        if self._turns_over:
            properties[own.FACE_DOWN] = Property(self._deck.starts_down)
        commands = (
            Command(
                f"order {place}",
                literally(plain(each.name)),
                each.steps,
                when=all_of(f"!{named(own.CLOSED)}", each.when),
            )
            for place, each in enumerate(self._orders)
            if plain(each.name)
        )
        emptied = hotkey(key(node.text("emptyHotkey"))) if node.flag("hotkeyOnEmpty") else ()
        handlers = (Handler((EMPTIED,), emptied), Handler(("@emptied",), (do.Call("check deck"),)))
        return Behaviour(
            properties=properties, commands=tuple(commands), handlers=handlers if emptied else ()
        )

    def hotkeys(self) -> Iterator[Handler]:
        """Of the decks of one name on different boards, only that in use listens."""
        in_use = f"{own.deck_id(quoted(self._node.text('name')))} == {quoted(self._id)}"
        listens = f"{in_use} && !{self._holder}.{named(own.CLOSED)}"
        for order in self._orders:
            if order.hotkey:
                yield Handler((order.hotkey,), order.steps, listens)

    def counts(self) -> dict[str, Property]:
        """Return the properties in which its map counts its cards."""
        name = self._node.text("name")[: MAX_NAME // 2]
        formulas = {f"{name}_numPieces": f"{self._holder}.@size"}
        written = self._node.text("countExpressions") * self._node.flag("expressionCounting")
        for title, colon, source in (each.partition(":") for each in split(written, ",")):
            if colon:
                test = self._library.scope.condition(source) or "true"
                formulas[f"{name}_{title.strip()[:100]}"] = f"count({self._cards}, {test})"
        return {title: Property(formula=formula) for title, formula in formulas.items()}

    def admitting(self) -> Steps:
        written = self._node.text("restrictExpression") * self._node.flag("restrictOption")
        if (test := self._library.scope.condition(written)) is None:
            return ()
        return (
            do.Refuse(part_name("not-admitted"), when=f"@pile == {quoted(self._id)} && !{test}"),
        )

    def _told(self, written: str, command: str, **known: str) -> Steps:
        name = quoted(self._node.text("name"))
        words = replace(self._scope, subject="@table").words(
            deckName=name, commandName=quoted(command), **known
        )
        return say(words.text(written), "@muted != true")

    def _all_orders(self) -> Iterator[Order]:
        """A key works even where its entry is left out of the menu."""
        node, zone = self._node, literally(self._id)
        # Every pile can be shuffled, so the entry is needed only for its report.
        is_listed = node.text("shuffle") == _BY_MENU and bool(node.text("shuffleFormat"))
        name = node.text("shuffleCommand", "Shuffle") * is_listed
        steps: Steps = do.Shuffle(zone), *self._told(node.text("shuffleFormat"), "Shuffle")
        yield Order(name, key(node.text("shuffleHotkey")), steps)
        if node.flag("reshufflable"):
            name, target = (
                node.text("reshuffleCommand"),
                own.deck_id(quoted(node.text("reshuffleTarget"))),
            )
            sending = do.Each(run("to deck", to=target, keyed="false"), pieces=self._cards)
            steps = only_if(
                f'{target} != ""', *self._told(node.text("reshuffleMessage"), name), sending
            )
            yield Order(name, key(node.text("reshuffleHotkey")), steps)
        name = node.text("reverseCommand", "Reverse") * node.flag("reversible")
        reversing = do.Arrange(zone, f"reverse({self._cards})")
        told = self._told(node.text("reverseFormat"), "Reverse")
        yield Order(name, key(node.text("reverseHotkey")), (reversing, *told))
        if self._turns_over:
            yield from self._turning()
        for each in node.find("DeckGlobalKeyCommand"):
            yield Order(each.text("name"), "", self._broadcast(each))
        for each in node.find("DeckSendKeyCommand", "DeckSortKeyCommand"):
            steps = (
                self._sending(each) if each.kind == "DeckSendKeyCommand" else self._sorting(each)
            )
            yield Order(each.text("menuText"), key(each.text("hotkey")), steps)

    def _turning(self) -> Iterator[Order]:
        node, is_down = self._node, f"{self._holder}.{named(own.FACE_DOWN)}"
        turns = []
        for side, down, report in (
            ("Up", False, "faceUpReportFormat"),
            ("Down", True, "faceDownFormat"),
        ):
            name = node.text(f"face{side}Message", f"Face {side.lower()}")
            steps = (
                do.Set(own.FACE_DOWN, down, of=self._holder),
                do.Flip(not down, pieces=self._cards),
                *self._told(node.text(report, node.text("faceDownFormat")), name),
            )
            turns.append(steps)
            yield Order(name, key(node.text(f"face{side}Hotkey")), steps, "!" * down + is_down)
        yield Order("", key(node.text("faceFlipHotkey")), (do.If(is_down, *turns),))

    def _broadcast(self, node: Node) -> Steps:
        choice = Choice(node.text("filter"), "", node.text("deckCount", "-1"), among=self._cards)
        sending = Broadcast(self._library, self._scope).send(
            choice, key(node.text("hotkey")), node.text("parameters")
        )
        return (*say(self._scope.text(node.text("reportFormat"))), *sending)

    def _sending(self, node: Node) -> Steps:
        def test(switch: str, attribute: str) -> str | None:
            written = node.text(attribute)
            return f'{self._library.scope.text(written)} == "true"' if node.flag(switch) else None

        name = quoted(node.text("targetDeck"))
        name = self._scope.text(node.text("deckExpression")) if node.flag("variableDeck") else name
        most = self._scope.whole(node.text("limitExpression")) if node.flag("limitTotal") else "0"
        stops = test("stop", "stopExpression") or "false"
        choosing = (
            do.Let("halted", stops),
            do.Let("sent", "@sent + [@self]", when=None if node.flag("stopAlso") else "!@halted"),
        )
        wanted = all_of(
            "!@halted && (@most <= 0 || length(@sent) < @most)",
            test("sendMatching", "matchExpression"),
        )
        order = (
            f"shuffled({self._cards})" if self._node.text("shuffle") == "Always" else self._cards
        )
        keyed = str(node.flag("applyOnMove")).lower()
        known = {"sentCount": "text(length(@sent))", "targetDeck": "@target_name"}
        return (
            do.Let("target_name", name),
            do.Let("most", most),
            do.Let("halted", False),
            do.Let("sent", "[]"),
            do.Each(choosing, pieces=order, where=wanted),
            do.Each(run("to deck", to=own.deck_id("@target_name"), keyed=keyed), pieces="@sent"),
            *self._told(node.text("reportFormat"), node.text("menuText"), **known),
        )

    def _sorting(self, node: Node) -> Steps:
        """Sorting keeps the order of equals, so the least important property comes first."""
        steps: list[do.Step] = [do.Let("order", self._cards)]
        for written in reversed([each for each in split(node.text("sortParameters"), ",") if each]):
            by = Fields(written, "|")
            value = f"try(int({raw(by.text(0))}), 0)" if by.flag(2) else raw(by.text(0))
            falling = f"reverse(sorted(reverse(@order), {value}))"
            steps.append(do.Let("order", falling if by.flag(1) else f"sorted(@order, {value})"))
        told = self._told(node.text("reportFormat"), node.text("menuText"))
        return (*steps, do.Arrange(literally(self._id), "@order"), *told)
