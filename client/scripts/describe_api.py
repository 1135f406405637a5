"""Prints the schemas of the server's OpenAPI description, for `protocol.js`. It runs no server."""

import json
from collections.abc import Iterator
from typing import get_args

from flask import Flask
from msgspec import Struct
from msgspec.json import schema_components

from tapete.engine.match.commands import Command as MatchCommand
from tapete.engine.table.actions import Action
from tapete.server.rooms.commands import Command
from tapete.server.tables.live import Live
from tapete.server.web.app import add_routes
from tapete.server.web.openapi import REFERENCE, describe_api


def structs(base: type[Struct] = Struct) -> Iterator[type[Struct]]:
    for each in base.__subclasses__():
        yield each
        yield from structs(each)


app = Flask(__name__)
add_routes(app)
schemas = describe_api(app.view_functions.values(), "")["components"]["schemas"]

# JSON Schema cannot say that a field whose default is null is left out, and so never is null.
sparse = {
    (each.__name__, frozenset(each.__struct_encode_fields__))
    for each in structs()
    if each.__struct_config__.omit_defaults
}
for name, schema in schemas.items():
    schema["x-omits-defaults"] = (name, frozenset(schema.get("properties", ()))) in sparse

for name, union in {"Action": Action, "MatchCommand": MatchCommand, "Command": Command}.items():
    members = [{"$ref": REFERENCE.format(name=each.__name__)} for each in get_args(union)]
    schemas[name] = {"anyOf": members}

# Only the socket takes these, so no route describes them.
_, live = schema_components([Live])
schemas["Live"] = {"anyOf": [{**each, "title": f"Live{name}"} for name, each in live.items()]}

print(json.dumps(schemas))
