"""What follows when a player drops pieces: where they land, the report and the map's key."""

from collections.abc import Sequence
from dataclasses import replace

from tapete.engine.automation import steps as do
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.maps import Window
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.broadcasts import say
from tapete.engine.modules.vassal.scripts.expressions import Scope
from tapete.engine.modules.vassal.scripts.handling import (
    HEIGHT,
    IS_LADEN,
    IS_MAT,
    MAT,
    MOVE_KEY,
    NEAR,
    STACKS_WITH_SOURCE,
    marking,
    mat_at,
    snapping,
)
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.logic import report_scope
from tapete.engine.modules.vassal.scripts.writing import (
    EMPTY,
    joined,
    named,
    one_of,
    only_if,
    raw,
    run,
)
from tapete.engine.texts import part_name

_NOT_DROPPED = "!contains(@serials, @serial)"
_MOVED = f"(OldX != CurrentX || OldY != CurrentY || {raw('OldMap')} != {raw('CurrentMap')})"
_MOVES = "$pieceName$ moves $previousLocation$ → $location$ *"


def dropping(library: Library, admitting: Steps) -> Steps:
    """`admitting` refuses a piece that may not enter its deck."""
    in_use = do.Set(
        f"{own.MAP_PREFIX}{{{raw('CurrentMap')}}}",
        "@map",
        of="@table",
        when=f"{named(own.CHOICE)} == true",
    )
    anothers = f'Obscured == true && {raw(own.MASKER)} != "" && !contains(@drawn, @serial)'
    closed = do.Refuse(part_name("restricted"), when=f"{named(own.CLOSED)} || {anothers}")
    buried = f'@depth > 1 || @kind == "pile" && {named(own.SHUFFLED)} && @size > 0'
    return (
        do.Let("serials", "collect(@dropped, @serial)"),
        do.Let("from_pile", "@origins[0].@pile"),
        do.Let("drawn", 'collect(where(@origins, @kind == "pile"), @serial)'),
        do.Let("buried", f"collect(where(@origins, {buried}), @serial)"),
        do.Each((in_use,), pieces="@held"),
        do.Each(_landing(library), pieces="@held", when='text(@aim_x) != "" && text(@aim_y) != ""'),
        do.Each((closed, *admitting), pieces="@dropped", where='@kind == "pile"'),
        do.Each((do.Call("restack"),), pieces="@dropped"),
        do.Let("dragged", "@dropped"),
        *(_loading() if library.has_mats else ()),
        do.Each((marking(_MOVED),), pieces="@dragged"),
        do.Call("announce"),
        do.Each((do.Remember(), MOVE_KEY), pieces="@dragged"),
        do.Call("check deck"),
    )


def _landing(library: Library) -> Steps:
    """A stack or a deck takes the pieces, or else the grid, and then one that lies there."""
    over_mat = only_if("IsCargo == true", *mat_at("@to_x", "@to_y")) if library.has_mats else ()
    loose = do.Move(
        x="@to_x", y="@to_y", snap=False, pieces="@together", when="@x != @to_x || @y != @to_y"
    )
    return (
        do.Stop(when='@kind != "area" && @kind != "hand"'),
        do.Let("to_x", "round(@aim_x)"),
        do.Let("to_y", "round(@aim_y)"),
        # On a grid, a point and its neighbour cannot both be where pieces come to rest.
        *snapping("(@to_x + 1)", "(@to_y + 1)", "@map"),
        do.Let("gridded", "@spot_x != @to_x + 1 || @spot_y != @to_y + 1"),
        *snapping("@to_x", "@to_y", "@map"),
        do.Let("gridded", "@gridded || @spot_x != @to_x || @spot_y != @to_y"),
        do.Let("mat", EMPTY),
        *over_mat,
        *_receiving(),
        *only_if(
            '@gridded && @deck == "" && !exists(@other) && !exists(@mat) && IgnoreGrid != true',
            do.Let("to_x", "@spot_x"),
            do.Let("to_y", "@spot_y"),
            *_receiving(),
        ),
        *only_if("exists(@other)", do.Let("to_x", "@other.@x"), do.Let("to_y", "@other.@y")),
        do.Let("together", "where(@dropped, @x == @source.@x && @y == @source.@y)"),
        do.If(f'@deck == "" || {IS_LADEN}', (loose,), (do.Move("{@deck}", pieces="@together"),)),
        do.Each((do.Call("settle", when='@pile != ""'),), pieces="@together"),
    )


def _receiving() -> Steps:
    """Find `@other`, a piece of the stack at `@to_x`, `@to_y`, and the `@deck` there."""
    loaded = f'{raw(own.MAT)} != ""'
    below = "(StackSize - StackPos)"
    across = f'{below} * ({named(own.SPREAD_X)} + (@kind == "hand" ? @width : 0))'
    drawn = f"covers(@self, @to_x - {across}, @to_y + {below} * {named(own.SPREAD_Y)})"
    near = '(@kind == "hand" || abs(@x - @to_x) + abs(@y - @to_y) < @width + @height + 200)'
    reached = f"(@gridded && IgnoreGrid != true && !({loaded}) ? {NEAR} : {near} && {drawn})"
    welcomes = f"{STACKS_WITH_SOURCE} && {_NOT_DROPPED} && (@source.IsCargo == true || !({loaded}))"
    # A deck is as large as its top card, and each card below that shows by two pixels.
    measuring = (
        do.Let("left", "@id == @from_pile"),
        do.Let("card", 'exists(@top) ? @top : @left ? @held : ""'),
        do.Let("sides", f'exists(@card) ? extent(@card) : split({raw(own.EMPTY_SIZE)}, ",")'),
        do.Let("edge", f"2 * min(@size + (@left ? 1 : 0), {named(own.MOST_DRAWN)})"),
        do.Let("in_x", "@to_x - @x + int(@sides[0]) / 2"),
        do.Let("in_y", "@to_y - @y + int(@sides[1]) / 2 + @edge"),
        do.Let(
            "deck",
            "@id",
            when="0 <= @in_x && @in_x < int(@sides[0]) + @edge && "
            "0 <= @in_y && @in_y < int(@sides[1]) + @edge",
        ),
    )
    return (
        do.Let("other", f"first(pieces(@map), {reached} && {welcomes})"),
        do.Let("deck", EMPTY),
        do.Each(
            measuring,
            pieces=f'collect(split({raw(own.PILES)}, ","), zone(@item))',
            when=f"!exists(@other) || @other.{HEIGHT} < {own.TOP_LAYER}",
        ),
    )


