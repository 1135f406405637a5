"""The OpenAPI description, made from the same types that decode requests and encode answers."""

import inspect
import re
from collections.abc import Iterable
from typing import Any

import msgspec

from tapete.engine.messages import Json
from tapete.server.tables.audience import Presence
from tapete.server.tables.views import FrameView, Offer, SharedUpdate
from tapete.server.web.failures import Refused
from tapete.server.web.routing import JSON, AllOf, Endpoint, Streamed

PATH_ARGUMENT = re.compile(r"<(?:\w+:)?(\w+)>")
REFERENCE = "#/components/schemas/{name}"


class Schemas:
    """Hands out a schema for each type. They are filled in together, so names never clash."""

    def __init__(self) -> None:
        self._wanted: list[tuple[Any, Json]] = []

    def of(self, shape: Any) -> Json:
        if isinstance(shape, Streamed):
            return self.of(shape.shape)
        if isinstance(shape, AllOf):
            return {"allOf": [self.of(each) for each in shape.shapes]}
        schema: Json = {}
        self._wanted.append((shape, schema))
        return schema

    def content(self, shape: Any) -> Json:
        return {shape: {}} if isinstance(shape, str) else {JSON: {"schema": self.of(shape)}}

    def fill(self) -> Json:
        shapes = [shape for shape, _ in self._wanted]
        made, components = msgspec.json.schema_components(shapes, ref_template=REFERENCE)
        for (_, schema), content in zip(self._wanted, made, strict=True):
            schema.update(content)
        return components


def describe_api(views: Iterable[object], version: str) -> Json:
    schemas = Schemas()
    for shape in (
        FrameView,
        Offer,
        SharedUpdate,
        Presence,
    ):  # No route names these, but clients get them.
        schemas.of(shape)
    paths: Json = {}
    for endpoint in views:
        if isinstance(endpoint, Endpoint):
            path = paths.setdefault(PATH_ARGUMENT.sub(r"{\1}", endpoint.path), {})
            path[endpoint.method.lower()] = _operation(endpoint, schemas)
    description = {
        "openapi": "3.1.0",
        "info": {"title": "Tapete", "version": version},
        "servers": [{"url": ".."}],
        "paths": paths,
        "components": {
            "schemas": schemas.fill(),
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
    # JSON Schema's patterns are JavaScript's, which spell the end of a string otherwise.
    portable: Json = msgspec.json.decode(msgspec.json.encode(description).replace(rb"\\Z", b"$"))
    return portable


def _operation(endpoint: Endpoint, schemas: Schemas) -> Json:
    success: Json = {"description": "Done."}
    if endpoint.answer:
        success["content"] = schemas.content(endpoint.answer)
    operation: Json = {
        "operationId": endpoint.view.__name__,
        "summary": (inspect.getdoc(endpoint.view) or "").partition("\n")[0],
        "parameters": _parameters(endpoint, schemas),
        "responses": {
            str(endpoint.status): success,
            "default": {"description": "Refused.", "content": schemas.content(Refused)},
        },
    }
    if endpoint.body:
        operation["requestBody"] = {"content": schemas.content(endpoint.body)}
    if endpoint.needs_token:
        operation["security"] = [{"token": []}]
    return operation


def _parameters(endpoint: Endpoint, schemas: Schemas) -> list[Json]:
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in PATH_ARGUMENT.findall(endpoint.path)
    ]
    in_query = [
        {
            "name": each.name,
            "in": "query",
            "required": each.required,
            "schema": schemas.of(each.type),
        }
        for each in (msgspec.structs.fields(endpoint.query) if endpoint.query else ())
    ]
    return in_path + in_query
