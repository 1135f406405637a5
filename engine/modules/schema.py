"""The manifest's JSON Schema, made from the classes that read it and their docstrings."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import msgspec

from tapete.engine.automation import model, steps
from tapete.engine.messages import Json
from tapete.engine.modules import manifest
from tapete.engine.table import components

SCHEMA_FILE = "module.schema.json"


@cache
def manifest_schema() -> Json:
    # Python's patterns end in \Z, which other readers of a schema do not know.
    text = msgspec.json.encode(msgspec.json.schema(manifest.Manifest)).replace(rb"\\Z", b"$")
    schema = msgspec.json.decode(text)
    for definition in schema["$defs"].values():
        definition["description"] = " ".join(definition["description"].split())
    for owner, field, description in _field_docstrings():
        for kind in _with_heirs(owner):
            if definition := schema["$defs"].get(kind.__name__):
                key = kind.__struct_encode_fields__[kind.__struct_fields__.index(field)]
                definition["properties"][key]["description"] = description
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _with_heirs(kind: type[msgspec.Struct]) -> Iterator[type[msgspec.Struct]]:
    yield kind
    for heir in kind.__subclasses__():
        yield from _with_heirs(heir)


def _field_docstrings() -> Iterator[tuple[type[msgspec.Struct], str, str]]:
    for source in (components, manifest, model, steps):
        for owner in ast.parse(inspect.getsource(source)).body:
            for pair in pairwise(owner.body) if isinstance(owner, ast.ClassDef) else ():
                match owner, *pair:
                    case ast.ClassDef(name), ast.AnnAssign(ast.Name(field)), ast.Expr(
                        ast.Constant(str(words))
                    ):
                        yield getattr(source, name), field, words
