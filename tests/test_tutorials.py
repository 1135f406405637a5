"""Each tutorial shows the whole of an example that works."""

import re
import runpy
from pathlib import Path

import pytest

from tapete.engine.conformance import check
from tapete.engine.modules.module import Module
from tapete.engine.modules.references import check_references

DOCS = Path(__file__).parents[1] / "docs"
PAGES = {"thirty-one": "tutorial.md", "shut-the-box": "plugins.md"}


def source_of(name):
    return DOCS / "examples" / name / name.replace("-", "_") / "__init__.py"


@pytest.mark.parametrize("name", PAGES)
def test_a_tutorial_shows_its_whole_example(name):
    files = (DOCS / "examples" / name / "pyproject.toml", source_of(name))
    page = (DOCS / PAGES[name]).read_text("utf-8")

    shown = "".join(re.findall(r"```(?:toml|python)\n(.*?)```", page, re.DOTALL))

    assert shown.split() == "".join(file.read_text("utf-8") for file in files).split()


@pytest.mark.parametrize("name", PAGES)
def test_an_example_passes_the_conformance_checks(name):
    package = runpy.run_path(str(source_of(name)))
    module = Module(package["MANIFEST"], read=None, rules=package["RULES"])

    check_references(module)
    assert check(module, games=3) == []
