"""A small client of the HTTP API."""

from uuid import uuid4


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refusal(response):
    """Return the status and the code of a refusal."""
    assert response.status_code >= 400, response.text
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


class Person:
    """Somebody who holds a token of a table."""

    def __init__(self, table, token):
        self.table = table
        self.token = token

    def get(self, route="", **query):
        return self.table.server.get(self.table.path + route, self.token, params=query)

    def post(self, route, body=None):
        return self.table.server.post(self.table.path + route, body or {}, self.token)

    def view(self):
        return ok(self.get())

    def room(self):
        return self.view()["room"]

    def attempt(self, kind, **fields):
        """Send a command, and return the response."""
        return self.post("/commands", {"id": uuid4().hex, "type": kind, **fields})

    def send(self, kind, **fields):
        """Send a command that must succeed, and return its `seq`."""
        return ok(self.attempt(kind, **fields))["seq"]

    def step(self, step, **fields):
        return self.send("step", step=step, **fields)

    def events(self, **query):
        entries = ok(self.get("/log", **{"limit": 500, **query}))["entries"]
        return [event for entry in entries for event in entry["events"]]

    def heard(self):
        """Return the keys of the latest events."""
        return [event["key"] for event in self.events()]

    def branch(self, **fields):
        return TableClient(self.table.server, self.post("/branch", fields))

    def also(self, *others):
        """Return this person on a device that holds the others' tokens too."""
        return Person(self.table, ".".join(each.token for each in (self, *others)))


class TableClient:
    """A table that has just been created, imported or branched. An AI's or open seat is `None`."""

    def __init__(self, server, response):
        created = ok(response, 201)
        self.server = server
        self.id, self.url, self.code = created["id"], created["url"], created["code"]
        self.path = f"/api/tables/{self.id}"
        self.host = Person(self, created["host_token"])
        self.seats = [each["token"] and Person(self, each["token"]) for each in created["seats"]]
        self.stranger = Person(self, None)

    def admit(self, seat, name=""):
        """Have a newcomer ask for a chair that has been played, and the host agree."""
        person = self.seats[seat] = self.join()
        assert person.post("/ask", {"seat": seat, "name": name}).status_code == 204
        answer = {"spectator": self.host.room()["requests"][-1]["spectator"], "agree": True}
        assert self.host.post("/answer", answer).status_code == 204
        return person

    def join(self, **fields):
        """Take a chair, or with no `seat` watch."""
        admitted = ok(self.stranger.post("/join", fields))
        person = Person(self, admitted["token"])
        if admitted["seat"] is not None:
            self.seats[admitted["seat"]] = person
        return person
