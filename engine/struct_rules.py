"""Rules whose state is a msgspec `Struct`, which spares a game the routine methods."""

from random import Random
from typing import Any, ClassVar, TypeVar

import msgspec

from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.json_faults import plainly
from tapete.engine.rules import Rules

Record = TypeVar("Record", bound=msgspec.Struct)


def plain(value: object) -> Any:
    """Return a value as it would come back from JSON: unlike `to_builtins`, with no tuples."""
    return msgspec.json.decode(msgspec.json.encode(value))


class StructRules(Rules[Record]):
    """Supplies `dump` and `load`. Override `load` to read the states of earlier versions."""

    state_type: type[Record]

    def dump(self, state: Record) -> Json:
        return {"version": self.version, "state": plain(state)}

    def load(self, data: Json) -> Record:
        if (version := data.get("version")) != self.version:
            raise Refusal("bad-input", f"cannot read a state of version {version!r:.60}")
        try:
            return msgspec.convert(data.get("state"), self.state_type)
        except msgspec.ValidationError as error:
            raise Refusal("bad-input", f"the saved state is damaged: {plainly(error)}") from error


class OpenRules(StructRules[Record]):
    """For a game that hides nothing: also supplies `view` and `imagine`."""

    has_secrets: ClassVar[bool] = False

    def view(self, state: Record, seat: int | None) -> Json:
        return dict(plain(state))

    def imagine(self, view: Json, seat: int | None, rng: Random) -> Record:
        return msgspec.convert(view, self.state_type)
