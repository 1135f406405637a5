"""The module's catalogue of faces, in which pieces that look and act alike share one."""

import msgspec
from msgspec.structs import replace

from tapete.engine.modules import limits
from tapete.engine.modules.faults import fault
from tapete.engine.modules.vassal.names import Ids
from tapete.engine.table import BUILT_IN_FACES
from tapete.engine.table.components import Face


class Catalogue:
    def __init__(self) -> None:
        self.faces: dict[str, Face] = {}
        self._ids = Ids(face.id for face in BUILT_IN_FACES)
        self._known: dict[bytes, str] = {}
        self._bytes = 0

    def add(self, face: Face) -> str:
        """Return the id of the face, whose own `id` is only a fallback for one with no name."""
        key = msgspec.json.encode(replace(face, id=""))
        if key not in self._known:
            self._bytes += len(key)
            if len(self.faces) >= limits.FACES or self._bytes > limits.MANIFEST_BYTES:
                size = limits.megabytes(limits.MANIFEST_BYTES)
                raise fault("buildFile", f"its pieces pass {limits.FACES:,} kinds or {size}")
            face_id = self._ids.issue(face.name if isinstance(face.name, str) else "", face.id)
            self._known[key] = face_id
            self.faces[face_id] = replace(face, id=face_id)
        return self._known[key]
