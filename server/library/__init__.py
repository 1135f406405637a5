"""The modules that a server offers: built in, plugged in, or installed by its users."""

from tapete.server.library.description import describe
from tapete.server.library.library import Library, open_library

__all__ = ["Library", "describe", "open_library"]
