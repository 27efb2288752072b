"""`python -m website PYODIDE OUTPUT`, which `make site` runs."""

from pathlib import Path

import click

from website.build import build_site


@click.command()
@click.argument("pyodide", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("output", type=click.Path(path_type=Path))
def main(pyodide: Path, output: Path) -> None:
    """Write the website into the new folder OUTPUT. PYODIDE is the folder of that npm package."""
    if output.exists():
        raise click.UsageError(f"{output} is there already. Remove it, or name another folder.")
    build_site(pyodide.resolve(), output.resolve())


main()
