"""What `tapete arena` and `tapete simulate` share: their flags, progress and tables."""

import json
import signal
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec
from tqdm import tqdm

from tapete.ai.arena.entrants import LONGEST_THOUGHT_MS
from tapete.ai.arena.match import THINK_MS
from tapete.ai.playout import MOST_STEPS
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.decks import deck_option, read_deck
from tapete.engine.modules.discovery import load_module
from tapete.server.cli.common.list_options import list_in, warn

MOST_GAMES = 1_000_000
INTERRUPTED = 130

T = TypeVar("T")

_FLAGS = (
    click.option("--preset", help="Start from the options of one of the game's presets."),
    click.option("--option", "-o", "settings", multiple=True, metavar="NAME=VALUE"),
    click.option(
        "--deck",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="A CSV of card names and counts, for a game that takes a custom deck.",
    ),
    click.option(
        "--think-ms",
        type=click.FloatRange(0, LONGEST_THOUGHT_MS),
        default=THINK_MS,
        show_default=True,
        help="CPU time a decision, for players that search.",
    ),
    click.option(
        "--max-steps",
        type=click.IntRange(1, 10**8),
        default=MOST_STEPS,
        show_default=True,
        help="Cut a game off after so many rolls, draws and decisions.",
    ),
    click.option("--seed", type=click.IntRange(0, 2**31), default=0, help="The first seed."),
    click.option("--jobs", type=click.IntRange(1, 1024), help="[default: one a core]"),
    click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables."),
)


def measuring_flags(function: Any) -> Any:
    for flag in reversed(_FLAGS):
        function = flag(function)
    return function


def game_options(
    module_id: str, preset: str | None, settings: Sequence[str], deck: Path | None
) -> Json:
    module = load_module(module_id)
    options: Json = {}
    if preset is not None:
        presets = {each.id: each.options for each in module.manifest.presets}
        if preset not in presets:
            known = ", ".join(presets) or "none"
            raise Refusal("bad-input", f"no preset {preset!r:.60}; the presets are: {known}")
        options |= presets[preset]
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise Refusal("bad-input", f"--option takes NAME=VALUE, not {setting!r:.60}")
        try:
            options[name] = json.loads(value)
        except (ValueError, RecursionError):
            options[name] = value
    if deck:
        option = deck_option(module)
        options[option.name], listed = read_deck(module, option, list_in(deck))
        warn(listed.warnings)
    return options


def with_progress(results: Iterable[T], total: int, games_each: int = 1) -> Iterator[T]:
    """Show a bar on a terminal. Being told to end counts as Ctrl-C, which stops the workers."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    warnings.filterwarnings("ignore", module="joblib")  # It remarks on work left unread.
    yield from tqdm(
        results, total=total, unit=" games", unit_scale=games_each > 1 and games_each,
        disable=None, leave=False,
    )  # fmt: skip


def describe_options(options: Json) -> str:
    shown = (
        f"{name}={'custom' if isinstance(value, dict) else json.dumps(value).strip(chr(34))}"
        for name, value in options.items()
    )
    return ", ".join(shown) or "default options"


def between(interval: tuple[float, float]) -> str:
    return "{:.1%} to {:.1%}".format(*interval)


def echo_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print Markdown that also reads well as it is."""
    lines = [list(heads), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for first, *others in lines:
        cells = [first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]
        click.echo(f"| {' | '.join(cells)} |")


def echo_json(value: object) -> None:
    click.echo(msgspec.json.encode(value).decode())
