"""Reads the `buildFile`, the XML that defines a module, into a tree of bounded size."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from tapete.engine.messages import Refusal
from tapete.engine.modules.vassal.sequences import number_or, to_colour

BUILD_FILES = ("buildFile.xml", "buildFile")
MAX_BYTES = 50_000_000
MAX_ELEMENTS = 200_000
MAX_DEPTH = 100
MAX_ATTRIBUTE = 20_000


@dataclass(eq=False, slots=True)
class Node:
    """An element. Its tag is a Java class, and its `kind` the last part of that name."""

    tag: str
    attributes: dict[str, str]
    children: list["Node"] = field(default_factory=list)
    content: str = ""
    base: str = ""
    """If the class is the author's own, that of Vassal's which it extends."""

    @property
    def kind(self) -> str:
        return (self.base or self.tag).rpartition(".")[2]

    def text(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)[:MAX_ATTRIBUTE]

    def number(self, name: str, default: float = 0) -> float:
        return number_or(self.text(name), default)

    def flag(self, name: str, default: bool = False) -> bool:
        return {"true": True, "false": False}.get(self.text(name).lower(), default)

    def colour(self, name: str) -> str | None:
        return to_colour(self.text(name))

    def descendants(self) -> Iterator["Node"]:
        """Yield in the order of the file."""
        waiting = self.children[::-1]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.children[::-1]

    def find(self, *kinds: str) -> list["Node"]:
        """Search all descendants, because newer modules wrap anything in folders."""
        return [node for node in self.descendants() if node.kind in kinds]

    def first(self, *kinds: str) -> "Node | None":
        return next((node for node in self.descendants() if node.kind in kinds), None)


class _TreeBuilder:
    def __init__(self) -> None:
        self._document = Node("", {})
        self._open: list[tuple[Node, list[str]]] = [(self._document, [])]
        self._count = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if self._count > MAX_ELEMENTS:
            raise _refusal(f"has more than {MAX_ELEMENTS:,} elements")
        if len(self._open) > MAX_DEPTH:
            raise _refusal(f"nests more than {MAX_DEPTH} deep")
        node = Node(tag, attributes)
        self._open[-1][0].children.append(node)
        self._open.append((node, []))

    def data(self, text: str) -> None:
        self._open[-1][1].append(text)

    def end(self, _tag: str) -> None:
        node, parts = self._open.pop()
        node.content = "".join(parts).strip()

    def close(self) -> Node:
        return self._document.children[0]


def parse_definition(xml: str) -> Node:
    builder = _TreeBuilder()
    parser = DefusedXMLParser(target=builder)
    try:
        parser.feed(xml)
        parser.close()
    except DefusedXmlException:
        raise _refusal("declares XML entities, which are not allowed") from None
    except (ParseError, LookupError, ValueError) as error:
        raise _refusal(f"is not well-formed XML: {error}") from None
    root = builder.close()
    if not root.tag.endswith("Module"):
        raise _refusal(f"does not define a module: it begins with {root.kind!r:.60}")
    return root


def _refusal(fault: str) -> Refusal:
    return Refusal("bad-module", f"the buildFile {fault}")
