import json
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipFile

import jsonschema
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.engine.messages import Refusal
from tapete.engine.modules import limits
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.images import clean_image, inspect_image
from tapete.engine.modules.packing import pack
from tapete.engine.modules.parsing import parse_manifest
from tapete.engine.modules.reading import open_module
from tapete.engine.modules.schema import manifest_schema
from tests.engine.modules.samples import (
    FIXTURES,
    ORCHARD,
    files_of,
    orchard,
    png,
    png_that_claims,
    zip_of,
)


@pytest.fixture
def open_zip(tmp_path):
    def opened(files):
        (tmp_path / "game.zip").write_bytes(zip_of(files))
        return open_module(tmp_path / "game.zip")

    return opened


def cause(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return str(refused.value)


def test_the_first_format_opens():
    module = open_module(ORCHARD)

    assert list(module.zones(2)) == ["table", "deck", "shed-0", "shed-1", "hand-0", "hand-1"]
    assert sum(each.count for each in module.placements(3)) == 9 + 3 + 3 + 1
    assert [each.face for each in module.placements(2, "no-crows")] == ["coin", "apple"]


def test_the_manuals_example_is_a_whole_module(open_zip):
    manual = (FIXTURES.parents[1] / "docs" / "modules.md").read_text(encoding="utf-8")

    assert "crow" in open_zip({"module.json": manual.split("```json")[1].split("```")[0]}).faces


def test_a_packed_module_opens_equal_and_packs_to_the_same_bytes(tmp_path):
    first, second = tmp_path / "first.zip", BytesIO()
    with first.open("wb") as file:
        digest = pack(open_module(ORCHARD), file)

    assert open_module(first).manifest == open_module(ORCHARD).manifest
    assert pack(open_module(first), second) == digest
    assert second.getvalue() == first.read_bytes()


def test_a_zip_of_the_folder_itself_opens(open_zip):
    files = {f"orchard/{name}": content for name, content in files_of(orchard()).items()}

    assert open_zip(files | {"__MACOSX/orchard/._module.json": b"\0"}).read("art/apple.svg")


@pytest.mark.parametrize(
    ("part", "index", "change", "expected"),
    [
        ("faces", 1, {"width": "wide"}, "faces[1].width: must be a number, not text"),
        ("faces", 1, {"colur": "#ffffff"}, "faces[1]: there is no such field as 'colur'"),
        ("faces", 1, {"back": "bakc"}, "faces[1].back: there is no face 'bakc'; did you mean"),
        ("faces", 2, {"id": "apple"}, "faces[2].id: 'apple' is already the id of faces[1]"),
        ("faces", 2, {"image": "Art/Apple.svg"}, "faces[2].image: there is no file"),
        ("faces", 2, {"image": "../secret.png"}, "faces[2].image: '../secret.png' is no path"),
        ("faces", 2, {"image": "/etc/passwd"}, "faces[2].image: '/etc/passwd' is no path"),
        ("faces", 4, {"sides": []}, "faces[4].sides: a die needs sides"),
        ("faces", 3, {"menu": [{"name": "Go", "action": "send"}]}, "faces[3].menu[0].zone: 'send'"),
        ("faces", 3, {"menu": [{"name": "Up", "action": "layer"}]}, "faces[3].menu[0].layer: the"),
        ("zones", 1, {"parent": "deck"}, "zones[1].parent: its parents form a circle"),
        ("zones", 1, {"box": None}, "zones[1].box: a zone with a parent needs a box"),
        ("zones", 3, {"per_seat": None}, "zones[3].id: {seat} belongs in the id"),
        ("pieces", 0, {"zone": "pile"}, "pieces[0].zone: there is no zone 'pile'"),
        ("pieces", 0, {"count": 10_000}, "pieces: 10,008 pieces are more than the limit"),
        ("pieces", 3, {"value": 2}, "pieces[3].value: the sides of 'coin' are 0 to 1"),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cause(open_zip, part, index, change, expected):
    manifest = orchard()
    manifest[part][index] |= change

    assert cause(open_zip, files_of(manifest)).startswith(f"module.json, at {expected}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{\n "id": "a",\n}', "module.json, line 3, column 1: JSON allows no comma before }"),
        ('{"id": "a", "id": "b"}', "has the field 'id' twice"),
        (
            '{"format": 3, "cards": []}',
            "at format: this version of Tapete reads format 1 or 2, not 3",
        ),
        ("[" * 70 + "]" * 70, "nests more than 60 deep"),
        pytest.param("[" * 100_000, "nests more than 60 deep", id="very deep"),
        ('{"name": "\\ud800"}', "surrogate"),
    ],
)
def test_bad_json_is_explained(text, expected):
    assert expected in cause(parse_manifest, text.encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_manifest_is_read_as_editors_save_it(encoding):
    text = json.dumps(orchard(name="Cigüeña", format=1.0, faces=[]), ensure_ascii=False, indent=1)

    assert parse_manifest(text.replace("\n", "\r\n").encode(encoding)).name == "Cigüeña"


def test_the_schema_accepts_and_rejects_as_the_reader_does():
    validator = jsonschema.Draft202012Validator(manifest_schema())
    validator.check_schema(manifest_schema())

    assert validator.is_valid(orchard())
    assert not validator.is_valid(orchard(id="Capitals"))
    assert not validator.is_valid(orchard(remarks="x"))
    assert "\\Z" not in msgspec.json.encode(manifest_schema()).decode()
    assert "face down" in manifest_schema()["$defs"]["Face"]["properties"]["back"]["description"]


@pytest.mark.parametrize("path", ["../x", "a/../../x", "/x", "..\\x", "C:\\x"])
def test_a_zip_with_a_path_that_leads_out_is_refused(path):
    assert "leads out" in cause(Archive, zip_of({path: b""}))


def test_a_link_that_leads_out_of_a_folder_is_not_followed(tmp_path):
    (tmp_path / "game" / "art").mkdir(parents=True)
    (tmp_path / "game" / "module.json").write_text(json.dumps(orchard()))
    (tmp_path / "game" / "art" / "apple.svg").symlink_to(ORCHARD / "art" / "apple.svg")

    assert "leads out" in cause(open_module(tmp_path / "game").read, "art/apple.svg")


def test_a_zip_bomb_is_refused_before_it_is_unpacked():
    assert "zip bomb" in cause(Archive, zip_of({"zeros": bytes(101 * limits.MB)}))


def test_a_zip_that_lies_about_a_size_is_not_believed():
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        archive.writestr("zeros", bytes(limits.MB), 8)
        archive.filelist[0].file_size = 10

    assert "damaged" in cause(Archive(packed.getvalue()).read, "zeros")


def test_compression_that_cannot_be_bounded_is_refused():
    assert "Deflate" in cause(Archive(zip_of({"a": b"a"}, ZIP_BZIP2)).read, "a")


@given(st.lists(st.tuples(st.floats(0, 1, exclude_max=True), st.integers(0, 255)), max_size=4))
def test_a_damaged_zip_opens_or_is_refused(damage):
    data = bytearray(zip_of(files_of(orchard())))
    for share, byte in damage:
        data[-1 - int(share**3 * len(data))] = byte  # Most often in the directory, at the end.
    try:
        manifest = parse_manifest(Archive(bytes(data)).read("module.json"))
    except Refusal:
        return
    assert manifest.id == "orchard"


@pytest.mark.parametrize("size", [(13_000, 13_000), (60_000, 60_000), (40_000, 1)])
def test_a_huge_image_is_refused(size):
    assert "megapixels" in cause(inspect_image, "board.png", png_that_claims(*size))


def test_an_image_is_known_by_its_content():
    assert inspect_image("a.svg", png()) == ("image/png", 63, 88)
    assert inspect_image("a", b'<svg width="1in" viewBox="0 0 5 7"/>') == ("image/svg+xml", 96, 7)
    assert "is not a PNG" in cause(inspect_image, "a.png", b"<html><script/></html>")
    assert "damaged" in cause(inspect_image, "a.png", png()[:20])


def test_an_svg_loses_scripts_and_outside_links_but_keeps_its_drawing():
    drawing = b"""<?xml-stylesheet href="evil.css"?>
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" onload="evil()">
      <script>evil()</script><foreignObject><p>evil</p></foreignObject>
      <style>@import "evil.css"; rect { fill: url(evil.svg#a); stroke: red }</style>
      <a x:href="javascript:evil()"><rect id="r" fill="url(#shade)" ONCLICK="evil()"/></a>
      <set attributeName="href" to="javascript:evil()"/><image href="evil.png"/><use href="#r"/>
    </svg>"""

    cleaned = clean_image("a.svg", drawing).decode()

    assert "evil" not in cleaned
    assert all(kept in cleaned for kept in ('fill="url(#shade)"', 'href="#r"', "stroke: red"))


def test_an_svg_with_entities_or_endless_nesting_is_refused():
    entities = b'<!DOCTYPE svg [<!ENTITY a "aaaa">]><svg>&a;</svg>'
    nested = b"<svg>" + b"<g>" * 5000 + b"</g>" * 5000 + b"</svg>"

    assert "entities" in cause(clean_image, "a.svg", entities)
    assert "100 deep" in cause(clean_image, "a.svg", nested)


def test_an_svg_of_empty_elements_is_held_to_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "SVG_ELEMENTS", 100)

    assert clean_image("a.svg", b"<svg>" + b"<g/>" * 99 + b"</svg>")
    assert "elements" in cause(clean_image, "a.svg", b"<svg>" + b"<g/>" * 100 + b"</svg>")
