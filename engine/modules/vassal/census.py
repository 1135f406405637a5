"""Counts the parts of a module for the report, so that none is dropped in silence.

Whatever is not named here as carried over is reported as skipped.
"""

import re
from collections.abc import Iterable

from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.traits import CARRIED

MAP_KINDS = ("Map", "PrivateMap", "PlayerHand", "WidgetMap")

_SKIPPED_TRAITS = {
    "footprint": "movement trail",
    "nonRect": "non-rectangular shape",
    "nonRect2": "non-rectangular shape",
    "playSound": "sound",
}
_WITHOUT_EFFECT = ("cmt", "deselect")
_CARRIED_ELEMENTS = {
    "SquareGrid": "grid",
    "HexGrid": "grid",
    "Zone": "zone",
    "Region": "snap point",
    "PlayerHand": "hand",
    "PrivateMap": "private window",
    "SetupStack": "at-start stack",
    "PieceWindow": "palette",
    "TurnTracker": "turn track",
    **{
        f"{kind}ScenarioProperty": "global property"
        for kind in ("Boolean", "List", "Number", "String")
    },
    "StartupGlobalKeyCommand": "start-up command",
    **dict.fromkeys(("GlobalProperty", "ZoneProperty"), "global property"),
    **dict.fromkeys(
        ("DeckGlobalKeyCommand", "DeckSendKeyCommand", "DeckSortKeyCommand"), "deck command"
    ),
    **dict.fromkeys(
        (
            "GlobalKeyCommand",
            "MassKeyCommand",
            "DoActionButton",
            "MultiActionButton",
            "ToolbarMenu",
            "ChangePropertyButton",
            "RandomTextButton",
            "InternetDiceButton",
        ),
        "button",
    ),
}
_READ_ELSEWHERE = """
    Map WidgetMap BoardPicker Board setup ZonedGrid RegionGrid DrawPile CardSlot PieceSlot
    PrototypesContainer PrototypeDefinition PlayerRoster entry DiceButton SpecialDiceButton
    SpecialDie SpecialDieFace ChartWindow Chart HtmlChart Documentation AboutScreen HelpFile
    BrowserHelpFile BrowserPDFFile PredefinedSetup LayeredPieceCollection GlobalProperties
    GamePieceImageDefinitions GamePieceLayoutsContainer GamePieceLayout GamePieceImage
    CounterTurnLevel ListTurnLevel TurnGlobalHotkey GlobalTranslatableMessage
    ScenarioPropertiesOptionTab
    HexGridNumbering SquareGridNumbering ColorManager ColorSwatch FontManager FontStyle
"""
# The machinery of Vassal's own windows, for which the table has its own.
_FURNITURE = """
    BasicCommandEncoder GlobalOptions option Chatter KeyNamer Language StackMetrics HandMetrics
    ForwardToKeyBuffer ForwardToChatter KeyBufferer Scroller MenuDisplayer MapCenterer
    StackExpander PieceMover Zoomer CounterDetailViewer Flare HighlightLastMoved
    LOS_Thread SelectionHighlighters ZonedGridHighlighter GlobalTranslatableMessages
"""
_UNREPORTED = {*_READ_ELSEWHERE.split(), *_FURNITURE.split()}
_SOUNDS = (".wav", ".mp3", ".au", ".aif", ".aiff")


def count_elements(root: Node, report: Report) -> None:
    report.counts = {
        "maps": len(root.find(*MAP_KINDS)),
        "boards": len(root.find("Board")),
        "decks": len(decks := root.find("DrawPile")),
        "cards": len({card for deck in decks for card in deck.find("CardSlot")}),
        "pieces": len(root.find("PieceSlot")),
    }
    for node in root.descendants():
        if "." in node.tag and not node.tag.startswith("VASSAL."):
            report.skip(f"Java: {node.tag}")
        elif node.kind in _CARRIED_ELEMENTS:
            report.imported[_CARRIED_ELEMENTS[node.kind]] += 1
        elif node.kind not in _UNREPORTED and not node.kind.endswith(("Folder", "Widget")):
            report.skip(node.kind)


def count_files(names: Iterable[str], report: Report) -> None:
    for name in map(str.lower, names):
        if name.endswith((".class", ".jar")):
            report.skip("Java class file")
        elif name.endswith(_SOUNDS):
            report.skip("sound")


def count_traits(kinds: Iterable[str], report: Report) -> None:
    """Count traits where they are written: a prototype's once, however many pieces use it."""
    for kind in kinds:
        if kind in CARRIED:
            report.imported[CARRIED[kind]] += 1
        elif kind not in _WITHOUT_EFFECT:
            report.skip(_skipped_name(kind))


def count_saved_traits(kinds: Iterable[str], report: Report) -> None:
    """A save repeats the module's traits, so only kinds that are new are counted."""
    for kind in kinds:
        if kind not in (*CARRIED, *_WITHOUT_EFFECT) and _skipped_name(kind) not in report.skipped:
            report.skip(_skipped_name(kind))


def _skipped_name(kind: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z]\w{0,30}", kind)
    return _SKIPPED_TRAITS.get(kind, kind if is_plain else "custom Java trait")