def _loading() -> Steps:
    """Mats bring their cargo, and cargo that has left its mat looks for another."""
    following = (
        *run("leave", was="@self"),
        *run("put", to="@source.@map", snaps="false", to_x="@x + @source.@x - @source.OldX",
             to_y="@y + @source.@y - @source.OldY"),
    )  # fmt: skip
    bringing = (
        do.Let("load", f"where(pieces(), {MAT} == @source.@serial && {_NOT_DROPPED})"),
        do.Each(following, pieces="@load"),
        do.Let("dragged", "@dragged + @load"),
    )
    strays = f"IsCargo == true && !contains(@serials, {MAT})"
    return (
        do.Each((do.Call("find mat"),), pieces="@dropped", where=strays),
        do.Each(bringing, pieces="@dropped", where=IS_MAT),
    )


def announcing(library: Library, windows: Sequence[Window]) -> Steps:
    """Report the moves of `@dragged`, with one line for pieces that have gone the same way."""
    if library.options.text("autoReport", "Always") != "Always":
        return ()
    way = joined(
        [f'{raw(name)} + "/"' for name in ("OldMap", "OldX", "OldY", "CurrentX", "CurrentY")]
    )
    scope = replace(library.scope, subject="@table").words(
        pieceName=f'join(collect(@alike, {raw(own.PUBLIC_NAME)}), ", ")',
        location=raw("LocationName"),
        previousLocation=raw("OldLocationName"),
        previousMap=raw("OldMap"),
        mapName=raw("CurrentMap"),
    )
    hidden = scope.words(pieceName='"?"', location='"?"', previousLocation='"?"')
    # A piece that goes back on top of its own stack has not moved.
    stirred = f'{_MOVED} || contains(@buried, @serial) || @kind != "pile" && StackSize == 1'
    line = (
        do.Let("way", way),
        *only_if(
            "!contains(@told, @way)",
            do.Let("told", "@told + [@way]"),
            do.Let("alike", f"where(@dragged, !@concealed && {way} == @way)"),
            *_telling(scope, windows),
        ),
    )
    steps: Steps = (
        do.Let("told", "[]"),
        do.Each(line, pieces="@dragged", where=f"!@concealed && ({stirred})"),
    )
    if not library.mentions("hide;"):
        return steps
    told = f"@concealed && {named(own.UNREPORTED)} != true && ({stirred})"
    return (
        *steps,
        do.Each(_telling(hidden, windows, nameless=True), pieces="@dragged", where=told),
    )


def _telling(scope: Scope, windows: Sequence[Window], nameless: bool = False) -> Steps:
    """Report a piece's move in the words of its map. `nameless` places are all alike."""
    formats: dict[Steps, list[str]] = {}
    for window in windows:
        create, within, onto = (scope.text(each) for each in _formats(window))
        differs = "false" if nameless else f"{raw('LocationName')} != {raw('OldLocationName')}"
        worth = differs if window.node.flag("onlyReportChangedLocation") else None
        stayed = do.If(f"{raw('OldMap')} == {raw('CurrentMap')}", say(within, worth), say(onto))
        steps = (do.If(f'{raw("OldMap")} == ""', say(create), (stayed,)),)
        formats.setdefault(steps, []).append(window.name)
    return tuple(do.If(one_of(raw("CurrentMap"), names), steps) for steps, names in formats.items())


def _formats(window: Window) -> tuple[str, str, str]:
    """A module from before these formats gets Vassal's, if its first board suits them."""
    board = window.boards[0].node if window.boards else window.node
    has_grid = board.first("SquareGrid", "HexGrid", "RegionGrid", "ZonedGrid") is not None
    numbered = board.first("SquareGridNumbering", "HexGridNumbering") is not None
    return (
        window.node.text("createFormat", "$pieceName$ created in $location$" * numbered),
        window.node.text("moveWithinFormat", _MOVES * has_grid),
        window.node.text("moveToFormat", _MOVES * (has_grid and not numbered)),
    )


def reporting(library: Library, windows: Sequence[Window]) -> Steps:
    """Report `@message` in the words of the piece's map."""
    scope = report_scope(library.scope).words(message="@message")
    formats: dict[str, list[str]] = {}
    for window in windows:
        text = scope.text(window.node.text("changeFormat", "$message$"))
        formats.setdefault(text, []).append(window.name)
    formats.pop("@message", None)
    own_words = (
        do.If(one_of(raw("CurrentMap"), names), (*say(text), do.Stop()))
        for text, names in formats.items()
    )
    return (*own_words, *say("@message"))
