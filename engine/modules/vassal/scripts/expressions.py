"""Translates Vassal's three kinds of expression: `$name$` formats, old conditions and `{Java}`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from tapete.engine.automation import limits
from tapete.engine.automation.faults import Fault
from tapete.engine.automation.syntax import parse
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.scripts import java
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.functions import field_of, function, method, of_sender
from tapete.engine.modules.vassal.scripts.java import Syntax, Untranslatable, branches, tokens
from tapete.engine.modules.vassal.scripts.writing import (
    EMPTY,
    MAX_NAME,
    MAX_TEXT,
    call,
    constant,
    joined,
    named,
    quoted,
    raw,
    whole,
)
from tapete.engine.modules.vassal.sequences import split

MAX_LENGTH = 6000
"""Of a translation. A step may hold it three times."""
MAX_DEPTH = limits.NESTING - 20
"""The rest is for the steps that hold it."""

# In the order in which Vassal looks for them.
_OLD_OPERATORS = ("!=", "<=", ">=", ">", "<", "=~", "=", "!~")
_SPELLINGS = {
    "&": "&&", "|": "||", "^": "!=", "@and": "&&", "@or": "||",
    "@gt": ">", "@lt": "<", "@gteq": ">=", "@lteq": "<=",
}  # fmt: skip
_TESTS = {"==", "!=", "=~", "!~", "<", "<=", ">", ">=", "&&", "||"}
_CLASSES = ("Math", "Integer", "String", "Double", "Float", "Boolean", "Long")
_FAILS = "(1 / 0)"
_CASTS = {"int": "int({})", "long": "int({})", "String": "text({})"}


def is_java(source: str) -> bool:
    return source.strip().startswith("{") and source.strip().endswith("}")


@dataclass(frozen=True)
class Scope:
    """Where the names in an expression get their values. Faults yield "", as in Vassal."""

    report: Report
    subject: str = ""
    """The holder of the properties, if it is not the script's subject."""
    known: Mapping[str, str] = field(default_factory=dict)
    """Names that a format supplies itself, and the text of each."""
    wording: bool = False
    """It is for people to read, so an unknown `$name$` yields nothing rather than its name."""
    recalls: bool = False
    """`oldX` is X as it was before the command."""
    earlier: Callable[[str], str] | None = None
    """Gives the text for a `$name$` that is filled in before the expression is read."""
    only_in_quotes: bool = False
    """Those that stand outside Java's quotes are not."""
    keeps_zeros: bool = False
    """A number with a leading zero, such as a cell's, stays text."""

    def words(self, **known: str) -> "Scope":
        return replace(self, wording=True, known={**self.known, **known})

    def twice(self) -> "Scope":
        """Return the scope of a field whose `$name$`s Vassal fills in even within Java."""
        return replace(self, earlier=self.fill)

    def refilled(self) -> "Scope":
        """Return the scope of a field whose result has its `$name$`s filled in."""
        return replace(self, earlier=self.fill, only_in_quotes=True)

    def of_receiver(self, fill: Callable[[str], str]) -> "Scope":
        """Return the scope of a test on other pieces, in which `fill` gives each `$name$`."""
        return Scope(self.report, earlier=fill, keeps_zeros=self.keeps_zeros)

    def text(self, source: str) -> str:
        if not is_java(source):
            is_number = re.fullmatch(r"\s*[-+]?\d{1,9}\s*", source, re.ASCII)
            is_number = None if self.keeps_zeros and source.strip()[:1] == "0" else is_number
            return quoted(str(int(source))) if is_number else self._format(source)
        try:
            chain = java.parse(source.strip()[1:-1].strip() or EMPTY)
            written = _checked(_Java(self, chain, source).write(chain))
        except Untranslatable:
            self.report.skip_expression(source)
            return EMPTY
        if re.fullmatch(r"-?\d+", written):
            return quoted(written)
        return written if constant(written) is not None else f"try(text({written}))"

    def whole(self, source: str, otherwise: str = "0") -> str:
        return whole(self.text(source), otherwise)

    def condition(self, source: str) -> str | None:
        """Return None for a condition that is left empty, and so always holds."""
        if not source.strip():
            return None
        try:
            written = self._java_test(source) if is_java(source) else self._old_test(source)
            return _checked(written)
        except Untranslatable:
            self.report.skip_expression(source)
            return "false"

    def raw(self, name: str) -> str:
        if name in self.known:
            return self.known[name]
        if self.recalls and name.startswith("old") and name != "old":
            return raw(name.removeprefix("old"), "@before")
        return raw(name, self.subject)

    def typed(self, name: str) -> str:
        if self.keeps_zeros:
            return f"typed({self.raw(name)}, true)"
        if self.raw(name) != raw(name, self.subject):
            return f"typed({self.raw(name)})"
        return self.own(named(name))

    def own(self, name: str) -> str:
        """Return a property or a built-in value of the holder."""
        return f"{self.subject}.{name}" if self.subject else name

    def fill(self, name: str) -> str:
        if self.wording or name in self.known:
            return self.raw(name)
        return self._or_else(quoted(name[:MAX_NAME]), quoted(name))

    def _or_else(self, name: str, otherwise: str) -> str:
        has, value = (call(each, name, self.subject) for each in ("has", "raw"))
        return f"({has} ? {value} : {otherwise})"

    def substituted(self, source: str) -> str:
        """Return the text with its `$name$`s filled in. A last, lone `$` is dropped."""
        fill, parts = self.earlier or self.fill, split(source[:MAX_TEXT], "$")
        return joined(
            fill(part) if part and place % 2 and place < len(parts) - 1 else quoted(part)
            for place, part in enumerate(parts)
        )

    def _format(self, source: str) -> str:
        written = self.substituted(source.strip()) if "$" in source else quoted(source)
        if len(written) > 2 * MAX_LENGTH:
            self.report.skip_expression(source)
            return EMPTY
        return written if source.strip() else EMPTY

    def _java_test(self, source: str) -> str:
        chain = java.parse(source.strip()[1:-1])
        written, operators = _Java(self, chain, source).write(chain), set(tokens(chain))
        is_test = operators & _TESTS and "?" not in operators
        return f"try({written}, false)" if is_test else f'(try(text({written})) == "true")'

    def _old_test(self, source: str) -> str:
        def parts(text: str, operator: str) -> list[str]:
            return [part for part in text.split(operator) if part] or [""]

        either = [map(self._clause, parts(each, "&&")) for each in parts(source.strip(), "||")]
        return f"({' || '.join(' && '.join(both) for both in either)})"

    def _clause(self, source: str) -> str:
        operator = next((each for each in _OLD_OPERATORS if each in source), None)
        if operator is None:
            return "true"
        name, value = (self.substituted(part.strip()) for part in source.split(operator)[:2])
        if operator in ("=", "!="):
            unset_differs = constant(value) in (None, "", "null")
            left = (
                self._or_else(name, '"null"') if unset_differs else call("raw", name, self.subject)
            )
            return f"{left} {'==' if operator == '=' else '!='} {value}"
        left = self._or_else(name, '"null"')
        if "~" in operator:
            return f"try({left} {operator} {value}, false)"
        return f"compare({left}, {value}) {operator} 0"


