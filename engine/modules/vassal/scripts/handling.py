"""What every piece has: Vassal's built-in properties, and the routines that move and mask it."""

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Behaviour, Handler, Property
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.moving import turned
from tapete.engine.modules.vassal.scripts.parts import EMPTIED, MARK, NEW
from tapete.engine.modules.vassal.scripts.writing import (
    EMPTY,
    assign,
    joined,
    named,
    only_if,
    raw,
    run,
)
from tapete.engine.texts import part_name

MAT, MASKED, MASKABLE, KEPT = map(named, (own.MAT, own.MASKED, own.MASKABLE, own.KEPT_MASK))
HEIGHT = named(own.HEIGHT)
IS_MAT = 'MatName != ""'
IS_LADEN = f"({IS_MAT} && count({own.CARGO}) > 0)"
NEAR = "abs(@x - @spot_x) < 1.5 && abs(@y - @spot_y) < 1.5"
"""A saved game may hold a cell's centre as an older Vassal rounded it."""
STACKS_WITH_SOURCE = (
    f'@stacks && @source.@stacks && @kind != "pile" && !@concealed && {named(own.STACKING)} && '
    f"{HEIGHT} == @source.{HEIGHT}"
)
_LAST_PLACE = {
    "OldX": "CurrentX",
    "OldY": "CurrentY",
    "OldMap": "CurrentMap",
    "OldLocationName": "LocationName",
}
_IF_READ = {"OldBoard": "CurrentBoard", "OldZone": "CurrentZone", "OldDeckName": "DeckName"}
_OF_MAT = {
    f"OldMat{name}": f"CurrentMat{name}"
    for name in ("", "ID", "PieceName", "BasicName", "OffsetX", "OffsetY")
}


def every_piece(library: Library, place: str) -> Behaviour:
    """`place` is the expression for the name of its place on a board."""
    board = 'split(@item, "\\t")'
    inside = f"{board}[1] <= @x && @x < {board}[2] && {board}[3] <= @y && @y < {board}[4]"
    inside = inside.replace("split(", "int(split(").replace("]", "])")
    layer = joined([raw("CurrentMap"), f"raw({raw(own.HEIGHT_BY)})"], " ")
    deck = own.deck_at("@map", "CurrentX", "CurrentY")
    formulas = {
        "CurrentX": "round(@x)",
        "CurrentY": "round(@y)",
        "ClickedX": 'text(@click_x) == "" ? CurrentX : round(@click_x)',
        "ClickedY": 'text(@click_y) == "" ? CurrentY : round(@click_y)',
        "CurrentZone": "@region",
        "CurrentBoard": f'split(first(split({raw(own.BOARDS)}, "\\n"), {inside}), "\\t")[0]',
        "LocationName": f'@gone ? "" : @kind == "pile" ? {raw("DeckName")} : '
        f'!@stacks && {deck} != "" ? {raw("DeckName", f"zone({deck})")} : '
        f'@place != "" || @region != "" ? ({place}) : "offboard"',
        "DeckPosition": '@kind == "pile" ? @depth : 0',
        "StackPos": f"index_of(collect({own.STACK}, @serial), @serial) + 1",
        "StackSize": f"length({own.STACK})",
        "PieceUID": "@serial",
        "UniqueID": "@serial",
        "LocalizedPieceName": raw("PieceName"),
        "LocalizedBasicName": raw("BasicName"),
        own.MASKED: f'{MASKABLE} && (@pile == "" ? @down : {KEPT})',
        own.HEIGHT: f'{raw(own.HEIGHT_BY)} != "" ? lookup("heights", {layer}, {own.TOP_LAYER}) : '
        f"@stacks ? {own.TOP_LAYER} : 0",
        "Selected": "@selected",
    }
    properties = {name: Property(formula=formula) for name, formula in formulas.items()}
    properties |= {own.MASKABLE: Property(False)}
    forbidden = "RestrictedMovement == true && exists(@origin)"
    if library.has_closed_decks:
        forbidden += f" || @origin.{named(own.CLOSED)} == true"
    dragged = (
        do.Refuse(part_name("restricted"), when=forbidden),
        do.Signal(NEW, when="!exists(@origin)"),
        *run("leave", was="@origin"),
        *only_if('text(@origin.@pile) != ""', *run("settle", freed="true")),
        *only_if('@pile != ""', *run("settle", freed="false")),
        do.Call("show"),
    )
    return Behaviour(properties=properties, handlers=(Handler(("@moved",), dragged, "@by_hand"),))


