"""Debian's fonts, as users' own."""

import shutil
from pathlib import Path

import pytest

_FOLDER = Path("/usr/share/fonts")
_FONTS = {
    "dejavu": ("truetype/dejavu/DejaVuSans.ttf", "fonts-dejavu-core"),
    **{
        name.lower(): (f"truetype/noto/NotoSans{name}-Regular.ttf", "fonts-noto-core")
        for name in ("Arabic", "Hebrew", "Thai", "Devanagari", "Symbols2")
    },
    "thai-bold": ("truetype/noto/NotoSansThai-Bold.ttf", "fonts-noto-core"),
    "cjk": ("opentype/noto/NotoSansCJK-Regular.ttc", "fonts-noto-cjk"),
    "emoji": ("truetype/noto/NotoColorEmoji.ttf", "fonts-noto-color-emoji"),
    "cff": ("opentype/freefont/FreeSerif.otf", "fonts-freefont-otf"),
    "variable": ("truetype/inter-vf/Inter-roman.var.ttf", "fonts-inter-variable"),
}


def font(name):
    """Its path, or else a skip that says how to get it."""
    file, package = _FONTS[name]
    if not (_FOLDER / file).exists():
        pytest.skip(f"needs a font: sudo apt-get install {package}")
    return _FOLDER / file


def font_here(name):
    """A copy in the current folder, by its name."""
    return Path(shutil.copy(font(name), ".")).name
