"""In a browser, an empty stand-in takes Pillow's place. The editor's answers are the same there."""

import base64
import io
import json
import subprocess
import sys
from pathlib import Path

from PIL import Image

from tests.support.editor_routes import Editor
from tests.support.programs import ROOT

REQUESTS = [
    ("preview", {"data": {"game": "dicolumns"}}),
    ("generate", {"word": "ö", "level": "easy", "seed": 2}),
    ("generate", {"shape": "heart", "size": "17x17", "level": "easy", "seed": 1}),
]
ASK = f"""
import json, sys
sys.path[:0] = ["stand-in", {str(ROOT)!r}]
import PIL
from tests.support.editor_routes import Editor
editor = Editor()
print(json.dumps([PIL.__version__, [editor.post(*each).json for each in {REQUESTS!a}]]))
"""


def test_a_preview_a_word_and_a_scaled_shape_need_no_pillow():
    stand_in = Path("stand-in/PIL")
    stand_in.mkdir(parents=True)
    (stand_in / "Image.py").write_text("class Image: pass")
    (stand_in / "__init__.py").write_text(
        '__version__ = "none"\nclass UnidentifiedImageError(Exception): pass'
    )
    done = subprocess.run([sys.executable, "-c", ASK], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    version, answers = json.loads(done.stdout)
    editor = Editor()
    assert (version, answers) == ("none", [editor.post(*each).json for each in REQUESTS])
    preview, word, heart = answers
    picture = Image.open(io.BytesIO(base64.b64decode(preview["picture"].split(",")[1])))
    assert max(picture.size) == 11 * 110
    assert "#" in word["data"]["shape"]
    assert [len(row) for row in heart["data"]["shape"].split()] == [17] * 17
