"""Choosing and dropping files and folders on the editor's page, in Chromium and in Firefox."""

import base64
from pathlib import Path

from tests.support.editor_browsers import ChromiumTab

_DROP = """([x, y, files]) => {
  const dataTransfer = new DataTransfer();
  for (const [name, content] of files) {
    const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
  }
  const target = document.elementFromPoint(x, y);
  const isTaken = (type) =>
    !target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  return isTaken("dragover") && isTaken("drop");
}"""


def choose_files(tab, *paths, button="Choose files"):
    _choose(tab, button, "#score-file-input", paths)


def choose_folder(tab, path):
    _choose(tab, "Choose a folder", "#score-folder-input", [path])


def _choose(tab, button, box, paths):
    """The driver stands in for the system's file dialog."""
    names = [str(Path(path).resolve()) for path in paths]
    if isinstance(tab, ChromiumTab):
        with tab.page.expect_file_chooser() as dialog:
            tab.press(button)
        dialog.value.set_files(names)
    else:
        tab.press(button)
        (chooser,) = tab.send("FindElement", using="css selector", value=box).values()
        tab.send("ElementSendKeys", id=chooser, text="\n".join(names))


def drop(tab, *paths, at=(100, 200)):
    """Firefox's driver can't drag from the desktop. A script does it there, and only for files."""
    paths = [Path(path).resolve() for path in paths]
    if isinstance(tab, ChromiumTab):
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            event = {"type": step, "x": at[0], "y": at[1], "data": data}
            tab.devtools.send("Input.dispatchDragEvent", event)
    else:
        files = [[path.name, base64.b64encode(path.read_bytes()).decode()] for path in paths]
        assert tab.run(_DROP, [*at, files]), "the browser would leave the page for the file"


def scored_rows(tab):
    """The cells of the results' tables, without their headings."""
    return tab.run("""() => [...document.querySelectorAll("#score-results tbody tr")]
        .map((row) => [...row.cells].map((cell) => cell.textContent))""")
