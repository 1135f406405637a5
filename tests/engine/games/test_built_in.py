from collections import Counter
from itertools import combinations

import pytest

from tapete.engine.modules.discovery import load_module
from tapete.engine.modules.images import inspect_image
from tapete.engine.modules.parsing import validate_manifest
from tapete.engine.modules.references import check_references

DATA_MODULES = {"cards": 54, "spanish-cards": 40, "dominoes": 28, "chess": 32 + 14}


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return max(across, 0) * max(down, 0)


@pytest.mark.parametrize(("module_id", "pieces"), DATA_MODULES.items())
def test_a_built_in_module_is_sound_and_complete_in_both_languages(module_id, pieces):
    module = load_module(module_id)
    manifest = validate_manifest(module.manifest)
    check_references(module)

    assert sum(each.count for each in module.placements(4)) == pieces
    assert len({module.read(name) for name in module.images}) == len(manifest.faces) + 1 + 2 * (
        module_id == "chess"
    )
    assert all(inspect_image(name, module.read(name)).width for name in module.images)
    for named in (manifest, *manifest.faces, *manifest.zones, *manifest.arrangements):
        assert set(named.name) == {"en", "es"}


@pytest.mark.parametrize("module_id", DATA_MODULES)
def test_the_zones_of_eight_seats_lie_on_the_table_and_apart(module_id):
    zones = load_module(module_id).zones(8)
    boxes = [zone.box for zone in zones.values() if zone.parent]

    assert all(overlap(box, zones["table"].box) == box.width * box.height for box in boxes)
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("arrangement", [None, "draughts", "spanish-draughts"])
def test_each_man_starts_in_the_middle_of_a_square_of_his_own(arrangement):
    module = load_module("chess")
    [grid] = module.zones(2)["board"].grids
    men = [each for each in module.placements(2, arrangement) if each.zone == "board"]

    squares = Counter(((each.x - grid.x) / grid.dx, (each.y - grid.y) / grid.dy) for each in men)

    assert len(squares) == (24 if arrangement else 32)
    assert all(file in range(8) and row in range(8) for file, row in squares)


def test_the_white_queen_starts_on_d1():
    [queen] = (
        each
        for each in load_module("chess").placements(2)
        if (each.face, each.zone) == ("white-queen", "board")
    )

    assert (queen.x, queen.y) == (16 + 3.5 * 50, 16 + 7.5 * 50)
