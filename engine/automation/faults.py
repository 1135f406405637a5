"""The ways in which a script ends early."""


class Fault(Exception):
    """A mistake in a module, which `try` catches. Its text is for the module's author."""


class Overrun(Exception):
    """A limit was passed. Nothing in a script catches this."""

    def __init__(self, limit: str) -> None:
        super().__init__(limit)
        self.limit = limit
