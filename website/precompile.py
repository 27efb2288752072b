"""Makes Python small and quick to start. It runs in Pyodide, while the site is built.

The modules that every visit loads become bytecode, or each visit would compile them anew. The
others stay as source, which is smaller. Of the standard library, only what it takes to unpack our
archive stays in Pyodide's zip file. The rest goes into that archive, which is packed more tightly.
"""

import py_compile
import shutil
import sys
import zipfile
from importlib import import_module
from pathlib import Path

PACKAGES = Path("/packages")
STANDARD_LIBRARY = Path("/tmp/standard-library")


def pay_a_visit() -> None:
    """Load what a visitor would. This also shows that the packages work in a browser."""
    sys.path.append(str(PACKAGES))
    sys.dont_write_bytecode = True
    client = import_module("answering").CLIENT
    for layout in client.get("/api/setup").json["layouts"].values():
        answer = client.post("/api/inspect", json={"data": layout})
        assert answer.status_code == 200, answer.text
    for route in ("preview", "pdf"):
        answer = client.post(f"/api/{route}", json={"data": layout})
        assert answer.status_code == 200, answer.text


def compile_loaded(folder: Path, loaded: set[str]) -> None:
    for source in list(folder.rglob("*.py")):
        name = source.relative_to(folder).with_suffix("")
        if ".".join(name.parts).removesuffix(".__init__") in loaded:
            py_compile.compile(
                str(source),
                cfile=str(source.with_suffix(".pyc")),
                doraise=True,
                optimize=2,  # Docstrings would add a megabyte to the download.
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            source.unlink()


def write_zip(folder: Path, file: str) -> None:
    with zipfile.ZipFile(file, "w") as archive:
        for path in sorted(folder.rglob("*.*")):
            # A ZipInfo has a fixed date, so that two builds are alike.
            member = zipfile.ZipInfo(str(path.relative_to(folder)))
            archive.writestr(member, path.read_bytes(), zipfile.ZIP_DEFLATED, compresslevel=9)


def main() -> None:
    for module in ("tarfile", "lzma"):  # as in worker.js
        import_module(module)
    for_unpacking = set(sys.modules)
    pay_a_visit()
    loaded = set(sys.modules)

    shutil.unpack_archive("/pyodide/python_stdlib.zip", STANDARD_LIBRARY)
    compile_loaded(STANDARD_LIBRARY, loaded)
    compile_loaded(PACKAGES, loaded)
    for path in list(STANDARD_LIBRARY.iterdir()):
        if path.stem not in for_unpacking:
            shutil.move(path, PACKAGES)
    write_zip(STANDARD_LIBRARY, "/output/python_stdlib.zip")


main()
