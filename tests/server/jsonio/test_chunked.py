import json
from pathlib import Path
from unittest.mock import patch

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapete.engine.modules.manifest import Manifest
from tapete.engine.table.components import Face
from tapete.server.jsonio import chunked

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**60), 2**60) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=12,
)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(VALUES, st.sampled_from([0, 10, 100]))
def test_json_read_in_parts_is_what_was_written(value, part_bytes):
    with patch.object(chunked, "PART_BYTES", part_bytes):
        assert chunked.decode(json.dumps(value).encode()) == value


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.dictionaries(st.text(), VALUES) | VALUES, st.sampled_from([1, 2]))
def test_json_written_in_parts_is_the_same_json(value, part_items):
    with patch.object(chunked, "PART_ITEMS", part_items):
        assert chunked.encode(value) == msgspec.json.encode(value)


def test_a_manifest_read_a_face_at_a_time_is_the_same_manifest():
    data = (Path(__file__).parents[2] / "fixtures/module/v1/module.json").read_bytes()

    manifest = chunked.decode_as(data, Manifest)

    assert manifest == msgspec.json.decode(data, type=Manifest)


@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_struct_written_an_item_at_a_time_is_the_same_json(count):
    shape = msgspec.defstruct("Shelf", [("name", str), ("faces", list[Face])])
    shelf = shape("Top", [Face(f"c{n}") for n in range(count)])

    assert json.loads(chunked.encode_struct(shelf, "faces")) == msgspec.to_builtins(shelf)
