"""Heatmaps over pictures as cameras and editors write them."""

import base64
import io
import random
import struct
import zlib
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageOps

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


def board_photo():
    return Image.frombytes("RGB", (24, 16), random.Random(1).randbytes(24 * 16 * 3))


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def expect_as_pillow_shows(program, data, expected=None, *options):
    (program.folder / "mine").write_bytes(data)
    assert program.run(*OVERLAY, "mine", *options).stderr == ""
    expected = expected or Image.open(io.BytesIO(data))
    assert embedded_photo(program).convert("RGB").tobytes() == expected.convert("RGB").tobytes()


def test_harmless_quirks_of_a_jpeg_are_passed_over(program):
    jpeg = saved(board_photo(), "JPEG")
    padded = jpeg.replace(b"\xff\xdb", b"\0\0\0\xff\xdb", 1)
    later_version = jpeg.replace(b"JFIF\0\1\1", b"JFIF\0\2\1")
    for data in (padded, later_version, jpeg[:-2] + bytes(40) + jpeg[-2:], jpeg + b"more"):
        assert data != jpeg
        expect_as_pillow_shows(program, data)
    for data in (padded, later_version):
        (program.folder / "cut").write_bytes(data[:-60])
        assert "cut off" in program.run(*OVERLAY, "cut", check=False).stderr


def test_a_jpeg_that_has_lost_its_middle_is_refused(program):
    jpeg = saved(board_photo().resize((240, 160)), "JPEG")
    (program.folder / "torn").write_bytes(jpeg[: len(jpeg) // 2] + jpeg[-100:])
    assert "damaged" in program.run(*OVERLAY, "torn", check=False).stderr


@pytest.mark.parametrize("format", ["JPEG", "PNG", "GIF"])
@pytest.mark.parametrize("size", [(6400, 6400), (32001, 1)])
def test_a_huge_picture_is_refused(program, format, size):
    (program.folder / "huge").write_bytes(saved(Image.new("1", size), format))
    refusal = program.run(*OVERLAY, "huge", check=False).stderr
    assert f"{size[0]} by {size[1]} pixels" in refusal and refusal.count("\n") == 1


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_photo_is_turned_unless_its_stored_pixels_are_named(program, format, orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    data = saved(board_photo(), format, exif=exif)
    expect_as_pillow_shows(program, data, ImageOps.exif_transpose(Image.open(io.BytesIO(data))))
    expect_as_pillow_shows(program, data, None, "--extent=0,24,16,0")


def test_a_gif_is_its_screen_whatever_follows_it(program):
    gif = saved(board_photo().quantize(16), "GIF")
    expect_as_pillow_shows(program, gif + b"made by a web site")
    frame = gif.index(b",\0\0\0\0\x18\0")
    inset = gif[:6] + struct.pack("<HH", 40, 30) + gif[10 : frame + 1] + struct.pack("<HH", 5, 9)
    # As in a browser, the screen is clear around the frame.
    screen = Image.new("RGB", (40, 30), "white")
    screen.paste(Image.open(io.BytesIO(gif)), (5, 9))
    expect_as_pillow_shows(program, inset + gif[frame + 5 :], screen)
    (program.folder / "cut").write_bytes(gif[:-30])
    assert "cut off" in program.run(*OVERLAY, "cut", check=False).stderr
