"""The modules that a server offers: built in, plugged in, or installed in its data folder."""

from tapete.server.library.description import describe
from tapete.server.library.shelf import Library

__all__ = ["Library", "describe"]
