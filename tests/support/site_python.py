"""The same requests, answered by the built website's Python under Node and by this Python."""

import base64
import io
import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from rollsheet.editor.app import create_app
from rollsheet.editor.layout_file import LayoutFile

_SCRIPT = Path(__file__).with_suffix(".mjs")
_STACK = "--stack-size=450"  # in kB. A worker in Chromium has about half of Node's usual stack.


class Request(NamedTuple):
    path: str
    type: str
    body: bytes

    def as_json(self):
        return self._asdict() | {"body": base64.b64encode(self.body).decode()}


class Answer(NamedTuple):
    status: int
    body: bytes


def asking(route, **body):
    return Request(f"/api/{route}", "application/json", json.dumps(body).encode())


def opening(content):
    return asking("open", name="a.toml", base64=base64.b64encode(content).decode())


def scoring(route, files, **wanted):
    """`files` has each file's content by its name."""
    form = MultiDict({"wanted": json.dumps({"sources": [{"name": n} for n in files], **wanted})})
    for content in files.values():
        form.add("file", FileStorage(io.BytesIO(content), "file"))
    boundary, body = encode_multipart(form)
    return Request(f"/api/scoring/{route}", f'multipart/form-data; boundary="{boundary}"', body)


def answers_here(requests):
    client = create_app(LayoutFile(None), port=80, backups=None).test_client()
    for path, kind, body in requests:
        response = client.post(path, content_type=kind, data=body)
        yield Answer(response.status_code, response.data)


def answers_on_site(folder, requests):
    """If Python crashes, the answers stop short, and the cause is on standard error."""
    lines = "".join(json.dumps(request.as_json()) + "\n" for request in requests)
    command = ["node", _STACK, _SCRIPT, folder]
    ended = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True)
    answers = map(json.loads, ended.stdout.splitlines())
    return [Answer(each["status"], base64.b64decode(each["body"])) for each in answers]
