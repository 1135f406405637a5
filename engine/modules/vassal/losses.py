"""Sorts what an import leaves out by what a player will miss. The catalogues word each group."""

_GROUPS = {
    "java": "custom Java trait, Java",
    "java-files": "Java class file",
    "formulas": "script expression, BeanShell, ScriptContainer, GeneralScript",
    "buttons": "PieceRecenterer",
    "marks": "border",
    "trails": "movement trail",
    "shapes": "non-rectangular shape",
    "shading": "AreaOfEffect, MapShader, ZoneHighlight, SelectionHighlighter",
    "pictures": "ImageSaver, TextSaver",
    "hiding": "HidePiecesButton, LayerControl",
    "overview": "GlobalMap, Inventory",
    "notes": "NotesWindow",
    "clocks": "ChessClockControl, ChessClock",
    "dice": "DieManager",
    "preferences": """BooleanPreference, StringPreference, IntegerPreference, DoublePreference,
        TextPreference, EnumPreference""",
    "translations": "Translation",
    "sounds": "sound",
    "help": "outside help, Tutorial",
    "history": "logged move",
}
_GROUP_OF = {kind.strip(): group for group, kinds in _GROUPS.items() for kind in kinds.split(",")}


def loss_of(kind: str) -> str:
    """Return the group of a kind, which may have details after a colon."""
    return _GROUP_OF.get(kind.partition(":")[0], kind if kind in _GROUPS else "other")
