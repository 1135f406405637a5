"""The cases. Each prepares what it needs, and returns the attempt that is measured.

A name is a route, or `command` or `live` with a type. Anything after a comma tells variants apart.
"""

CASES = {}
TABLE, MODULE = "/api/tables/{table_id}", "/api/modules/{module_id}"
NOTE = "ñ" * 500


def case(name):
    return lambda prepare: CASES.setdefault(name, prepare)


def succeeding(request, *arguments, **keywords):
    def attempt():
        response = request(*arguments, **keywords)
        assert response.ok, response.text[:300]

    return attempt
