from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tapete.engine.table.components import Face, Zone
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.layout import arrange, read_layout, rearrange, shows
from tapete.engine.table.pieces import Equipment

ZONES = [
    Zone("table"),
    Zone("queue", "row", ordered=True),
    Zone("deck", "pile", visible="nobody"),
    Zone("hand", "hand", owner=0),
]
FACES = [Face("a"), Face("b"), Face("c"), Face("score", "counter")]
KIT = Equipment({face.id: face for face in FACES}, {zone.id: zone for zone in ZONES}, seats=2)

items = st.sampled_from("abc") | st.tuples(st.just("score"), st.integers(0, 2))
layouts = st.dictionaries(st.sampled_from(list(KIT.zones)), st.lists(items, max_size=5))


@settings(max_examples=100, derandomize=True)
@given(layouts, layouts)
def test_rearranging_some_zones_shows_them_and_leaves_the_others_alone(shown, touched):
    first = PiecesDraft(KIT, {}, None, Random(0))
    arrange(first, shown)
    first.finish()

    draft = PiecesDraft(KIT, first.pieces, None, Random(1))
    rearrange(draft, shown, touched)
    changes, layout = draft.finish(), shown | touched

    assert shows(KIT, draft.pieces, layout)
    assert [item[0] for item in read_layout(KIT, draft.pieces)["queue"]] == [
        item[0] for item in layout.get("queue", [])
    ]
    differing = {zone for zone in touched if touched[zone] != shown.get(zone, [])}
    involved = filter(None, [*changes.values(), *map(first.pieces.get, changes)])
    assert {piece.zone for piece in involved} <= differing
