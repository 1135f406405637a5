"""Which addresses the server posts to. A browser names them, so they are a stranger's input."""

import re

# Narrower than a URL, so that no two parsers can disagree about the host.
ENDPOINT = re.compile(
    r"(?P<origin>https?://[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?)/[\w.~:/?=&%+,;!$*-]*", re.ASCII
)


def origin_of(endpoint: str) -> str | None:
    found = ENDPOINT.fullmatch(endpoint)
    return found["origin"] if found else None


def is_allowed(endpoint: str, services: str) -> bool:
    """`services` lists origins with commas. In one, `*` stands for a single label of the name."""
    origin = origin_of(endpoint)
    patterns = (
        re.escape(each.strip()).replace(r"\*", "[a-z0-9-]+") for each in services.split(",")
    )
    return origin is not None and any(re.fullmatch(each, origin) for each in patterns)