def routines(library: Library) -> dict[str, Steps]:
    noted = _LAST_PLACE | {old: new for old, new in _IF_READ.items() if library.mentions(old)}
    of_mat = {old: new for old, new in _OF_MAT.items() if library.mentions(old)}
    moving = {
        "note place": tuple(assign(old, raw(new, "@was")) for old, new in (noted | of_mat).items()),
        "leave": _leaving(library),
        "check deck": _checking() if library.has_empty_keys else (),
        "put": _putting(),
        "restack": _restacking(),
        "arrive": _arriving(),
        "go": _going(library),
        "to deck": _returning(library),
        "set down": _setting_down(library, of_mat),
        "remove": (
            *only_if(IS_MAT, do.Each((assign(own.MAT, EMPTY),), pieces=own.CARGO)),
            do.Delete(),
        ),
    }
    return moving | _masking() | (_carrying() if library.has_mats else {})


def _leaving(library: Library) -> Steps:
    """Vassal masks a card as it leaves a deck that lies face down, and unmasks it otherwise."""
    drawn = f"@was.@down && !@was.{named(own.DRAWS_UP)}"
    from_deck = assign(own.KEPT_MASK, drawn), assign(own.MASKER, "@seat")
    keeping = do.If('@was.@kind == "pile"', from_deck, (assign(own.KEPT_MASK, f"@was.{MASKED}"),))
    noting = [do.Let("drawn_from", "@was.@pile", lasting=True)] * library.has_empty_keys
    return do.Call("note place"), *noting, *only_if(f"{MASKABLE} && exists(@was)", keeping)


def _checking() -> Steps:
    """A deck's key follows the very move that empties it, so that the next draw finds cards."""
    return (
        do.Let("deck", "@drawn_from"),
        do.Let("drawn_from", EMPTY, lasting=True),
        do.Signal(EMPTIED, pieces="zone(@deck)", when='@deck != "" && zone(@deck).@size == 0'),
    )


def _masking() -> dict[str, Steps]:
    masker, deck_down = named(own.MASKER), named(own.FACE_DOWN)
    return {
        "settle": (
            do.Flip(f"!{deck_down}", when=f'@kind == "pile" && {deck_down} != ""'),
            do.Stop(when='@pile != ""'),
            do.Flip(f"!({MASKABLE} && {KEPT})", when=f"{MASKABLE} || @freed"),
            do.Call("show"),
        ),
        "show": (
            do.Show(
                f'[{masker}] + split({raw(own.ALLIES)}, ",")',
                when=f'@pile == "" && {MASKED} && {raw(own.MASKER)} != ""',
            ),
        ),
        "mask": (
            assign(own.KEPT_MASK, "@hide"),
            assign(own.MASKER, '@hide ? @masker : ""'),
            do.Flip(True, when='@pile == ""'),
            do.Flip("!@hide", when='@pile == ""'),
            do.Call("show"),
        ),
    }


def snapping(x: str, y: str, zone: str) -> Steps:
    """Find `@spot_x` and `@spot_y`. Beyond the edge of a map, nothing attracts."""
    box = f"zone({zone})"
    within = f'{box}.@kind == "hand" || {x} <= {box}.@width && {y} <= {box}.@height'
    # Halfway between two cells, Vassal takes the later.
    snapped = f"snap({zone}, {x} + 0.001, {y} + 0.001)"
    return (
        do.Let("spot", f"{x} >= 0 && {y} >= 0 && ({within}) ? {snapped} : [{x}, {y}]"),
        do.Let("spot_x", "round(@spot[0])"),
        do.Let("spot_y", "round(@spot[1])"),
    )


def _putting() -> Steps:
    """Move the piece to `@to`, `@to_x`, `@to_y`, where it snaps if `@snaps`."""
    x, y = (f"max(-1000000, min(1000000, @to_{axis}))" for axis in "xy")
    return (
        do.Let("freed", '@pile != ""'),
        *only_if(
            f'@snaps && IgnoreGrid != true && {raw(own.MAT)} == ""',
            *snapping("@to_x", "@to_y", "@to"),
            do.Let("to_x", "@spot_x"),
            do.Let("to_y", "@spot_y"),
        ),
        do.Let("deck", own.deck_at("@to", "@to_x", "@to_y")),
        do.If(
            f'@deck == "" || {IS_LADEN}',
            (
                do.Move("{@to}", x, y, snap=False),
                do.Call("restack"),
            ),
            (do.Move("{@deck}"),),
        ),
        do.Call("settle"),
    )


def _restacking() -> Steps:
    """A piece lies on top of the stack that it joins, or else on top of its layer."""
    others = f"@serial != @source.@serial && !@concealed && {HEIGHT} <= @rank"
    alike = f"first({own.STACK}, {others})"
    return (
        do.Stop(when='@kind != "area"'),
        do.Let("rank", HEIGHT),
        do.Let("below", alike),
        do.Restack(f"exists(@below) ? @below : first(pieces(@map), {others})"),
    )


