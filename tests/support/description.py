"""The OpenAPI description that a server serves, so that tests cover whatever is added to it."""

from tests.support.client import ok
from tests.support.push import Browser

LEAST = {"string": "x", "integer": 0, "number": 0, "boolean": True, "array": [], "object": {}}


class Description:
    def __init__(self, server):
        self.document = ok(server.get("/api/openapi.json"))
        self.operations = {
            (method.upper(), path): operation
            for path, methods in self.document["paths"].items()
            for method, operation in methods.items()
        }
        # `least` cannot make up a text that fits a pattern.
        subscription = Browser(f"{server.url}/no-push-service").subscription
        self.patterned = {"/api/tables/{table_id}/subscribe": subscription}

    @property
    def about_modules(self):
        """The routes of the library, the maker and the editor, which have tests of their own."""
        prefixes = "/api/module", "/api/maker", "/api/editor"
        return {each for each in self.operations if each[1].startswith(prefixes)}

    def resolve(self, schema):
        name = schema.get("$ref", "").rpartition("/")[2]
        return self.document["components"]["schemas"][name] if name else schema

    def body_of(self, method, path):
        content = self.operations[method, path].get("requestBody", {}).get("content", {})
        return content.get("application/json", {}).get("schema")

    @property
    def commands(self):
        """The schema of each type of command."""
        _, kinds = self.body_of("POST", "/api/tables/{table_id}/commands")["allOf"]
        schemas = map(self.resolve, kinds["anyOf"])
        return {schema["properties"]["type"]["enum"][0]: schema for schema in schemas}

    def least(self, schema):
        """Return a value that fits a schema, with nothing in it that is not required."""
        schema = self.resolve(schema)
        if "allOf" in schema:
            return {k: v for part in schema["allOf"] for k, v in self.least(part).items()}
        if "anyOf" in schema:
            return self.least(schema["anyOf"][0])
        if "enum" in schema:
            return schema["enum"][0]
        if "properties" in schema:
            return {name: self.least(schema["properties"][name]) for name in schema["required"]}
        return max(schema["minimum"], 0) if "minimum" in schema else LEAST.get(schema["type"])

    def least_request(self, method, path):
        """Return the body and the query, as keywords of `Server.request`."""
        body, parameters = self.body_of(method, path), self.operations[method, path]["parameters"]
        query = [each for each in parameters if each["in"] == "query" and each["required"]]
        return {
            "json": self.patterned.get(path) or (body and self.least(body)),
            "params": {each["name"]: self.least(each["schema"]) for each in query},
        }
