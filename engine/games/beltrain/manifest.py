"""BelTrain's manifest. In `manifest.json`, `{"key": ...}` stands for a text of the catalogue."""

import json
from importlib.resources import files

from tapete.engine.modules.parsing import validate_manifest
from tapete.engine.texts import manifest_texts

text = manifest_texts(__package__)

MANIFEST = validate_manifest(
    json.loads(
        (files(__package__) / "manifest.json").read_bytes(),
        object_hook=lambda found: text(found["key"]) if found.keys() == {"key"} else found,
    )
)