class _Java:
    def __init__(self, scope: Scope, whole_expression: Syntax, source: str) -> None:
        self.scope = scope
        self._source = source
        # A name on which a method is called is text throughout the expression.
        receivers = (branches(each)[0] for each in whole_expression.find_data("method"))
        self._texts = {tokens(each)[0] for each in receivers if each.data == "name"}

    def write(self, node: Syntax) -> str:
        inner, words = branches(node), tokens(node)
        match node.data:
            case "chain":
                return self._chain(inner, [_SPELLINGS.get(word, word) for word in words])
            case "group":
                return f"({self.write(inner[0])})"
            case "unary":
                return words[0].removeprefix("+") + self.write(inner[0])
            case "cast":
                return _CASTS.get(words[0].strip("() "), "(1.0 * {})").format(self.write(inner[0]))
            case "number":
                return _number(words[0])
            case "text":
                text = java.words_of(node)
                is_filled = self.scope.earlier and text.count("$") > 1
                return self.scope.substituted(text) if is_filled else quoted(text)
            case "name":
                return self._name(words[0])
        try:
            return function(self, words[0], inner) if node.data == "call" else self._member(node)
        except Untranslatable:  # As in Vassal, an unknown call fails only once it is reached.
            self.scope.report.skip_expression(self._source)
            return _FAILS

    def _member(self, node: Syntax) -> str:
        (receiver, *arguments), words = branches(node), tokens(node)
        owner = tokens(receiver)[0] if receiver.data == "name" else ""
        if node.data == "item":
            return f"{self.write(receiver)}[int({self.write(arguments[0])})]"
        if node.data == "field":
            return field_of(f"{owner}.{words[0]}")
        if owner in _CLASSES:
            return function(self, f"{owner}.{words[0]}", arguments)
        return method(words[0], self.text(receiver), [*map(self.write, arguments)])

    @property
    def subject(self) -> str:
        return self.scope.subject

    @property
    def everywhere(self) -> str:
        """A report and a map's button count only on their own map."""
        if self.scope.subject.startswith("zone("):
            return f"on_map({self.scope.subject}.@map)"
        return own.HERE if self.scope.recalls else own.EVERYWHERE

    @property
    def is_wording(self) -> bool:
        return self.scope.wording

    def text(self, node: Syntax) -> str:
        written = self.write(node)
        is_text = constant(written) is not None or re.fullmatch(r'raw\("[^"]*"\)', written)
        return written if is_text else f"text({written})"

    def is_filter(self, node: Syntax) -> bool:
        first = next(iter(branches(node)))
        return first.data == "text" and java.words_of(first).lstrip().startswith("{")

    def filter(self, node: Syntax) -> str | None:
        """Translate a condition that is given as text, perhaps joined from several parts."""
        if set(tokens(node)) - {"+"}:
            raise Untranslatable
        outer = replace(self.scope, subject=self.subject or "@source")
        sender, parts, source = _Java(outer, node, self._source), {}, ""
        for place, part in enumerate(branches(node)):
            if part.data == "text":
                source += java.words_of(part)
            else:
                parts[f"_{place}"] = sender.text(part)
                source += f"$_{place}$"
        if parts and not is_java(source) and not any(each in source for each in _OLD_OPERATORS):
            raise Untranslatable
        first = self.scope.earlier

        def fill(name: str) -> str:
            return parts.get(name) or (of_sender(first(name)) if first else outer.fill(name))

        return self.scope.of_receiver(fill).condition(source.replace('\\"', '"'))

    def _chain(self, operands: list[Syntax], operators: list[str]) -> str:
        waiting = 0
        for operator in operators:
            waiting += {"?": 1, ":": -1}.get(operator, 0)
            if waiting < 0:
                raise Untranslatable
        if waiting:
            raise Untranslatable
        first, *others = map(self.write, operands)
        return " ".join([first, *(f"{a} {b}" for a, b in zip(operators, others, strict=True))])

    def _name(self, name: str) -> str:
        if name in ("true", "false", "null"):
            return EMPTY if name == "null" else name
        if self.scope.earlier and not self.scope.only_in_quotes and name.count("$") > 1:
            # The value becomes code: a number stands for itself, and a word names a property.
            value = self.scope.substituted(name)
            held = call("raw" if name in self._texts else "get", value, self.subject)
            return f'({value} =~ "-?[0-9.]+|true|false" ? typed({value}) : {held})'
        read = self.scope.raw if name in self._texts else self.scope.typed
        return read(name[1:-1] if len(name) > 2 and name[0] == name[-1] == "$" else name)


def _checked(written: str) -> str:
    """One expression that is too large must not keep the whole module from opening."""
    if len(written) > MAX_LENGTH:
        raise Untranslatable
    try:
        if len(written) > 2 * MAX_DEPTH and parse(written).depth > MAX_DEPTH:
            raise Untranslatable
    except Fault:
        raise Untranslatable from None
    return written


def _number(written: str) -> str:
    digits = written.rstrip("fFdDlL")
    if len(digits) > 18 or (digits.isdigit() and int(digits) >= 2**31):
        raise Untranslatable
    return f"{float(digits):f}" if "." in digits or written[-1] in "fFdD" else str(int(digits))
