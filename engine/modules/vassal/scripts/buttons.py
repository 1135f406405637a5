"""The buttons of the module's toolbar and of its maps', and its start-up commands."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Command, Handler, Property
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.maps import Maps, Window
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.scripts import dice
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.broadcasts import Broadcast, Choice, hotkey, say
from tapete.engine.modules.vassal.scripts.changes import Limits, Loop, change
from tapete.engine.modules.vassal.scripts.expressions import Scope, is_java
from tapete.engine.modules.vassal.scripts.keys import key, keys, shortcut
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.parts import UNMARK
from tapete.engine.modules.vassal.scripts.wording import unmarked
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
    template,
)
from tapete.engine.modules.vassal.sequences import split
from tapete.engine.modules.vassal.sides import PRIVATE_KINDS
from tapete.engine.texts import part_name

MAX_BUTTONS = 2000
MAX_DEPTH = 9
UNMOVED = "MarkUnmoved"
MENUS = ("ToolbarMenu", "MultiActionButton")
BROADCASTS = ("GlobalKeyCommand", "MassKeyCommand")
DICE = ("DiceButton", "InternetDiceButton", "RandomTextButton", "SpecialDiceButton")
OPTIONS = tuple(f"{kind}ScenarioProperty" for kind in ("Boolean", "List", "Number", "String"))
KINDS = (*MENUS, *BROADCASTS, *DICE, *OPTIONS, "DoActionButton", "ChangePropertyButton")


def button_id(kind: str, map_name: str, label: str) -> str:
    return f"{kind}/{map_name}/{label}"[:MAX_NAME]


@dataclass(eq=False)
class Button:
    node: Node
    window: Window | None
    parent: Node
    holder: str
    """The expression for the table, map or zone in which it reads properties."""
    id: str = ""
    members: list["Button"] = field(default_factory=list)

    @property
    def text(self) -> str:
        node = self.node
        if node.kind in OPTIONS:
            return node.text("description") or node.text("name")
        old = node.text("label") or (node.text("name") if node.kind in BROADCASTS else "")
        return node.text("buttonText" if node.kind in BROADCASTS else "text", old)

    @property
    def label(self) -> str:
        return self.text or self.node.text("tooltip", self.node.text("name"))

    @property
    def hotkey(self) -> str:
        if self.node.kind in OPTIONS:  # Its key is one that it sends.
            return ""
        return key(self.node.text("buttonHotkey" if self.node.kind in BROADCASTS else "hotkey"))

    @property
    def enabled(self) -> str | None:
        gate = self.node.text("propertyGate") if self.node.flag("canDisable") else ""
        return f'{raw(gate, self.holder)} != "true"' if gate else None


class Buttons:
    def __init__(
        self, root: Node, maps: Maps, library: Library, gallery: Gallery, dice: Mapping[Node, str]
    ) -> None:
        """`dice` gives the face of the die in the tray for each of the module's dice."""
        self.properties: dict[str, Property] = {}
        self.handlers: list[Handler] = []
        self.start: list[do.Step] = []
        self._library, self._gallery, self._dice = library, gallery, dice
        self._windows = {window.node: window for window in maps.windows}
        self._main = maps.main
        self._buttons = list(self._found(root, None, "@table"))[:MAX_BUTTONS]
        used: Counter[str] = Counter()
        for button in self._buttons:
            name = button_id(
                button.node.kind, button.window.name if button.window else "", button.label
            )
            used[name] += 1
            button.id = name if used[name] == 1 else f"{name} {used[name]}"
        by_text = {(each.window, each.text): each for each in self._buttons}
        for button in self._buttons:
            names = split(button.node.text("menuItems"), ",") if button.node.kind in MENUS else []
            found = (by_text.get((button.window, name)) for name in names if name)
            button.members = [each for each in found if each and each is not button]
        for button in self._buttons:
            library.routines[button.id] = library.fitting(
                only_if(button.enabled, *self._steps(button))
            )
            if button.hotkey:
                self.handlers.append(Handler((button.hotkey,), (do.Call(button.id),)))

    def commands(self) -> list[Command]:
        """Those that lie in menus come with their menus. A key that several share presses all."""
        inside = {member for button in self._buttons for member in button.members}
        shared = Counter(button.hotkey for button in self._buttons)
        self._shared = {each for each, count in shared.items() if count > 1}
        self._placed: set[Button] = set()
        shown = [
            command
            for button in self._buttons
            if button not in inside and self._is_shown(button)
            for command in self._laid_out(button, self._heading(button))
        ]
        unseen = (each for each in self._buttons if each not in self._placed)
        return shown + [
            Command(each.id, steps=(do.Call(each.id),), when=self._allowed(each), silent=True)
            for each in unseen
            if each.node.kind == UNMOVED
        ]

    def _found(self, node: Node, window: Window | None, holder: str) -> Iterator[Button]:
        for child in node.children:
            if child.kind in KINDS:
                yield Button(
                    child, None if child.kind == "SpecialDiceButton" else window, node, holder
                )
            elif child.kind == "StartupGlobalKeyCommand":
                self.start += self._library.fitting(
                    self._starting(Button(child, window, node, holder))
                )
            if inner := self._windows.get(child):
                zone = f"zone({own.map_id(quoted(inner.name))})"
                yield from self._found(child, inner, zone)
                if child.text("markMoved", "Always") != "Never":
                    yield Button(_unmoved_button(child), inner, child, zone)
            elif child.kind == "Zone" and window:
                zone = f"region({own.map_id(quoted(window.name))}, {quoted(child.text('name'))})"
                yield from self._found(child, window, zone)
            else:
                yield from self._found(child, window, holder)

    def _is_shown(self, button: Button) -> bool:
        """One with neither words nor a picture has only its key."""
        if button.node.kind == UNMOVED:
            return self._library.mentions("markmoved;")
        is_dice = button.node.kind in DICE and button.node.flag("resultButton")
        return bool(button.text.strip() or button.node.text("icon", "usual").strip() or is_dice)

    def _heading(self, button: Button) -> tuple[str, ...]:
        window = button.window
        if button.node.kind in OPTIONS:
            return (literally(plain(button.parent.text("name"))) or "…",)
        return (literally(plain(window.name)),) if window and window is not self._main else ()

    def _allowed(self, button: Button) -> str | None:
        if button.window is None or button.window.node.kind not in PRIVATE_KINDS:
            return None
        return one_of("text(@seat)", map(str, button.window.owners))

    def _laid_out(self, button: Button, path: tuple[str, ...]) -> Iterator[Command]:
        node, name = button.node, self._name(button)
        if button in self._placed:
            return
        self._placed.add(button)
        if node.kind == "ToolbarMenu":
            for member in button.members if len(path) < MAX_DEPTH else ():
                yield from self._laid_out(member, (*path, name or "…"))
            return
        icon = node.text("icon")
        art = None if icon.startswith("/") else self._gallery.find(icon)
        hint = literally(plain(node.text("tooltip")))
        is_wordless = node.kind == UNMOVED and not button.text
        yield Command(
            button.id,
            part_name("unmoved") if is_wordless else name or "…",
            (do.Call(button.id),),
            when=all_of(
                self._allowed(button), button.enabled if node.flag("hideWhenDisabled") else None
            ),
            enabled=button.enabled,
            menu=path,
            shortcut=None if button.hotkey in self._shared else shortcut(button.hotkey),
            image=art.file if art else None,
            hint="" if hint == name else hint,
            silent=node.kind in DICE or bool(node.text("reportFormat") or button.members),
        )

    def _name(self, button: Button) -> str:
        """Return the template of a button's words, which may show properties."""
        if is_java(button.text) or button.text.count("$") > 1:
            return template(unmarked(self._library.scope.words().text(button.text), button.text))
        return literally(plain(button.label) or plain(button.node.text("name")))

    def _scope(self, button: Button) -> Scope:
        return replace(self._library.scope, subject=button.holder)

    def _steps(self, button: Button) -> Steps:
        node, scope = button.node, self._scope(button)
        match node.kind:
            case "MultiActionButton":
                return tuple(do.Call(member.id) for member in button.members)
            case "GlobalKeyCommand" | "MassKeyCommand":
                return self._broadcast(button, everywhere=node.kind == "GlobalKeyCommand")
            case "ChangePropertyButton":
                return self._change(button)
            case kind if kind in OPTIONS:
                return self._option(button)
            case "DoActionButton":
                return self._actions(button)
            case "SpecialDiceButton":
                return (
                    *dice.symbolic(node, scope, self._dice, self.properties),
                    *self._actions(button),
                )
            case "DiceButton" | "InternetDiceButton" | "RandomTextButton":
                return dice.numbered(node, scope, self._dice.get(node), self.properties)
            case "MarkUnmoved" if button.window:
                name = quoted(button.window.name)
                told = say(scope.words(mapName=name).text(node.text("reportFormat")))
                return (do.Signal(UNMARK, pieces=own.on_named_map(name)), *told)
        return ()

    def _broadcast(self, button: Button, everywhere: bool) -> Steps:
        node, scope = button.node, self._scope(button)
        condition = node.text("filter")
        if "propValue" in node.attributes:
            condition = f"{node.text('property')}={node.text('propValue')}"
        elif names := [each for each in split(node.text("names"), ",") if each and not condition]:
            condition = "||".join(f"BasicName={each}" for each in names)
        among = own.EVERYWHERE
        if button.window and not everywhere and node.flag("singleMap", default=True):
            among = own.on_named_map(quoted(button.window.name))
        choice = Choice(condition, node.text("target"), node.text("deckCount", "-1"), among=among)
        sending = Broadcast(self._library, scope).send(
            choice, key(node.text("hotkey")), node.text("parameters"), node.flag("reportSingle")
        )
        return (*say(scope.words().text(node.text("reportFormat"))), *sending)

    def _starting(self, button: Button) -> Steps:
        node = button.node
        if node.text("hotkeyOrKeyCommand") == "sendHotkey":
            steps = hotkey(key(node.text("globalHotkey")))
        else:
            steps = self._broadcast(button, everywhere=True)
        is_once = node.text("whenToApply") in ("startOfGameOnly", "sideChange")
        return only_if(f"{named(own.CONTINUED)} != true" if is_once else None, *steps)

    def _option(self, button: Button) -> Steps:
        """A scenario's option is a global property that the players set before they begin."""
        node, name = button.node, button.node.text("name")[:MAX_NAME]
        prompt, old = literally(plain(button.label)) or part_name("new-value"), raw(name)
        if node.kind == "NumberScenarioProperty":
            ask = do.Ask(prompt, kind="number", value=old)
        elif node.kind == "StringScenarioProperty":
            ask = do.Ask(prompt, value=old)
        else:
            is_list = node.kind == "ListScenarioProperty"
            options = split(node.text("options"), ",") if is_list else ["true", "false"]
            ask = do.Ask(prompt, kind="choice", options=listed(map(quoted, options)), value=old)
        changed = assign(name, "@answer"), *hotkey(key(node.text("hotkey")))
        return (ask, *only_if(f"text(@answer) != {old}", *changed)) if name else ()

    def _change(self, button: Button) -> Steps:
        held, scope = button.parent, self._scope(button)
        if not (name := held.text("name")[:MAX_NAME]):
            return ()
        low, high = int(held.number("min")), int(held.number("max", 100))
        limits = Limits(held.flag("isNumeric"), low, high, held.flag("wrap"))
        asking, value = change(button.node.text("propChanger"), "@old", limits, scope, tidies=True)
        words = replace(scope, subject="@table").words(
            oldValue="@old", newValue="@new", description=quoted(held.text("description"))
        )
        return (
            do.Let("old", raw(name, button.holder)),
            *asking,
            do.Let("new", f"text({value})"),
            *only_if(
                "@new != @old",
                do.Set(literally(name), "@new", of=button.holder),
                *say(words.text(button.node.text("reportFormat"))),
            ),
        )

    def _actions(self, button: Button) -> Steps:
        node, scope = button.node, self._scope(button)
        told = say(scope.words().text(node.text("reportFormat"))) if node.flag("doReport") else ()
        pressed = keys(node.text("hotkeys")) if node.flag("doHotkey") else []
        steps = (*told, *(step for each in pressed for step in hotkey(each)))
        if not node.flag("doLoop"):
            return steps
        kind, index = node.text("loopType"), node.text("indexProperty") * node.flag("index")
        if index:
            self.properties.setdefault(index[:MAX_NAME], Property(0))
        return Loop(
            kind,
            node.text("loopCount", "1"),
            node.text("whileExpression" if kind == "while" else "untilExpression"),
            key(node.text("preLoopKey")),
            key(node.text("postLoopKey")),
            index,
            node.text("indexStart", "1"),
            node.text("indexStep", "1"),
        ).around(steps, hotkey, scope)


def _unmoved_button(map_node: Node) -> Node:
    usual = "Mark all pieces on this map as not moved"
    return Node(
        UNMOVED,
        {
            "text": map_node.text("markUnmovedText"),
            "tooltip": map_node.text("markUnmovedTooltip", usual),
            "icon": map_node.text("markUnmovedIcon"),
            "hotkey": map_node.text("markUnmovedHotkey"),
            "reportFormat": map_node.text("markUnmovedReport"),
        },
    )
