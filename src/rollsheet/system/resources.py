"""Where the bundled layouts and fonts are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries both folders inside the package; a checkout has them at its top.
_ROOT = _PACKAGE if (_PACKAGE / "fonts").is_dir() else _PACKAGE.parents[1]

FONTS = _ROOT / "fonts"
LAYOUTS = _ROOT / "layouts"
SHAPES = LAYOUTS / "shapes"


def built_in_layouts() -> list[str]:
    return sorted(path.stem for path in LAYOUTS.glob("*.toml"))


def built_in_shapes() -> list[str]:
    return sorted(path.stem for path in SHAPES.glob("*.txt"))
