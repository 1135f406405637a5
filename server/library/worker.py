"""The worker process that does one job on a module.

A hostile or huge file then costs this process, and never the server.
"""

import logging
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tapete.engine.design.building import build_manifest, revision_of, with_supplied
from tapete.engine.messages import Refusal
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.cautions import cautions
from tapete.engine.modules.discovery import packaged_modules
from tapete.engine.modules.faults import fault, unwritten
from tapete.engine.modules.images import upright_size
from tapete.engine.modules.lists.rows import read_sheet
from tapete.engine.modules.making import free_id, make_manifest, renamed
from tapete.engine.modules.manifest import in_language
from tapete.engine.modules.module import Module
from tapete.engine.modules.packing import Progress
from tapete.engine.modules.reading import open_module
from tapete.engine.modules.set_ups import copy_with_set_up, with_set_up
from tapete.engine.modules.vassal import convert, is_vassal
from tapete.server.library.jobs import (
    Build,
    BuildTrial,
    Fault,
    Job,
    Make,
    News,
    Print,
    ReadSheet,
    Revise,
    SaveSetUp,
    Upload,
)
from tapete.server.library.library import TRIAL, Library, open_library
from tapete.server.workers.serving import restrain, serve, storage, tell

log = logging.getLogger(__name__)


def _answer(job: Job) -> News:
    try:
        news = _do(job, open_library(*storage()))
    except Refusal as refusal:
        news = News(error=Fault(refusal.code, str(refusal), refusal.reason))
    except MemoryError:
        news = News(error=Fault("too-large", "the work takes too much memory"))
    except OSError as failure:
        news = News(error=Fault("storage", f"the server cannot store it: {failure.strerror}"))
    except Exception:
        log.exception("work on a module failed")
        news = News(
            error=Fault("bad-module", "the module cannot be read; the server's log says why")
        )
    return news


def _stage(start: float, end: float) -> Progress:
    """Return a progress that reports each hundredth between these two shares of the whole."""
    told = start

    def report(share: float) -> None:
        nonlocal told
        if (done := round(start + share * (end - start), 2)) > told:
            told = done
            tell(News(progress=done))

    return report


def _do(job: Job, library: Library) -> News:
    match job:
        case Upload():
            return _upload(job, library)
        case Print():
            return _print(job, library)
        case Make() | Build():
            return _make(job, library)
        case BuildTrial():
            module = _built(TRIAL, job)
            with unwritten(module.manifest):
                return News(module=TRIAL, digest=library.keep(module))
        case ReadSheet():
            sheet = read_sheet(Path(job.workbook).read_bytes(), job.sheet)
            Path(job.file).write_bytes(msgspec.json.encode(sheet))
            return News()
        case Revise():
            module = _revised(job, library)
        case SaveSetUp():
            module = _with_set_up(job, library)
    with unwritten(module.manifest):
        library.install(module, _stage(0, 1))
    return News(module=module.id)


def _upload(job: Upload, library: Library) -> News:
    with Archive(Path(job.file), job.label) as archive:
        if is_vassal(archive):
            module, report = convert(archive, _stage(0, 0.6))
            with unwritten(module.manifest):
                thinned = library.upgrade(module, _stage(0.6, 1), every_set_up=True)
            summary = report.summary(job.language)
            summary["warnings"] += cautions(module, thinned, job.language)
            return News(module=module.id, report=summary)
    module = open_module(Path(job.file), job.label, job.encoding)
    thinned = library.upgrade(module, _stage(0, 1))
    warnings = cautions(module, thinned, job.language)
    return News(module=module.id, warnings=warnings, encoding=module.guessed_encoding or None)


def _built(module_id: str, job: Make | Build | BuildTrial) -> Module:
    read = _reader(job.files)

    def measure(name: str) -> tuple[float, float]:
        return upright_size(name, read(name))

    if isinstance(job, Make):
        return Module(make_manifest(module_id, job.recipe, measure), read)
    return Module(build_manifest(module_id, job.design, measure), with_supplied(read))


def _make(job: Make | Build, library: Library) -> News:
    name = job.recipe.name if isinstance(job, Make) else in_language(job.design.name, job.language)
    module_id = job.replaces or free_id(name, {*library.ids(), TRIAL})
    module = _built(module_id, job)
    revision = revision_of(module.manifest) if isinstance(job, Build) else None
    base = job.revision if isinstance(job, Build) and job.replaces else None
    # The same save may come twice, if its first answer was lost.
    if base and revision_of(library.get(module_id).manifest) not in (base, revision):
        raise Refusal("stale", f"{module_id} has been changed since this draft of it was made")
    with unwritten(module.manifest):
        thinned = library.upgrade(module, _stage(0, 1), every_set_up=True)
    warnings = cautions(module, thinned, job.language)
    return News(module=module_id, revision=revision, warnings=warnings)


def _revised(job: Revise, library: Library) -> Module:
    module, name = library.get(job.module), job.revision.name
    manifest = renamed(module.manifest, name.strip()) if name else module.manifest
    kept = (each for each in manifest.arrangements if each.id not in job.revision.remove_set_ups)
    return Module(replace(manifest, arrangements=tuple(kept)), module.read)


def _print(job: Print, library: Library) -> News:
    # The PDF libraries are slow to import, and no other job needs them.
    from tapete.engine.modules.printing.booklet import print_module

    with Path(job.file).open("wb") as file:
        print_module(library.get(job.module), job.order, file, _stage(0, 1))
    return News(module=job.module)


def _with_set_up(job: SaveSetUp, library: Library) -> Module:
    module = library.get(job.module)
    if module.id in packaged_modules():
        return Module(copy_with_set_up(module, job.table, library.ids()), module.read)
    return Module(with_set_up(module, job.table), module.read)


def _reader(files: dict[str, str]) -> Callable[[str], bytes]:
    def read(name: str) -> bytes:
        if name not in files:
            raise fault(name, "is named by the game, but was not sent")
        return Path(files[name]).read_bytes()

    return read


if __name__ == "__main__":
    restrain()
    serve(Job, _answer)
