"""Writes Vassal's traits. A key is given by its name, which is also its entry in the menu.

A name that begins with a small letter has no entry, so only other traits can send it.
"""

from tests.engine.modules.vassal.building import join, tag


def key(name):
    return f"57358,0,{name}" if name else ""


def keys(names):
    return join([*map(key, names.split())], ",")


def fields(*values, between=";"):
    words = (str(each).lower() if isinstance(each, bool) else str(each) for each in values)
    return join([*words], between)


def entry(name):
    return name * name[:1].isupper(), key(name)


def trigger(name, sends, when="", watches="", loop=()):
    """`loop` holds the fields from the pre-loop key on."""
    return fields("macro", "", *entry(name), when, keys(watches), keys(sends), bool(loop), *loop)


def report(names, text, *rest):
    return fields("report", keys(names), text, *rest)


def changes(**how):
    return join([fields(*entry(name), each, between=":") for name, each in how.items()], ",")


def to(value):
    return fields("P", value, between=",")


def dynamic(name, value="0", limits="false,0,100,false", **how):
    return fields("PROP", name, limits, changes(**how)), value


def set_global(name, *place, **how):
    return fields("setprop", name, "false,0,100,false", changes(**how), "", *place)


def marks(**values):
    return f"mark;{','.join(values)}", ",".join(map(str, values.values()))


def target(place="", map_name="", name="", match=()):
    """`name` is that of the zone, location or deck. `match` is a property, a value and a test."""
    where = bool(place), place or "MAP", map_name, "", name, name, 0, 0, name
    return fields("COUNTER", *where, bool(match), *match, between="|")


def global_key(name, sends, where="", *, among="", reach=None, of_deck=-1, quiet=False, sets=""):
    near = reach is not None, reach or 1
    sending = *entry(name), key(sends), where, *near, quiet, True, "", "", of_deck, among
    return fields("globalkey", *sending, False, sets)


def send_to(name, x=0, y=0, *, map_name="", kind="L", place="", back=""):
    point = map_name, "Field", x, y, *entry(back), 0, 0, 0, 0, ""
    return fields("sendto", *entry(name), *point, kind, place, place, place, place)


def mask(name="Flip", access="player:"):
    return fields("obs", key(name), "back.png", name, "B", "Unknown", access), "null"


def globals_of(*children, **values):
    held = (tag("GlobalProperty", *children, name=k, initialValue=v) for k, v in values.items())
    return tag("GlobalProperties", *held)


def roster(*sides):
    return tag("PlayerRoster", *(tag("entry", side) for side in sides))
