"""The docs' example runs, their public names exist, and their links lead somewhere."""

import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ARCHITECTURE = (ROOT / "docs/architecture.md").read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_the_ten_line_example_plays_a_game(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", ARCHITECTURE, re.DOTALL)

    exec(example, {})

    assert len(example.splitlines()) <= 10
    assert re.fullmatch(r"Winners: \([0-2],\)\n", capsys.readouterr().out)


def test_every_public_name_exists():
    rows = re.findall(r"^\| `(tapete\.[\w.]+)` \| (.+) \|$", ARCHITECTURE, re.MULTILINE)

    assert rows
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) <= set(dir(import_module(module)))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
