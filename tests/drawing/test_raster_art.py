"""Raster pictures as printed and as stored."""

import tracemalloc
from io import BytesIO

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageCms, ImageDraw

from generator.drawing.geometry import Box
from generator.drawing.image_files.reading import read_art, read_art_file
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.source.problems import InputError
from tests.support.art import SQUARE, cut_out, photograph, saved, shown, svg
from tests.support.examples import FAULTS

PHONE = FAULTS / "phone-photo"


@pytest.mark.parametrize(
    "data",
    [saved(cut_out()), saved(cut_out().quantize()), saved(cut_out(), "WEBP", lossless=True)],
    ids=["png", "palette", "webp"],
)
def test_a_cut_out_keeps_its_transparency(data):
    art = read_art(data)
    assert (art.symbol.box, art.pixels, art.opaque) == ((0, 0, 100, 50), (200, 100), False)
    assert art.notes == ()
    for ours in shown(data):
        seen = [ours[50, 100], ours[50, 300], ours[150, 300]]
        assert np.abs(np.array(seen) - [(255, 0, 0), (221, 238, 204), (110, 119, 230)]).max() < 4


def test_a_white_cut_out_has_no_dark_fringe():
    image = Image.new("RGBA", (40, 40))
    ImageDraw.Draw(image).ellipse((5, 5, 35, 35), "white")
    assert shown(saved(image))[0].min() >= 200


def test_a_photograph_is_turned_as_its_camera_says_and_loses_its_metadata():
    image, exif = Image.new("RGB", (200, 100), "blue"), Image.Exif()
    image.paste("red", (0, 0, 50, 100))
    exif[0x0112], exif[0x013B] = 6, "Somebody"
    data = saved(image, "JPEG", exif=exif, comment="Somebody")
    art = read_art(data)
    assert (art.pixels, art.opaque) == ((100, 200), True)
    assert all(ours[20, 100, 0] > 240 > ours[300, 100, 0] for ours in shown(data))
    assert b"Somebody" not in render_pdf([Page(9, 9, [art.fitted(Box(0, 0, 9, 9))])], "")


def test_a_photograph_with_a_damaged_tag_is_still_turned():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Somebody"
    data = saved(photograph(), "JPEG", exif=exif)
    # The artist's name becomes the picture's width.
    assert read_art(data.replace(b"\x01\x3b\x00\x02", b"\x01\x00\x00\x02", 1)).pixels == (400, 600)


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (saved(Image.new("I;16", (9, 9), 0x4040)), (64, 64, 64)),
        (saved(Image.new("L", (9, 9), 99), "JPEG"), (99, 99, 99)),
        (saved(Image.new("RGB", (9, 9), "teal"), icc_profile=SRGB), (0, 128, 128)),
        (saved(Image.new("RGB", (9, 9), "teal"), icc_profile=b"damaged"), (0, 128, 128)),
    ],
    ids=["16 bits", "grey", "profile", "bad profile"],
)
def test_colours_survive_every_kind_of_file(data, colour):
    assert np.abs(np.array([*bytes.fromhex(read_art(data).edge_colour[1:])]) - colour).max() < 3
    assert all(np.abs(ours[200, 200] - colour).max() < 3 for ours in shown(data))


@pytest.mark.parametrize(
    ("inks", "meant"), [((221, 55, 255, 23), (40, 140, 60)), ((0, 255, 255, 0), (237, 28, 36))]
)
def test_cmyk_without_a_profile_is_near_what_a_press_makes_of_it(inks, meant):
    for ours in shown(saved(Image.new("CMYK", (9, 9), inks), "JPEG")):
        assert np.abs(ours[200, 200] - meant).sum() < 40


def stored_images(art, sides=(99,), **options):
    pages = [Page(9, 9, [art.fitted(Box(0, 0, side, side))]) for side in sides]
    pdf = render_pdf(pages, "", **options)
    return pypdf.PdfReader(BytesIO(pdf), strict=True).pages[0].images


def test_line_art_keeps_every_pixel_and_a_photograph_is_made_small():
    drawing = Image.new("RGB", (1500, 1000), "white")
    for n in range(0, 1500, 13):
        ImageDraw.Draw(drawing).line((n, 0, 1500 - n, 1000), (n % 255, 0, 90))
    assert stored_images(read_art(saved(drawing)))[0].image.tobytes() == drawing.tobytes()
    assert stored_images(read_art(saved(photograph())))[0].image.format == "JPEG"


@pytest.mark.parametrize(
    ("data", "options", "size"),
    [
        (saved(photograph((1500, 1000)), "JPEG"), {}, (300, 200)),
        (saved(photograph((1500, 1000)), "JPEG"), {"least_dpi": 1200}, (1200, 800)),
        (saved(photograph((150, 100)), "JPEG"), {}, (150, 100)),
        (saved(cut_out((2000, 1000))), {}, (600, 300)),
        (svg(SQUARE).encode(), {}, (600, 600)),
    ],
    ids=["photograph", "finer", "never enlarged", "cut-out", "svg"],
)
def test_a_picture_is_stored_for_the_largest_size_that_it_prints_at(data, options, size):
    (only,) = stored_images(read_art(data), (5, 25.4, 10), **options)
    assert only.image.size == size


def test_a_file_is_read_once_and_none_of_it_is_held(tmp_path):
    (path := tmp_path / "a.jpg").write_bytes(saved(photograph((1500, 1000)), "JPEG", quality=99))
    read_art(path.read_bytes())
    tracemalloc.start()
    _, art = read_art_file(path)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < path.stat().st_size / 10 and read_art_file(path)[1] is art
    path.write_bytes(saved(photograph(), "JPEG"))
    assert read_art_file(path)[1].pixels == (600, 400)


def test_a_file_that_is_spoilt_before_it_is_printed_is_named(tmp_path):
    (path := tmp_path / "a.jpg").write_bytes(saved(photograph(), "JPEG"))
    _, art = read_art_file(path)
    path.write_bytes(b"")
    with pytest.raises(InputError, match=r"a\.jpg.*is not a whole"):
        stored_images(art)


def test_heic_and_avif_show_the_same_photograph():
    heic, avif = (shown(file.read_bytes()) for file in (PHONE / "photo.heic", PHONE / "photo.avif"))
    for ours in (*heic, avif[1]):
        assert np.abs(ours[:400] - avif[0][:400]).mean() < 4 < 30 < ours.std()


def test_an_avif_is_turned_once():
    image, exif = Image.new("RGB", (200, 100), "blue"), Image.Exif()
    image.paste("red", (0, 0, 50, 100))
    exif[0x0112] = 6
    assert all(o[20, 100, 0] > 240 > o[300, 100, 0] for o in shown(saved(image, "AVIF", exif=exif)))


@pytest.mark.parametrize(("radius", "opaque"), [(40, True), (80, True), (375, False)])
def test_round_corners_do_not_make_a_cut_out(radius, opaque):
    image = Image.new("RGBA", (750, 1050))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 749, 1049), radius, "teal")
    assert read_art(saved(image)).opaque == opaque
