"""The sample module, and ways to spoil it."""

import json
import struct
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

FIXTURES = Path(__file__).parents[2] / "fixtures"
ORCHARD = FIXTURES / "module" / "v1"
HARVEST = FIXTURES / "cards" / "harvest.csv"
MISREAD = FIXTURES / "cards" / "misread"


def orchard(**changes):
    """Return the sample's manifest as plain JSON."""
    return json.loads((ORCHARD / "module.json").read_bytes()) | changes


def files_of(manifest, apple=None):
    apple = apple or (ORCHARD / "art" / "apple.svg").read_bytes()
    return {"module.json": json.dumps(manifest), "art/apple.svg": apple}


def zip_of(files, method=ZIP_DEFLATED):
    packed = BytesIO()
    with ZipFile(packed, "w", method, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def png(colour="teal", size=(63, 88)):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def png_that_claims(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + png()[24:29]
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]
