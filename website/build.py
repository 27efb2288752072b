"""Putting the website's files together.

index.html, service_worker.js   the page, and what keeps it for use offline
sheets/                         ready-made PDFs and pages. A page's games are kept by its
                                address, so these must never move
VERSION/                        all else. It is named by its content, so that no cache can mix
                                one version's scripts with another's Python
"""

import hashlib
import io
import shutil
import tempfile
from pathlib import Path

import jinja2
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from rollsheet.editor.app import create_app
from rollsheet.editor.layout_file import LayoutFile
from rollsheet.games.registry import GAMES
from rollsheet.system.resources import FONTS, built_in_layouts
from website.gallery import Gallery, write_gallery
from website.python_archive import write_python

_HERE = Path(__file__).parent
# Latin, Greek, Cyrillic and signs. The browser has fonts of its own for what else is typed.
_PAGE_CHARACTERS = "20-17f,384-3ce,400-45f,490-491,2010-2215"
_NOT_FOR_THE_PAGE = shutil.ignore_patterns("*.py", "__pycache__")

_TEMPLATES = jinja2.Environment(
    loader=jinja2.ChoiceLoader(
        [jinja2.FileSystemLoader(_HERE / "templates"), jinja2.PackageLoader("rollsheet.editor")]
    ),
    autoescape=jinja2.select_autoescape(),
    undefined=jinja2.StrictUndefined,
)


def build_site(pyodide: Path, output: Path) -> None:
    """Write the whole site, or nothing if a step fails."""
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        site = Path(scratch, "site")
        write_python(pyodide, site / "new" / "python")
        _write_editor(site / "new")
        gallery = write_gallery(site / "sheets")
        version = _digest(site / "new")
        (site / "new").rename(site / version)
        _write_page(site, version, gallery)
        site.rename(output)


def _write_editor(folder: Path) -> None:
    """Write the files that `rollsheet edit` serves, at the same places, and the site's own."""
    editor = create_app(LayoutFile(None), port=80, backups=None)
    shutil.copytree(str(editor.static_folder), folder / "static")
    shutil.copytree(_HERE / "site", folder / "site")
    for name, game in GAMES.items():
        if controls := game.editor():
            shutil.copytree(controls.folder, folder / "games" / name, ignore=_NOT_FOR_THE_PAGE)
    _write_fonts(folder / "fonts")
    (folder / "pictures").mkdir()
    for name in built_in_layouts():
        picture = Image.open(io.BytesIO(editor.test_client().get(f"/pictures/{name}.png").data))
        # With a palette it looks the same, at a third of the size.
        picture.quantize().save(folder / "pictures" / f"{name}.png", optimize=True)


def _write_fonts(folder: Path) -> None:
    """Write the fonts of the page itself. Python has its own, whole."""
    folder.mkdir()
    # Comfortaa's license doesn't let a part of it keep the name.
    for name in ("Comfortaa-Bold.ttf", "Comfortaa-OFL.txt", "NotoSans-OFL.txt"):
        shutil.copy(FONTS / name, folder)
    for source in FONTS.glob("NotoSans-*.ttf"):
        font = TTFont(source, recalcTimestamp=False)
        subsetter = subset.Subsetter(subset.Options(hinting=False))
        subsetter.populate(unicodes=subset.parse_unicodes(_PAGE_CHARACTERS))
        subsetter.subset(font)
        font.save(folder / source.name)


def _write_page(site: Path, version: str, gallery: Gallery) -> None:
    page = _TEMPLATES.get_template("site.html").render(version=version, gallery=gallery)
    (site / "index.html").write_text(page, "utf-8")
    made_offline = {f"sheets/{pdf}" for pdf in gallery.built_in_pdfs()}  # by Python, on demand
    kept = [name for name in _files_in(site) if name not in made_offline]
    script = _TEMPLATES.get_template("service_worker.js").render(
        version=version,
        edition=_digest(site),
        files=kept,
        digests={
            name: hashlib.sha256((site / name).read_bytes()).hexdigest()
            for name in kept
            if name.startswith(f"{version}/python/")
        },
        bytes=sum((site / name).stat().st_size for name in kept),
    )
    (site / "service_worker.js").write_text(script, "utf-8")


def _files_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for name in _files_in(folder):
        digest.update(name.encode() + (folder / name).read_bytes())
    return digest.hexdigest()[:12]
