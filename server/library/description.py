"""A module as clients get it. `client/src/protocol/module.ts` mirrors these."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from tapete.ai.players import difficulties
from tapete.engine.ledger import Form, Ledger
from tapete.engine.ledger.texts import TEXTS as LEDGER_TEXTS
from tapete.engine.match import TEXTS
from tapete.engine.modules.discovery import packaged_modules
from tapete.engine.modules.manifest import Document, Preset, in_language
from tapete.engine.modules.module import Level, Module
from tapete.engine.options import Option
from tapete.engine.table import table_tools
from tapete.engine.table.components import Face, Text, Zone
from tapete.server.jsonio import chunked


class SeatRange(Struct):
    minimum: int
    maximum: int
    usual: int
    names: Sequence[Text]
    counts: Sequence[int]
    suits: Sequence[int]


class Named(Struct):
    id: str
    name: Text


class ModuleSummary(Struct):
    id: str
    name: str
    title: Text
    description: Text
    levels: Sequence[Level]
    ai: Sequence[str]
    ledger: bool
    seats: SeatRange
    presets: Sequence[Preset]
    cover: str | None
    printable: bool
    ledger_only: bool
    """It has no pieces, and so serves only beside a physical game."""
    installed: bool
    designed: bool
    files: str


class ModuleDetail(ModuleSummary):
    credit: Text
    faces: Sequence[Face]
    zones: Sequence[Zone]
    options: Sequence[Option]
    ledger_options: Sequence[Option]
    ledger_forms: Sequence[Form]
    arrangements: Sequence[Named]
    documents: Sequence[Document]
    texts: dict[str, dict[str, str]]
    automated: bool
    """Its pieces, zones or table may have menus, which a table gives on request."""
    menus: Sequence[str]
    """The zones that have one."""


def summarise(module: Module) -> ModuleSummary:
    manifest, seats = module.manifest, module.manifest.seats
    usual = min(max(seats.usual, seats.minimum), seats.maximum)
    return ModuleSummary(
        id=module.id,
        name=in_language(manifest.name, "en"),
        title=manifest.name,
        description=manifest.description,
        levels=module.levels,
        ai=list(difficulties(module.id)) if module.rules else [],
        ledger=module.ledger is not None,
        seats=SeatRange(
            seats.minimum,
            seats.maximum,
            usual,
            seats.names,
            seats.counts,
            seats.suits or seats.counts,
        ),
        presets=manifest.presets,
        cover=manifest.cover,
        printable=any(face.kind == "card" for face in manifest.faces),
        ledger_only=module.ledger is not None and not manifest.faces,
        installed=module.id not in packaged_modules(),
        designed=manifest.source is not None,
        files=f"api/modules/{module.id}/files/{module.digest}/",
    )


def describe(module: Module, seats: int | None = None) -> ModuleDetail:
    """Describe a module with the zones of a table of this many seats, by default the usual."""
    manifest, summary = module.manifest, summarise(module)
    own = [each.texts for each in (module.ledger, module.rules) if each]
    program = module.program(seats or summary.seats.usual)
    return ModuleDetail(
        **asdict(summary),
        credit=manifest.credit,
        faces=[*map(_without_scripts, manifest.faces), *table_tools(module.faces)],
        zones=list(module.zones(seats or summary.seats.usual).values()),
        options=module.rules.options if module.rules else (),
        ledger_options=module.ledger.options if module.ledger else (),
        ledger_forms=module.ledger.forms if isinstance(module.ledger, Ledger) else (),
        arrangements=[Named(each.id, each.name) for each in manifest.arrangements],
        documents=manifest.documents,
        texts=_merged(TEXTS, LEDGER_TEXTS, *own),
        automated=manifest.automation is not None,
        menus=program.zones_with_menus if program else (),
    )


def as_json(detail: ModuleDetail) -> bytes:
    return chunked.encode_struct(detail, "faces")


def _without_scripts(face: Face) -> Face:
    """A browser needs to know only that a part follows properties, and not how."""
    if not (face.behaviours or face.follows_properties):
        return face
    layers = tuple(
        replace(
            layer,
            follows=None if layer.follows is None else True,
            text=None if layer.text is None else "",
        )
        for layer in face.layers
    )
    return replace(face, layers=layers, title=None, behaviours=face.behaviours[:1])


def _merged(*catalogues: Mapping[str, Mapping[str, str]]) -> dict[str, dict[str, str]]:
    texts: dict[str, dict[str, str]] = {}
    for catalogue in catalogues:
        for language, templates in catalogue.items():
            texts.setdefault(language, {}).update(templates)
    return texts