def marking(moved: str) -> do.Step:
    is_far = f"{named(own.TRUE_MOVES)} != true || {raw('LocationName')} != {raw('OldLocationName')}"
    return do.Signal(MARK, when=f"{moved} && {named(own.MARKS_MOVES)} == true && ({is_far})")


MOVE_KEY = do.Signal(f"{{{raw(own.MOVE_KEY)}}}", when=f'{raw(own.MOVE_KEY)} != ""')


def _arriving() -> Steps:
    return marking("@marks"), MOVE_KEY, do.Call("check deck")


def _going(library: Library) -> Steps:
    """A mat's cargo follows it, once the mat has had its key."""
    alone = (*run("leave", was="@self"), do.Call("put"))
    if not library.has_mats:
        return (*alone, do.Call("arrive"))
    following = (
        do.Let("to_x", "@base_x + @gaps_x[@pass - 1]"),
        do.Let("to_y", "@base_y + @gaps_y[@pass - 1]"),
        do.Each((*alone, do.Call("arrive")), pieces="@load[@pass - 1]"),
    )
    return (
        do.Let("load", f"{IS_MAT} ? {own.CARGO} : []"),
        do.Let("gaps_x", "collect(@load, @x - @source.@x)"),
        do.Let("gaps_y", "collect(@load, @y - @source.@y)"),
        *alone,
        do.Let("base_x", "@x"),
        do.Let("base_y", "@y"),
        do.Call("find mat", when="IsCargo == true"),
        do.Call("arrive"),
        do.Let("snaps", False),
        do.Repeat(following, "length(@load)"),
    )


def _returning(library: Library) -> Steps:
    """Put the piece in the deck `@to`. It gets the map's key if `@keyed`."""
    is_open = f" && !zone(@to).{named(own.CLOSED)}" if library.has_closed_decks else ""
    return (
        do.Stop(when='@to == "" || @gone'),
        do.Let("enters", f"@pile != @to{is_open}"),
        *run("leave", was="@self"),
        do.Move("{@to}", when="@enters"),
        *run("settle", freed="false"),
        assign(own.MAT, EMPTY, "IsCargo == true"),
        *only_if("@enters && @keyed", MOVE_KEY),
        do.Call("check deck"),
    )


def _setting_down(library: Library, of_mat: dict[str, str]) -> Steps:
    """Place a new marker, which so far lies with `@source`, the piece that has made it."""
    stays = f'@joins && ({STACKS_WITH_SOURCE} || @kind == "pile" && @source.@stacks)'
    adjoins = '@adjoins && @joined && @kind == "area"'
    noting = (assign(old, raw(new)) for old, new in of_mat.items())
    carried = only_if("IsCargo == true", do.Call("find mat"), *only_if(f'{MAT} != ""', *noting))
    return (
        do.Let("joined", stays),
        do.If("@joined", otherwise=run("put", to="@map", snaps="true")),
        do.Call("restack", when="@joined"),
        do.Restack(f"{own.STACK}[-1]", under=True, when='@under && @kind == "area"'),
        do.Restack("@source", when=f"{adjoins} && !@under"),
        do.Restack("@source", under=True, when=f"{adjoins} && @under"),
        *(carried if library.has_mats else ()),
    )


def mat_at(x: str, y: str) -> Steps:
    """Find `@mat`, the topmost mat at a point or within the cargo's reach of it."""
    corners = [(a, b) for b in "+-" for a in "+-"]
    near = (
        do.Let(
            "mat",
            f"first(@mats, covers(@self, {x} {a} @source.`#reach x`, {y} {b} @source.`#reach y`))",
            when="!exists(@mat)",
        )
        for a, b in corners
    )
    return (
        do.Let("mats", f"where(pieces(@map), {IS_MAT} && @serial != @source.@serial)"),
        do.Let("mat", f"first(@mats, covers(@self, {x}, {y}))"),
        *only_if("`#reach x` != 0 || `#reach y` != 0", *near),
    )


def _carrying() -> dict[str, Steps]:
    x, y = turned("(@x - @source.@x)", "(@y - @source.@y)", "@turn")
    swinging = (
        *run("leave", was="@self"),
        do.Rotate(by="@turn", when="`#keeps facing`"),
        *run("put", to="@map", snaps="false", to_x=f"round(@source.@x + {x})",
             to_y=f"round(@source.@y + {y})"),
        *run("arrive", marks="true"),
    )  # fmt: skip
    return {
        "find mat": (
            do.Stop(when="@gone"),
            *mat_at("@source.@x", "@source.@y"),
            assign(own.MAT, "@mat.@serial"),
        ),
        "turn cargo": (do.Let("turn", "@rotation - @angle"), do.Each(swinging, pieces=own.CARGO)),
    }
