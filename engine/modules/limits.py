"""How large a module may be. `docs/modules.md` states these figures."""

MB = 1024 * 1024

ARCHIVE_BYTES = 500 * MB
UNPACKED_BYTES = 1000 * MB
ARCHIVE_FILES = 20_000
FILE_BYTES = 64 * MB
MANIFEST_BYTES = 32 * MB
MANIFEST_DEPTH = 20
SVG_BYTES = 16 * MB
SVG_DEPTH = 100
SVG_ELEMENTS = 200_000
IMAGE_PIXELS = 150_000_000
IMAGE_SIDE = 30_000
FACES = 20_000
ZONES = 2_000
ZONE_DEPTH = 10
PIECES = 10_000
CSV_BYTES = 1 * MB
CSV_ROWS = 2_000


def megabytes(size: int) -> str:
    return f"{size / MB:.0f} MB"
