"""A score pad to keep beside any physical game. It has no pieces."""

from msgspec.structs import replace

from tapete.engine.games.drawing import EDGE, INK, PAPER, RED, at, cover, line, rect
from tapete.engine.ledger import Scorecard, Sheet
from tapete.engine.ledger.score_pad import ScorePad
from tapete.engine.modules.manifest import Manifest
from tapete.engine.options import Option
from tapete.engine.table.components import Zone
from tapete.engine.texts import manifest_texts, part_name, read_texts

text = manifest_texts(__package__)


class LonePad(ScorePad):
    options = (*ScorePad.options, Option("dealer", "flag", False))
    texts = read_texts(__package__)

    def sheet(self, state: Scorecard) -> Sheet:
        sheet = super().sheet(state)
        return replace(
            sheet, unit="round", dealer=sheet.dealer if state.options["dealer"] else None
        )


LEDGER = LonePad()
MANIFEST = Manifest(
    format=1,
    id="score-pad",
    name=text("name"),
    description=text("description"),
    cover="cover.svg",
    faces=(),
    zones=(Zone("table", name=part_name("table")),),
)
_PAD = (
    rect((-75, -95, 150, 190), PAPER, 8, EDGE, 2),
    line("".join(f"M-75 {y}H75" for y in range(-55, 80, 36)), EDGE, 2),
    line("M-45-95V95M15-95V95", RED, 1.5),
    line("M-32-47v20m9-20v20m9-20v20m9-20v20m-32-3l38-14M32-47v20m9-20v20M-32-11v20", INK, 3),
    line("M32-11v20m9-20v20m9-20v20", INK, 3),
)
PICTURES = {"cover.svg": cover(at(180, 120, *_PAD, turn=-7))}
