from importlib.resources import files

import pytest
from svglib.svglib import svg2rlg

from tapete.engine.games.beltrain.drawing import pictures
from tapete.engine.modules.discovery import load_module

ART = files("tapete.engine.games.beltrain") / "art"


@pytest.fixture(scope="module")
def manifest():
    return load_module("beltrain").manifest


def test_the_art_files_are_what_the_drawing_code_draws():
    assert {file.name: file.read_text() for file in ART.iterdir()} == {
        f"{name}.svg": picture for name, picture in pictures().items()
    }


def test_every_picture_is_used(manifest):
    used = {face.image for face in manifest.faces} | {manifest.cover}

    assert used == {f"art/{name}.svg" for name in pictures()}


def test_every_face_prints_in_its_own_proportions(manifest):
    for face in manifest.faces:
        drawing = svg2rlg(str(ART.parent / face.image))

        assert drawing.width / drawing.height == pytest.approx(face.width / face.height), face.id


def test_every_piece_says_what_it_does_in_both_languages(manifest):
    sides = {side for face in manifest.faces for side in (face.back, *face.sides)}

    for face in manifest.faces:
        if face.id not in sides:
            assert set(face.name) == set(face.text) == {"en", "es"}, face.id
