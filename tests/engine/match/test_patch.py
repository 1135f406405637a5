from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from tapete.engine.match.patch import diff, patched

documents = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=8) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=15,
)


@given(documents, documents)
def test_a_patch_leads_from_one_document_to_another_and_spares_the_first(old, new):
    kept = deepcopy(old)
    assert patched(old, diff(old, new)) == new
    assert old == kept


def test_a_patch_names_only_what_changed():
    old = {"players": [{"at": 1, "out": False}, {"at": 2}], "gone": 0}
    new = {"players": [{"at": 4, "out": False}, {"at": 2}]}
    assert diff(old, new) == [[["players", 0, "at"], 4], [["gone"]]]
