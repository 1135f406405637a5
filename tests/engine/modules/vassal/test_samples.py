"""Real modules by other people."""

from functools import cache

import pytest

from tapete.engine.modules.vassal.looks import NAMELESS
from tests.engine.modules.vassal.building import Imported

pytestmark = pytest.mark.shared

# Maps, boards, decks, cards, piece slots and set-ups.
COUNTS = {
    "vassal-tour": (2, 5, 3, 11, 10, 0),
    "ark-of-the-covenant": (9, 9, 1, 71, 48, 6),
    "republic-of-rome": (8, 8, 45, 252, 323, 0),
    "capture-of-the-territory": (1, 1, 0, 0, 7, 0),
    "bushido": (4, 4, 2, 6, 34, 0),
    "kassala": (1, 1, 0, 0, 36, 1),
    "flashpoint": (3, 3, 4, 48, 70, 0),
    "hex-n-counters": (4, 4, 1, 3, 10, 0),
}


@pytest.fixture(scope="module")
def sample(shared):
    return cache(lambda name: Imported((shared / f"vassal/modules/{name}.vmod").read_bytes()))


@pytest.mark.parametrize("name", COUNTS)
def test_a_sample_opens_with_all_that_it_holds(sample, name):
    game = sample(name)
    maps, boards, decks, cards, pieces, set_ups = COUNTS[name]
    zones = game.module.zones(1)
    kinds = [zones[each.zone].kind for each in game.module.placements(1) if each.zone != "dice"]

    assert [game.report[kind] for kind in ("maps", "boards", "decks", "cards", "pieces")] == [
        maps, boards, decks, cards, pieces
    ]  # fmt: skip
    assert sum(zone.kind == "pile" for zone in zones.values()) == decks
    assert (kinds.count("pile"), len(kinds)) == (cards, cards + pieces)
    assert len(game.manifest.arrangements) == set_ups
    assert "not-a-real-password" not in repr((game.manifest, game.report))


def test_kassala_s_set_up_is_its_at_start_position_on_hex_centres(sample):
    game = sample("kassala")
    saved = game.where(game.manifest.arrangements[0].pieces)
    (grid,) = game.zones["main-map"].grids

    assert sorted(saved) == sorted(each for each in game.where() if each[1] == "main-map")
    for _, _, x, y in saved:
        column = round((x - grid.x) / grid.dx)
        rows = (y - grid.y) / grid.dy - column % 2 / 2
        assert abs(x - grid.x - column * grid.dx) <= 2
        assert abs(rows - round(rows)) * grid.dy <= 2


def test_ark_s_old_saves_find_the_tiles_of_their_deck(sample):
    game = sample("ark-of-the-covenant")

    for set_up in game.manifest.arrangements:
        assert sum(game.zones[each.zone].kind == "pile" for each in set_up.pieces) == 71


def test_flashpoint_s_pieces_are_drawn_by_their_layers_and_its_regions_are_found(sample):
    game = sample("flashpoint")

    faces = [game.module.faces[each.face] for each in game.pieces]
    assert all(face.layers for face in faces if face.name != NAMELESS)
    assert not [warning for warning in game.report["warnings"] if "no place" in warning]
