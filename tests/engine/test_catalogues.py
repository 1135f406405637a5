"""Every catalogue says all that the English one says, with the same placeholders."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest

from tapete.engine.texts import LANGUAGES, manifest_texts, read_texts

ENGINE = Path(__file__).parents[2] / "engine"
FOLDERS = sorted(path.parent for path in ENGINE.glob("**/texts/en.json"))
VARIANT = re.compile(r"(\.you)?(\.(zero|one|two|few|many))?$")


def placeholders(entry, path=(), found=None):
    """Return each key's placeholders. A variant counts as its key, since languages differ there."""
    found = defaultdict(set) if found is None else found
    if isinstance(entry, str):
        found[path] |= set(re.findall(r"\{(\w+)", entry))
    else:
        for key, each in entry.items() if isinstance(entry, dict) else enumerate(entry):
            placeholders(each, (*path, VARIANT.sub("", str(key), count=1)), found)
    return found


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_every_key_and_placeholder(folder, language):
    english, other = (
        placeholders(json.loads((folder / f"{code}.json").read_bytes()))
        for code in ("en", language)
    )

    assert other == english


def test_a_new_file_is_a_new_language_and_sections_stay_out_of_the_rules_texts(
    tmp_path, monkeypatch
):
    folder = tmp_path / "trilingual" / "texts"
    folder.mkdir(parents=True)
    (folder.parent / "__init__.py").touch()
    for code, roll, point in (("de", "Wurf", "Feld {n}"), ("en", "Roll", "Point {n}")):
        catalogue = {"roll": roll, "manifest": {"point": point}, "client": {"screen": {}}}
        (folder / f"{code}.json").write_text(json.dumps(catalogue))
    monkeypatch.syspath_prepend(tmp_path)

    assert read_texts("trilingual") == {"en": {"roll": "Roll"}, "de": {"roll": "Wurf"}}
    assert manifest_texts("trilingual")("point", n=3) == {"en": "Point 3", "de": "Feld 3"}
