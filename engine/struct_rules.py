"""Rules whose state is a msgspec `Struct`, which spares a game the routine methods."""

from random import Random
from typing import Any, ClassVar, TypeVar

import msgspec

from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.json_faults import plainly
from tapete.engine.rules import Rules

Record = TypeVar("Record", bound=msgspec.Struct)
Saved = TypeVar("Saved")


def plain(value: object) -> Any:
    """Return a value as it would come back from JSON: unlike `to_builtins`, with no tuples."""
    return msgspec.json.decode(msgspec.json.encode(value))


def load_state(data: Json, version: int, state_type: type[Saved]) -> Saved:
    """Read `{version, state}`, or refuse it if it is damaged or of another version."""
    if (found := data.get("version")) != version:
        raise Refusal("bad-input", f"cannot read a state of version {found!r:.60}")
    try:
        return msgspec.convert(data.get("state"), state_type)
    except msgspec.ValidationError as error:
        raise Refusal("bad-input", f"the saved state is damaged: {plainly(error)}") from error


class StructRules(Rules[Record]):
    """Supplies `dump` and `load`. Override `load` to read the states of earlier versions."""

    state_type: type[Record]

    def dump(self, state: Record) -> Json:
        return {"version": self.version, "state": plain(state)}

    def load(self, data: Json) -> Record:
        return load_state(data, self.version, self.state_type)


class OpenRules(StructRules[Record]):
    """For a game that hides nothing: also supplies `view` and `imagine`."""

    has_secrets: ClassVar[bool] = False

    def view(self, state: Record, seat: int | None) -> Json:
        return dict(plain(state))

    def imagine(self, view: Json, seat: int | None, rng: Random) -> Record:
        return msgspec.convert(view, self.state_type)
