"""Makes ids and plain words from what a module's author wrote."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from html.parser import HTMLParser
from itertools import chain

MAX_NAME = 500
MAX_SLUG = 50
MAX_HTML_NAME = 5000


def slug(name: str, fallback: str) -> str:
    plain = unicodedata.normalize("NFKD", name[:MAX_NAME]).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:MAX_SLUG].rstrip("-") or fallback


class Ids:
    """Issues readable ids, each once."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._taken = set(reserved)
        self._tries: Counter[str] = Counter()

    def issue(self, name: str, fallback: str) -> str:
        stem = candidate = slug(name, fallback)
        while candidate in self._taken:
            self._tries[stem] += 1
            candidate = f"{stem}-{self._tries[stem] + 1}"
        self._taken.add(candidate)
        return candidate


class Page(HTMLParser):
    """The words of an HTML page, and the addresses of its images. No markup survives."""

    _UNSEEN = ("script", "style", "title")
    _LINES = ("br", "tr", "div", "dt", "dd")
    _PARAGRAPHS = ("p", "h1", "h2", "h3", "h4", "h5", "h6", "table", "ul", "ol", "hr", "pre")

    def __init__(self, html: str) -> None:
        super().__init__()
        self.images: list[str] = []
        self.passages: list[list[str]] = [[]]
        """The words before each image, and after the last."""
        self._latest = ""
        # The parser is slow on a long run of tags that never close, and fails on odd declarations.
        self.feed(re.sub(r"<(?![^<>]*>|!--)|<(?=!\[)", "&lt;", html))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._latest = tag
        if tag == "img" and (source := dict(attrs).get("src")):
            self.images.append(source)
            self.passages.append([])
        elif tag in (*self._LINES, *self._PARAGRAPHS):
            self.passages[-1].append("\n" if tag in self._LINES else "\n\n")
        elif tag in ("li", "td", "th"):
            self.passages[-1].append("\n• " if tag == "li" else " | ")

    def handle_endtag(self, tag: str) -> None:
        self._latest = ""
        if tag in self._PARAGRAPHS:
            self.passages[-1].append("\n\n")

    def handle_data(self, data: str) -> None:
        if self._latest not in self._UNSEEN:
            self.passages[-1].append(data if self._latest == "pre" else data.replace("\n", " "))


def tidy(words: Iterable[str]) -> str:
    """Join the words of a page, with its spaces collapsed as a browser would."""
    lines = (" ".join(line.split()).strip("| ") for line in "".join(words).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def plain(text: str) -> str:
    """Return a name or a label as words. Vassal draws those that begin with `<html>` as HTML."""
    if text.lstrip()[:6].lower() == "<html>":
        text = tidy(chain.from_iterable(Page(text[:MAX_HTML_NAME]).passages))
    return text.strip()[:MAX_NAME]
