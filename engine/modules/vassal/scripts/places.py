"""Names the places in zones whose formats say more than a region's pattern can."""

from collections.abc import Sequence
from dataclasses import replace

from tapete.engine.modules.vassal.grids import NUMBERINGS, cell_format, zone_format
from tapete.engine.modules.vassal.maps import Window
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.writing import joined, one_of, raw


def place_name(library: Library, windows: Sequence[Window]) -> str:
    """Return the expression for what a piece's place is called."""
    for numbering in library.root.find(*NUMBERINGS):
        if cell_format(numbering) is None:
            library.report.skip_expression(numbering.text("locationFormat"))
    formats: dict[str, list[str]] = {}
    for window in windows:
        for zone in (each for board in window.boards for each in board.node.find("Zone")):
            if zone_format(zone) is None:
                names = formats.setdefault(zone.text("locationFormat"), [])
                names.append(f"{window.name}/{zone.text('name')}")
    # Such a zone's own name for a place is `{name} {cell}`.
    scope = replace(library.scope, subject="@table").words(
        name="@region", gridLocation="substring(@place, length(@region) + 1)"
    )
    here = joined([raw("CurrentMap"), "@region"], "/")
    choices = (f"{one_of(here, names)} ? {scope.text(each)} : " for each, names in formats.items())
    return "".join(choices) + "@place"
