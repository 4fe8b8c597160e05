"""Heatmaps over pictures as cameras and editors write them."""

import base64
import io
import random
import struct
import zlib
from xml.etree import ElementTree

import pytest
from PIL import Image

OVERLAY = ["plot", "heatmap", "--turn=0", "-o", "over.svg", "--image"]


def embedded_address(program):
    image = ElementTree.parse(program.folder / "over.svg").find("{*}image")
    return image.get("{http://www.w3.org/1999/xlink}href")


def embedded_photo(program):
    return Image.open(io.BytesIO(base64.b64decode(embedded_address(program).split(",")[1])))


def png_of_one_pixel(rgba, interlace=0, extra=()):
    header = struct.pack(">IIBBBBB", 1, 1, 8, 6, 0, 0, interlace)
    chunks = [
        (b"IHDR", header),
        *extra,
        (b"IDAT", zlib.compress(bytes([0, *rgba]))),
        (b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )


@pytest.mark.parametrize(
    "png, color",
    [
        (png_of_one_pixel((10, 20, 30, 255), interlace=1), (10, 20, 30)),
        (png_of_one_pixel((10, 20, 30, 255), extra=[(b"iCCP", b"bad\0\0")]), (10, 20, 30)),
        (png_of_one_pixel((10, 20, 30, 0)), (255, 255, 255)),
    ],
    ids=["interlaced", "bad profile", "clear"],
)
def test_png_is_read_without_a_word(program, png, color):
    (program.folder / "mine.png").write_bytes(png)
    assert program.run(*OVERLAY, "mine.png").stderr == ""
    assert embedded_photo(program).getpixel((0, 0)) == color


@pytest.mark.parametrize("size, kept", [((4000, 3000), (2000, 1500)), ((2000, 2000), (2000, 2000))])
def test_svg_over_a_large_photo_is_within_the_limit_of_xml_parsers(program, size, kept):
    noise = random.Random(1).randbytes(3 * size[0] * size[1])
    Image.frombytes("RGB", size, noise).save(program.folder / "photo.jpg", quality=95)
    program.run(*OVERLAY, "photo.jpg")
    libxml2_limit = 10_000_000
    assert (program.folder / "over.svg").stat().st_size < libxml2_limit / 2
    assert embedded_photo(program).size == kept
