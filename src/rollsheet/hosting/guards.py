"""Which requests a room takes, and how many."""

import hmac
import re
import threading
from collections import Counter
from time import monotonic
from typing import TypeVar

from flask import Response, abort, request
from pydantic import BaseModel, ValidationError

from rollsheet import limits
from rollsheet.system.ports import LOOPBACK

T = TypeVar("T", bound=BaseModel)

_SECRET = re.compile(r"[0-9a-f]{32}")
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # the address holds the code
    "X-Content-Type-Options": "nosniff",
}
_SCREEN_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "


class Rates:
    """Counts the requests of each seat and each address, and starts anew every few seconds."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._counts: Counter[str] = Counter()
        self._since = monotonic()

    def count(self, who: str, most: int) -> None:
        with self._lock:
            if monotonic() - self._since > limits.RATE_SECONDS:
                self._counts, self._since = Counter(), monotonic()
            self._counts[who] += 1
            if self._counts[who] > most:
                abort(429, f"The limit is {most} requests in {limits.RATE_SECONDS} seconds.")


def require_code(given: str, code: str) -> None:
    """Answer a wrong code as any wrong address is answered."""
    if not hmac.compare_digest(given.encode(), code.encode()):
        abort(404)


def require_this_computer() -> None:
    """A projector shows the screen's address to everyone, so its key is not enough."""
    name = request.headers.get("Host", "").lower().partition(":")[0]
    if request.remote_addr != LOOPBACK or name not in (LOOPBACK, "localhost"):
        abort(404)


def secret() -> str:
    """Give the secret that the phone has made up for its seat."""
    token = request.authorization.token if request.authorization else None
    if not token or not _SECRET.fullmatch(token):
        abort(401, "This request has no seat's secret.")
    return token


def body(model: type[T]) -> T:
    # A form on another site's page can't send this type, and its scripts aren't let to.
    if not request.is_json:
        abort(415, "A room takes only JSON.")
    if request.origin not in (None, f"http://{request.host}"):
        abort(403, "A room takes changes only from its own pages.")
    try:
        return model.model_validate_json(request.get_data(), strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        abort(400, f"{first['loc'][-1] if first['loc'] else 'The request'}: {first['msg']}.")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    # The phones' page has a policy of its own.
    policy = "" if request.endpoint == "phones.page" else _SCREEN_POLICY
    response.headers["Content-Security-Policy"] = f"{policy}frame-ancestors 'none'"
    return response
