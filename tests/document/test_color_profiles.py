"""A logo keeps the colors that a picture viewer shows for it."""

import base64
import io
import re
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms

import rollsheet
from tests.support.pdfs import built, reader

GHOSTSCRIPTS = Path("/usr/share/color/icc/ghostscript")


def red_and_blue_swapped():
    """A profile under which a picture's first channel is blue, and its third is red."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    (count,) = struct.unpack_from(">I", profile, 128)
    end = 132 + 12 * count
    tags = re.sub(b"[rb]XYZ", lambda x: b"bXYZ" if x[0] == b"rXYZ" else b"rXYZ", profile[:end])
    return tags + profile[end:]


def ghostscripts(name):
    if not (GHOSTSCRIPTS / name).exists():
        pytest.skip("needs Ghostscript's color profiles: sudo apt-get install ghostscript")
    return (GHOSTSCRIPTS / name).read_bytes()


def printed_color(logo):
    (embedded,) = reader(built({"game": "dicolumns", "logo": logo}, boards=1)).pages[0].images
    return embedded.image.convert("RGBA").getpixel((4, 4))


@pytest.mark.parametrize(("name", "mode"), [("a.jpg", "RGB"), ("a.png", "RGB"), ("a.png", "P")])
def test_a_profile_is_converted_to_srgb_on_paper_and_on_a_page(name, mode):
    Image.new("RGB", (9, 9), "red").convert(mode).save(name, icc_profile=red_and_blue_swapped())
    assert printed_color(name) == pytest.approx((0, 0, 255, 255), abs=4)
    rollsheet.build({"game": "dicolumns", "logo": name}, "a.html")
    data = re.search('image/webp;base64,([^"]*)', Path("a.html").read_text("utf-8"))[1]
    on_page = Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")
    assert on_page.getpixel((4, 4)) == pytest.approx((0, 0, 255), abs=6)


def test_transparency_outlasts_the_conversion():
    Image.new("RGBA", (9, 9), (255, 0, 0, 200)).save("a.png", icc_profile=red_and_blue_swapped())
    assert printed_color("a.png") == pytest.approx((0, 0, 255, 200), abs=2)


def test_a_profile_that_cannot_be_read_is_passed_over_as_in_a_viewer():
    Image.new("RGB", (9, 9), "red").save("a.png", icc_profile=b"no profile")
    assert printed_color("a.png") == (255, 0, 0, 255)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("profile", "mode", "stored", "shown"),
    [
        ("a98.icc", "RGB", (200, 60, 60), (231, 57, 57)),
        ("default_cmyk.icc", "CMYK", (255, 0, 0, 0), (0, 174, 239)),
        ("ps_gray.icc", "L", 128, (188, 188, 188)),
    ],
)
def test_the_profiles_that_designers_use(profile, mode, stored, shown):
    Image.new(mode, (9, 9), stored).save("a.jpg", quality=100, icc_profile=ghostscripts(profile))
    assert printed_color("a.jpg")[:3] == pytest.approx(shown, abs=5)
