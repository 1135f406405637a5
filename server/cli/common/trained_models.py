"""How `tapete train` and `tapete arena` reach a server's models."""

from pathlib import Path

import click

from tapete.ai.learning.model import Setup, read_model
from tapete.ai.packages import rules_of
from tapete.engine.messages import Json, Refusal
from tapete.engine.options import validate
from tapete.server.storage.models import ModelStore, model_name


def setup_of(module_id: str, seats: int, options: Json) -> Setup:
    return Setup(module_id, seats, validate(rules_of(module_id).options, options))


def name_of(setup: Setup) -> str:
    return model_name(setup.module, setup.seats, setup.options)


def fitting(file: Path | None) -> Path | None:
    """Return a model's file, or warn and return `None` if it does not fit today's rules."""
    try:
        return file if file and read_model(file) else None
    except Refusal as fault:
        click.echo(f"Warning: the model {file} is set aside: {fault}", err=True)
        return None


def installed(store: ModelStore, setup: Setup) -> Path | None:
    return fitting(store.file(name_of(setup)))
