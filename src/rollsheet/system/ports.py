"""Finding a port to listen on."""

import errno
import socket
from collections.abc import Sequence
from contextlib import ExitStack

from rollsheet.errors import RollsheetError
from rollsheet.system.files import reason

LOOPBACK = "127.0.0.1"


def bound(addresses: Sequence[str], ports: Sequence[int]) -> list[socket.socket]:
    """Listen on every address, at the first port that is free on all. Port 0 is any free one."""
    for candidate in ports:
        try:
            with ExitStack() as stack:
                sockets, port = [], candidate
                for address in addresses:
                    sockets.append(stack.enter_context(socket.create_server((address, port))))
                    port = sockets[0].getsockname()[1]
                stack.pop_all()  # all are bound, so keep them open
                return sockets
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise RollsheetError(
                    f"Can't listen on {address}, as that network is not connected. Connect it, or "
                    "name another with --address."
                ) from None
            is_taken = error.errno == errno.EADDRINUSE
            why = "another program is using it" if is_taken else reason(error)
    raise RollsheetError(
        f"Can't listen on port {candidate}: {why}. Choose another with --port, or leave that out."
    )
