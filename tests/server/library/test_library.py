import os
import shutil
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from tapete.engine.messages import Refusal
from tapete.engine.modules.discovery import load_module
from tapete.engine.modules.packing import pack
from tapete.engine.modules.reading import open_module
from tapete.server.library import Library, describe
from tests.engine.modules.samples import FIXTURES, ORCHARD


def edited(module, **changes):
    return replace(module, manifest=changed(module.manifest, **changes))


def test_a_data_folder_of_the_first_version_opens(tmp_path):
    shutil.copytree(FIXTURES / "library" / "v1", tmp_path / "modules")

    module = Library(tmp_path).get("orchard")

    assert module.faces["crow"].name["es"] == "Cuervo"
    assert b"<circle" in module.read("art/apple.svg")


def test_an_old_version_outlives_its_successor_and_its_removal(tmp_path):
    library, orchard = Library(tmp_path), open_module(ORCHARD)
    first = library.install(orchard)

    Library(tmp_path).install(edited(orchard, version="2"))

    assert library.get("orchard").manifest.version == "2"
    library.remove("orchard")
    assert "orchard" not in library.ids()
    assert library.get("orchard", first).manifest.version == "1"


def test_a_failed_install_changes_nothing(tmp_path):
    library, orchard = Library(tmp_path), open_module(ORCHARD)
    library.install(orchard)
    before = sorted(tmp_path.rglob("*"))

    with pytest.raises(Refusal, match="is not a PNG"):
        library.install(replace(edited(orchard, version="2"), read=lambda name: b"junk"))

    assert sorted(tmp_path.rglob("*")) == before
    assert library.get("orchard").manifest.version == "1"


def test_a_built_in_module_is_kept_once_a_table_begins_with_it(tmp_path):
    digest = Library(tmp_path).digest("cards")

    kept = open_module(tmp_path / "modules" / "cards" / f"{digest}.zip")

    assert kept.manifest == load_module("cards").manifest


def test_after_an_upgrade_an_old_table_keeps_its_faces_and_gains_what_the_rules_need(tmp_path):
    today = load_module("beltrain")
    retired = changed(today.faces["depot"], id="retired")
    faces = [face for face in today.manifest.faces if face.id != "tunnel"]
    (tmp_path / "modules" / "beltrain").mkdir(parents=True)
    with (tmp_path / "modules" / "beltrain" / "0ld.zip").open("wb") as file:
        pack(edited(today, faces=(*faces, retired), zones=today.manifest.zones[:-1], aid=()), file)

    module = Library(tmp_path).get("beltrain", "0ld")

    assert module.rules is today.rules
    assert set(module.faces) == {*today.faces, "retired"}
    assert set(module.zones(4)) == set(today.zones(4))
    assert all(module.read(name) for name in module.images)
    assert describe(module, 4).files == "api/modules/beltrain/files/0ld/"


def test_a_damaged_module_does_not_hide_the_others(tmp_path):
    digest = Library(tmp_path).install(open_module(ORCHARD))
    (tmp_path / "modules" / "orchard" / f"{digest}.zip").write_bytes(b"junk")

    listed = [module.id for module in Library(tmp_path).all()]

    assert listed.index("beltrain") < listed.index("cards")
    assert "orchard" not in listed


@pytest.mark.parametrize(("module_id", "digest"), [("..", None), ("cards", "../x"), ("a\0", None)])
def test_ids_and_digests_are_no_paths(tmp_path, module_id, digest):
    with pytest.raises(Refusal):
        Library(tmp_path).get(module_id, digest)


def test_an_install_clears_away_old_drafts_but_not_one_that_is_being_written(tmp_path):
    (tmp_path / "modules").mkdir()
    for name in (".draft-old", ".draft-new"):
        (tmp_path / "modules" / name).touch()
    os.utime(tmp_path / "modules" / ".draft-old", (0, 0))

    Library(tmp_path).install(open_module(ORCHARD))

    assert [path.name for path in tmp_path.glob("modules/.draft-*")] == [".draft-new"]


def test_a_flipped_byte_in_an_image_is_damage_that_installing_again_mends(tmp_path):
    library = Library(tmp_path)
    file = library.store.file("orchard", library.install(open_module(ORCHARD)))
    data = bytearray(file.read_bytes())
    data[data.index(b"art/apple.svg") + 30] ^= 0xFF
    file.write_bytes(data)

    with pytest.raises(Refusal, match="orchard is damaged"):
        library.archive("orchard")
    library.upgrade(open_module(ORCHARD))

    assert b"<circle" in open_module(library.archive("orchard")).read("art/apple.svg")


def test_the_damaged_copy_of_a_built_in_module_is_written_again(tmp_path):
    library = Library(tmp_path)
    library.archive("dominoes").write_bytes(b"PK")

    assert open_module(library.archive("dominoes")).id == "dominoes"
